from tests.support.device import Device, text_of
from tests.support.network import Network
from tests.support.one_hint import answer, lift, passed_round, play_round, word, write
from tests.support.table_device import TableDevice, create, join, wait
from ui.words.lists.saves import LISTS, WordList


def seated():
    host = create(Network(), route="/table/one_hint")
    devices = [host, join(host, "Боря"), join(host, "Вера"), TableDevice(host.network, f"{host.route}/tv")]
    wait(devices, 2)
    host.press("Играть")
    wait(devices, 1)
    return devices


def test_on_one_device_the_word_and_the_hints_lie_behind_each_hinters_cover():
    device = passed_round()
    assert (word(device), device.can_press("Отправить")) == ("?", False)
    assert "Смотрит только Игрок 2" in device.text
    lift(device)
    device.type("Намёк", "ънедопис")
    device.press("Спрятать")
    assert word(device) == "?" != lift(device)
    write(device, "ъкубик", "ъшарик")
    lift(device)
    assert "ъкубик" not in repr(device.page), "the next hinter does not see the last one's hints"
    write(device, "ъкубик", "ъролик")
    assert "ъшарик" not in device.text
    assert "Намёки сверяют: Игрок 2 и Игрок 3Игрок 1 не смотрит." in device.text
    assert not device.can_press("Показать намёки")
    lift(device)
    assert device.can_press("ъшарик"), "they see what they strike"
    device.press("Показать намёки")
    assert ["ъшарик" in device.text, "ъкубик" in device.text, word(device)] == [True, False, "?"]


def test_a_near_miss_is_offered_and_can_be_counted_after_moving_on_and_taken_back():
    device = passed_round()
    secret, heading = play_round(device, lambda word: word + "ъ" if len(word) > 4 else "ъ")
    assert heading.startswith("Почти!") == (len(secret) > 4)
    for control, points in (("Засчитать", 1), ("Не засчитывать", 0)):
        device.press(control)
        assert device.with_class("hint-marks")[0].attributes["aria-label"] == f"Отгадано: {points} из 13"


def test_the_last_word_does_not_threaten_to_burn_the_next():
    device = passed_round()
    for _ in range(12):
        play_round(device)
    assert play_round(device, lambda _word: "ъъъ")[1] == "МимоОтвет: ъъъ"
    assert device.can_press("Засчитать")


def test_the_game_asks_for_thirteen_words_and_speaks_of_no_board():
    lists = (WordList("Дача", tuple(f"ъ{letter}" for letter in "абвгдежзиклм")),)
    device = Device("/hint", {LISTS.key: LISTS.dump(lists)})
    for control in ("Добавить игрока", "Добавить игрока", "Выбрать", "Дача"):
        device.press(control)
    assert "поле" not in device.text
    device.press("Обычный")
    assert "Выбрано 12 слов, а нужно 13." in device.text


def test_a_refused_hint_stays_in_its_field_with_the_reason():
    device = passed_round()
    lift(device)
    write(device, "два слова", "ъо")
    assert device.with_class("problem")
    assert device.with_class("input")[0].attributes["value"] == "два слова"


def test_a_hint_that_only_looks_like_the_word_gets_a_private_warning_and_may_still_be_sent():
    device = passed_round()
    while len(lift(device)) < 4:
        device.press("Спрятать")
        play_round(device)
    secret = word(device)
    write(device, "ъо", f"ъ{secret}ъ")
    assert f"Тот же корень, что «{secret}»?" in device.text
    device.press("Спрятать")
    assert secret not in repr(device.page)
    lift(device)
    device.press("Всё же отправить")
    assert "Пишет Игрок 2" not in device.text


def test_a_game_goes_on_after_a_reload_and_ends_with_a_title_and_a_record():
    device = passed_round()
    play_round(device)
    assert Device("/", device.storage).can_press("Продолжить")
    device = device.reload()
    for _ in range(12):
        play_round(device)
    assert "13 из 13. Телепаты" in device.text
    assert "Новый рекорд!" in device.text
    device.press("Реванш")
    device.press("Итог прошлой партии")
    assert "Телепаты" in device.text


