"""What a device carries between word games: the words it has seen, and a choice that still fits."""

from collections.abc import Iterable
from dataclasses import replace

from engine.words import deck
from engine.words.choice import ADULT_PACK, WordChoice
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.words import packs
from ui.words.saves import USED_WORDS


def remember(words: Iterable[str], ctx: Context) -> Effect:
    return Save(USED_WORDS, deck.remember(ctx.load(USED_WORDS) or (), words))


def still_fitting(last: WordChoice | None, for_bots: bool, ctx: Context) -> WordChoice:
    """Never the 18+ pack, or a language that the bots cannot read."""
    english = ctx.preferences.language == "en" and not for_bots
    usual = WordChoice(frozenset({packs.ENGLISH})) if english else WordChoice()
    if last is None:
        return usual
    unfit = {ADULT_PACK, packs.ENGLISH} if for_bots else {ADULT_PACK}
    words = replace(last, packs=last.packs - unfit)
    return words if (words.packs and words.levels) or words.lists else usual
