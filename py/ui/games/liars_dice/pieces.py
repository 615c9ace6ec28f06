"""The things on the table: a cup, a name, an opened cup, a small bid, a gauge."""

from collections.abc import Iterable
from functools import cache

from engine.liars_dice.bids import STARTING_DICE, Bid
from engine.liars_dice.scoring import Cup, bonus, counts_as
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.games.liars_dice import texts
from ui.games.liars_dice.cast import Player
from ui.kit.dice import die, unseen
from ui.kit.widgets import letters

_ROOMY_TRAY = 6  # dice


def signature(player: Player) -> list[Node]:
    """Whose the next thing is: an emblem for the eye, a name for the screen reader."""
    return [player.emblem, unseen(f"{player.name}: ")]


@cache
def cup(seat: int, character: int | None = None) -> Node:
    """A closed cup, upside down: of leather, or in a character's colour."""
    return h(
        "svg.liar-cup",
        h("path.liar-cup-body", d="M19 1h42q3 0 3.4 3L73 70H7L15.6 4Q16 1 19 1z"),
        h("path.liar-cup-shade", d="M53 1h8q3 0 3.4 3L73 70H59z"),
        h("path.liar-cup-stitch", d="M18 10h44M40 28l9 12-9 12-9-12z"),
        h("rect.liar-cup-rim", x=1, y=68, width=78, height=10, rx=5),
        viewBox="0 0 80 78",
        data_seat=seat,
        data_character=character,
        aria_hidden=True,
    )


def name(player: Player, selector: str) -> Node:
    return h(selector, h("bdi", player.name), player.sign, style=letters(player.name))


def dice_left(left: int, had: int, ctx: Context) -> Node:
    return _dice_left(left, had, ctx.say(texts.DICE, n=left))


@cache
def _dice_left(left: int, had: int, label: str) -> Node:
    marks = [h("i", classes={"kept": nth < left, "lost": left <= nth < had}) for nth in range(STARTING_DICE)]
    return h("span.liar-dice-left", marks, role="img", aria_label=label)


def opened(dice: Cup, face: int, party: bool) -> list[Node]:
    """A cup's dice counted for `face`: those that count come first, ringed; a bonus is outlines."""
    counted = [die(value, "counted") for value in dice if counts_as(value, face)]
    extra = [die(face, "bonus")] * (bonus(dice, face) if party else 0)
    return [*counted, *extra, *(die(value, "idle") for value in dice if not counts_as(value, face))]


def tray(dice: Iterable[Node], label: str) -> Node:
    """A row of dice that a screen reader hears as `label`."""
    dice = list(dice)
    return h(".liar-opened", dice, classes={"crowded": len(dice) > _ROOMY_TRAY}, role="img", aria_label=label)


def gauge(share: float) -> Node:
    return h("span.liar-gauge", h("i", style={"--share": f"{share:.3f}"}))


def small_bid(bid: Bid, ctx: Context) -> Node:
    return _small_bid(bid, texts.bid(bid, ctx))


@cache
def _small_bid(bid: Bid, words: str) -> Node:
    return h(
        "span.liar-small-bid",
        h("b", str(bid.quantity), aria_hidden=True),
        die(bid.face),
        unseen(words),
    )
