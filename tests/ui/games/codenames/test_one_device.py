from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from base.errors import Malformed, Refused
from engine.codenames.cards import Colour
from engine.room.authority import Authority
from engine.words import packs as pack_files
from engine.words.choice import WordChoice
from tests.support.codenames import GREEK, WORDS, Table, open_card, started, stored, word_of
from tests.support.device import ROOT, Device, text_of
from ui.core.effects import Cue, Fetch, ScrollToTop, Sound
from ui.core.site_status import SiteStatus
from ui.games.codenames.board import faces
from ui.games.codenames.saves import DEVICE_GAME, LAST_SETTINGS, LastSettings
from ui.words import key_link, packs
from ui.words.board import Face
from ui.words.lists.saves import LISTS, WordList

CARDS = tuple(faces(Table.playing().game.cards))


def colours_shown(device):
    return sum("data-colour" in card.attributes for card in device.with_class("card"))


def lose(device):
    open_card(device, word_of(stored(device), Colour.ASSASSIN))
    device.wait(4)


def test_two_teams_play_to_a_win_with_spoken_clues():
    device = started("/device")
    dealt = stored(device)
    device.press("Сказано вслух")
    for _ in range(9):
        open_card(device, word_of(stored(device), dealt.turn.team.colour))
    assert (stored(device).winner, colours_shown(device)) == (dealt.turn.team, 25)
    device.press("Итоги")
    device.press("Новая игра")
    assert device.can_press("Играть")


def test_the_key_lies_behind_a_cover_that_falls_with_the_clue():
    device = started("/device")
    assert colours_shown(device) == 0
    for control, shown in (("Ключ Игрок", 25), ("Спрятать", 0), ("Ключ Игрок", 25), ("Сказано вслух", 0)):
        device.press(control)
        assert colours_shown(device) == shown


def test_cards_that_a_captain_counted_are_hidden_with_the_key():
    device = started("/device")
    for control in ("Ключ Игрок", *stored(device).words[:2], "Спрятать"):
        device.press(control)
    assert not device.with_class("chosen")
    device.press("Сказано вслух")
    assert stored(device).turn.clue.meant == (0, 1)


def test_with_typed_clues_only_the_form_waits_behind_the_captains_cover():
    device = started("/device", "Подсказки вслух")
    assert not device.with_class("clue-form")
    device.press("Смотрят только")
    assert device.can_press("Дать подсказку")


def test_a_reload_keeps_the_board_and_the_time_left_and_home_offers_it():
    device = started("/device", "30")
    device.wait(12.5)
    again = device.reload()
    assert again.with_class("board") == device.with_class("board")
    assert text_of(again.with_class("game-clock")[0]) in ("0:18", "0:19")
    again.go("/")
    assert again.can_press("Продолжить на одном экране")


def test_time_runs_out_once():
    device = started("/device", "30")
    device.wait(31)
    assert len(stored(device).past) == 1


def test_a_board_starts_from_the_top_of_the_page_however_far_the_set_up_was_scrolled():
    assert [effect for effect, _ in started("/device").effects].count(ScrollToTop()) == 1


def test_a_key_link_opens_the_same_cards():
    assert key_link.read(key_link.write(CARDS)) == CARDS
    assert colours_shown(Device(f"/key/{key_link.write(CARDS)}")) == 25


def test_a_captains_marks_outlast_a_reload_and_not_the_board():
    phone = Device(f"/key/{key_link.write(CARDS)}")
    phone.press(CARDS[3].word)
    phone = phone.reload()
    assert [CARDS[3].word in text_of(card) for card in phone.with_class("opened")] == [True]
    phone.go(f"/key/{key_link.write(CARDS[::-1])}")
    assert not phone.with_class("opened")


def test_a_released_key_link_still_opens():
    assert key_link.read("1/rrrrrrrrrbbbbbbbbnnnnnnnx/")[24] == Face("25", "assassin")


@given(st.integers(0, 200), st.text(max_size=5))
def test_a_damaged_key_link_is_malformed_or_has_25_cards(cut, junk):
    try:
        cards = key_link.read(key_link.write(CARDS)[:cut] + junk)
    except Malformed:
        return
    assert len(cards) == 25


