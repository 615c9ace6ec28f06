"""A short hash of each move of the last few matches: enough to tell whether what someone saw was kept."""

import re
from dataclasses import dataclass, replace
from typing import Annotated
from zlib import crc32

from base.codec import Length
from engine.room.room import Count, GameName
from engine.room.sight import Sight

_MAX_TRAILS = 4
_MARK_SIZE = 3  # hex digits
_MAX_UNDONE_MARKS = 2_000 * _MARK_SIZE  # they come from any member, and go to all with every move
_TIMES = re.compile(r"\d+\.\d+(e-?\d+)?")


@dataclass(frozen=True)
class Trail:
    match: Count
    game: GameName
    marks: str = ""

    @property
    def moves(self) -> int:
        return len(self.marks) // _MARK_SIZE

    def continues(self, other: "Trail") -> bool:
        return (self.match, self.game) == (other.match, other.game) and self.marks.startswith(other.marks)

    def moves_not_in(self, other: "Trail") -> int:
        kept = self.moves
        while not other.marks.startswith(self.marks[: kept * _MARK_SIZE]):
            kept -= 1
        return self.moves - kept


Trails = Annotated[tuple[Trail, ...], Length(0, _MAX_TRAILS)]


@dataclass(frozen=True)
class History:
    """`undone` has what members saw and the table then lost, since the last start."""

    trails: Trails = ()
    undone: Trails = ()

    def with_move(self, who: str, kind: str, after: Sight) -> "History":
        """The start counts as a move. A mark is made from the public view, or it could give a secret away.

        Times are left out, since they differ when a move is sent again to a new host.
        """
        seen = _TIMES.sub("", "".join(map(after.rules.views.dump, after.views.values())))
        mark = f"{crc32(f'{who} {kind} {seen} {after.room.tasks.dealt}'.encode()):08x}"[:_MARK_SIZE]
        new = Trail(after.room.number, after.room.game)
        if self.trails and (last := self.trails[-1]).continues(new):
            return replace(self, trails=(*self.trails[:-1], replace(last, marks=last.marks + mark)))
        return History((*self.trails, replace(new, marks=mark))[-_MAX_TRAILS:])

    def without_match(self, match: int) -> "History":
        return replace(self, trails=tuple(trail for trail in self.trails if trail.match != match))

    def with_undone(self, seen: Trail) -> "History":
        known = any(each.continues(seen) for each in self.undone)
        if known or len(seen.marks) > _MAX_UNDONE_MARKS or not self.lacks(seen):
            return self
        others = (each for each in self.undone if not seen.continues(each))
        return replace(self, undone=(*others, seen)[-_MAX_TRAILS:])

    def moves_undone(self, seen: Trail) -> int:
        return sum(seen.moves_not_in(own) for own in self._of_match(seen))

    def lacks_match(self, seen: Trail) -> bool:
        """Whether it is gone. Of a match older than the oldest trail, that is not known."""
        since = self.trails[0].match if len(self.trails) == _MAX_TRAILS else 0
        return seen.match >= since and not self._of_match(seen)

    def lacks(self, seen: Trail) -> bool:
        return self.lacks_match(seen) or self.moves_undone(seen) > 0

    def _of_match(self, seen: Trail) -> list[Trail]:
        return [own for own in self.trails if (own.match, own.game) == (seen.match, seen.game)]
