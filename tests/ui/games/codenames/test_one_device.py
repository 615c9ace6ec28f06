from dataclasses import replace
from unittest.mock import patch

import pytest
from base.authority import Authority
from engine.codenames.settings import Settings, WordChoice
from hypothesis import given
from hypothesis import strategies as st

from base.errors import Malformed, Refused
from engine.codenames.rules import RULES
from tests.support.codenames import Table
from tests.support.device import Device, text_of
from ui.core.effects import Cue, Fetch, ScrollToTop, Sound
from ui.core.site_status import SiteStatus
from ui.games.codenames.board import faces
from ui.games.codenames.saves import DEVICE_GAME, LAST_SETTINGS, SOLO_GAME
from ui.words import key_link
from ui.words.board import Face

CARDS = tuple(faces(Table.playing().stage.cards))


def started(route, *choices, seed=0):
    device = Device(route, seed=seed)
    for control in (*choices, "Играть"):
        device.press(control)
    if device.can_press("Готово"):  # the captains have scanned the key
        device.press("Готово")
        device.wait(0.25)
    return device


def game(device, saved):
    return RULES.state.load(saved.load(device.storage[saved.key]).game.state).game


def colours_shown(device):
    return sum("data-colour" in card.attributes for card in device.with_class("card"))


def open_card(device, word):
    device.press(word)
    device.press("Открыть")


def test_two_teams_play_to_a_win_with_spoken_clues():
    device = started("/device")
    dealt = game(device, DEVICE_GAME)
    device.press("Сказано вслух")
    for word, colour in zip(dealt.deal.words, dealt.deal.key, strict=True):
        if colour is dealt.turn.team.colour:
            open_card(device, word)
    assert game(device, DEVICE_GAME).winner is dealt.turn.team
    device.press("Новая игра")
    assert device.can_press("Играть")


def test_the_key_shows_only_while_its_control_is_held_and_not_for_a_brush():
    device = started("/device")
    device.hold("Ключ", True)
    device.hold("Ключ", False)
    device.wait(1)
    assert colours_shown(device) == 0
    device.hold("Ключ", True)
    device.wait(1)
    assert colours_shown(device) == 25
    device.hold("Ключ", False)
    assert colours_shown(device) == 0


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
    assert len(game(device, DEVICE_GAME).past) == 1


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
        if device.can_press("Новая игра"):
            break
        assert colours_shown(device) == len(device.with_class("opened"))
        if device.can_press("Закончить ход"):
            dealt = game(device, SOLO_GAME)
            open_card(device, dealt.deal.words[dealt.turn.clue.meant[0]])
            if device.can_press("Закончить ход"):
                device.press("Закончить ход")
        device.wait(2)
    device.press("Ход партии")
    assert "Загадано" in device.text