def test_a_key_link_that_is_cut_short_says_so():
    assert "повреждена" in Device(f"/key/{key_link.write(CARDS)[:-9]}").text


@pytest.mark.parametrize("seed", range(2))
def test_an_operative_plays_a_whole_game_with_bots_and_learns_what_they_meant(seed):
    device = started("/solo", seed=seed)
    for _ in range(200):
        if device.can_press("Итоги"):
            device.press("Итоги")
            break
        assert colours_shown(device) == len(device.with_class("opened"))
        if device.can_press("Закончить ход"):
            dealt = stored(device)
            open_card(device, dealt.words[dealt.turn.clue.meant[0]])
            if device.can_press("Закончить ход"):
                device.press("Закончить ход")
        device.wait(2)
    assert "Загадано" in device.text


def test_a_bot_says_that_it_does_not_know_a_word_and_the_captain_gives_another():
    device = next(
        d
        for seed in range(9)
        if (d := started("/solo", "Стать капитаном", seed=seed)).can_press("Дать подсказку")
    )
    device.type("Подсказка", "ыъжщф")
    device.press("Дать подсказку")
    device.wait(3)
    assert "Бот не знает слова «ыъжщф»" in device.text
    assert device.can_press("Дать подсказку")


def test_bots_respect_a_pause_and_carry_on_after_a_reload():
    device = started("/solo")
    device.press("Пауза")
    device.wait(60)
    assert stored(device).turn.clue is None
    device = device.reload()
    device.press("Продолжить")
    device.wait(3)
    assert stored(device).turn.clue


def test_the_host_is_told_when_the_words_are_beyond_the_bots():
    device = Device("/solo", {LISTS.key: LISTS.dump((WordList("Шифр", GREEK),))})
    for control in ("Выбрать", "Шифр", "Обычный", "Готово"):
        device.press(control)
    assert "Боты знают слишком мало из этих слов" in device.text
    assert not device.can_press("Играть с ботами")


def test_each_of_the_last_ten_seconds_ticks_once():
    device = started("/device", "30")
    device.wait(29.5)
    assert [effect for effect, _ in device.effects].count(Sound(Cue.TICK)) == 10
    assert device.text.count("Осталось десять секунд") == 1


def test_a_clue_left_unsent_is_not_handed_to_the_other_team():
    device = started("/device", "30")
    device.type("Подсказка", "океан")
    device.wait(31)
    assert device.with_class("input")[0].attributes["value"] == ""


@pytest.mark.parametrize("presses", [["Ключ на телефон", "Показать"], ["Назад"], ["Меню игры"]])
def test_the_clock_stands_still_behind_the_key_code_a_question_or_the_menu(presses):
    device = started("/device", "30")
    for control in presses:
        device.press(control)
    device.wait(40)
    assert stored(device).past == ()
    assert stored(device).turn.clue is None
    assert "0:30" in device.text
    device.press("Закрыть")
    device.wait(31)
    assert stored(device).past


def test_a_shared_screen_starts_with_the_keys_code_and_its_clock_waits():
    device = Device("/device")
    for control in ("30", "Играть"):
        device.press(control)
    device.wait(60)
    assert device.with_class("qr")
    assert (stored(device).past, colours_shown(device)) == ((), 0)
    device.press("Готово")
    assert not device.with_class("qr")


@pytest.mark.parametrize("timer", ["Нет", "30"])
def test_a_reload_while_the_captains_scan_brings_the_code_back_and_starts_no_clock(timer):
    device = Device("/device")
    for control in (timer, "Играть"):
        device.press(control)
    device.wait(5)
    device = device.reload()
    device.wait(60)
    assert (len(device.with_class("qr")), stored(device).past) == (1, ())
    for control in ("Готово", "Сказано вслух"):
        device.press(control)
    assert not device.reload().can_press("Готово")


