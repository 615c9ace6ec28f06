"""What a change of view sounds like, and what a screen reader is told of it."""

from engine.codenames.cards import Card, Team
from engine.codenames.turns import Ending, Turn
from engine.codenames.view import View
from ui.core.effects import Announce, Cue, Effect, Notify, Sound
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import status, texts
from ui.play import remarks
from ui.play.scene import Scene
from ui.words.clue_form import announce_clue
from ui.words.texts import UNKNOWN

OPENED = Text("{word}: {colour}", "{word}: {colour}")
TIME_RAN_OUT = Text("Время вышло, ход переходит.", "Time is up. The turn passes.")

_AFTER_THE_CARD = 0.45


def between(before: Scene[View] | None, scene: Scene[View], ctx: Context) -> list[Effect]:
    game, now, effects = scene.view, status.headline(scene, ctx), list[Effect]()
    if before:
        effects += [*_card(before.view, game, ctx), *_clue(before.view.turn, game.turn, ctx)]
        if len(game.past) > len(before.view.past) and game.past[-1].ending is Ending.EXPIRED:
            effects.append(Notify(ctx.say(TIME_RAN_OUT)))
    if not game.is_over and (before is None or now != status.headline(before, ctx)):
        effects.append(Announce(". ".join(now)))
    return effects


def events(game: View) -> list[remarks.Event]:
    def of(turn: Turn) -> list[remarks.Event]:
        captain = game.captain(turn.team)
        guesses = [(guess.by, game.cards[guess.card].colour is turn.team.colour) for guess in turn.guesses]
        return remarks.of_a_clue(captain.id if captain else "", turn.clue.number if turn.clue else 0, guesses)

    return [event for turn in game.turns for event in of(turn)]


def _guesses(game: View) -> list[tuple[Team, Card]]:
    return [(turn.team, game.cards[guess.card]) for turn in game.turns for guess in turn.guesses]


def _card(old: View, game: View, ctx: Context) -> list[Effect]:
    """Only the latest: someone back from a long absence needs no replay."""
    opened = _guesses(game)[len(_guesses(old)) :]
    if not opened:
        return []
    team, card = opened[-1]
    assert card.colour
    return [
        Announce(ctx.say(OPENED, word=card.word, colour=ctx.say(texts.COLOURS[card.colour]))),
        Sound(Cue.GOOD if card.colour is team.colour else Cue.BAD),
        *([Sound(Cue.DOOM, _AFTER_THE_CARD)] if game.assassinated else []),
    ]


def _clue(old: Turn, turn: Turn, ctx: Context) -> list[Effect]:
    if turn.unknown and turn.unknown != old.unknown:
        return [Notify(ctx.say(UNKNOWN, word=turn.unknown[-1]))]
    if turn.clue and turn.clue.word and turn.clue.word != (old.clue and old.clue.word):
        return [announce_clue(turn.clue.word, turn.clue.number, ctx)]
    return []
