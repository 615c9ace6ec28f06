"""The computer partner, as the bot driver runs it."""

from collections.abc import Generator
from random import Random

from bots.partners.giving import give_clue
from bots.partners.guessing import respond
from bots.words.player import WordBot
from engine.partners.room import Action, View

_SECONDS_BEFORE_A_CLUE = 2.2
_SECONDS_BEFORE_A_GUESS = 1.8
_SECONDS_IN_OVERTIME = 4


class PartnerBot(WordBot):
    def wait(self, view: View) -> float | None:
        game = view.room.playing
        if game is None or view.side is None:
            return None
        if view.side == game.giver:
            return _SECONDS_BEFORE_A_CLUE
        if view.side not in game.guessers:
            return None
        return _SECONDS_BEFORE_A_GUESS if game.turn else _SECONDS_IN_OVERTIME

    def think(self, view: View, rng: Random) -> Generator[None, None, Action | None]:
        game, side, key = view.room.playing, view.side, view.key
        assert self.lexicon
        if game is None or side is None or key is None:
            return None
        if side == game.giver:
            return (yield from give_clue(self.lexicon, game, side, key, view.meant, rng))
        with_people = view.room.bots.isdisjoint(game.sides[1 - side])
        return respond(self.lexicon, game, side, key, patient=with_people)
