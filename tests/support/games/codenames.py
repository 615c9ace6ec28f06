from dataclasses import replace

from base.game import HOST
from engine.codenames.actions import EndTurn, Forfeit, GiveClue, Mark, Open, SayClue, SetPaused, SwapWord
from engine.codenames.options import Options, Timers

OPTIONS = (Options(), Options(Timers(90, 60), spoken_clues=False))
PEOPLE = range(4, 11)


def offered(view, who, rng):
    if who == HOST:
        if view.pause:
            return [Forfeit() if view.short_teams else SetPaused(False)]
        return [SwapWord(rng.randrange(25))] * (view.is_unplayed and rng.random() < 0.2)
    if view.player(who) not in view.movers:
        return []
    if view.turn.clue is None:
        number = rng.choice([0, 1, 2, None])
        return [GiveClue("квазислово", number, (rng.randrange(25),)), *[SayClue(number)] * view.may_be_spoken]
    closed = [n for n, card in enumerate(view.cards) if not card.opened]
    # The assassin would often end a match before everyone has had a move.
    opening = [Open(card) for card in rng.sample(closed, min(3, len(closed)))] if view.past[1:] else []
    return [Mark(rng.choice(closed), True), *opening, EndTurn()]


def disguise(state, who, rng):
    game, player = state.game, state.game.player(who)
    if game.is_over or (player and player.captain):
        return state
    closed = [card.colour for card in game.cards if not card.opened]
    rng.shuffle(closed)
    cards = tuple(card if card.opened else replace(card, colour=closed.pop()) for card in game.cards)
    *past, turn = (replace(it, clue=it.clue and replace(it.clue, meant=(1, 2))) for it in game.turns)
    return replace(state, game=replace(game, cards=cards, past=tuple(past), turn=turn))
