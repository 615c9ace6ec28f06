"""Whether the evening has gone backwards for this player: under a new host, or one who lost a save."""

from base.evening import Trail
from net.events import Seen


def abandoned(kept: Seen | None, old: Seen, new: Seen) -> Seen | None:
    """The furthest view that `new` does not follow from, if there is one. `kept` is the previous answer.

    It can turn back to None: a move that the host missed is often sent again a moment later.
    """
    if kept and _same_match(old, new) and _is_set_back(kept, new):
        return kept
    return old if _is_set_back(old, new) else None


def moves_undone(old: Seen, new: Seen) -> int:
    """In the matches that both know of, whether or not they are over."""
    now = _trails(new)
    return sum(trail.moves_not_in(now[key]) for key, trail in _trails(old).items() if key in now)


def is_match_lost(old: Seen, new: Seen) -> bool:
    """Whether a match is gone, though it was neither played to its end nor ended by its host."""
    return any(new.evening.would_recall(match) for match, _ in _trails(old).keys() - _trails(new).keys())


def _is_set_back(old: Seen, new: Seen) -> bool:
    return moves_undone(old, new) > 0 or is_match_lost(old, new)


def _trails(seen: Seen) -> dict[tuple[int, str], Trail]:
    evening, standing = seen.evening, seen.standing
    current = () if standing.phase == "lobby" else (evening.trail(standing.moves),)
    return {(trail.match, trail.game): trail for trail in (*evening.past, *current)}


def _same_match(old: Seen, new: Seen) -> bool:
    first, second = (
        (each.evening.game, each.evening.match, each.standing.phase == "lobby") for each in (old, new)
    )
    return first == second