def test_an_adult_result_stays_in_reach_behind_the_question():
    device = passed_round("Выбрать", "18+", "Готово", "Да, есть 18")
    for _ in range(13):
        play_round(device)
    device.press("Новая игра")
    device = device.reload()
    device.press("Итог прошлой партии")
    assert "Телепаты" not in device.text
    device.press("Да, есть 18")
    assert "Телепаты" in device.text


def test_one_person_plays_with_bots():
    device = Device("/hint")
    device.press("Играть с ботами")
    device.wait(8)
    assert len(device.with_class("hint-slip")) == 4
    device.press("Пас")
    device.press("Дальше")
    assert word(device) != "?", "nobody else is at the device, so the word needs no cover"
    write(device, "ъа", "ъо")
    device.wait(4)
    device.press("Показать намёки")
    device.wait(4)
    assert device.can_press("Дальше")


def test_at_a_table_a_round_goes_from_secret_hints_to_an_accepted_near_miss():
    guesser, first, second, tv = devices = seated()
    assert word(first) == word(second) != word(guesser) == word(tv) == "?"
    write(first, "ъкубик", "ъшарик")
    write(second, "ъкубик", "ъролик")
    wait(devices, 1)
    assert "ъшарик" not in guesser.text + tv.text
    second.press("Показать намёки")
    wait(devices, 1)
    assert "ъшарик" in guesser.text
    assert "ъкубик" not in guesser.text + tv.text
    answer(guesser, "почти")
    wait(devices, 1)
    first.press("Засчитать")
    wait(devices, 1)
    assert "ъкубик" in tv.text
    assert [mark.attributes["aria-label"] for mark in tv.with_class("hint-marks")] == ["Отгадано: 1 из 13"]


def test_a_hint_being_typed_outlasts_another_players_hint():
    _, first, second, _ = devices = seated()
    first.type("Намёк", "недопис")
    write(second, "ъа", "ъо")
    wait(devices, 1)
    assert first.with_class("input")[0].attributes["value"] == "недопис"


def test_a_screen_that_only_watched_claims_no_record():
    host, *_, tv = devices = seated()
    while not tv.with_class("result"):
        for player in devices[:-1]:
            if player.can_press("Отправить"):
                write(player, "ъа", "ъо")
            elif player.can_press("Ответить"):
                answer(player, next(word(other) for other in devices if word(other) != "?"))
            elif names := [name for name in ("Показать намёки", "Дальше", "Итоги") if player.can_press(name)]:
                player.press(names[0])
            wait(devices, 0.5)
    assert "Новый рекорд!" in host.text
    assert "рекорд" not in tv.text.lower()


def test_a_word_read_out_to_a_screen_reader_does_not_outlast_the_game_screen():
    device = passed_round()
    secret, _ = play_round(device)
    assert f"Ответ: {secret}" in device.text
    device.go("/")
    assert f"Ответ: {secret}" not in device.text


def test_a_late_tap_at_the_foot_of_the_hints_does_not_pass_the_word():
    device = passed_round()
    for hints in (("ъа", "ъо"), ("ъу", "ъэ")):
        lift(device)
        write(device, *hints)
    lift(device)
    device.press("Показать намёки")
    *_, foot = device.with_class("hint-form")[0].children
    assert text_of(foot) == "Ответить"
    assert device.can_press("Пас")


def test_bots_play_adult_words_without_being_asked_their_age():
    device = Device("/hint")
    for control in ("Выбрать", "18+", "Готово", "Да, есть 18", "Играть с ботами"):
        device.press(control)
    device.wait(8)
    assert len(device.with_class("hint-slip")) == 4
    assert device.can_press("Пас")
