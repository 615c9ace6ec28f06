import pytest

from bots.words import lexicon_path
from tests.support.device import Device, name_of, text_of
from tests.support.network import Network
from tests.support.partners import (
    at_a_table,
    cards,
    colours,
    giver_first,
    open_card,
    pair,
    peek,
    run_out,
    tap,
    win,
)
from tests.support.table_device import TableDevice, create, wait
from ui.games.partners import saves
from ui.games.partners.cards import labels
from ui.play.bots import RETRY_SECONDS
from ui.words import key_link


def test_on_one_device_a_key_lies_behind_its_cover():
    device = pair()
    first, second = peek(device, "Аня"), peek(device, "Боря")
    assert first != second
    assert first.count("agent") == second.count("agent") == 9
    assert not any(colours(device))
    assert not device.with_class("card-token")


def test_the_cards_that_a_giver_counts_show_only_with_their_key():
    device = pair()
    device.press("Ключ Аня")
    tap(device, colours(device).index("agent"))
    assert device.with_class("chosen")
    device.press("Спрятать")
    assert not device.with_class("chosen")
    device.press("Ключ Боря")
    assert not device.with_class("chosen")
    assert not device.can_press("Сказано вслух")
    device.press("Спрятать")
    device.press("Ключ Аня")
    device.press("Сказано вслух")
    assert not any(colours(device)), "the cover falls with the clue"


def test_people_of_one_side_need_no_cover():
    device = Device("/partners-bot")
    device.press("Добавить игрока")
    device.press("Играть с ботами")
    assert colours(device).count("agent") == 9
    assert not device.with_class("covers")


@pytest.mark.parametrize("names", [("Александр", "Алексей"), ("Марина", "Марта"), ("Ваня", "Ванятя")])
def test_a_miss_is_marked_with_letters_that_tell_two_like_names_apart(names):
    first, second = labels(*names)
    assert first != second
    assert first[:2] == second[:2] == names[0][:2]


def test_each_side_scans_its_own_key_onto_its_own_phone(monkeypatch):
    device, links = pair(), []
    key = peek(device, "Боря")
    monkeypatch.setattr(key_link, "qr_code", lambda link, _label: links.append(link))
    device.press("Ключи на телефоны")
    assert links == []
    device.press("Ключ: Боря")
    assert colours(Device(links[-1].partition("#")[2])) == key


def test_a_spoken_clue_needs_no_tap_and_a_miss_is_marked_for_its_side():
    device = pair()
    giver, guesser = giver_first(device)
    card = peek(device, giver).index("neutral")
    tap(device, card)
    assert not device.can_press("Закончить ход")
    device.press("Открыть")
    assert f"промах: {guesser}" in name_of(cards(device)[card])
    assert f"Подсказывает {guesser}" in device.text
    assert ": мирный житель" in device.text
    assert "Осталось ходов: 10" in device.text, "a screen reader is told"


def test_a_refused_clue_costs_nothing_and_opens_no_card():
    device = pair()
    device.type("Подсказка", name_of(cards(device)[0]).replace(" ", "-"))
    tap(device, 3)
    assert "Это слово лежит на поле." in device.text
    assert not device.can_press("Открыть")


def test_a_game_is_continued_from_the_home_screen_after_a_reload():
    device = pair()
    key = peek(device, giver_first(device)[0])
    open_card(device, key.index("agent"))
    device.go("/")
    device = device.reload()
    device.press("Продолжить вдвоём")
    assert colours(device).count("agent") == 1
    assert device.can_press("Закончить ход")


def test_the_device_remembers_the_best_result_at_each_difficulty():
    device = pair("9")
    win(device)
    assert "Победа: все агенты за 2 хода" in device.text
    assert "Новый рекорд!" in device.text
    device.press("Реванш")
    key = peek(device, giver_first(device)[0])
    open_card(device, key.index("agent"))
    open_card(device, key.index("assassin"))
    assert "Рекорд: все агенты за 2 хода" in device.text
    device.press("Новая игра")
    device.press("11")
    assert "Рекорд" not in device.text


