"""Every page of the made-up network has a clock of its own, hours from the others'."""

import math

import pytest

from engine.codenames.options import Timers
from tests.support.device import text_of
from tests.support.mid_game import time_left
from tests.support.network import Network
from tests.support.table_device import create, join


def seconds_shown(device):
    minutes, seconds = text_of(device.with_class("game-clock")[0]).split(":")
    return int(minutes) * 60 + int(seconds)


@pytest.mark.parametrize(("timer", "expiries"), [(90, 0), (30, 1)])
def test_after_a_tab_was_hidden_for_40_seconds_its_countdown_is_within_a_second_of_the_hosts(timer, expiries):
    network = Network()
    host = create(network)
    guests = [join(host, name) for name in ("Боря", "Вера", "Гоша")]
    network.start_game(host.seat, *(guest.seat for guest in guests), timers=Timers(clue=timer))
    hidden = guests[-1]

    hidden.seat.frozen = True
    host.wait(40)
    hidden.seat.frozen = False
    network.until(lambda: hidden.seat.snapshot.seen.at > hidden.seat.env.now - 1)
    hidden.wait(3)

    host.seat.advance()
    assert abs(seconds_shown(hidden) - math.ceil(time_left(host.seat))) <= 1
    assert len(hidden.seat.view.past) == expiries
