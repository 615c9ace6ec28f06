"""No text is clipped, overlapped or broken in mid-word, on any screen at any size. A TV's is a stage."""

import pytest

from e2e.support.stills import SIZES, Stills
from engine.room.actions import DrawTeams
from engine.room.room import Person, Room, Tally
from engine.room.sight import Sight
from tests.support import tour
from tests.support.device import Device
from ui.core.node import h
from ui.play import catalogue, podium
from ui.play.scene import Scene

# Each is a size in CSS pixels, a language, and the browser's setting for the size of text.
DISPLAYS = [
    (SIZES["phone"], "ru", 1),
    ((320, 568), "en", 1),
    ((390, 844), "ru", 1.3),
    (SIZES["landscape"], "ru", 1),
    (SIZES["tablet"], "en", 1),
    (SIZES["desktop"], "ru", 1),
]
STAGES = [(SIZES["tv"], "ru", 1), (SIZES["small tv"], "en", 1)]
WIDE = 1200


@pytest.fixture(scope="module")
def stills(chromium):
    stills = Stills(chromium, unfolded=True)
    yield stills
    stills.page.close()


def faults(stills, screens):
    found = {}
    for is_stage, displays in ((False, DISPLAYS), (True, STAGES)):
        for size, language, text_scale in displays:
            stills.resize(size, text_scale)
            for screen in (each for each in screens if each.is_stage == is_stage):
                stills.draw(screen.trees[language, size[0] >= WIDE], language)
                for fault in [*stills.faults(), *(stills.stage_faults() if is_stage else ())]:
                    found.setdefault(f"{size[0]}×{size[1]}: {fault}", screen.name)
    return [f"{fault}, first in {name}" for fault, name in found.items()]


def test_the_screens_around_the_games(stills):
    assert faults(stills, tour.around_the_games()) == []


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_a_game_on_one_device_at_a_table_and_on_a_stage(stills, game):
    screens = tour.of_game(game)
    assert {screen.is_stage for screen in screens} == {False, True}
    assert faults(stills, screens) == []


@pytest.mark.parametrize("wins", ["10", "3210", "3210000", "10000000", "33221100", "22222211", "000"])
def test_a_podium_fits_its_stage_however_the_evening_went(stills, wins):
    people = tuple(Person(str(nth), tour.NAMES[nth % len(tour.NAMES)], "phone") for nth in range(len(wins)))
    score = tuple(
        Tally(person.id, game, 1, int(nth < int(won)))
        for person, won in zip(people, wins, strict=True)
        for nth, game in enumerate(catalogue.NAMES)
    )
    room = Room("liars_dice", people=people, score=score)
    scene = Scene(Sight(catalogue.rules(room.game), "tv", room, None, {}), 0)
    stills.resize(SIZES["tv"])
    stills.draw(h("", h(".page.stage", h("main", podium.page(scene, Device().app._context()).body))))
    assert [*stills.faults(), *stills.stage_faults()] == []


def is_above_the_start(stills, selector):
    part, dock = (stills.page.locator(each).last.bounding_box() for each in (selector, ".dock"))
    return part["y"] + part["height"] <= dock["y"]


@pytest.mark.parametrize("game", ["codenames", "liars_dice"])
def test_six_faces_the_games_and_the_start_share_one_phone_screen(stills, game):
    host, *guests = tour.seated(game, "ru", 6)
    guests[0].act("camera")
    stills.resize(SIZES["phone"])
    for _ in ("as they came", "in teams"):
        host.party.wait(1)
        stills.draw(host.page)
        assert is_above_the_start(stills, ".game-options")
        host.seat.play(DrawTeams())


def test_the_missions_are_in_sight_on_a_phone(stills):
    stills.resize(SIZES["phone"])
    stills.draw(Device("/partners").page)
    stills.page.click("details[open] > summary")
    stills.page.evaluate("scrollTo(0, 0)")
    assert is_above_the_start(stills, ".gathering-side > .switch")


def test_an_english_page_draws_russian_letters_as_a_russian_one_does(stills):
    pictures = set()
    for language in ("ru", "en"):
        stills.draw(h("", h("p", "ДЛФ вгдлт", style={"font-family": "var(--condensed)"})), language)
        pictures.add(stills.page.locator("p").screenshot())
    assert len(pictures) == 1


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ({"width": "2em", "overflow-wrap": "anywhere"}, "broken in mid-word"),
        ({"width": "2em", "overflow": "hidden", "white-space": "nowrap"}, "clipped"),
        ({"margin-bottom": "-1.3em"}, "overlapping"),
        ({"margin-left": "100vw"}, "off the screen"),
    ],
)
def test_the_check_finds_each_kind_of_fault(stills, style, fault):
    stills.draw(h("", h("p", "Мамочка", style=style), h("p", "Папочка")))
    assert any(found.startswith(fault) for found in stills.faults())


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (h("p", "Мама", style={"font-size": "31px"}), "small text"),
        (h("p", "Мама"), "the game is narrow"),
        (h("button", "Играть"), "a control"),
        (h("p", "Мама", style={"margin-top": "100vh"}), "the stage is taller"),
    ],
)
def test_the_check_finds_each_fault_of_a_stage(stills, content, fault):
    stills.resize(SIZES["tv"])
    stills.draw(h("", h("main", content)))
    assert any(found.startswith(fault) for found in stills.stage_faults())
