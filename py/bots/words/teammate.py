"""What a clue is expected to win, from a model of the person who reads it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from bots.words.lexicon import Entry

MOST_MEANT = 4
PLAIN_FIT = 0.72  # A closer tie is no plainer.
FAINT_FIT = 0.15  # Below this, any card is as likely a guess as another.
OBVIOUS_FIT = 0.48  # A tie this close needs no list to vouch for it.
STANDS_OUT = 0.2  # What fits the other cards almost as well is the board's theme, and no tie.
DEADLY = 2  # A card that costs more than this is feared:
DEADLY_MARGIN = 0.06  # it is taken to be this much nearer than it looks.


@dataclass(frozen=True)
class Teammate:
    """Picks a card with odds of exp(fit / doubt), and sees no tie below `weakest_fit`."""

    doubt: float = 0.07
    weakest_fit: float = 0.36

    def odds(self, fit: float) -> float:
        return math.exp(min(max(fit, FAINT_FIT), PLAIN_FIT + DEADLY_MARGIN) / self.doubt)


@dataclass(frozen=True)
class Board:
    """A card that the lexicon does not know is None. Each bad card comes with the cost of picking it."""

    good: Sequence[Entry | None]
    bad: Sequence[tuple[Entry | None, float]]


@dataclass(frozen=True)
class Option:
    """A clue for some of the good cards, by their places.

    `gain` is the cards expected, less the cost of mistakes, and `success` the chance of finding them all.
    """

    row: int
    meant: tuple[int, ...]
    gain: float
    success: float
    explained: bool


def options(clue: Entry, board: Board, teammate: Teammate, *, stretch: bool) -> Iterator[Option]:
    """The clue with each number that it explains. `stretch` adds one option for all the good cards."""
    dangers = [_fit(card, clue) + DEADLY_MARGIN * (cost > DEADLY) for card, cost in board.bad]
    odds = [teammate.odds(fit) for fit in dangers]
    wrong = sum(odds)
    loss = sum(share * cost for share, (_, cost) in zip(odds, board.bad, strict=True)) / (wrong or 1)
    least = max(teammate.weakest_fit, median(dangers or [0]) + STANDS_OUT)

    fits = [_fit(card, clue) for card in board.good]
    nearest = sorted(range(len(fits)), key=lambda place: -fits[place])
    explained = [
        place for place in nearest if fits[place] >= least and _is_explained(board.good[place], clue)
    ]
    del explained[MOST_MEANT:]

    def option(meant: list[int]) -> Option:
        right = [teammate.odds(min(fits[place], PLAIN_FIT)) for place in meant]
        gain, going = 0.0, 1.0
        for found in range(len(meant)):
            success = sum(right[found:]) / (sum(right[found:]) + wrong)
            gain += going * (success - (1 - success) * loss)
            going *= success
        return Option(clue.row, tuple(meant), gain, going, len(meant) <= len(explained))

    for count in range(1, len(explained) + 1):
        yield option(explained[:count])
    if not explained:
        yield option(nearest[:1])
    if stretch and len(nearest) > max(1, len(explained)):
        yield option(nearest)


def _fit(card: Entry | None, clue: Entry) -> float:
    return card.fit(clue) if card else 0


def _is_explained(card: Entry | None, clue: Entry) -> bool:
    """A card with written associations is meant through them; any other has just its vector."""
    return card is not None and (card.tie(clue) > 0 or not any(card.ties) or card.fit(clue) >= OBVIOUS_FIT)
