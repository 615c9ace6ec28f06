"""What play costs, in every game: counted, never timed."""

import gc
from statistics import median

import pytest

from engine.room.sight import Sight
from tests.support.games import support
from tests.support.sitting import Sitting
from ui.play import catalogue

every_game = pytest.mark.parametrize("game", catalogue.NAMES)


def playing(game, way, people=None, options=None, matches=0):
    sitting = Sitting(game, way, people or support(game).PEOPLE.start)
    if matches:
        sitting.age(matches)
    if options:
        sitting.act(options)
    sitting.start()
    return sitting


@every_game
@pytest.mark.parametrize("way", ["device", "direct"])
def test_waiting_draws_nothing_twice_and_saves_no_whole_game(game, way):
    sitting = playing(game, way, options=support(game).OPTIONS[-1])
    for _ in range(2):
        sitting.move()
        sitting.reset()
        before = sitting.sight.moment
        sitting.wait(3)
        if sitting.sight.moment == before:
            assert (sitting.total["idle draws"], sitting.total["whole saves"]) == (0, 0)


def test_bots_think_without_a_redraw():
    sitting = playing("one_hint", "device", people=1)
    sitting.reset()
    sitting.wait(10)
    assert sitting.total["draws"] > sitting.total["idle draws"] == 0


@every_game
def test_a_move_stores_a_fraction_of_the_game(game):
    sitting, whole = playing(game, "direct"), 0
    sitting.reset()
    for _ in range(10):
        sitting.move()
        whole += sum(len(device.saves["table-seat"]) for device in sitting.devices)
    assert sitting.total["characters"] < 0.3 * whole


def test_a_move_stores_no_more_after_many_matches():
    def stored(matches):
        sitting, moves = playing("seven_eight_nine", "direct", matches=matches), []
        for _ in range(15):
            sitting.reset()
            sitting.move()
            moves.append(sitting.total["characters"])
        return median(moves), len(sitting.host.saves["table-seat"])

    (first, small), (later, large) = stored(0), stored(8)
    assert large > 1.2 * small
    assert later < 1.2 * first


@every_game
def test_no_past_position_stays_in_memory(game):
    def sights():
        gc.collect()
        return sum(type(each) is Sight for each in gc.get_objects())

    sitting = playing(game, "device")
    before = sights()
    for _ in range(40):
        sitting.move()
    assert sights() - before < 15
