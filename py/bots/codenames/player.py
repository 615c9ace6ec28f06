"""The computer captain and operative, as the bot driver runs them."""

from collections.abc import Generator
from random import Random

from bots.codenames.mind import think
from bots.words import language_of
from bots.words.player import WordBot
from engine.codenames.actions import Action
from engine.codenames.view import View

_SECONDS_BEFORE_A_CLUE = 2.2
_SECONDS_BEFORE_A_GUESS = 1.6


class CodenamesBot(WordBot):
    def language(self, view: View) -> str:
        return language_of(view.words)

    def wait(self, view: View, who: str) -> float | None:
        me = view.thinker
        if me is None or me.id != who:
            return None
        return _SECONDS_BEFORE_A_CLUE if me.captain else _SECONDS_BEFORE_A_GUESS

    def think(self, view: View, who: str, rng: Random) -> Generator[None, None, Action | None]:
        assert self.lexicon
        return think(self.lexicon, view, rng)
