"""People have the last word on any verdict, in every game that gives one."""

import pytest

from tests.support.evening import in_game, is_over, lobby, play
from tests.support.games import JUDGED, support
from tests.support.table_device import wait
from ui.play.contract import Act

pytestmark = pytest.mark.parametrize("game", JUDGED)


def controls(device, action):
    clicks = ((scope, node.handlers.get("click")) for node, scope in device.in_reach())
    return [(scope, it) for scope, it in clicks if isinstance(it, Act) and it.action == action]


def test_every_players_screen_offers_it_until_the_next_one_and_on_the_result(game):
    """All but an explainer in mid-turn, whose screen is the word."""
    devices, offered = lobby(game), []

    def look(_standing):
        wait(devices, 0.5)
        seat = devices[0].seat
        if action := support(game).overturning(seat.view):
            free = (each for each in devices if seat.sight.standing.secrets.keys() != {each.seat.id})
            offered.extend(bool(controls(each, action)) for each in free)
        return is_over(seat.standing)

    play(devices, in_game)
    play(devices, look)
    assert set(offered) == {True}


def test_any_player_overturns_it_and_another_puts_it_back(game):
    host, *_ = devices = lobby(game)
    overturning = support(game).overturning
    play(devices, lambda standing: standing.in_game and overturning(host.seat.view))
    made = []
    for device in devices:
        made.append(overturning(device.seat.view))
        device.app.send(*controls(device, made[-1])[0])
        wait(devices, 1)
    assert made[0] == made[2] != made[1] == made[3]
