"""A match as everyone may know it. Pages are only ids here; what is on them is in their parcels."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from base.codec import Between, Length
from base.game import ParcelId, PersonId
from engine.clock import Clock

FEWEST, MOST = 3, 12
OFFERS = 3
MOST_FANS = 60  # who watch, since people may come and go

Seconds = Literal[0, 60, 90, 120]
Place = Annotated[int, Between(0, MOST - 1)]  # in the circle; far shorter than a person's id
Count = Annotated[int, Between(0, 2**32)]


@dataclass(frozen=True)
class Options:
    steps: Annotated[int, Between(FEWEST, MOST)] = MOST  # at most
    seconds: Seconds = 0  # for a drawing; a phrase has half


@dataclass(frozen=True)
class Page:
    id: ParcelId
    by: Place
    hearts: frozenset[Annotated[int, Between(0, MOST + MOST_FANS)]] = frozenset()  # places among the givers


# Phrases and drawings alternate, from a phrase.
Album = Annotated[tuple[Page, ...], Length(0, MOST)]


@dataclass(frozen=True)
class Match:
    """At each step, album `n` is with the person so many places after place `n`."""

    token: Count  # tells this match's drafts from another's
    circle: Annotated[tuple[PersonId, ...], Length(1, MOST)]
    albums: Annotated[tuple[Album, ...], Length(0, MOST)]
    steps: Count
    seconds: Count
    step: Count = 0
    working: frozenset[PersonId] = frozenset()
    time_up: bool = False  # the devices are handing in what they have
    gone: frozenset[PersonId] = frozenset()
    writers: frozenset[PersonId] = frozenset()  # who take no drawing steps
    opened: Count = 0  # pages, through all the albums; one more than there are ends the match
    passed: Count = 0  # so many places on from its owner is whoever opens the album
    fans: Annotated[tuple[PersonId, ...], Length(0, MOST_FANS)] = ()  # watchers who have given a heart

    def __post_init__(self) -> None:
        if any(page.by >= len(self.circle) for page in self.pages):
            raise ValueError("a page by nobody")
        if any(who not in self.circle or self.held_by(who) >= len(self.albums) for who in self.working):
            raise ValueError("someone works on no album")
        if not (self.is_making or all(self.albums)):
            raise ValueError("an empty album cannot be opened")

    @cached_property
    def pages(self) -> list[Page]:
        return [page for album in self.albums for page in album]

    @property
    def players(self) -> list[str]:
        return [who for who in self.circle if who not in self.gone]

    def giver(self, who: str) -> int:
        """Their place in the circle, or else after it."""
        return (*self.circle, *self.fans, who).index(who)

    @property
    def is_making(self) -> bool:
        return self.step < self.steps

    @property
    def is_over(self) -> bool:
        return not self.players or (not self.is_making and (self.opened > len(self.pages) or not self.pages))

    def held_by(self, who: str) -> int:
        return (self.circle.index(who) - self.step) % len(self.circle)

    def draws(self, who: str) -> bool:
        return len(self.albums[self.held_by(who)]) % 2 == 1

    def find(self, count: int) -> tuple[int, int]:
        """The album and the place in it of the last page, once `count` are open."""
        page = self.pages[min(count, len(self.pages)) - 1]
        return next((number, album.index(page)) for number, album in enumerate(self.albums) if page in album)

    @property
    def opener(self) -> str:
        """Who turns the next page: its album's owner, or else someone after them."""
        owner = self.albums[self.find(self.opened + 1)[0]][0].by
        ring = [who for who in self.circle[owner:] + self.circle[:owner] if who not in self.gone]
        return ring[self.passed % len(ring)]

    @property
    def hearts(self) -> Counter[str]:
        return Counter(self.circle[page.by] for page in self.pages for _ in page.hearts)


@dataclass(frozen=True)
class State:
    match: Match
    clock: Clock
    phrases: tuple[str, ...] | None  # to offer; None from a takeover until more are dealt


@dataclass(frozen=True)
class View:
    """Someone at work has the album's `last` page, or else `offers` to start it with."""

    match: Match
    time_left: float | None = None
    wants: Count = 0
    last: ParcelId | None = None
    offers: Annotated[tuple[Annotated[str, Length(1, 100)], ...], Length(0, OFFERS)] = ()


@dataclass(frozen=True)
class HandIn:
    """It comes with the page's parcel. Once time is up, a blank page is handed in as None."""

    page: ParcelId | None


@dataclass(frozen=True)
class OnlyWrite:
    on: bool


@dataclass(frozen=True)
class TurnPage:
    """It names how many were open, so that the owner and the host together turn only one."""

    opened: Count


@dataclass(frozen=True)
class Heart:
    page: ParcelId
    on: bool = True


Move = HandIn | OnlyWrite | TurnPage | Heart
