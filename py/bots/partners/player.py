"""The computer partner, as the bot driver runs it."""

from collections.abc import Generator
from random import Random

from bots.partners.giving import give_clue
from bots.partners.guessing import respond
from bots.words import language_of
from bots.words.player import WordBot
from engine.partners.moves import Move, View

_SECONDS_BEFORE_A_CLUE = 2.2
_SECONDS_BEFORE_A_GUESS = 1.8
_SECONDS_IN_OVERTIME = 4


class PartnerBot(WordBot):
    def language(self, view: View) -> str:
        return language_of(view.game.words)

    def wait(self, view: View, who: str) -> float | None:
        game = view.game
        if view.side not in game.movers:
            return None
        if view.side == game.giver:
            return _SECONDS_BEFORE_A_CLUE
        return _SECONDS_BEFORE_A_GUESS if game.turn else _SECONDS_IN_OVERTIME

    def think(self, view: View, who: str, rng: Random) -> Generator[None, None, Move | None]:
        game, side, key = view.game, view.side, view.key
        assert self.lexicon
        assert key
        assert side is not None
        if side == game.giver:
            return (yield from give_clue(self.lexicon, game, side, key, view.meant, rng))
        # A stand-in is called when all who may guess are slow, so no bot waits for them then.
        patient = game.has_people(1 - side) and not game.stand_ins
        return respond(self.lexicon, game, side, key, patient=patient)
