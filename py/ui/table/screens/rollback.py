"""Whether the game has gone backwards for this player: under a new host, or one who lost a save."""

from itertools import takewhile

from net.events import Seen


def abandoned(kept: Seen | None, old: Seen, new: Seen) -> Seen | None:
    """The furthest view that `new` does not follow from, if there is one. `kept` is the previous answer.

    It can turn back to None: a move that the host missed is often sent again a moment later.
    """
    if kept and _same_match(old, new) and (moves_undone(kept, new) or _is_lost(kept, new)):
        return kept
    return old if moves_undone(old, new) or _is_lost(old, new) else None


def moves_undone(old: Seen, new: Seen) -> int:
    """Counted within one match only."""
    if not _same_match(old, new):
        return 0
    before = old.standing.moves
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(before, new.standing.moves, strict=False))
    return len(before) - len(list(shared))


def _is_lost(old: Seen, new: Seen) -> bool:
    """The match is gone, and not because it was played to its end or its own host left it."""
    if old.standing.phase == "lobby" or _same_match(old, new) or new.evening.scored == old.evening.match:
        return False
    host_changed = (old.roster.host, old.takeovers) != (new.roster.host, new.takeovers)
    ended_long_ago = old.standing.phase == "over" and (new.evening.scored or 0) > old.evening.match
    return (host_changed and not ended_long_ago) or not new.moment.is_after(old.moment)


def _same_match(old: Seen, new: Seen) -> bool:
    first, second = (
        (each.evening.game, each.evening.match, each.standing.phase == "lobby") for each in (old, new)
    )
    return first == second
