"""What a change at the table sounds like, and what a screen reader hears of it."""

from engine.liars_dice.table import Showdown, View
from ui.core.effects import Announce, Cue, Effect, Sound
from ui.core.screen import Context
from ui.games.liars_dice import board, texts
from ui.games.liars_dice.texts import YOU


def peek(view: View, lifted: bool, ctx: Context) -> list[Effect]:
    return [Sound(Cue.LIFT), Announce(board.your_dice(view.hand, ctx))] if lifted else [Sound(Cue.TAP)]


def change(view: View, lifted: bool, ctx: Context) -> list[Effect]:
    """Tell of the last thing that happened in `view`."""
    if view.showdown:
        return _showdown(view, view.showdown, ctx)
    yours = view.turn == YOU
    if view.standing:
        lines = [f"{ctx.say(texts.WHOSE_BID[view.bidders[-1]])}: {texts.bid(view.standing, ctx)}"]
        if yours:
            lines.append(texts.deed(texts.TO_MOVE, YOU, ctx))
        cue = Cue.TURN if yours else Cue.TAP
    else:
        lines = [ctx.say(texts.ROUND, number=len(view.rounds) + 1), texts.deed(texts.OPENS, view.opener, ctx)]
        if lifted and view.hand:
            lines.append(board.your_dice(view.hand, ctx))
        cue = Cue.ROLL
    return [Sound(cue), Announce(". ".join(lines))]


def _showdown(view: View, showdown: Showdown, ctx: Context) -> list[Effect]:
    lines = [texts.count(showdown, ctx), texts.truth(showdown, ctx), f"{texts.loss(showdown, ctx)}."]
    sounds = [Sound(Cue.LIFT, at) for at in board.lift_times(showdown).values()]
    if view.hand:
        sounds.append(Sound(Cue.BAD if showdown.loser == YOU else Cue.GOOD, board.verdict_time(showdown)))
        if not view.counts[YOU]:
            lines.append(ctx.say(texts.PLACES[view.places[YOU]]))
    return [Announce(" ".join(lines)), *sounds]