def test_a_swapped_word_brings_a_new_code():
    device = started("/device")
    old = stored(device).words
    for control in ("Меню игры", "Заменить слово", old[3]):
        device.press(control)
    assert [place for place in range(25) if stored(device).words[place] != old[place]] == [3]
    assert device.can_press("Готово")


def test_a_timer_changed_in_mid_match_holds_for_the_next_one_too():
    device = started("/device")
    for control in ("Меню игры", "45", "Закрыть"):
        device.press(control)
    assert "0:45" in device.text
    lose(device)
    device.press("Реванш")
    assert "0:45" in device.text


@pytest.mark.parametrize("frozen", [False, True])
def test_the_clock_goes_on_from_where_it_stood_when_the_page_was_hidden(frozen):
    device = started("/device", "30")
    device.wait(10.5)
    device.app.set_site(SiteStatus(hidden=True))
    if frozen:
        with patch.object(device, "now", return_value=device.time + 40):  # its timers all fire late
            device.app.set_site(SiteStatus())
            device.wait(40)
    else:
        device.wait(40)
        device.app.set_site(SiteStatus())
    device.wait(15)
    assert stored(device).past == ()
    device.wait(6)
    assert len(stored(device).past) == 1


def test_on_a_shared_screen_the_first_tap_on_a_card_starts_the_guessing():
    device = started("/device")
    word = stored(device).words[0]
    device.press(word)
    assert (len(device.with_class("marked")), colours_shown(device)) == (1, 0)
    device.press(f"Открыть «{word}»")
    assert colours_shown(device) in (1, 25)


def test_a_rematch_with_bots_keeps_the_roles_and_the_last_result_stays_in_reach():
    device = started("/solo")
    first = stored(device)
    while not device.can_press("Закончить ход"):
        device.wait(1)
    lose(device)
    device.press("Реванш")
    assert set(stored(device).words).isdisjoint(first.words)
    assert (set(stored(device).players), colours_shown(device)) == (set(first.players), 0)
    device = device.reload()
    for control in ("Меню игры", "Итог прошлой партии"):
        device.press(control)
    assert "Красные открыли убийцу" in device.text


def test_a_saved_adult_game_asks_again_before_it_shows_a_word():
    device = Device("/device")
    for control in ("Выбрать", "18+", "Готово", "Да, есть 18", "Играть"):
        device.press(control)
    device = device.reload()
    assert not device.with_class("card")
    device.press("Да, есть 18")
    assert len(device.with_class("card")) == 25


def test_an_adult_result_stays_in_reach_behind_the_question():
    device = started("/device", "Выбрать", "18+", "Готово", "Да, есть 18")
    lose(device)
    device.press("Новая игра")
    device = device.reload()
    device.press("Итог прошлой партии")
    assert "открыли убийцу" not in device.text
    device.press("Да, есть 18")
    assert "открыли убийцу" in device.text


def test_a_game_erased_in_another_tab_stays_erased():
    device = started("/device", "30")
    device.storage.clear()
    device.wait(2)
    assert (device.route, DEVICE_GAME.key in device.storage) == ("/", False)


def test_a_tab_left_behind_catches_up_and_does_not_undo_the_other_tabs_moves():
    stale = started("/device")
    fresh = stale.reload()
    fresh.press("Готово")
    fresh.press("Сказано вслух")
    fresh.press("Закончить ход")
    played = stored(fresh)
    stale.press("Сказано вслух")
    assert "в другой вкладке" in stale.text
    assert stored(stale) == played
    stale.press("Сказано вслух")
    fresh.go("/")
    assert stored(fresh).turn.clue


def test_a_bot_whose_move_was_lost_makes_it_again():
    device = started("/solo")
    with patch.object(Authority, "apply_bot", side_effect=Refused("not_now")):
        device.wait(3)
    device.wait(5)
    assert stored(device).turn.clue


@pytest.mark.parametrize(
    "words", [WordChoice(frozenset(), lists=frozenset({"стёрт"})), WordChoice(levels=frozenset())]
)
def test_a_remembered_choice_with_no_words_left_gives_way_to_the_usual_one(words):
    device = Device("/device", {LAST_SETTINGS.key: LAST_SETTINGS.dump(LastSettings(words))})
    assert device.can_press("Играть")


