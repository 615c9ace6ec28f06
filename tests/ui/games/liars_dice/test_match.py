"""A match through its controls, with no browser."""

import re

import pytest

from bots.liars_dice import Level
from engine.liars_dice.bids import Bid
from engine.liars_dice.played import Options
from tests.support.device import Device, walk
from tests.support.dice import liar_at
from tests.support.liar_device import at, enabled, play_out, record, saved, seen, text
from ui.core.effects import Cue, Sound
from ui.core.preferences import PREFERENCES, Preferences
from ui.games.liars_dice.record import RECORD, Record, Tally
from ui.games.liars_dice.saves import SET_UP, SOLO, SetUp


@pytest.mark.parametrize(
    ("opponents", "level", "party"),
    [(1, "Новичок", False), (2, "Любитель", True), (3, "Знаток", False), (1, "Мастер", True)],
)
def test_a_match_plays_from_the_lobby_to_rematch_with_no_english(opponents, level, party):
    device = Device("/liar")
    for choice in (*["Добавить бота"] * opponents, level, *["Вечеринковый подсчёт"] * party, "Играть"):
        device.press(choice)
    for _ in play_out(device):
        assert not re.search("[A-Za-z]", device.text)
    assert len(device.with_class("dice-placing")) == opponents + 1
    assert sum(tally.tried for tally in record(device).matches.values()) == 1
    device.press("Реванш")
    assert (seen(device).counts, seen(device).party) == ((5,) * (opponents + 1), party)


def test_an_english_match_has_no_russian():
    device = Device("/liar", {PREFERENCES.key: PREFERENCES.dump(Preferences("en"))})
    device.press("Coach")
    device.press("Play")
    for _ in play_out(device):
        assert not re.search("[а-я]", repr(device.page))
    for route in ("review", "record", "rules", "learn", ""):
        device.go(f"/liar/{route}")
        assert not re.search("[а-я]", repr(device.page))


def test_the_last_set_up_is_remembered():
    device = Device("/liar")
    for press in (*["Добавить бота"] * 3, "Знаток"):
        device.press(press)
    device = device.reload()
    device.press("Играть")
    assert len(seen(device).counts) == 4
    assert saved(device).view("").played.options.level == "hard"


def test_the_set_up_of_an_earlier_release_sets_the_first_match():
    device = Device("/liar/play", {SET_UP.key: SET_UP.dump(SetUp(3, Level.HARD, party=True))})
    played = saved(device).view("").played
    assert (len(played.ids), played.options) == (4, Options("hard", party=True))


def test_peek_lifts_the_cup_and_a_second_press_lowers_it():
    device = at("13556", "22222")
    assert not device.with_class("liar-hand")
    assert "1, 3, 5, 5, 6" not in repr(device.page)
    device.press("Подглядеть")
    assert [
        die.children[0].attributes["data-face"] for die in device.with_class("liar-hand")[0].children
    ] == [*"13556"]
    device.press("Подглядеть")
    assert not device.with_class("liar-hand")


@pytest.mark.parametrize("party", [False, True])
def test_the_opponents_dice_change_nothing_on_the_page_or_in_the_advice(party):
    devices = [
        at("13556", *others, opener=2, bids=[(4, 5)], party=party, coach=True)
        for others in (("55555", "1111"), ("22346", "2346"))
    ]
    for press in ("Подглядеть", "Количество: больше", "Совет"):
        for device in devices:
            device.press(press)
        assert devices[0].page == devices[1].page


def test_the_bid_button_is_enabled_only_for_a_legal_bid():
    device = at("13556", "22222", opener=1, bids=[(3, 4)])
    assert enabled(device, "bid")
    device.press("Грань: меньше")
    assert not enabled(device, "bid")
    assert "грань старше" in text(device, "liar-note")
    device.press("Количество: больше")
    device.press("Заявить")
    assert seen(device).standing == Bid(4, 4)


def test_a_low_opening_is_explained_and_a_single_one_is_allowed():
    device = at("13556", "22222", "33333")
    device.press("Количество: меньше")
    device.press("Количество: меньше")
    assert (enabled(device, "bid"), enabled(device, "challenge")) == (False, False)
    assert "от 3 костей" in text(device, "liar-note")
    device.press("Грань: меньше")
    device.press("Заявить 1 единицу")
    assert seen(device).standing == Bid(1, 1)


def test_after_the_highest_bid_only_a_challenge_is_offered():
    device = at("2", "3", opener=1, bids=[(2, 1)])
    assert (enabled(device, "bid"), enabled(device, "challenge")) == (False, True)


@pytest.mark.parametrize(
    ("bid", "said"),
    [((1, 1), "1 единица"), ((2, 5), "2 пятёрки"), ((5, 5), "5 пятёрок"), ((12, 3), "12 троек")],
)
def test_a_bid_agrees_with_its_number(bid, said):
    device = at("12345", "12345", "12345", opener=1, bids=[(1, 1), bid][bid == (1, 1) :])
    assert text(device, "liar-standing") == said


