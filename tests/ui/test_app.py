from unittest.mock import patch

import pytest

from tests.support.device import ROOT, Device, text_of
from ui import routes
from ui.core.effects import After, Cue, Notify, Sound
from ui.core.node import h
from ui.core.screen import Screen
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.kit import common
from ui.kit.widgets import button
from ui.play import catalogue
from ui.play.tasks.saves import TASKS


def count(number, step, _ctx):
    return number + 1 // step, [Sound(Cue.TAP)]


def draw(number, _ctx):
    controls = [button("ок", 1), button("сбой", 0), button("потом", After(5, 1))]
    return h("", f"[{6 // (3 - number) and number}]", controls)


class Forgiving(Device):
    bugs = 0

    def report(self, bug):
        self.bugs += 1


@pytest.fixture
def counter():
    with patch.object(routes, "load", lambda _: Screen(common.BOX, lambda *_: (0, ()), count, draw)):
        yield Forgiving()


def test_a_bug_in_update_keeps_the_last_good_state_and_offers_recovery(counter):
    counter.press("ок")
    counter.press("сбой")
    assert counter.bugs == 1
    counter.press("Продолжить")
    assert "[1]" in counter.text


def test_a_state_that_cannot_be_drawn_is_rolled_back(counter):
    for _ in range(3):
        counter.press("ок")
    assert "[2]" in counter.text
    assert "Что-то пошло не так" in counter.text


def test_a_timer_of_a_closed_screen_does_not_reach_the_next_visit(counter):
    counter.press("потом")
    counter.go("/")
    counter.wait(6)
    assert "[0]" in counter.text


def test_the_mute_is_remembered_and_silences_sounds():
    device = Device("/settings")
    device.press("Звук и вибрация")
    device = device.reload()
    device.app.send("settings#1", Sound(Cue.WIN))
    assert not device.effects


def test_an_unknown_route_leads_home():
    assert Device("/nowhere").title == "Игротека"


def test_an_unreadable_save_gets_a_message_that_goes_away():
    device = Device(storage={"preferences": "{"})
    assert "отложено, а не стёрто" in device.text
    device.wait(10)
    assert "отложено" not in device.text


def test_a_notice_hides_the_last_one_only_if_there_was_time_to_read_it():
    device = Device()
    for words in ("раз", "два", "два"):
        device.app.send("overlays", Notify(words))
    assert [text_of(line) for line in device.with_class("notice")[0].children] == ["раз", "два"]
    device.wait(2)
    device.app.send("overlays", Notify("три"))
    assert text_of(device.with_class("notice")[0]) == "три"


def test_a_screen_that_cannot_open_leads_home_and_never_to_a_blank_page():
    device = Forgiving()
    with patch.object(routes, "load", side_effect=ImportError):
        device.go("/liar")
    assert not device.can_press("Продолжить")
    device.press("Закрыть")
    assert (device.route, device.can_press("Лжец")) == ("/", True)


@pytest.mark.parametrize(("count", "route"), [("1", "/solo"), ("4–6", "/device")])
def test_once_the_company_is_known_a_lid_leads_straight_to_its_way_of_playing(count, route):
    device = Device()
    device.press(count)
    device.press("Скрытый код")
    assert device.route == route


def test_games_that_do_not_suit_the_company_stand_last():
    device = Device()
    device.press("1")
    unsuited = device.with_class("unsuited")
    assert any("Семь-восемь-девять" in text_of(box) for box in unsuited)
    assert device.with_class("box")[-len(unsuited) :] == unsuited


@pytest.mark.parametrize("file", ["index.html", "assets/manifest.webmanifest", "tools/draw_icons.py"])
def test_what_describes_the_site_to_a_messenger_names_every_game(file):
    text = (ROOT / file).read_text("utf-8")
    assert [box.title.ru for box in catalogue.boxes() if box.title.ru not in text] == []


@pytest.mark.parametrize(("typed", "kept"), [("ёж\ud83e", ("ёж",)), ("\ufe0f", None), ("❤️", ("❤️",))])
def test_a_field_gives_neither_half_an_emoji_nor_text_that_only_looks_empty(typed, kept):
    device = Device("/789/tasks")
    device.type("Новое задание", typed)
    device.press("Добавить")
    assert Storage(device.storage).load(TASKS) == kept


def test_a_large_download_shows_its_progress_on_any_screen_until_it_ends():
    device = Device("/solo")
    device.app.set_site(SiteStatus(downloaded=42))
    assert "Боты загружают словарь: 42%" in device.text
    device.app.set_site(SiteStatus())
    assert "загружают" not in device.text