def test_a_login_page_in_place_of_a_pack_is_reported_and_the_pack_fetched_again():
    class Captive(Device):
        signed_in = False

        def perform(self, effect, reply):
            if isinstance(effect, Fetch) and not self.signed_in:
                reply(effect.then(b"<html>Sign in</html>"))
            else:
                super().perform(effect, reply)

    device = Captive("/device")
    assert "Не удалось загрузить слова" in device.text
    device.signed_in = True
    device.wait(11)
    assert device.can_press("Играть")


def test_each_new_board_is_drawn_first_and_its_key_code_just_after():
    device = Device("/device")
    device.press("Играть")
    assert [code.children for code in device.with_class("qr")] == [()]
    device.wait(0.1)
    assert [code.attributes["role"] for code in device.with_class("qr")] == ["img"]


def test_the_scan_and_the_clue_take_turns_to_have_the_one_brass_button():
    device = Device("/device")
    for control, brass in (("Играть", "Готово"), ("Готово", "Сказано вслух")):
        device.press(control)
        assert [text_of(node) for node in device.with_class("primary")] == [brass]


def test_new_game_ten_times_repeats_no_word_and_keeps_the_settings():
    device, seen = Device("/device"), set()
    device.press("45")
    for _ in range(10):
        device.press("Играть")
        seen |= set(stored(device).words)
        assert stored(device).options.timers.clue == 45
        for control in ("Меню игры", "Закончить партию", "Закончить партию"):
            device.press(control)
    assert len(seen) == 250


def test_a_choice_of_too_few_words_is_refused_with_the_count():
    device = Device("/device", {LISTS.key: LISTS.dump((WordList("Дача", WORDS[:7]),))})
    for control in ("Выбрать", "Обычный", "Дача", "Готово"):
        device.press(control)
    assert "Выбрано 7 слов, а нужно 25." in device.text
    assert not device.can_press("Играть")


def test_a_list_typed_in_the_lobby_is_kept_and_played_alone():
    device = Device("/device")
    for control in ("Выбрать", "Обычный", "Новый список"):
        device.press(control)
    device.type("Слова", ", ".join(WORDS))
    for control in ("Сохранить", "Готово", "Играть"):
        device.press(control)
    assert set(stored(device).words) == set(WORDS)


def chosen(*controls):
    device = started("/device", "Выбрать", *controls, "Готово")
    return DEVICE_GAME.load(device.saves[DEVICE_GAME.key]).room.words


def test_all_packs_never_include_the_adult_one():
    assert chosen("Все наборы").packs == packs.RUSSIAN_FAMILY.keys()


def test_the_childrens_preset_replaces_the_whole_choice_and_a_second_press_undoes_it():
    words = chosen("Английский", "Детям")
    assert words.levels == {1}
    assert {"ru/general", "ru/childhood"} <= words.packs <= packs.RUSSIAN_FAMILY.keys()
    assert chosen("Английский", "Детям", "Детям") == WordChoice()


def test_a_level_narrows_the_packs():
    levels = dict(pack_files.read((ROOT / pack_files.path("ru/general")).read_bytes()))
    assert {
        levels[word] for word in stored(started("/device", "Выбрать", "Простые", "Средние", "Готово")).words
    } == {3}


def test_the_lobby_says_who_will_lead_each_team_and_how_many_bots_will_join_it():
    device = Device("/device")
    for control in ("Перемешать команды", "Пересадить: Игрок 2", "Убрать: Игрок 2"):
        device.press(control)
    teams = [text_of(team) for team in device.with_class("lobby-team")]
    assert sorted((team.count("капитан"), "Сядет 1 бот" in team) for team in teams) == [(1, False), (1, True)]
    assert not device.with_class("sheet")


def test_someone_added_to_a_game_against_bots_joins_the_people():
    game = stored(started("/solo", "Добавить игрока"))
    assert [bool(each.bot) for each in game.players] == [False, False, True, True]
