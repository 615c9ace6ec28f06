from dataclasses import replace

from engine.partners.game import ALLOWANCES
from engine.partners.room import ChooseSide, EndTurn, GiveClue, Mark, NewGame, Open, SetAllowance, Start
from tests.support.codenames import WORDS

PEOPLE = range(2, 7)


def offered(view, rng):
    room, game, side = view.room, view.room.game, view.side
    hosting = view.you == room.seating.members.host
    if game is None:
        return (
            [SetAllowance(rng.choice(ALLOWANCES)), ChooseSide(view.you, 1), Start(WORDS)] if hosting else []
        )
    if game.reveal:
        return [NewGame()] if hosting else []
    if side is not None and side == game.giver:
        return [GiveClue("намёк", rng.choice([0, 1, 2, None]), (rng.randrange(25),))]
    if side not in game.guessers:
        return []
    card = rng.choice(game.open_to(side))
    return [Mark(card), Open(card), *[EndTurn()] * bool(game.turn and game.turn.guesses)]


def disguise(state, who, rng):
    """Cards that nobody has guessed trade places on the keys, among those that look alike to `who`."""
    game = state.room.playing
    if game is None:
        return state
    side, guessed = game.side_of(who), {guess.card for guess in game.guesses}
    alike = {}
    for card in sorted(set(range(25)) - guessed):
        alike.setdefault(None if side is None else state.keys[side][card], []).append(card)
    moved = {
        card: other
        for cards in alike.values()
        for card, other in zip(cards, rng.sample(cards, len(cards)), strict=True)
    }
    keys = tuple(tuple(key[moved.get(card, card)] for card in range(25)) for key in state.keys)
    turns = zip(game.turns, state.meant, strict=True)
    meant = tuple(cards if turn.giver == side else (rng.randrange(25),) for turn, cards in turns)
    return replace(state, keys=keys, meant=meant)