def test_a_showdown_shows_the_whole_sum_and_is_announced():
    device = at("145", "444", "14", opener=2, bids=[(8, 4)], party=True)
    device.press("Обвинить")
    (gathered,) = device.with_class("liar-gathered")
    assert gathered.attributes["aria-label"] == "Нужно 8, набралось 10"
    assert [len(device.with_class(name)) for name in ("liar-place", "spare")] == [10, 2]
    assert text(device, "liar-facts") == "5 четвёрок + 2 джокера + бонус 3"
    assert [len(device.with_class(f"die-{look}")) for look in ("counted", "bonus", "idle")] == [7, 3 + 3, 1]
    assert "Вы обвиняете. На столе 10: 5\xa0четвёрок + 2 джокера + бонус 3. Заявка верна." in device.text
    assert [effect.cue for effect, _ in device.effects if isinstance(effect, Sound)] == [
        *[Cue.LIFT] * 3,
        *[Cue.TAP] * 8,
        Cue.BAD,
    ]


@pytest.mark.parametrize(
    ("cups", "parts"), [(("12", "13"), "2 джокера"), (("22", "33"), "0 пятёрок"), (("55", "23"), "2 пятёрки")]
)
def test_the_sum_names_only_the_parts_that_it_has(cups, parts):
    device = at(*cups, opener=1, bids=[(2, 5)])
    device.press("Обвинить")
    assert text(device, "liar-facts") == parts


def test_a_showdown_moves_on_by_itself_after_a_few_seconds():
    device = at("22", "33", opener=1, bids=[(2, 3)])
    device.press("Обвинить")
    device.wait(4)
    assert seen(device).showdown
    device.wait(4)
    assert (seen(device).turn, seen(device).counts) == (0, (1, 2))


def test_continue_moves_on_at_once_and_the_old_timer_does_nothing():
    device = at("22", "33", opener=1, bids=[(2, 3)])
    device.press("Обвинить")
    device.press("Продолжить")
    rolled = seen(device)
    assert not enabled(device, "bid")
    device.wait(30)
    assert (rolled.turn, seen(device), enabled(device, "bid")) == (0, rolled, True)


def test_a_reload_brings_back_the_same_dice_and_the_opponents_play_on():
    device = at("13556", "22222")
    device.press("Заявить")
    before = device.saves[SOLO.key]
    device = device.reload()
    assert device.saves[SOLO.key] == before
    device.wait(2)
    assert len(seen(device).bids) == 2


def test_the_match_waits_while_the_rules_are_read():
    device = at("13556", "22222")
    device.press("Заявить")
    device.press("Правила")
    device.wait(30)
    assert len(seen(device).bids) == 1


def test_a_person_who_is_out_sees_their_place_and_may_watch():
    device = at("3", "33", "44", opener=2, bids=[(3, 3)])
    device.press("Обвинить")
    device.wait(60)
    assert (text(device, "liar-your-place"), len(seen(device).rounds)) == ("Третье место", 1)
    assert device.can_press("Новая партия")
    device.press("Досмотреть")
    device.wait(300)
    assert device.with_class("result-page")
    assert record(device).matches == {Level.MEDIUM: Tally(0, 1)}


@pytest.mark.parametrize(
    ("control", "yes", "route", "counts"),
    [("Начать заново", "Начать заново", "/liar/play", (5, 5)), ("Назад", "Выйти", "/", (1, 2))],
)
def test_restart_and_exit_ask_first(control, yes, route, counts):
    device = at("2", "33")
    device.press(control)
    device.press("Отмена")
    assert (device.route, seen(device).counts) == ("/liar/play", (1, 2))
    device.press(control)
    device.press(yes)
    assert (device.route, seen(device).counts) == (route, counts)


def test_an_unfinished_match_can_be_ended_for_the_lobby_and_is_not_counted():
    device = at("2", "33")
    for _ in range(2):
        device.press("Закончить партию")
    assert (device.can_press("Играть"), RECORD.key in device.storage) == (True, False)


def test_the_home_screen_offers_a_match_until_it_is_over():
    device = at("22", "3", opener=1, bids=[(3, 3)])
    device.go("/")
    device.press("Продолжить")
    device.press("Обвинить")
    device.press("Продолжить")
    device.go("/")
    assert not device.can_press("Продолжить")


def test_the_record_counts_a_win_once_and_keeps_the_best_streak():
    device = Device("/")
    for hand in ("22", "22", "3", "22"):
        device.storage.update(liar_at(hand, "3", opener=1, bids=[(2, 3)], level=Level.EASY))
        device.go("/liar/play")
        device.press("Обвинить")
        device.go("/")
        device = device.reload()
    kept = record(device)
    assert (kept.matches, kept.challenges) == ({Level.EASY: Tally(3, 4)}, Tally(3, 4))
    assert (kept.streak, kept.best_streak) == (1, 2)
    device.go("/liar/record")
    assert "Новичок3 из 4" in device.text


