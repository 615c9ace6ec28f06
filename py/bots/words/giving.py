"""Choosing a clue for some words and away from others."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from bots.words.kinship import akin
from bots.words.lexicon import BONUS_STEPS, NEAR, TIE_STEPS, Entry, Lexicon
from bots.words.teammate import Board, Option, Teammate, options
from engine.words.cards import MAX_WORD
from engine.words.compare import same_word

SHORTLIST = 70  # The words nearest to several good cards at once,
FAVOURITES = 3  # and those nearest to each.
CLUES_PER_SLICE = 25
WHIM = 0.03  # Chance decides between clues this close.
CARDS_A_TURN = 2  # What a turn saved later is worth,
FORESIGHT = 0.15  # and how far to trust that it will be saved.
_SHUNNED = 0.3  # In shortlisting, what a tie to a bad card takes away, as a share of what a good one adds.
_PLAIN_BONUS = 0.15 * BONUS_STEPS
_KIN_REMEMBERED = 25


@dataclass(frozen=True)
class Suggestion:
    """`meant` is plainest first; `chance` is the estimate that a teammate finds them all."""

    word: str
    meant: tuple[str, ...]
    chance: float


def choose_clue(
    lexicon: Lexicon,
    good: Sequence[str],
    bad: Mapping[str, float],
    rng: Random,
    *,
    said: Sequence[str] = (),
    opened: Sequence[str] = (),
    teammate: Teammate = Teammate(),  # noqa: B008 (it is frozen)
    urgency: float = 0,
    least: int = 1,
    longest: int = MAX_WORD,
) -> Generator[None, None, Suggestion]:
    """The best clue for some of `good`, which must not be empty. Yields between short slices of work.

    `bad` holds the other words in play, each with what picking it costs besides the turn, in good words.
    The clue is no kin of those words or of the clues `said`, and is not one of the `opened` words.
    `urgency` is the extra worth of finding every good word now; at `math.inf` the clue means them all.
    It has at most `longest` letters, and means `least` words or more if any clue at hand does.
    """
    board = Board([*map(lexicon.find, good)], [(lexicon.find(word), cost) for word, cost in bad.items()])

    def is_sayable(row: int) -> bool:
        clue = lexicon.clues[row]
        if len(clue) > longest or any(same_word(clue, word) for word in (*opened, *said)):
            return False
        return not any(akin(clue, word) for word in (*good, *bad, *said[-_KIN_REMEMBERED:]))

    shortlist = yield from _shortlist(lexicon, board, stretch=urgency > 0)
    # The commonest words are the last resort, for a board with no good word that the lexicon knows.
    for rows in (shortlist, islice(filter(is_sayable, range(len(lexicon.clues))), SHORTLIST)):
        found: list[Option] = []
        for count, row in enumerate(rows):
            if count % CLUES_PER_SLICE == 0:
                yield
            found += options(lexicon.entry(row), board, teammate, stretch=urgency > 0)
        yield
        for option in sorted(
            _best_first(found, len(good), urgency, rng), key=lambda it: len(it.meant) < least
        ):
            if is_sayable(option.row):
                meant = tuple(good[place] for place in option.meant)
                return Suggestion(lexicon.clues[option.row], meant, option.success)
    raise AssertionError("no board rules out thousands of words")


def _shortlist(lexicon: Lexicon, board: Board, *, stretch: bool) -> Generator[None, None, Iterable[int]]:
    promise: defaultdict[int, float] = defaultdict(float)
    favourites: list[int] = []
    for card in filter(None, board.good):
        yield
        near = _linked(lexicon, card)
        if stretch or not card.ties:
            near = lexicon.clues_near(card.row) | near
        favourites += heapq.nlargest(FAVOURITES, near, key=near.__getitem__)
        for row, fit in near.items():
            promise[row] += fit - NEAR
    for card in filter(None, (card for card, _ in board.bad)):
        for row, fit in _linked(lexicon, card).items():
            if row in promise:
                promise[row] -= _SHUNNED * (fit - NEAR)
    return dict.fromkeys([*favourites, *heapq.nlargest(SHORTLIST, promise, key=promise.__getitem__)])


def _linked(lexicon: Lexicon, card: Entry) -> dict[int, float]:
    """The captain's words that a card is plainly linked to, each with a rough fit that needs no vector."""
    sayable = len(lexicon.clues)
    return {
        row: 0.4 + 0.35 * tie / TIE_STEPS if tie else 0.25 + bonus / BONUS_STEPS
        for row, bonus, tie in zip(card.links, card.bonuses, card.ties, strict=False)
        if row < sayable and (tie or bonus > _PLAIN_BONUS)
    }


def _best_first(found: list[Option], cards: int, urgency: float, rng: Random) -> list[Option]:
    if urgency == math.inf:
        return sorted(found, key=lambda option: (-len(option.meant), -option.success))
    turns_for, everything = _turns_needed(found), (1 << cards) - 1

    def worth(option: Option) -> float:
        finish = urgency * option.success if len(option.meant) == cards else 0
        if not option.explained:  # It is worth only its chance of ending the game.
            return finish + min(option.gain, option.success) - FORESIGHT * cards
        left = everything - _mask(option)
        later = CARDS_A_TURN * turns_for(left) - left.bit_count()
        return finish + option.gain - FORESIGHT * later + rng.uniform(0, WHIM)

    return sorted(found, key=worth, reverse=True)


def _mask(option: Option) -> int:
    return sum(1 << place for place in option.meant)


def _turns_needed(found: list[Option]) -> Callable[[int], float]:
    """For a set of good cards, as bits: the fewest turns in which the clues at hand would cover it."""
    costs: dict[int, float] = {}
    for option in found:
        if option.explained and len(option.meant) > 1:
            cost = 1 + (len(option.meant) - option.gain) / CARDS_A_TURN
            costs[_mask(option)] = min(cost, costs.get(_mask(option), math.inf))
    by_first: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
    for mask, cost in costs.items():
        by_first[mask & -mask].append((mask, cost))

    @cache
    def turns(cards: int) -> float:
        if not cards:
            return 0
        first = cards & -cards
        together = (cost + turns(cards - mask) for mask, cost in by_first[first] if cards & mask == mask)
        return min([1 + turns(cards - first), *together])

    return turns
