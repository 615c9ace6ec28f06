"""What outlasts a match: which game is on, the score, and the other games' settings. All of it is public."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated
from zlib import crc32

from base.codec import Between, Length
from base.game import Standing

GameName = Annotated[str, Length(1, 40)]
Count = Annotated[int, Between(0, 2**53)]

_MAX_TALLIES = 300
_MAX_TRAILS = 3
_MARK_SIZE = 3  # hex digits
_MAX_UNDONE_MARKS = 2_000 * _MARK_SIZE  # they come from any member, and go to all with every move


@dataclass(frozen=True)
class Moment:
    """Where play stood when someone looked. A move names it, so that it cannot land in a later match."""

    game: GameName
    match: Count
    step: Count

    def is_after(self, other: "Moment") -> bool:
        return (self.match, self.step) > (other.match, other.step)


@dataclass(frozen=True)
class Tally:
    """One person's finished matches of one game."""

    who: str
    game: GameName
    played: Count = 0
    won: Count = 0


@dataclass(frozen=True)
class Trail:
    """A short hash of each move of one match: enough to tell whether the moves that someone saw were kept."""

    match: Count
    game: GameName
    marks: str

    def continues(self, other: "Trail") -> bool:
        return (self.match, self.game) == (other.match, other.game) and self.marks.startswith(other.marks)

    def moves_not_in(self, other: "Trail") -> int:
        kept = len(self.marks) - len(self.marks) % _MARK_SIZE
        while not other.marks.startswith(self.marks[:kept]):
            kept -= _MARK_SIZE
        return (len(self.marks) - kept) // _MARK_SIZE


@dataclass(frozen=True)
class History:
    """The trails of the last few matches. Of a match before `since`, it is not known what became."""

    trails: tuple[Trail, ...]
    since: int = 0

    def moves_undone(self, seen: Trail) -> int:
        return sum(seen.moves_not_in(own) for own in self._of_match(seen))

    def lacks_match(self, seen: Trail) -> bool:
        """Whether it is gone, though it was neither played to its end nor ended by its host."""
        return seen.match >= self.since and not self._of_match(seen)

    def lacks(self, seen: Trail) -> bool:
        return self.lacks_match(seen) or self.moves_undone(seen) > 0

    def _of_match(self, seen: Trail) -> list[Trail]:
        return [own for own in self.trails if (own.match, own.game) == (seen.match, seen.game)]


@dataclass(frozen=True)
class Evening:
    """`match` rises with each start and each change of game. `lobbies` has the saves of games put away.

    `past` has the last few matches that came to an end, or that their host ended.
    `left_at` has the moment at which each game was put away.
    `undone` has what members saw and the table then lost, since the last start.
    """

    game: GameName
    match: Count = 0
    score: Annotated[tuple[Tally, ...], Length(0, _MAX_TALLIES)] = ()
    scored: Count | None = None  # the last match that the score counts
    lobbies: Mapping[GameName, str] = field(default_factory=dict)
    past: Annotated[tuple[Trail, ...], Length(0, _MAX_TRAILS)] = ()
    left_at: Mapping[GameName, Moment] = field(default_factory=dict)
    undone: Annotated[tuple[Trail, ...], Length(0, _MAX_TRAILS)] = ()

    def trail(self, moves: Iterable[str]) -> Trail:
        marks = (f"{crc32(move.encode()):08x}"[:_MARK_SIZE] for move in moves)
        return Trail(self.match, self.game, "".join(marks))

    def with_end(self, moves: Iterable[str]) -> "Evening":
        earlier = (trail for trail in self.past if trail.match != self.match)
        return replace(self, past=(*earlier, self.trail(moves))[-_MAX_TRAILS:])

    def history(self, standing: Standing) -> History:
        current = (self.trail(standing.moves),) if standing.in_game else ()
        return History((*self.past, *current), self.past[0].match if len(self.past) == _MAX_TRAILS else 0)

    def with_undone(self, seen: Trail) -> "Evening":
        if len(seen.marks) > _MAX_UNDONE_MARKS or any(each.continues(seen) for each in self.undone):
            return self
        others = (each for each in self.undone if not seen.continues(each))
        return replace(self, undone=(*others, seen)[-_MAX_TRAILS:])

    def with_result(self, players: Collection[str], winners: Collection[str]) -> "Evening":
        tallies = {(tally.who, tally.game): tally for tally in self.score}
        for who in players:
            old = tallies.pop((who, self.game), Tally(who, self.game))
            tallies[who, self.game] = replace(old, played=old.played + 1, won=old.won + (who in winners))
        return replace(self, score=tuple(tallies.values())[-_MAX_TALLIES:], scored=self.match)
