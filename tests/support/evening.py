"""Whole apps at one table, in the middle of any game. The table began with another one."""

from random import Random

from base.game import HOST
from engine.room.actions import ChooseGame, Start
from net.table.commands import Play
from tests.support.device import text_of
from tests.support.games import support
from tests.support.network import Network
from tests.support.room import offered, words
from tests.support.table_device import create, join, wait
from ui.play import catalogue

_LONGEST_GAME = 2000  # seconds


def lobby(game, names=("Боря", "Вера", "Гоша")):
    """The host comes first."""
    other = next(name for name in catalogue.NAMES if name != game)
    host = create(Network(), route=f"/table/{other}")
    devices = [host, *(join(host, name) for name in names)]
    host.seat.play(ChooseGame(game))
    wait(devices, 1)
    host.seat.play(support(game).OPTIONS[0])
    wait(devices, 1)
    return devices


def play(devices, until, patient=False):
    """Make offered moves on these devices until the first one's standing suits `until`.

    A `patient` host uses none of their powers.
    """
    rng, first = Random(0), devices[0].seat
    for _ in range(_LONGEST_GAME):
        if until(first.standing):
            return wait(devices, 1)
        seats = [each.seat for each in devices if each.seat.status == "seated"]
        moves = [(seat, play) for seat in seats for play in offered(seat.sight, rng)]
        moves = [(seat, play) for seat, play in moves if not (patient and play.who in ("", HOST))]
        if first.sight.phase == "lobby":
            moves = [
                (seat, Play(Start(words(seat.sight, rng)), seat.moment)) for seat in seats if seat.is_host
            ]
        if moves:
            seat, move = rng.choice(moves)
            seat.obey(move)
        wait(devices, 0.25 if moves else 1)
    raise AssertionError(f"the game is stuck: {first.standing}")


def in_game(standing):
    return standing.in_game


def moved(device, count):
    return lambda _standing: len(device.seat.moves) >= count


def is_over(standing):
    return standing.phase == "over"


def setback(device):
    """The words of the banner that says what was lost, if it is up."""
    return next((text_of(node) for node in device.with_class("table-banner") if node.key == "rollback"), "")
