"""It says one association after another, the strongest first."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from bots.words import akin, language_of
from bots.words.player import WordBot
from engine.explain.actions import Hint
from engine.explain.match import MAX_HINTS, View

_FIRST_PAUSE, _SECOND_PAUSE, _PAUSE = 0.2, 1.0, 2.0  # one association is seldom enough


@dataclass(frozen=True)
class Explainer(WordBot):
    def language(self, view: View) -> str:
        return language_of(view.hand)

    def wait(self, view: View, who: str) -> float | None:
        turn = view.match.coming
        if not view.hand or turn.revealed or len(turn.hints) >= MAX_HINTS:
            return None
        return view.count + (_FIRST_PAUSE, _SECOND_PAUSE, _PAUSE)[min(len(turn.hints), 2)]

    def think(self, view: View, who: str, rng: Random) -> Generator[None, None, Hint | None]:
        assert self.lexicon
        turn, word = view.match.coming, view.hand[0]
        associations = self.lexicon.associations(word)
        yield
        said = (word, *turn.hints)
        hint = next((each for each in associations if not any(akin(each, old) for old in said)), None)
        return Hint(len(turn.cards), hint) if hint else None
