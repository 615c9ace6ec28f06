"""On one phone, a second tap within half a second never makes the next person's move."""

from random import Random

import pytest

from base.game import HOST
from engine.room.actions import RoomAction
from tests.support.device import Device, name_of, walk
from tests.support.room import offered
from ui.play import catalogue, shell
from ui.play.contract import Act
from ui.play.cover import Lift
from ui.play.headcount import HEADCOUNT

WAYS = [way for box in catalogue.boxes() for way in box.ways if way.people[-1] > 1]
ON_THE_BOARD = {"card", "explain-slip"}  # far from the buttons that end a move, and a tap only marks them


def runner(device):
    model = device.app._front.model
    return getattr(model, "model", model)


def one_tap_acts(device):
    """What each control that takes a tap just now would ask of the rules, with its name."""
    shown, ctx = runner(device).shell, device.app._context()
    for node, _ in device.in_reach():
        message = node.handlers.get("click") or node.handlers.get("submit")
        control = next((it for it, _ in walk(node) if it.attributes.get("type") == "submit"), node)
        if ON_THE_BOARD & {*node.attributes.get("class", "").split()}:
            continue
        if message and {"disabled", "data-guarded"}.isdisjoint(control.attributes):
            is_the_boards = isinstance(message, shown.game.board.messages)
            sent = shell.update(shown, message, ctx)[1] if is_the_boards else [message]
            yield from ((name_of(control), it) for it in sent if isinstance(it, Act))


def would_move(device, act, mover):
    scene = runner(device).scene
    who = act.who or scene.me
    return who != mover and who in scene.standing.awaited and not isinstance(act.action, RoomAction)


@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.route)
def test_a_second_tap_does_not_move_for_the_next_person(way):
    device = Device(way.route, {HEADCOUNT.key: HEADCOUNT.dump(min(4, way.people[-1]))})
    device.press("Играть")
    scope = next(scope for node, scope in device.in_reach() if node.tag == "main")
    rng, movers, found = Random(0), set(), set()
    for _ in range(60):
        device.wait(3)
        if plays := [it for it in offered(runner(device).scene.sight, rng) if it.who not in ("", HOST)]:
            play = rng.choice(plays)
            for message in (Lift(play.who), Act(play.action, play.who, play.parcel)):
                device.app.send(scope, message)
            device.wait(0.5)
            if runner(device).scene.standing.awaited.isdisjoint([play.who]):
                movers.add(play.who)
                found |= {name for name, act in one_tap_acts(device) if would_move(device, act, play.who)}
    assert len(movers) > 1
    assert found == set()
