"""What a table knows of «Скрытый код», read from one member's view."""

from collections.abc import Iterable, Iterator

from base.game import Standing
from engine.codenames.players import Player, Role, members
from engine.codenames.turns import Ending
from engine.codenames.view import AgeGate, Lobby, Over, Playing, View


def standing(view: View) -> Standing:
    stage, seated = view.stage, [player for player in view.players if player.seated]
    playing = stage if isinstance(stage, Playing) else None
    turn = playing.turn if playing else None
    team = members(view.players, turn.team) if turn else ()
    captain = _ids(player for player in team if player.role is Role.CAPTAIN)
    to_move = _ids(team) - captain if turn and turn.clue else captain
    everyone = (*view.players, *playing.departed) if playing else ()
    return Standing(
        step=view.step,
        phase="lobby" if isinstance(stage, Lobby) else "over" if isinstance(stage, Over) else "playing",
        seated=_ids(seated),
        side={player.id: player.team.value for player in seated if player.team},
        bots=_ids(player for player in view.players if player.bot),
        awaited=to_move if playing and not playing.pause else frozenset(),
        may_not_chat=captain,
        may_be_hushed=captain if turn and turn.clue else frozenset(),
        winners=_ids(members(view.players, stage.winner) if isinstance(stage, Over) and stage.winner else ()),
        moves=() if isinstance(stage, Lobby | AgeGate) else tuple(_moves(stage)),
        time_left=playing.time_left if playing and playing.ticking else None,
        stood_up=_ids(player for player in everyone if player.team) - _ids(seated),
    )


def _ids(players: Iterable[Player]) -> frozenset[str]:
    return frozenset(player.id for player in players)


def _moves(stage: Playing | Over) -> Iterator[str]:
    for turn in (*stage.past, stage.turn) if isinstance(stage, Playing) else stage.past:
        # A clue that a bot did not know is taken back, so the turn's first clue stands for them all.
        yield from turn.unknown[:1] or ([turn.clue.word] if turn.clue else [])
        yield from (str(guess.card) for guess in turn.guesses)
        if turn.ending is Ending.PASSED:
            yield "-"
