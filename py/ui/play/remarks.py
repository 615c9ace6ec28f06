"""What the bots say as a match goes on. A line follows from public events, so every screen shows the same."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from base.game import bot_number
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.play import characters
from ui.play.manners import MANNERS, Occasion
from ui.play.scene import Scene


class Event(NamedTuple):
    """`who` is a bot. A `hit` is being understood, or understanding."""

    who: str
    occasion: Occasion


def of_a_clue(giver: str, number: int | None, guesses: Sequence[tuple[str, bool]]) -> list[Event]:
    """Each guess is who made it and whether it was right.

    Once the clue's number is reached, its giver is the first to be glad. For a miss, its guesser answers.
    """
    events = []
    for count, (by, right) in enumerate(guesses, 1):
        if right and count == (number or 1):
            events += [Event(who, "hit") for who in (giver, by) if bot_number(who)][:1]
        elif not right:
            events += [Event(who, "miss") for who in (by, giver) if bot_number(who)][:1]
    return events


def in_passing(events: Sequence[Event], scene: Scene[Any], ctx: Context) -> Node | None:
    """The latest, which goes away by itself."""
    event = _win(scene) or (events[-1] if events else None)
    return event and _bubble(".remark.passing", event, events.count(event), scene, ctx)


def on_winning(scene: Scene[Any], ctx: Context) -> Node | None:
    event = _win(scene)
    return event and _bubble(".remark", event, 0, scene, ctx)


def _win(scene: Scene[Any]) -> Event | None:
    """A bot in no team is on everyone's side."""
    winners, seats = scene.standing.winners, scene.standing.seats
    bots = [it.id for it in seats if winners and bot_number(it.id) and (it.id in winners or it.team is None)]
    return Event(bots[scene.room.number % len(bots)], "win") if bots else None


def _bubble(selector: str, event: Event, nth: int, scene: Scene[Any], ctx: Context) -> Node:
    """A bot goes round its lines for an occasion, and starts each match at another."""
    character = characters.of(event.who) or 0
    lines = MANNERS[character][event.occasion]
    line = ctx.say(lines[(scene.room.number + nth) % len(lines)])
    return h(
        selector,
        characters.head(character, "sad" if event.occasion == "miss" else "glad"),
        h("p.on-paper", h("b", f"{scene.name(event.who, ctx)}:"), " ", line),
        key=(*event, nth),
    )
