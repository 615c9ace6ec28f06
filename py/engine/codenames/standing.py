"""What the room knows of a match, read from any view of it."""

from base.game import Seat, Standing
from engine.codenames.view import View


def standing(view: View) -> Standing:
    seats = tuple(Seat(each.id, each.team.number, each.captain) for each in view.players)
    turn = view.turn
    position = (view.words, len(view.past), turn.clue is None, len(turn.guesses), view.is_over)
    if view.is_over:
        winners = frozenset(each.id for each in view.players if each.team is view.winner)
        return Standing(seats, position, winners=winners)
    captains = [each for each in view.players if each.captain]
    bound = frozenset(each.id for each in captains if each.team is turn.team)
    return Standing(
        seats,
        position,
        awaited=frozenset(each.id for each in view.movers),
        anyone=True,
        # A captain who may speak can have the key on their own phone, and need not touch a shared screen.
        private=turn.clue is None and not view.may_be_spoken,
        secrets={each.id: "key" for each in captains},
        tied={each.id: each.team.number for each in view.former},
        stand_ins=frozenset(filter(None, [view.stand_in])),
        may_not_chat=bound,
        may_be_hushed=bound if turn.clue else frozenset(),
        time_left=None if view.pause else view.time_left,
        wants_words=int(view.swapping is not None),
    )
