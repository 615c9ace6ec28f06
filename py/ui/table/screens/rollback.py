"""What a change of host has cost this player. When a split table joins up, only one half's moves stay."""

from itertools import takewhile

from net.events import Seen


def abandoned(kept: Seen | None, old: Seen, new: Seen) -> Seen | None:
    """The last word of an earlier host, for as long as `new` does not follow from it.

    `kept` is the previous answer. A move that the new host missed is often sent again a moment later.
    """
    if old.roster.host != new.roster.host:
        kept = kept or old
    elif not _same_match(old, new):
        return None
    if kept is None:
        return None
    game_lost = kept.standing.in_game and not _same_match(kept, new)
    return kept if game_lost or moves_undone(kept, new) else None


def moves_undone(old: Seen, new: Seen) -> int:
    """Counted within one match only."""
    if not _same_match(old, new):
        return 0
    before = old.standing.moves
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(before, new.standing.moves, strict=False))
    return len(before) - len(list(shared))


def _same_match(old: Seen, new: Seen) -> bool:
    in_lobby = (seen.standing.phase == "lobby" for seen in (old, new))
    return old.evening.match == new.evening.match and len(set(in_lobby)) == 1