def test_the_record_tells_a_bluff_that_passed_from_one_that_was_caught():
    device = at("222", "333", bids=[(3, 4), (3, 5), (6, 6)])
    device.wait(2)
    assert record(device).bluffs == Tally(1, 2)


def about_to_win():
    return at("22", "3", opener=1, bids=[(3, 3)])


def test_another_tab_neither_counts_the_match_again_nor_undoes_it():
    first = about_to_win()
    second = first.reload()
    first.press("Обвинить")
    second.press("Обвинить")
    assert "в другой вкладке" in second.text
    for tab in (second, first):
        tab.wait(30)
        assert tab.with_class("result-page")
    assert (record(first).matches, record(first).challenges) == ({Level.MEDIUM: Tally(1, 1)}, Tally(1, 1))


def test_two_tabs_whose_bots_both_think_count_one_showdown():
    first = at("2", "3", bids=[(2, 1)])
    second = first.reload()
    for tab in (first, second):
        tab.wait(2)
    assert (len(seen(first).rounds), record(first).matches) == (1, {Level.MEDIUM: Tally(0, 1)})


@pytest.mark.parametrize("challenged", [False, True])
def test_nothing_plays_on_behind_the_question_about_leaving(challenged):
    device = at("22", "33", opener=1, bids=[(2, 3)])
    device.press("Обвинить" if challenged else "Заявить")
    before = seen(device)
    device.press("Назад")
    device.wait(60)
    assert seen(device) == before
    device.press("Отмена")
    device.wait(9 if challenged else 2)
    assert seen(device) != before


def test_a_reload_does_not_skip_the_last_showdown():
    device = about_to_win()
    device.press("Обвинить")
    device.wait(5)
    device = device.reload()
    device.wait(60)
    assert text(device, "liar-verdict") == "Заявка ложная. Лиса выбывает"
    device.press("Продолжить")
    assert text(device, "result-head").startswith("Вы победили!")


def test_the_review_and_not_the_rematch_takes_the_place_and_the_focus_of_continue():
    device = about_to_win()
    device.press("Обвинить")
    device.press("Продолжить")
    controls = [node.attributes for node, _ in walk(device.page) if "data-action" in node.attributes]
    assert [each["data-action"] for each in controls if "data-next" in each] == ["review"]
    assert controls[-1]["data-action"] == "review"


def test_the_last_result_and_its_review_outlive_a_rematch():
    device = about_to_win()
    for press in ("Обвинить", "Продолжить", "Реванш"):
        device.press(press)
    device = device.reload()
    device.press("Итог прошлой партии")
    device.wait(30)
    assert (text(device, "won"), len(device.with_class("liar-past-round"))) == ("ВыПервое место", 1)
    assert not seen(device).bids
    device.go("/liar/review")
    assert len(device.with_class("liar-past-round")) == 1


def test_next_cuts_a_bots_pause_short_once_the_person_is_out():
    device = at("3", "33", "44", opener=2, bids=[(3, 3)])
    for press in ("Обвинить", "Досмотреть", "Дальше"):
        device.press(press)
    device.wait(0)
    assert len(seen(device).bids) == 1


def test_the_characters_react_to_a_jump_and_to_the_verdict():
    def moods(device):
        return [face.children[0].attributes["data-mood"] for face in device.with_class("liar-face")]

    device = at("222", "333", "444", opener=1, bids=[(3, 2), (8, 3)])
    assert moods(device) == ["startled", "calm"]
    device.press("Обвинить")
    assert (moods(device), text(device, "liar-cry")) == (["calm", "sad"], "Ух…")


@pytest.mark.parametrize("bids", [[(3, 2), (4, 2)], [(3, 2), (8, 3)]])
def test_the_characters_look_the_same_whether_they_bluff_or_not(bids):
    honest, bluffing = (at("222", *cups, opener=1, bids=bids) for cups in [("223", "233"), ("456", "566")])
    assert len(honest.with_class("liar-face")) == 2
    assert repr(honest.page) == repr(bluffing.page)


def test_an_imported_record_keeps_the_fuller_tallies_and_counts_nothing_twice():
    own = Record({Level.EASY: Tally(3, 4), Level.HARD: Tally(0, 1)}, 1, 2, Tally(5, 8))
    imported = Record({Level.EASY: Tally(1, 2), Level.MASTER: Tally(1, 1)}, 0, 3, Tally(1, 1), Tally(2, 2))
    merged = RECORD.merge(own, imported)
    assert merged == Record({**imported.matches, **own.matches}, 1, 3, Tally(5, 8), Tally(2, 2))
    assert RECORD.merge(merged, imported) == merged


def test_a_tap_that_the_clock_has_overtaken_shows_where_the_game_stands():
    """A busy page's timers are late."""
    device = at("13556", "22222", opener=1, bids=[(4, 5)])
    device.press("Обвинить")
    device.time += 60
    device.press("Продолжить")
    assert "Раунд 2" in device.text
    assert not device.with_class("notice")
