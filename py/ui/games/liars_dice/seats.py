"""The players round the table, each with a face and a cup. The nearest cup is the one that can be lifted."""

from dataclasses import dataclass
from typing import Any

from engine.liars_dice.table import Showdown, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, showdown, texts
from ui.games.liars_dice.cast import Player
from ui.kit.avatar import avatar
from ui.kit.dice import die
from ui.kit.icons import icon
from ui.play import characters
from ui.play.seats import AWAY

PEEK = Text("Подглядеть", "Peek")
UNDER_CUP = Text("У вас {dice}", "You have {dice}")
OUT = Text("вне игры", "out")

_JUMP = 2  # a raise by this many dice startles


@dataclass(frozen=True)
class Peek:
    """Lift one's own cup, or lower it."""


def rival(view: View, player: Player, ctx: Context) -> Node:
    seat, opened = player.seat, view.showdown
    had = (opened or view).counts[seat]
    if opened and had:
        spot = _open_cup(view, opened, player, texts.cup(opened.cups[seat]))
    else:
        said = _latest_bid(view, seat, ctx) if had else None
        spot = h(".liar-spot", pieces.cup(seat, player.character), said, key=len(view.rounds))
    status = pieces.dice_left(view.counts[seat], had, ctx) if had else h("span.liar-status", ctx.say(OUT))
    return h(
        "li.liar-rival",
        _face(view, player, ctx),
        spot,
        pieces.name(player, "b.liar-name"),
        status,
        key=player.id,
        classes={"out": not had, "away": player.away, "speaking": player.speaking},
        aria_current=view.turn == seat,
    )


def own(view: View, player: Player, lifted: bool, covered: bool, ctx: Context) -> Node:
    """A `covered` cup is lifted by its cover, and not by a tap on itself."""
    opened = view.showdown
    spot = None
    if opened and view.hand:
        spot = _open_cup(view, opened, player, texts.cup(view.hand))
    elif not opened and view.counts[player.seat]:
        spot = _closed_cup(view, player, lifted, covered, ctx)
    face = h(".liar-face", player.camera, key="face") if player.camera else None
    name = (
        pieces.name(player, "b.liar-name")
        if (covered and not lifted) or (opened and not player.you)
        else None
    )
    return h(".liar-own", face, name, spot, key="own", classes={"flanked": face or name})


def portrait(player: Player, feeling: characters.Mood = "calm", late: bool = False) -> Child:
    if player.character is not None:
        return characters.head(player.character, feeling, late)
    return player.camera or avatar(player.id, player.name, player.ink)


def _face(view: View, player: Player, ctx: Context) -> Node:
    if player.character is None:
        return h(".liar-face", portrait(player), player.away and h("span.liar-status", ctx.say(AWAY)))
    feeling = _mood(view, player.seat)
    late = view.turn is None and feeling != "calm"
    cry = characters.cry(player.character, feeling) if late else None
    return h(
        ".liar-face",
        portrait(player, feeling, late),
        cry and h("span.liar-cry.on-paper", ctx.say(cry), aria_hidden=True),
    )


def _latest_bid(view: View, seat: int, ctx: Context) -> Node | None:
    said = [bid for bid, bidder in zip(view.bids, view.bidders, strict=True) if bidder == seat]
    return h(".liar-said.on-paper", pieces.small_bid(said[-1], ctx), key=len(said)) if said else None


def _open_cup(view: View, opened: Showdown, player: Player, label: str) -> Node:
    dice = pieces.opened(opened.cups[player.seat], opened.bid.face, opened.party)
    return h(
        ".liar-spot",
        pieces.tray(dice, label),
        pieces.cup(player.seat, player.character),
        key=len(view.rounds) - 1,
        style={"--at": f"{showdown.lift_time(opened, player.seat, view.seat):.2f}s"},
    )


def _closed_cup(view: View, player: Player, lifted: bool, covered: bool, ctx: Context) -> Node:
    count = view.counts[player.seat]
    if lifted:
        dice = [h("span", die(face), style={"--nth": nth}) for nth, face in enumerate(view.hand)]
        beside, told = h("span.liar-hand", dice), texts.your_dice(view.hand, ctx)
    else:
        hint = None if covered else h("span.liar-peek-label", icon("eye"), h("span", ctx.say(PEEK)))
        beside = h("span.liar-under-cup", hint, pieces.dice_left(count, count, ctx))
        told = "" if covered else ctx.say(UNDER_CUP, dice=ctx.say(texts.DICE, n=count))
    peek: dict[str, Any] = {
        "type": "button",
        "aria_label": ctx.say(PEEK),
        "aria_pressed": lifted,
        "data_action": "peek",
    }
    cup = h(
        ".liar-peek" if covered else "button.liar-peek",
        pieces.cup(player.seat),
        beside,
        classes={"lifted": lifted},
        **({} if covered else {"click": Peek(), **peek}),
    )
    # A covered cup is not announced, since announcements stay in the page for the next holder.
    words = h("span.unseen", told, role="status" if covered else None)
    return h(".liar-spot", cup, words, key=("closed", len(view.rounds), player.id))


def _mood(view: View, seat: int) -> characters.Mood:
    """It follows from the bids and the opened cups alone, so a face gives no closed cup away."""
    if showdown := view.showdown:
        if seat == showdown.loser:
            return "sad"
        return "glad" if seat in (showdown.bidder, showdown.challenger) else "calm"
    if not view.counts[seat]:
        return "sad"
    jumped = len(view.bids) > 1 and view.bids[-1].quantity - view.bids[-2].quantity >= _JUMP
    if jumped and seat != view.bidders[-1]:
        return "startled"
    return "thinking" if view.turn == seat else "calm"
