"""What admission, voice and chat know of the game. They deal in members, where a match deals in people."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.room.sight import Phase, Sight


@dataclass(frozen=True)
class TableStanding:
    """A rule that binds people binds a member when it binds everyone at their device."""

    step: int
    phase: Phase
    seated: frozenset[str] = frozenset()
    played: frozenset[str] = frozenset()  # who has had a seat in the match being played
    awaited: frozenset[str] = frozenset()
    team: Mapping[str, int] = field(default_factory=dict)
    may_not_chat: frozenset[str] = frozenset()
    may_be_hushed: frozenset[str] = frozenset()

    @classmethod
    def of(cls, sight: Sight) -> "TableStanding":
        room, standing, players = sight.room, sight.standing, sight.match.players if sight.match else ()

        def bound(people: frozenset[str]) -> frozenset[str]:
            return frozenset(each for each in room.members_of(people) if people.issuperset(room.at(each)))

        seated = standing.seated if sight.views else players or [person.id for person in room.willing]
        return cls(
            sight.moment.step,
            sight.phase,
            room.members_of(seated),
            room.members_of(players if sight.in_game else ()),
            room.members_of(standing.awaited - standing.bots),
            {seat.id: seat.team for seat in standing.seats if seat.team is not None},
            bound(standing.may_not_chat),
            bound(standing.may_be_hushed),
        )

    @property
    def in_game(self) -> bool:
        return self.phase == "playing"
