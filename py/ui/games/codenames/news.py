"""What a change of view sounds like, and what a screen reader is told of it."""

from engine.codenames.turns import Ending, Guess, Turn
from engine.codenames.view import Over, Playing, View
from ui.core.effects import Announce, Cue, Effect, Notify, Sound
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import play, status, texts
from ui.play.people import People
from ui.words.clue_form import announce_clue
from ui.words.texts import UNKNOWN

OPENED = Text("{word}: {colour}", "{word}: {colour}")
TIME_RAN_OUT = Text("Время вышло, ход переходит.", "Time is up. The turn passes.")

_AFTER_THE_CARD = 0.45


def between(old: View, new: View, people: People, ctx: Context) -> list[Effect]:
    before, after = old.stage, new.stage
    if not isinstance(after, Playing | Over):
        return []
    effects: list[Effect] = []
    if isinstance(before, Playing):
        effects += [*_cards(before, after, ctx), *_clue(before, after, ctx)]
        if len(after.past) > len(before.past) and after.past[-1].ending is Ending.EXPIRED:
            effects.append(Notify(ctx.say(TIME_RAN_OUT)))
    now = status.headline(new, people, ctx)
    if not isinstance(before, Playing | Over) or now != status.headline(old, people, ctx):
        effects.append(Announce(". ".join(now)))
    if isinstance(after, Over):
        if isinstance(before, Playing) and after.winner:
            cue = Cue.DOOM if after.assassinated else Cue.WIN if play.celebrates(new, after) else Cue.LOSE
            effects.append(Sound(cue, _AFTER_THE_CARD))
    elif (new.may - old.may) & status.MY_MOVE:
        effects.append(Sound(Cue.TURN, _AFTER_THE_CARD))
    return effects


def _guesses(stage: Playing | Over) -> list[tuple[Turn, Guess]]:
    turns = (*stage.past, stage.turn) if isinstance(stage, Playing) else stage.past
    return [(turn, guess) for turn in turns for guess in turn.guesses]


def _cards(before: Playing, after: Playing | Over, ctx: Context) -> list[Effect]:
    effects: list[Effect] = []
    # Only the latest: someone back from a long absence needs no replay.
    for turn, guess in _guesses(after)[len(_guesses(before)) :][-1:]:
        card = after.cards[guess.card]
        if card.colour:
            effects.append(
                Announce(ctx.say(OPENED, word=card.word, colour=ctx.say(texts.COLOURS[card.colour])))
            )
            effects.append(Sound(Cue.GOOD if card.colour is turn.team.colour else Cue.BAD))
    return effects


def _clue(before: Playing, after: Playing | Over, ctx: Context) -> list[Effect]:
    if not isinstance(after, Playing):
        return []
    turn = after.turn
    if turn.unknown and turn.unknown != before.turn.unknown:
        return [Notify(ctx.say(UNKNOWN, word=turn.unknown[-1]))]
    if turn.clue and turn.clue.word and turn.clue != before.turn.clue:
        return [announce_clue(turn.clue.word, turn.clue.number, ctx)]
    return []
