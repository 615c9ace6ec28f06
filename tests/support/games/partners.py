from dataclasses import replace

from engine.partners.moves import EndTurn, GiveClue, Mark, Open, Options

OPTIONS = (Options(), Options(9), Options(mission=11), Options(mission=12))
PEOPLE = range(2, 11)


def offered(view, who, rng):
    game, side = view.game, view.game.side_of(who)
    if side not in game.movers:
        return []
    if side == game.giver:
        return [GiveClue("ъмъ", rng.choice([2, 3, None]), (rng.randrange(25),))]
    card = rng.choice(game.open_to(side))
    return [Mark(card), Open(card), *[EndTurn()] * game.may_stop]


def disguise(state, who, rng):
    """Cards that nobody has guessed trade places on the keys, among those that look alike to `who`."""
    game = state.game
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
