"""What a change of host has cost this player. When a split table joins up, only one half's moves stay."""

from itertools import takewhile

from engine.codenames.turns import Ending
from engine.codenames.view import Over, Playing, View
from ui.games.codenames.memory import board_of


def abandoned(kept: View | None, old: View, new: View) -> View | None:
    """The last view from an earlier host, for as long as `new` does not follow from it.

    `kept` is the previous answer. A move that the new host missed is often sent again a moment later.
    """
    if old.host != new.host:
        kept = kept or old
    elif board_of(new) != board_of(old):
        return None
    if kept is None:
        return None
    game_lost = isinstance(kept.stage, Playing) and board_of(kept) != board_of(new)
    return kept if game_lost or moves_undone(kept, new) else None


def moves_undone(old: View, new: View) -> int:
    """Counted on one board only."""
    if board_of(old) != board_of(new):
        return 0
    before = _moves(old)
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(before, _moves(new), strict=False))
    return len(before) - len(list(shared))


def _moves(view: View) -> list[object]:
    stage = view.stage
    if not isinstance(stage, Playing | Over):
        return []
    moves: list[object] = []
    for turn in (*stage.past, stage.turn) if isinstance(stage, Playing) else stage.past:
        moves += [(turn.clue.word, turn.clue.number)] if turn.clue else []
        moves += [guess.card for guess in turn.guesses]
        moves += [turn.ending] if turn.ending is Ending.PASSED else []
    return moves
