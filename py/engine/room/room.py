"""What holds from game to game, and what the room notes of the match that is on."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal

from base.codec import Between, Data, Length
from base.errors import Malformed
from base.game import AnyRules, PersonId, Team, bot_number
from engine.room.parcels import ParcelIds
from engine.room.tasks import Tasks
from engine.words.choice import WordChoice

MAX_NAME = 20
MAX_REMEMBERED = 80  # people, with those who have left
INKS = 8
_MAX_TALLIES = 400

GameName = Annotated[str, Length(1, 40)]
Count = Annotated[int, Between(0, 2**53)]
Role = Literal["captain", "operative"]


@dataclass(frozen=True)
class Members:
    """The devices at a table, in order of arrival, or the one device. Each but a display brings its owner.

    `beside` pairs a member with another whose screen their device has shown, as a second tab has.
    Those who are `returning` have asked for an absent member's seat.
    """

    ids: tuple[str, ...]
    present: frozenset[str]
    host: str
    displays: frozenset[str] = frozenset()
    labels: Mapping[str, str] = field(default_factory=dict)
    beside: frozenset[tuple[str, str]] = frozenset()
    returning: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Person:
    """A device's owner has their member's id. A bot has no member, and nor has someone who was taken off.

    `role` is theirs by choice. `joined` orders a team's members, and `played` is their last match.
    """

    id: PersonId
    name: Annotated[str, Length(0, MAX_NAME + 3)] = ""
    member: str = ""
    watching: bool = False
    gone: bool = False
    team: Team | None = None
    role: Role | None = None
    joined: Count = 0
    played: Count = 0
    ink: Annotated[int, Between(0, INKS - 1)] = 0  # their avatar's colour


@dataclass(frozen=True)
class Tally:
    """One person's finished matches of one game."""

    who: PersonId
    game: GameName
    played: Count = 0
    won: Count = 0


@dataclass(frozen=True)
class LastResult:
    """The first parcel is a `Result`, and the rest are those that it shows."""

    parcels: Annotated[ParcelIds, Length(1, 400)]
    adult: bool = False


@dataclass(frozen=True)
class Room:
    """`number` rises whenever a match starts or is closed, and with each change of game.

    `leader` is the member with the host's controls: the host, unless that is a display.
    """

    game: GameName
    number: Count = 0
    people: Annotated[tuple[Person, ...], Length(0, MAX_REMEMBERED)] = ()
    present: frozenset[str] = frozenset()  # members, displays too
    leader: str = ""
    beside: frozenset[tuple[str, str]] = frozenset()
    together: bool = False  # everyone is in one real room
    words: WordChoice = WordChoice(usual=True)
    ages: Mapping[str, bool] = field(default_factory=dict)  # whether each member who has answered is an adult
    tasks: Tasks = Tasks()
    for_tasks: Mapping[GameName, bool] = field(default_factory=dict)
    options: Mapping[GameName, Data] = field(default_factory=dict)
    starter: str = ""  # of the last match that was finished
    score: Annotated[tuple[Tally, ...], Length(0, _MAX_TALLIES)] = ()
    results: Mapping[GameName, LastResult] = field(default_factory=dict)
    podium: bool = False  # the evening has ended, so this stands in place of the lobby

    @cached_property
    def by_id(self) -> Mapping[str, Person]:
        return {person.id: person for person in self.people}

    @cached_property
    def inks(self) -> Mapping[str, int]:
        return {person.id: person.ink for person in self.people}

    @cached_property
    def company(self) -> tuple[Person, ...]:
        """The people who are in the room, whether or not their device is in reach."""
        return tuple(each for each in self.people if not each.gone and not bot_number(each.id))

    @cached_property
    def willing(self) -> tuple[Person, ...]:
        return tuple(each for each in self.company if each.member in self.present and not each.watching)

    @property
    def bots(self) -> tuple[Person, ...]:
        return tuple(each for each in self.people if bot_number(each.id))

    def at(self, member: str) -> tuple[str, ...]:
        return tuple(person.id for person in self.company if person.member == member)

    def members_of(self, people: Iterable[str]) -> frozenset[str]:
        return frozenset(self.by_id[who].member for who in people if who in self.by_id) - {""}

    def is_away(self, who: str) -> bool:
        return not bot_number(who) and self.members_of([who]).isdisjoint(self.present)

    def having(self, *changed: Person) -> "Room":
        """With these in place of the people with their ids, or else added."""
        return replace(self, people=tuple({**self.by_id, **{each.id: each for each in changed}}.values()))

    def options_of(self, rules: AnyRules) -> Any:
        """The usual ones, if none were chosen or a later release chose them."""
        with suppress(KeyError, Malformed):
            return rules.options.decode(self.options[rules.name])
        return rules.options.hint()

    def is_for_tasks(self, rules: AnyRules) -> bool:
        return self.for_tasks.get(rules.name, rules.for_tasks)

    def is_for_adults(self, rules: AnyRules) -> bool:
        """Whether the next match would have 18+ words."""
        deck = self.words.adult and rules.deck(self.options_of(rules), len(self.willing))
        return bool(deck and not deck.pack)

    def scored(self, players: Iterable[str], winners: Collection[str], times: int) -> "Room":
        """`times` is -1 to take a result back."""
        tallies = {(tally.who, tally.game): tally for tally in self.score}
        for who in players:
            old = tallies.pop((who, self.game), Tally(who, self.game))
            if old.played + times > 0:
                won = max(0, old.won + times * (who in winners))
                tallies[who, self.game] = replace(old, played=old.played + times, won=won)
        return replace(self, score=tuple(tallies.values())[-_MAX_TALLIES:])


@dataclass(frozen=True)
class Match:
    """The room's notes on a match. `step` rises with each new position, and never falls."""

    step: Count = 0
    adult: bool = False
    for_tasks: bool = False
    starter: str = ""
    players: tuple[PersonId, ...] = ()  # every person who has had a seat
    shown: frozenset[str] = frozenset()  # the members who have been given a secret
    late: frozenset[PersonId] = frozenset()  # awaited for too long
    excused: frozenset[PersonId] = frozenset()  # the others go on without them
    redone: Count = 0  # how often a takeover has cost the open round
    parcels: ParcelIds = ()
    winners: frozenset[PersonId] | None = None  # until it is over
    scored: bool = False  # by an earlier release, which did not say who had won


@dataclass(frozen=True)
class Moment:
    """Where play stood when someone looked. A move names it, so that it cannot land in a later match."""

    game: GameName
    match: Count
    step: Count

    def is_in_match_of(self, other: "Moment") -> bool:
        """Two halves of a split table number their matches alike, though their games may differ."""
        return (self.game, self.match) == (other.game, other.match)

    def is_after(self, other: "Moment") -> bool:
        return (self.match, self.step) > (other.match, other.step)
