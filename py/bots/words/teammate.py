"""What a clue is expected to win, from a model of the person who reads it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bots.words.lexicon import Entry

MOST_MEANT = 4
GIVING_UP = 0.37  # To stop is as likely as to pick a card that fits this well.
PLAIN_FIT = 0.85  # A closer tie is no plainer.
UNLISTED = 0.1  # A word from no pack has no links, so it fits its clues about this much lower.
STANDS_OUT = 0.2  # What fits the other cards almost as well is the board's theme, and no tie.
DEADLY = 2  # A card that costs more than this is feared:
DEADLY_MARGIN = 0.06  # it is taken to be this much nearer than it looks.


@dataclass(frozen=True)
class Teammate:
    """Picks a card with odds of exp(fit / doubt), and sees no tie below `weakest_fit`."""

    doubt: float = 0.075
    weakest_fit: float = 0.46

    def odds(self, fit: float) -> float:
        return math.exp(min(fit, PLAIN_FIT) / self.doubt)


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
    odds = [*map(teammate.odds, dangers)]
    wrong, giving_up = sum(odds), teammate.odds(GIVING_UP)
    loss = sum(share * cost for share, (_, cost) in zip(odds, board.bad, strict=True))
    ranked, middle = sorted(dangers or [0]), len(dangers) // 2
    median = (ranked[middle] + ranked[~middle]) / 2  # `statistics` would add 25 kB to the download
    least = max(teammate.weakest_fit, median + STANDS_OUT)

    fits = [_fit(card, clue) for card in board.good]
    nearest = sorted(range(len(fits)), key=lambda place: -fits[place])
    explained = [place for place in nearest if fits[place] >= least][:MOST_MEANT]

    def option(meant: list[int]) -> Option:
        odds = [teammate.odds(fits[place]) for place in meant]
        gain, going, is_explained = 0.0, 1.0, len(meant) <= len(explained)
        for found in range(len(meant)):
            right = sum(odds[found:])
            # Nobody stops before the first card, or in a last throw.
            total = right + wrong + (giving_up if found and is_explained else 0)
            gain += going * (right - loss) / total
            going *= right / total
        return Option(clue.row, tuple(meant), gain, going, is_explained)

    for count in range(1, len(explained) + 1):
        yield option(explained[:count])
    if not explained:
        yield option(nearest[:1])
    if stretch and len(nearest) > max(1, len(explained)):
        yield option(nearest)


def _fit(card: Entry | None, clue: Entry) -> float:
    if card is None:
        return 0
    return card.fit(clue) + (0 if card.ties else UNLISTED)
