"""The captain's tactics: what each wrong card costs, and how much the race allows it to risk."""

import math
from collections.abc import Generator
from dataclasses import astuple, dataclass
from random import Random

from bots.words import Lexicon, Teammate, choose_clue
from engine.codenames.actions import GiveClue
from engine.codenames.cards import Colour
from engine.codenames.options import Style
from engine.codenames.view import View


@dataclass(frozen=True)
class Nerve:
    """What a captain expects of a `Teammate`, and what a mistake costs, counted in agents found."""

    doubt: float
    weakest_fit: float
    rival: float
    assassin: float


NERVES = {
    Style.CAREFUL: Nerve(doubt=0.07, weakest_fit=0.35, rival=0.5, assassin=12),
    Style.BOLD: Nerve(doubt=0.06, weakest_fit=0.32, rival=0.4, assassin=6),
}
DESPERATE = Nerve(doubt=0.055, weakest_fit=0.31, rival=0.4, assassin=3)
# The worth of winning on this turn, by the agents that the other team still needs.
URGENCY = {1: 30, 2: 6, 3: 2}
# With more agents left than this, a last throw wins less often than the other team slips.
LONGEST_THROW = 4


def give_clue(lexicon: Lexicon, game: View, style: Style, rng: Random) -> Generator[None, None, GiveClue]:
    team = game.turn.team
    own_left, rivals_left = game.agents_left(team), game.agents_left(team.other)
    nerve = _under_pressure(NERVES[style], own_left, rivals_left)
    all_in = rivals_left == 1 and own_left <= LONGEST_THROW
    costs = {Colour.ASSASSIN: nerve.assassin, Colour.NEUTRAL: 0, team.other.colour: nerve.rival}
    if rivals_left == 1:
        costs[team.other.colour] = nerve.assassin  # Their last agent loses the game too.

    closed = {card.word: card.colour for card in game.cards if card.colour and not card.opened}
    turns = (*game.past, game.turn)
    clue = yield from choose_clue(
        lexicon,
        [word for word, colour in closed.items() if colour is team.colour],
        {word: costs[colour] for word, colour in closed.items() if colour is not team.colour},
        rng,
        said=[word for turn in turns for word in (*turn.unknown, turn.clue and turn.clue.word) if word],
        opened=[card.word for card in game.cards if card.opened],
        teammate=Teammate(nerve.doubt, nerve.weakest_fit),
        urgency=math.inf if all_in else URGENCY.get(rivals_left, 0),
    )
    words = [card.word for card in game.cards]
    return GiveClue(clue.word, len(clue.meant), tuple(map(words.index, clue.meant)))


def _under_pressure(nerve: Nerve, own_left: int, rivals_left: int) -> Nerve:
    """Safe play loses a race that the other team leads, and all the more when they are about to finish."""
    behind = own_left - rivals_left - 1  # Having the move is worth an agent.
    if rivals_left <= 2:
        behind += 3
    pressure = min(max(behind, 0), 5) / 5
    ends = zip(astuple(nerve), astuple(DESPERATE), strict=True)
    return Nerve(*(calm + pressure * (desperate - calm) for calm, desperate in ends))
