"""Released names of `bots.codenames.captain` that the captain no longer uses. They stay importable."""

from dataclasses import dataclass

from bots.words.giving import CLUES_PER_SLICE as CLUES_PER_SLICE
from bots.words.giving import FAVOURITES as FAVOURITES
from bots.words.giving import SHORTLIST as SHORTLIST
from bots.words.giving import WHIM as WHIM
from bots.words.lexicon import Entry
from bots.words.teammate import DEADLY_MARGIN
from bots.words.teammate import MOST_MEANT as MOST_MEANT
from bots.words.teammate import PLAIN_FIT as PLAIN_FIT

ASSASSIN_MARGIN = DEADLY_MARGIN
OWN_LINKS = 0.3
COMMONEST_TRUST, RAREST_TRUST = 1.17, 0.84


@dataclass(frozen=True)
class Idea:
    """A clue, and its fits to the nearest agents, nearest first. Only the first `seen` may be meant."""

    clue: Entry
    fits: list[tuple[float, int]]
    seen: int
    whim: float

    @property
    def ceiling(self) -> float:
        return self.seen + self.whim


@dataclass(frozen=True)
class Plan:
    value: float
    meant: tuple[int, ...]


@dataclass(frozen=True)
class Danger:
    card: Entry | None
    cost: float
    margin: float


@dataclass(frozen=True)
class Position:
    """The closed cards. One that the lexicon does not know is None."""

    agents: dict[int, Entry | None]
    dangers: list[Danger]
