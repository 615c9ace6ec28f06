"""The partner's clues: as safe as the turns that are left allow."""

import math
from collections.abc import Generator, Sequence
from random import Random

from bots.words import Lexicon, Teammate, choose_clue
from engine.partners.game import Game, Meant
from engine.partners.keys import Key, Kind
from engine.partners.moves import GiveClue

# By the agents that each remaining clue must find: what is expected of the guesser, and an assassin's cost.
# A miss on a neutral card costs no more than the end of the turn, so it dares looser ties than a captain.
_NERVES = (
    (1.0, Teammate(), 16),
    (1.4, Teammate(weakest_fit=0.41), 12),
    (math.inf, Teammate(doubt=0.065, weakest_fit=0.37), 8),
)


def give_clue(
    lexicon: Lexicon, game: Game, side: int, key: Key, meant: Sequence[Meant], rng: Random
) -> Generator[None, None, GiveClue]:
    """`meant` has the cards of this side's earlier clues."""
    in_play = game.open_to(1 - side)
    agents = [card for card in in_play if key[card] is Kind.AGENT]
    clues_left = game.turns_left if 1 - side in game.spent else math.ceil(game.turns_left / 2)
    _, teammate, assassin = next(nerve for nerve in _NERVES if len(agents) / clues_left <= nerve[0])
    least = min(game.terms.least, len(agents))
    if clues_left == 1:
        # Overtime needs a clue for every agent, and those that were pointed at before have one.
        turns = zip(game.turns, meant, strict=True)
        hinted = {card for turn, cards in turns if not turn.void for card in cards}
        agents = [card for card in agents if card not in hinted] or agents
    costs = {
        Kind.NEUTRAL: 0 if game.misses_left is None else assassin / (1 + game.misses_left) ** 2,
        Kind.ASSASSIN: assassin,
    }
    clue = yield from choose_clue(
        lexicon,
        [game.words[card] for card in agents],
        {game.words[card]: costs[key[card]] for card in in_play if key[card] in costs},
        rng,
        said=[turn.word for turn in game.turns if turn.word],
        opened=game.words,
        teammate=teammate,
        urgency=math.inf if clues_left == 1 or len(agents) == least > 1 else 0,
        least=least,
        longest=game.terms.letters,
    )
    return GiveClue(clue.word, max(least, len(clue.meant)), tuple(map(game.words.index, clue.meant)))
