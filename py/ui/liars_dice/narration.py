"""What a change at the table sounds like, and what a screen reader hears of it."""

from engine.liars_dice.table import Showdown, View
from ui.effects import Announce, Cue, Effect, Sound
from ui.liars_dice import board, words
from ui.liars_dice.words import YOU
from ui.screen import Context
from ui.text import Text

TOTAL = Text("Заявлено: {bid}. На столе {total}: {parts}.", "The bid: {bid}. On the table, {total}: {parts}.")


def narrate(view: View, lifted: bool, ctx: Context) -> list[Effect]:
    """Tell of the last thing that happened in `view`."""
    if view.showdown:
        return _showdown(view.showdown, ctx)
    yours = view.turn == YOU
    if view.standing:
        lines = [f"{words.deed(words.BIDS, view.bidders[-1], ctx)}: {words.bid(view.standing, ctx)}"]
        lines += [words.deed(words.TO_MOVE, YOU, ctx)] * yours
        cue = Cue.TURN if yours else Cue.TAP
    else:
        lines = [ctx.say(words.ROUND, number=len(view.rounds) + 1), words.deed(words.OPENS, view.opener, ctx)]
        lines += [board.your_dice(view, ctx)] * (lifted and bool(view.hand))
        cue = Cue.ROLL
    return [Sound(cue), Announce(". ".join(lines))]


def _showdown(showdown: Showdown, ctx: Context) -> list[Effect]:
    total = ctx.say(
        TOTAL, bid=words.bid(showdown.bid, ctx), total=showdown.total, parts=words.breakdown(showdown, ctx)
    )
    challenge = words.deed(words.CHALLENGES, showdown.challenger, ctx)
    effects: list[Effect] = [
        Announce(f"{challenge}. {total} {words.truth(showdown, ctx)} {words.loss(showdown, ctx)}."),
        *(Sound(Cue.LIFT, at) for at in board.lift_times(showdown).values()),
    ]
    if showdown.cups[YOU]:
        effects.append(Sound(Cue.BAD if showdown.loser == YOU else Cue.GOOD, board.verdict_time(showdown)))
    return effects
