"""No text is clipped, overlapped or broken in mid-word, on any screen or dialog, at any size."""

from functools import cache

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
    (SIZES["tv"], "ru", 1),
]
WIDE = 1200
CAMERAS = {"ru": 4, "en": 0}  # so that both layouts of a table are seen, with no more screens


@pytest.fixture(scope="module")
def stills(chromium):
    stills = Stills(chromium, unfolded=True)
    yield stills
    stills.page.close()


def faults(stills, screens):
    """`screens` takes a language, and whether a table has room for its rail."""
    found = {}
    for size, language, text_scale in DISPLAYS:
        stills.resize(size, text_scale)
        for name, tree in screens(language, size[0] >= WIDE):
            stills.draw(tree, language)
            for fault in stills.faults():
                found.setdefault(f"{size[0]}×{size[1]}: {fault}", name)
    return [f"{fault}, first in {name}" for fault, name in found.items()]


def test_the_pages_around_the_games(stills):
    assert faults(stills, lambda language, _wide: tour.pages(language)) == []


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_a_game_on_one_device(stills, game):
    screens = cache(lambda language: list(tour.on_one_device(game, language)))
    assert faults(stills, lambda language, _wide: screens(language)) == []


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_a_game_at_a_table(stills, game):
    screens = cache(lambda language, wide: list(tour.at_a_table(game, language, wide, CAMERAS[language])))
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
