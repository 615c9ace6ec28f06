import pytest

from engine.explain.match import COUNT
from tests.support import explain as play
from tests.support.device import Device, asked, text_of
from tests.support.explain import begin, can, clock, phone, points, stage, swipe, tap, word
from ui.core.effects import Cue, KeepAwake, Sound
from ui.core.preferences import PREFERENCES, Preferences
from ui.core.site_status import SiteStatus
from ui.games.explain.saves import GAME


def heard(device, cue):
    return [sound.cue for sound in asked(device, Sound)].count(cue)


@pytest.mark.parametrize("people", ["2", "3", "4–6", "11+"])
def test_four_taps_lead_from_the_home_screen_to_the_first_word(people):
    device = Device()
    for name in (people, "Угадай слова", "Играть", "Начать"):
        device.press(name)
    assert not word(device)
    device.wait(COUNT + 0.1)
    assert word(device)
    assert asked(device, KeepAwake)[-1].on


def test_the_explainer_is_told_what_may_not_be_said():
    assert "Без самого слова, однокоренных и перевода" in phone().text
    assert "Молча" in phone(way="gestures").text


def test_a_swipe_or_a_button_marks_the_word_and_the_next_comes_at_once():
    device, seen = begin(phone()), []
    for act in (lambda: swipe(device), lambda: tap(device, "got"), lambda: swipe(device, False)):
        seen.append(word(device))
        act()
    assert len({*seen, word(device), ""}) == 5
    assert points(device) == ["1", "0"]


def test_the_turns_points_are_shown_as_they_come_and_after_it():
    device, shown = begin(phone(seconds=30)), []
    for right in (False, True, True, True):
        swipe(device, right)
        shown.append(text_of(device.with_class("explain-gain")[0]))
    device.wait(31)
    tap(device, "got")
    assert [*shown, text_of(device.with_class("explain-gain")[0])] == ["−1", "0", "+1", "+2", "+3"]


def test_a_swipe_during_the_count_marks_nothing():
    device = phone()
    tap(device, "begin")
    assert (can(device, "got"), play.having(device, "data-swipe")) == (False, [])


def test_the_last_five_seconds_tick_and_the_end_is_a_horn():
    device = begin(phone(seconds=30))
    device.wait(23.5)
    assert (clock(device), heard(device, Cue.TICK)) == (6, 0)
    device.wait(60)
    assert (stage(device), heard(device, Cue.TICK), heard(device, Cue.HORN)) == ("last", 5, 1)


@pytest.mark.parametrize("late", [0.01, 0.3])
def test_a_swipe_as_time_runs_out_gives_the_last_word_and_a_skip_then_costs_nothing(late):
    device = begin(phone(seconds=30))
    last = word(device)
    device.wait(29 + late)
    swipe(device, False)
    assert (word(device), stage(device)) == (last, "last")
    swipe(device)
    assert (points(device), stage(device)) == (["1", "0"], "ready")


def test_a_swipe_that_gets_ahead_of_the_horn_ends_the_turn_with_no_complaint():
    device = begin(phone(seconds=30))
    device.wait(29.01)
    swipe(device)
    assert (points(device), stage(device), device.with_class("notice")) == (["1", "0"], "ready", [])


def test_the_turns_words_are_listed_and_a_tap_changes_a_mark():
    device = phone(seconds=30)
    play.play_turn(device)
    assert points(device) == ["3", "0"]
    tap(device, "fix", 0)
    tap(device, "fix", 2)
    assert points(device) == ["0", "1"]
    assert "Синие" in text_of(device.with_class("explain-slip")[2])


def paused(device):
    tap(device, "pause")
    return device


def called(device):
    device.app.set_site(SiteStatus(hidden=True))
    device.wait(100)
    device.app.set_site(SiteStatus())
    return device


@pytest.mark.parametrize("interrupted", [paused, called, Device.reload])
def test_a_pause_a_call_or_a_reload_stops_the_clock_and_hides_the_word(interrupted):
    device = begin(phone())
    swipe(device)
    device.wait(19.5)
    live, device = word(device), interrupted(device)
    device.wait(100)
    assert (stage(device), clock(device), word(device)) == ("paused", 40, "")
    assert (word(begin(device)), points(device)) == (live, ["1", "0"])


def test_the_home_screen_offers_to_continue():
    device = begin(phone())
    device.go("/")
    device.press("Продолжить")
    assert stage(device) == "paused"


def test_each_writes_for_the_hat_behind_their_own_cover():
    device = phone(2, way="hat", slips=3)
    assert not can(device, "done")
    play.write(device, "Абырвалг", " ", "два  слова")
    tap(device, "peek")
    assert not play.having(device, "value", "Абырвалг")
    play.write(device)
    slips = GAME.load(device.saves[GAME.key]).state["data"]["slips"]
    assert (list(slips[:2]), len(slips)) == (["Абырвалг", "два слова"], 6)


def test_when_the_hat_empties_in_mid_turn_play_stops_until_the_new_rule_is_taken_in():
    device = begin(phone(2, way="hat", slips=3, own_slips=False))
    for _ in range(6):
        swipe(device)
    device.wait(30)
    assert (word(device), can(device, "got")) == ("", False)
    assert "Жестами" in text_of(device.with_class("explain-news")[0])
    assert (heard(device, Cue.HORN), "осталось 59 с" in device.text) == (1, True)
    assert "Жестами" in text_of(begin(device).with_class("explain-clock")[0])


def finished(words, storage=None):
    device = phone(2, storage, seconds=30)
    for turn in range(6):
        play.play_turn(device, words + (turn == 1))
    return device


def test_the_result_names_the_best_explainer_and_two_words_and_the_device_keeps_the_record():
    device = finished(1)
    for part in (
        "У вас 13 очков",
        "объясняетИгрок 2 7 слов",
        "быстрое слово",
        "трудное слово",
        "4,3 Новый рекорд",
    ):
        assert part in device.text
    tap(device, "fix")
    assert "3,7 Новый рекорд" in device.text
    tap(device, "new-game")
    assert "Очков в минуту. Рекорд: 3,7" in device.text
    assert "2,3 Рекорд: 3,7" in finished(0, device.storage).text


def test_alone_a_bot_gives_one_association_after_another_and_the_answer_is_typed_or_said():
    device = begin(phone(1))
    first = len(device.with_class("explain-hints")[0].children)
    device.wait(4)
    assert 0 < first < len(device.with_class("explain-hints")[0].children)
    live = GAME.load(device.saves[GAME.key]).state["data"]["stock"][0]
    for answer in ("абырвалг", live.upper()):
        assert points(device) == ["0"]
        device.type("Ваш ответ", answer)
        device.press("Ответить")
    tap(device, "reveal")
    assert word(device) not in ("", live)
    tap(device, "got")
    assert points(device) == ["2"]
    device = device.reload()
    assert (stage(device), clock(device)) == ("paused", 55)


def test_a_pair_may_have_the_bot_explain_too():
    device = play.lobby(2)
    device.press("Объясняет бот")
    tap(device, "start")
    assert begin(device).with_class("explain-hints")[0].children


def test_the_bot_explains_english_words_in_english():
    device = begin(phone(1, {PREFERENCES.key: PREFERENCES.dump(Preferences("en"))}))
    hints = text_of(device.with_class("explain-hints")[0])
    assert hints
    assert hints.isascii()
