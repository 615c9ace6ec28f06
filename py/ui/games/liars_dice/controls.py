"""The two steppers that build a bid, and the buttons that make a move. A move is sent as itself."""

from dataclasses import dataclass

from engine.liars_dice.bids import FACES, WILD, Bid, Challenge, legal_bids, objection
from engine.liars_dice.table import View
from ui.core.node import Child, Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import texts
from ui.kit.dice import die, unseen
from ui.kit.widgets import button, stepper

QUANTITY = Text("Количество", "Quantity")
FACE = Text("Грань", "Face")
BID = Text("Заявить", "Bid")
CHALLENGE = Text("Обвинить", "Challenge")
TOO_LOW = Text("Нужно больше костей или грань старше", "Bid more dice, or a higher face")
OPENING_TOO_LOW = Text(
    "Первая заявка — от {n} костей или на единицы", "Open with at least {n} dice, or with ones"
)
ONLY_CHALLENGE = Text("Выше заявок нет: остаётся обвинить", "No bid is higher: you can only challenge")


@dataclass(frozen=True)
class Build:
    """Set the steppers to `bid`."""

    bid: Bid


def first_draft(view: View) -> Bid:
    """Where the steppers stand until they are touched: on the smallest raise."""
    raises = (bid for bid in legal_bids(view.standing, view.counts) if view.standing or bid.face != WILD)
    return next(raises, None) or view.bids[-1]


def complaint(view: View, draft: Bid, ctx: Context) -> str:
    """Why the person, whose turn it is, cannot bid `draft`; empty if they can."""
    if not view.legal_bids:
        return ctx.say(ONLY_CHALLENGE)
    if objection(draft, view.standing, view.counts) is None:
        return ""
    return ctx.say(TOO_LOW) if view.standing else ctx.say(OPENING_TOO_LOW, n=sum(map(bool, view.counts)))


@reused
def steppers(in_play: int, draft: Bid, active: bool, ctx: Context) -> Node:
    def quantity(step: int) -> Build | None:
        wanted = draft.quantity + step
        return Build(Bid(wanted, draft.face)) if active and 1 <= wanted <= in_play else None

    def face(step: int) -> Build | None:
        wanted = FACES[(FACES.index(draft.face) + step) % len(FACES)]
        return Build(Bid(draft.quantity, wanted)) if active else None

    face_name = ctx.say(texts.FACES[draft.face], n=2)
    return h(
        ".liar-steppers",
        stepper(ctx, ctx.say(QUANTITY), str(draft.quantity), quantity(-1), quantity(+1)),
        stepper(ctx, ctx.say(FACE), [die(draft.face), unseen(face_name)], face(-1), face(+1)),
        classes={"idle": not active},
        # The steppers follow the opponents' bids too, which a screen reader need not hear.
        aria_busy=not active,
    )


@reused
def moves(draft: Bid, may_bid: bool, may_challenge: bool, ctx: Context) -> Node:
    """Not `disabled`: the keyboard's focus stays on its button while the opponents play."""
    return h(
        ".dice-moves",
        button(
            ctx.say(CHALLENGE),
            Challenge() if may_challenge else None,
            look="danger",
            aria_disabled=not may_challenge,
            data_action="challenge",
        ),
        button(
            [ctx.say(BID), " ", h("small", texts.bid_as_object(draft, ctx))],
            draft if may_bid else None,
            look="primary",
            aria_disabled=not may_bid,
            data_action="bid",
        ),
    )


def panel(note: Child, *rows: Child) -> Node:
    """Everything under the table. It keeps its height from phase to phase, so that the table stays still."""
    return h(".liar-console", h(".liar-note", note), rows, key="console")