def test_a_best_that_an_earlier_release_kept_stands_until_it_is_beaten():
    storage = {saves.BEST.key: saves.BEST.dump((saves.Score(9, 15, 1), saves.Score(10, 14, 3)))}
    for turns, note in (("9", "Рекорд: все агенты за 1 ход"), ("10", "Новый рекорд!")):
        device = pair(turns, storage=dict(storage))
        win(device)
        assert note in device.text


def test_an_import_keeps_the_better_result_at_each_difficulty():
    score = saves.Score
    merged = saves.BEST.merge((score(9, 15, 8), score(10, 14, 3)), (score(9, 15, 9), score(10, 15, 10)))
    assert merged == (score(9, 15, 8), score(10, 15, 10))


def test_a_result_shows_either_key_and_stays_within_reach():
    device = pair()
    giver, guesser = giver_first(device)
    keys = {name: peek(device, name) for name in (giver, guesser)}
    fatal = keys[giver].index("assassin")
    word = name_of(cards(device)[fatal])
    open_card(device, fatal)
    assert colours(device) == keys[giver]
    device.press(f"Ключ: {guesser}")
    assert colours(device) == [*keys[guesser][:fatal], "assassin", *keys[guesser][fatal + 1 :]]
    device.go("/")
    device.go("/partners")
    device.press("Итог прошлой партии")
    assert f"Роковая карта{word}" in device.text


def test_in_overtime_on_one_device_the_players_say_who_opens_a_card():
    device = pair("9")
    names = giver_first(device)
    keys = run_out(device)
    assert "Отгадывают Аня и Боря" in device.text
    tap(device, next(card for card in range(25) if (keys[0][card], keys[1][card]) == ("agent", "assassin")))
    device.press(f"Открывает {names[1]}")
    assert colours(device).count("agent") == 1
    for card in range(25):
        if keys[0][card] == "agent" and not colours(device)[card]:
            tap(device, card)
            device.press(f"Открывает {names[1]}")
    assert f"Отгадывает {names[0]}. Подсказок нет" in text_of(device.with_class("pair-status")[0])


def test_a_saved_adult_game_asks_again_on_opening():
    device = pair("Выбрать", "18+", "Готово", "Да, есть 18")
    board = [name_of(card) for card in cards(device)]
    device = device.reload()
    assert len(board) == 25
    assert not cards(device)
    assert not device.can_press("Ключ Аня")
    device.press("Да, есть 18")
    assert [name_of(card) for card in cards(device)] == board
    open_card(device, peek(device, giver_first(device)[0]).index("agent"))
    assert colours(device).count("agent") == 1


def test_an_adult_result_stays_in_reach_behind_the_question():
    device = pair("Выбрать", "18+", "Готово", "Да, есть 18")
    open_card(device, peek(device, giver_first(device)[0]).index("assassin"))
    device.go("/")
    device.go("/partners")
    device.press("Итог прошлой партии")
    assert "Роковая карта" not in device.text
    device.press("Да, есть 18")
    assert "Роковая карта" in device.text


def test_one_person_plays_with_a_bot_who_asks_for_another_clue_when_lost():
    device = Device("/partners-bot")
    device.press("Играть")
    assert colours(device).count("agent") == 9
    assert not device.can_press("Сказано вслух")
    device.type("Подсказка", "ыфвапролд")
    device.press("Дать подсказку")
    device.wait(3)
    assert "Бот не знает слова «ыфвапролд»" in device.text
    assert device.can_press("Дать подсказку")


@pytest.fixture
def seated():
    return at_a_table()


