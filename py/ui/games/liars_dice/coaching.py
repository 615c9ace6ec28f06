"""The coach: odds and advice, against the computer only. All of it follows from the person's own view."""

from bots.liars_dice import odds
from bots.liars_dice.coach import Advice, Reason
from engine.liars_dice.bids import Bid
from engine.liars_dice.table import View
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, texts
from ui.kit.icons import icon

STANDING_CHANCE = Text("шанс {chance}", "{chance} likely")
STANDING_IMPOSSIBLE = Text("так не бывает", "cannot be true")
DRAFT_CHANCE = Text("Шанс вашей заявки: {chance}", "Your bid is {chance} likely")
DRAFT_IMPOSSIBLE = Text("Столько точно не наберётся", "Your bid cannot be true")
REASONS = {
    Reason.IMPOSSIBLE: Text("столько не наберётся ни при каких костях", "no roll could make that bid true"),
    Reason.NO_RAISE: Text("выше заявок нет", "there is no higher bid"),
    Reason.UNLIKELY: Text("шанс заявки — лишь {chance}", "the bid is only {chance} likely"),
    Reason.RAISES_WORSE: Text("любое повышение ещё рискованнее", "every raise is riskier still"),
    Reason.SUSPICIOUS: Text("шанс {chance}, но похоже на блеф", "{chance} likely, but it smells of a bluff"),
    Reason.CERTAIN: Text("хватает ваших собственных костей", "your own dice are enough"),
    Reason.BLUFF: Text("блеф, который скроет ваши кости", "a bluff that hides your dice"),
    Reason.PURE_BLUFF: Text("чистый блеф: столько не наберётся", "a pure bluff: it cannot be true"),
    Reason.FOLLOWS: Text("эту грань называл соперник", "an opponent has named this face"),
    Reason.STRONG_FACE: Text("это ваша лучшая грань, шанс {chance}", "your best face, {chance} likely"),
    Reason.LIKELY: Text("разумный риск, шанс {chance}", "a fair risk, {chance} likely"),
    Reason.LEAST_RISK: Text("остальные ходы ещё хуже", "every other move is worse"),
}


def percent(chance: float) -> str:
    """Rounding never turns a doubt into a certainty.

    >>> [percent(chance) for chance in (0, 0.004, 0.335, 0.996, 1)]
    ['0%', '<1%', '34%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def standing_odds(view: View, ctx: Context) -> Node | None:
    if view.standing is None or not view.hand:
        return None
    return _odds(view, view.standing, STANDING_CHANCE, STANDING_IMPOSSIBLE, ctx)


def draft_odds(view: View, draft: Bid, ctx: Context) -> Node:
    return _odds(view, draft, DRAFT_CHANCE, DRAFT_IMPOSSIBLE, ctx)


def _odds(view: View, bid: Bid, likely: Text, impossible: Text, ctx: Context) -> Node:
    if not odds.possible(view, bid):
        return h("span.liar-odds.impossible", icon("warning"), ctx.say(impossible))
    chance = odds.chance(view, bid)
    return h("span.liar-odds", pieces.gauge(chance), ctx.say(likely, chance=percent(chance)))


def advice(given: Advice, ctx: Context) -> tuple[str, str]:
    """The move and its reason."""
    return texts.move(given.move, ctx), ctx.say(REASONS[given.reason], chance=percent(given.chance))
