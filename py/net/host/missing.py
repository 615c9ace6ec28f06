"""A host who lost a save cannot know what it held, so it learns from its guests which moves are missing."""

from base.authority import Authority
from net.messages import Position, Progress, history_digest


class Missing:
    def __init__(self, progress: Progress, authority: Authority) -> None:
        self._start = progress
        self._fullest: Position | None = None  # of the guests who saw more than the save had
        self.carry_on_from(authority)

    def carry_on_from(self, authority: Authority) -> None:
        self._match, self._moves = authority.evening.match, len(authority.standing.moves)

    def hear(self, position: Position) -> None:
        """From a guest of this host's, on being let in."""
        if position.progress > self._start:
            known = self._fullest or position
            self._fullest = max(known, position, key=lambda each: (each.match, each.moves))

    def count(self, authority: Authority) -> int:
        """None are missing once they have been made again, or their match is past."""
        fullest, match = self._fullest, authority.evening.match
        if fullest is None:
            return 0
        if (
            match > self._match
            or history_digest(authority.standing.moves[: fullest.moves]) == fullest.history
        ):
            self._fullest = None
            return 0
        if fullest.match == match:
            return max(0, fullest.moves - self._moves)
        return fullest.moves if fullest.match > match else 0