def test_at_a_table_each_sees_their_own_key_and_a_tv_sees_none(seated):
    *players, tv = seated
    giver, guesser = sorted(players, key=lambda each: "Ваша подсказка" not in each.text)
    key = colours(giver)
    assert key != colours(guesser)
    assert not any(colours(tv))
    card = key.index("agent")
    tap(giver, card)
    giver.type("Подсказка", "ыфва")
    giver.press("Дать подсказку")
    wait(seated, 1)
    assert not any(colours(guesser)), "the guesser's own key would mislead"
    assert sum("на вашем ключе" in name_of(each) for each in cards(guesser)) == 12
    tap(guesser, card)
    wait(seated, 1)
    assert "отметки" in name_of(cards(tv)[card])
    assert not any(colours(tv))
    open_card(guesser, key.index("assassin"))
    wait(seated, 1)
    for device in seated:
        assert "Загадано" in device.text
        assert device.with_class("evening-score")
    assert [each.can_press("Реванш") for each in seated] == [True, False, False]


def test_at_the_last_chance_each_is_barred_from_their_own_misses_alone(seated):
    *players, _ = seated
    missed = {each: [] for each in players}
    while "Ходы кончились" not in players[0].text:
        giver, guesser = sorted(players, key=lambda each: "Ваша подсказка" not in each.text)
        taken = [card for own in missed.values() for card in own]
        card = next(at for at, kind in enumerate(colours(giver)) if kind == "neutral" and at not in taken)
        giver.type("Подсказка", "ыфва")
        giver.press("Дать подсказку")
        wait(seated, 1)
        open_card(guesser, card)
        wait(seated, 1)
        missed[guesser].append(card)
    for player, own in missed.items():
        assert [at for at, card in enumerate(cards(player)) if "click" not in card.handlers] == sorted(own)


def test_a_host_who_waits_for_a_guest_fetches_no_lexicon_and_still_starts_in_one_tap():
    host = TableDevice(Network(), "/table/partners")
    host.missing.add(lexicon_path("ru"))
    host.type("Ваше имя", "Аня")
    host.press("Создать стол")
    assert "не могут загрузить" not in host.text
    host.press("Добрать ботами и начать")
    assert "не могут загрузить" in host.text
    host.missing.clear()
    host.wait(RETRY_SECONDS + 1)
    assert not cards(host), "a start that was refused must not happen later by itself"
    host.press("Добрать ботами и начать")
    assert len(cards(host)) == 25


def test_the_turns_left_are_counted_in_good_russian():
    assert text_of(pair().with_class("pair-counter")[1]) == "11ходов"


def test_the_host_lets_a_bot_play_for_a_partner_who_is_gone(seated):
    host, guest, _ = seated
    host.type("Подсказка", "путешествие")
    host.press("Дать подсказку")
    guest.seat.close()
    host.wait(40)
    assert "Не на связи: Боря" in host.text
    host.press("Не ждать")
    assert "Боря: пока ходит бот" in host.text
    host.wait(5)
    assert host.with_class("pair-guess")


def test_two_sides_at_one_phone_of_a_table_have_covers_and_speak_their_clues():
    host = create(Network(), route="/table/partners")
    host.press("Игрок без телефона")
    host.press("Играть")
    host.wait(1)
    assert not any(colours(host))
    assert host.can_press("Ключи на телефоны")
    open_card(host, peek(host, "Аня").index("agent"))
    assert colours(host).count("agent") == 1


def test_a_partner_who_takes_over_keeps_the_board_and_is_told_of_the_new_key(seated):
    host, guest, _ = seated
    board = [name_of(card) for card in cards(guest)]
    host.seat.close()
    guest.wait(25)
    assert "чужой ключ сдадим заново" in guest.text
    guest.press("Принять стол")
    guest.wait(2)
    assert [name_of(card) for card in cards(guest)] == board
    assert "Ключ (Аня) пропал" in guest.text


def test_a_new_table_is_set_as_this_devices_last_game_was():
    network = Network()
    host = TableDevice(network, "/table/partners", pair("10").storage)
    host.type("Ваше имя", "Аня")
    host.press("Создать стол")
    host.wait(1)
    assert "10 ходов" in host.text
    assert host.can_press("Добрать ботами и начать")
