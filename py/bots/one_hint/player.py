"""A hinter and a guesser. Each knows the lexicon, the packs in play and its own seat's view."""

import math
from collections.abc import Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from base.errors import Malformed, Refused
from base.game import bot_number
from bots.words import LANGUAGES, Lexicon, akin, guess_word, language_of, lexicon_path
from bots.words.player import WordBot
from engine.one_hint.table import WORDS, Action, Answer, Round, Table, Write, check_hints, used_up
from engine.words import packs
from engine.words.dictionaries import same_form

_SECONDS = {"writing": 1.5, "guessing": 2.5}
_SHORTLIST = 14
_OBVIOUS = 10  # of a word's associations, which harder hints leave out
_CHOICES = 3  # a bot draws each hint from this many of its own best
_SHRUGS = {"ru": ("хм", "эм", "ох", "ах"), "en": ("hmm", "um", "oh", "ah")}
_SURE_ENOUGH = 0.45  # a wrong answer costs the next word too, so a mere hunch is a pass


@dataclass(frozen=True)
class HintBot(WordBot):
    stock: Mapping[str, packs.Pack] = field(default_factory=dict)  # by path

    def language(self, view: Table) -> str:
        """A guesser does not see the word, so in the first round it goes by the packs, or else the hints."""
        current = view.current
        cards = [each.word for each in (*view.past, current) if each and each.word]
        languages = {pack.partition("/")[0] for pack in view.source.packs}
        if not cards and len(languages) == 1:
            return languages.pop()
        return language_of(cards or [hint.word for hint in (current.hints if current else ())])

    def needs(self, view: Table) -> str | None:
        lacking = (path for path in _paths(view, self.language(view)) if path not in self.stock)
        return super().needs(view) or next(lacking, None)

    def with_data(self, path: str, data: bytes) -> Self:
        if path in map(lexicon_path, LANGUAGES):
            return super().with_data(path, data)
        if not (pack := packs.read(data)):
            raise Malformed("not a pack")
        return replace(self, stock={**self.stock, path: pack})

    def wait(self, view: Table, who: str) -> float | None:
        current = view.current
        if current is None or who not in (
            current.writers if current.stage == "writing" else [current.guesser]
        ):
            return None
        return _SECONDS.get(current.stage)

    def think(self, view: Table, who: str, rng: Random) -> Generator[None, None, Action | None]:
        lexicon, current = self.lexicon, view.current
        assert lexicon
        assert current
        known = {
            word
            for path in _paths(view, lexicon.language)
            for word, level in self.stock[path]
            if level in view.source.levels
        }
        cards = known - {each.word for each in view.past}
        if current.stage == "guessing":
            return (yield from _guess(lexicon, view, current, cards))
        return (yield from _write(lexicon, current, who, sorted(cards | {current.word}), view.hard, rng))


def _paths(view: Table, language: str) -> list[str]:
    return [packs.path(pack) for pack in sorted(view.source.packs) if pack.startswith(f"{language}/")]


def _guess(lexicon: Lexicon, view: Table, current: Round, cards: set[str]) -> Generator[None, None, Answer]:
    hints = [hint.word for hint in current.hints if not hint.struck]
    if view.source.own:  # it has not seen the players' own lists, so any word may be on one
        cards = cards | {word for hint in hints for word in lexicon.associations(hint)}
    chances = yield from guess_word(lexicon, hints, sorted(cards))
    word, chance = next(iter(chances.items()), ("", 0.0))
    nothing_to_lose = used_up(view.past) == WORDS - 1
    return Answer(word if chance >= _SURE_ENOUGH or nothing_to_lose else "")


def _write(
    lexicon: Lexicon, current: Round, who: str, cards: list[str], hard: bool, rng: Random
) -> Generator[None, None, Write]:
    """Every bot ranks the hints alike, and takes only its own share of them, so no two collide."""
    word, bots = current.word, list(filter(bot_number, current.hinters))
    wanted = len(bots) * current.each
    # A person is likely to write the first thing that comes to mind.
    kept_back = _OBVIOUS if hard else int(len(bots) < len(current.hinters))
    allowed = _allowed(lexicon, word, max(_SHORTLIST, 2 * wanted) + _OBVIOUS * hard)
    del allowed[: max(0, min(kept_back, len(allowed) - wanted))]
    worth = {}
    for rank, hint in enumerate(allowed):
        chances = yield from guess_word(lexicon, [hint], cards)
        worth[hint] = (0.3 + math.sqrt(chances.get(word, 0))) / (rank + 5)
    ranked = sorted(worth, key=lambda hint: -worth[hint])
    hints: list[str] = []
    for place in range(bots.index(who), wanted, len(bots)):
        share = ranked[place::wanted][:_CHOICES]
        hints += (
            rng.choices(share, [worth[hint] ** 3 for hint in share]) if share else [_shrug(word, len(hints))]
        )
    return Write(tuple(hints))


def _allowed(lexicon: Lexicon, word: str, count: int) -> list[str]:
    """The word's strongest associations that are fair hints, and no two of them alike."""
    found: list[str] = []
    for hint in lexicon.associations(word):
        if len(found) < count and not akin(hint, word) and not any(same_form(hint, each) for each in found):
            with suppress(Refused):
                found += check_hints([hint], word)
    return found


def _shrug(word: str, nth: int) -> str:
    """For a word that it has too little to say about. Everyone must write, or the round would stall."""
    shrugs = [each for each in _SHRUGS[language_of([word])] if not same_form(each, word)]
    return shrugs[nth]