def test_a_bot_says_that_it_does_not_know_a_word_and_the_captain_gives_another():
    device = next(
        d for seed in range(9) if (d := started("/solo", "Капитан", seed=seed)).can_press("Дать подсказку")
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
    assert game(device, SOLO_GAME).turn.clue is None
    device = device.reload()
    device.press("Продолжить")
    device.wait(3)
    assert game(device, SOLO_GAME).turn.clue


def test_the_host_is_told_when_a_language_is_beyond_the_bots():
    device = Device("/solo")
    for control in ("Выбрать", "Английский", "Обычный", "Готово"):
        device.press(control)
    assert "Боты знают только русские слова" in device.text
    assert not device.can_press("Играть")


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
def test_the_clock_and_the_bots_stand_still_behind_the_key_code_a_question_or_the_menu(presses):
    device = started("/solo", "Вдвоём", "30")
    for control in presses:
        device.press(control)
    device.wait(40)
    assert game(device, SOLO_GAME).past == ()
    assert game(device, SOLO_GAME).turn.clue is None
    assert "0:30" in device.text
    device.press("Закрыть")
    device.wait(31)
    assert game(device, SOLO_GAME).past


def test_a_shared_screen_starts_with_the_keys_code_and_its_clock_waits():
    device = Device("/device")
    for control in ("30", "Играть"):
        device.press(control)
    device.wait(60)
    assert device.with_class("qr")
    assert (game(device, DEVICE_GAME).past, colours_shown(device)) == ((), 0)
    device.press("Готово")
    assert not device.with_class("qr")


def test_a_reload_while_the_captains_scan_does_not_start_the_clock():
    device = Device("/device")
    for control in ("30", "Играть"):
        device.press(control)
    device.wait(5)
    device = device.reload()
    device.wait(60)
    assert (len(device.with_class("qr")), game(device, DEVICE_GAME).past) == (1, ())
    device.press("Готово")
    device.wait(5)
    assert not device.reload().can_press("Готово")


def test_a_reload_brings_back_the_code_of_a_later_board_too():
    device = Device()
    device.time = 3.1  # a page's clock starts near zero, where its sums are rounded
    device.go("/device")
    for control in ("30", "Играть"):
        device.press(control)
    for seconds in (0.7, 1.9, 2.3, 3.7):
        device.press("Готово")
        device.wait(seconds)
        for control in ("Сказано вслух", "Меню игры", "Новая игра", "Новая игра", "Играть"):
            device.press(control)
        assert Device(device.route, dict(device.storage)).can_press("Готово")


@pytest.mark.parametrize("frozen", [False, True])
def test_the_clock_goes_on_from_where_it_stood_when_the_page_was_hidden(frozen):
    device = started("/device", "30")
    device.wait(10.5)
    device.app.set_site(SiteStatus(hidden=True))
    if frozen:
        with patch.object(device, "now", return_value=device.time + 600):  # its timers all fire late
            device.app.set_site(SiteStatus())
            device.wait(600)
    else:
        device.wait(600)
        device.app.set_site(SiteStatus())
    device.wait(15)
    assert game(device, DEVICE_GAME).past == ()
    device.wait(6)
    assert len(game(device, DEVICE_GAME).past) == 1


def test_on_a_shared_screen_the_first_tap_on_a_card_starts_the_guessing():
    device = started("/device")
    word = game(device, DEVICE_GAME).deal.words[0]
    device.press(word)
    device.press(f"Открыть «{word}»")
    assert colours_shown(device) in (1, 25)


def test_a_rematch_on_one_device_keeps_the_roles_and_the_last_result_stays_in_reach():
    device = started("/solo")
    first = game(device, SOLO_GAME).deal.words
    for control in ("Меню игры", "Закончить без победителя", "Закончить", "Реванш"):
        device.press(control)
    assert set(game(device, SOLO_GAME).deal.words).isdisjoint(first)
    assert colours_shown(device) == 0
    device = device.reload()
    for control in ("Меню игры", "Итог прошлой партии"):
        device.press(control)
    assert "Партия прервана" in device.text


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
    for control in ("Меню игры", "Закончить без победителя", "Закончить", "Новая игра"):
        device.press(control)
    device = device.reload()
    device.press("Итог прошлой партии")
    assert "Партия прервана" not in device.text
    device.press("Да, есть 18")
    assert "Партия прервана" in device.text


def test_a_game_erased_in_another_tab_stays_erased():
    device = started("/device", "30")
    device.storage.clear()
    device.wait(2)
    assert (device.route, DEVICE_GAME.key in device.storage) == ("/", False)


def test_a_tab_left_behind_catches_up_and_does_not_undo_the_other_tabs_moves():
    stale = started("/device")
    fresh = stale.reload()
    fresh.press("Сказано вслух")
    fresh.press("Закончить ход")
    played = game(fresh, DEVICE_GAME)
    stale.press("Сказано вслух")
    assert "в другой вкладке" in stale.text
    assert game(stale, DEVICE_GAME) == played
    stale.press("Сказано вслух")
    fresh.go("/")
    assert game(fresh, DEVICE_GAME).turn.clue


def test_a_bot_whose_move_was_lost_makes_it_again():
    device = started("/solo")
    with patch.object(Authority, "apply", side_effect=Refused("not_now")):
        device.wait(3)
    device.wait(5)
    assert game(device, SOLO_GAME).turn.clue


@pytest.mark.parametrize(
    "words", [WordChoice(frozenset(), lists=frozenset({"стёрт"})), WordChoice(levels=frozenset())]
)
def test_a_remembered_choice_with_no_words_left_gives_way_to_the_usual_one(words):
    device = Device("/device", {LAST_SETTINGS.key: LAST_SETTINGS.dump(Settings(words))})
    assert device.can_press("Играть")


def test_a_save_whose_seats_make_no_game_opens_the_set_up():
    device = started("/device")
    saved = DEVICE_GAME.load(device.storage[DEVICE_GAME.key])
    device.storage[DEVICE_GAME.key] = DEVICE_GAME.dump(replace(saved, people={"nobody": ""}))
    assert device.reload().can_press("Играть")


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
