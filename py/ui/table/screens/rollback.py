"""Whether the evening has gone backwards for this player: under a new host, or one who lost a save."""

from net.table.events import Seen
from net.table.history import History, Trail


def abandoned(kept: tuple[Trail, ...], old: Seen | None, new: Seen) -> tuple[Trail, ...]:
    """What the player may have seen that `new` does not follow from. `kept` is the previous answer.

    It can turn empty again: a move that the host missed is often sent again a moment later.
    """
    known = old.history if old else History()
    seen = [*(kept if old and old.sight.room.number == new.sight.room.number else ()), *known.trails]
    if new.just_back:  # its save may have been stale or gone, so it goes by what the others saw as well
        seen += (each for each in new.history.undone if each not in known.undone)
    return tuple(filter(new.history.lacks, dict.fromkeys(seen)))


def moves_undone(trails: tuple[Trail, ...], now: Seen) -> int:
    """In the matches that are still known of, whether or not they are over."""
    most: dict[int, int] = {}
    for trail in trails:
        most[trail.match] = max(most.get(trail.match, 0), now.history.moves_undone(trail))
    return sum(most.values())
