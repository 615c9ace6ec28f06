"""What a change at the table sounds like, and what a screen reader hears of it."""

from engine.liars_dice import pace
from engine.liars_dice.table import Showdown, View
from ui.core.effects import Announce, Cue, Effect, Sound
from ui.core.screen import Context
from ui.games.liars_dice import texts
from ui.games.liars_dice.cast import Cast


def peek(view: View, lifted: bool, ctx: Context) -> list[Effect]:
    return [Sound(Cue.LIFT), Announce(texts.your_dice(view.hand, ctx))] if lifted else [Sound(Cue.TAP)]


def change(view: View, cast: Cast, lifted: bool, ctx: Context) -> list[Effect]:
    """Tell of the last thing that happened in `view`."""
    if view.showdown:
        return _showdown(view, view.showdown, cast, ctx)
    if view.standing:
        lines = [f"{texts.deed(texts.BIDS, cast[view.bidders[-1]], ctx)}: {texts.bid(view.standing, ctx)}"]
        if view.turn == view.seat:
            lines.append(texts.deed(texts.TO_MOVE, cast[view.seat], ctx))
        cue = Cue.TAP
    else:
        number = len(view.rounds) + 1
        lines = [ctx.say(texts.ROUND, number=number), texts.deed(texts.OPENS, cast[view.opener], ctx)]
        if lifted and view.hand:
            lines.append(texts.your_dice(view.hand, ctx))
        cue = Cue.ROLL
    return [Sound(cue), Announce(". ".join(lines))]


def _showdown(view: View, showdown: Showdown, cast: Cast, ctx: Context) -> list[Effect]:
    loser = cast[showdown.loser]
    lines = [
        texts.count(showdown, cast, ctx),
        texts.truth(showdown, ctx),
        f"{texts.loss(showdown, cast, ctx)}.",
    ]
    if loser.you and loser.seat in view.places:
        lines.append(ctx.say(texts.PLACES[view.places[loser.seat]]))
    counted = range(min(showdown.total, showdown.bid.quantity))
    return [
        Announce(" ".join(lines)),
        *(Sound(Cue.LIFT, pace.lift_time(nth)) for nth in range(sum(map(bool, showdown.cups)))),
        *(Sound(Cue.TAP, pace.count_time(showdown, nth)) for nth in counted),
        Sound(Cue.BAD if loser.you else Cue.GOOD, pace.verdict_time(showdown)),
    ]
