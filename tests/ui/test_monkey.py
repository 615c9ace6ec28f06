from random import Random

import pytest

from engine.room.actions import AddPerson
from tests.support import tour
from tests.support.board import WORDS
from tests.support.evening import play
from tests.support.games import support
from tests.support.monkey import Monkey
from tests.support.room import offered
from tests.support.table_device import wait
from ui.play import catalogue
from ui.words import key_link
from ui.words.board import Face

KEY = f"/key/{key_link.write([Face(word, 'neutral') for word in WORDS])}"
OFFLINE = {
    **{
        way.route: [way.route, *(f"/{each}" for each in box.screens)]
        for box in catalogue.boxes()
        for way in box.ways
    },
    "lists": ["/lists"],
    "daily": ["/daily", "/daily/2026-12-01"],
    "key": [KEY],
    "shell": ["/settings", "/privacy", "/code", "/"],
}


@pytest.mark.parametrize(("language", "seed"), [("ru", 1), ("en", 2)])
@pytest.mark.parametrize("routes", OFFLINE.values(), ids=OFFLINE)
def test_random_presses_meet_no_bug_dead_end_placeholder_or_unnamed_control(routes, language, seed):
    Monkey(routes, language, seed).play(150)


@pytest.mark.parametrize(("phase", "moves"), [("lobby", 40), ("playing", 100), ("over", 40)])
@pytest.mark.parametrize("game", catalogue.NAMES)
def test_random_presses_at_a_table_meet_none_either(game, phase, moves):
    """Monkeys seldom finish a game and may change it, so they are let in at each phase of each."""
    devices, rng = tour.seated(game, "ru", max(3, support(game).PEOPLE[0])), Random(1)
    devices[1].seat.play(AddPerson())
    devices[0].seat.play(support(game).OPTIONS[0])
    wait(devices, 1)
    play(devices, lambda standing: standing.phase == phase)
    assert (devices[0].seat.moment.game, devices[0].seat.standing.phase) == (game, phase)
    monkeys = [Monkey([device.route], seed=seed, device=device) for seed, device in enumerate(devices)]
    for _ in range(moves):
        monkey = rng.choice(monkeys)
        seat = monkey.device.seat
        if phase != "playing" or rng.random() < 0.5 or not (seat.peer and seat.status == "seated"):
            monkey.play(1)
        elif moves_offered := offered(seat.sight, rng):
            seat.obey(rng.choice(moves_offered))
        wait([each.device for each in monkeys], 0.25)
