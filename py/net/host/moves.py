"""Members' moves on their way to the authority: each is applied once, in order of the game's steps."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from base.game import Action
from engine.room.room import Moment
from net.table.roster import Roster
from net.wire.limits import MAX_UNCONFIRMED

# After a takeover, a move may be sent again before the one that it followed.
_WAIT_FOR_EARLIER_MOVES = 5.0


@dataclass(frozen=True)
class Queued:
    who: str
    number: int
    seen: Moment
    action: Action
    arrived: float
    person: str
    parcel: str | None


class Moves:
    def __init__(self, applied: Mapping[str, int]) -> None:
        self.applied = dict(applied)  # each member's last number
        self._queues: dict[str, deque[Queued]] = {}

    def add(self, move: Queued) -> None:
        self._queues.setdefault(move.who, deque(maxlen=MAX_UNCONFIRMED)).append(move)

    def keep_members(self, roster: Roster) -> None:
        self.applied = {id: number for id, number in self.applied.items() if roster.find(id)}
        self._queues = {id: queue for id, queue in self._queues.items() if roster.find(id)}

    def take(self, moment: Moment, now: float) -> Queued | None:
        """The next move to apply, which from now on counts as applied."""
        while due := [
            queue[0] for queue in self._queues.values() if queue and _is_due(queue[0], moment, now)
        ]:
            move = min(due, key=lambda each: (each.seen.match, each.seen.step, each.who))
            self._queues[move.who].popleft()
            if move.number > self.applied.get(move.who, 0):
                self.applied[move.who] = move.number
                return move
        return None


def _is_due(move: Queued, moment: Moment, now: float) -> bool:
    return not move.seen.is_after(moment) or now - move.arrived >= _WAIT_FOR_EARLIER_MOVES
