"""No text is clipped, overlapped or broken in mid-word, on any screen at any size. A TV's is a stage."""

import pytest

from e2e.support.stills import SIZES, Stills
from tests.support import tour
from ui.core.node import h
from ui.play import catalogue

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
