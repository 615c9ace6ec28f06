"""The captain: shortlist words near its own cards, then pick the one that a teammate would gain most by."""

import heapq
import math
from collections import Counter
from collections.abc import Generator
from dataclasses import astuple, dataclass
from itertools import islice
from random import Random

from bots.words.kinship import akin
from bots.words.lexicon import NEAR, Entry, Lexicon
from engine.codenames.actions import GiveClue
from engine.codenames.cards import Colour
from engine.codenames.players import Style
from engine.codenames.view import Playing
from engine.words.compare import same_word

SHORTLIST = 90  # The words nearest to its agents taken together,
FAVOURITES = 4  # and those nearest to each.
CLUES_PER_SLICE = 25
MOST_MEANT = 4

PLAIN_FIT = 0.72  # A closer tie is no plainer.
OWN_LINKS = 0.3  # A dictionary's link counts in part for an agent, but in full as a danger.
ASSASSIN_MARGIN = 0.06  # The assassin is taken to be this much nearer than it looks.
# People agree on what a common word brings to mind, so its ties to agents count for more than a rare one's.
COMMONEST_TRUST, RAREST_TRUST = 1.17, 0.84
WHIM = 0.03  # Chance decides between clues this close.


@dataclass(frozen=True)
class Nerve:
    """What a captain expects of a teammate, and what a mistake costs, counted in agents found.

    The teammate picks a card with odds of exp(fit / doubt), and sees no tie below `weakest_fit`.
    """

    doubt: float
    weakest_fit: float
    rival: float
    assassin: float


NERVES = {
    Style.CAREFUL: Nerve(doubt=0.07, weakest_fit=0.295, rival=0.1, assassin=18),
    Style.BOLD: Nerve(doubt=0.055, weakest_fit=0.295, rival=0.1, assassin=6),
}
DESPERATE = Nerve(doubt=0.04, weakest_fit=0.28, rival=0.1, assassin=2)


@dataclass(frozen=True)
class Idea:
    """A clue, and its fits to the nearest agents, nearest first. Only the first `seen` may be meant."""

    clue: Entry
    fits: list[tuple[float, int]]
    seen: int
    whim: float

    @property
    def ceiling(self) -> float:
        return self.seen + self.whim


@dataclass(frozen=True)
class Plan:
    value: float
    meant: tuple[int, ...]


@dataclass(frozen=True)
class Danger:
    card: Entry | None
    cost: float
    margin: float


@dataclass(frozen=True)
class Position:
    """The closed cards. One that the lexicon does not know is None."""

    agents: dict[int, Entry | None]
    dangers: list[Danger]


def give_clue(lexicon: Lexicon, game: Playing, style: Style, rng: Random) -> Generator[None, None, GiveClue]:
    team = game.turn.team
    nerve = _under_pressure(NERVES[style], game.agents_left(team), game.agents_left(team.other))
    position = _position(lexicon, game, nerve)

    promise: Counter[int] = Counter()
    favourites: list[int] = []
    for card in filter(None, position.agents.values()):
        yield
        near = lexicon.clues_near(card.row)
        favourites += heapq.nlargest(FAVOURITES, near, key=near.__getitem__)
        for row, fit in near.items():
            promise[row] += round(100 * max(0, min(fit, PLAIN_FIT) - NEAR))
    promising = heapq.nlargest(SHORTLIST, promise, key=lambda row: promise[row] * _trust(lexicon, row) ** 2)
    shortlist = dict.fromkeys([*favourites, *promising])

    # The commonest words are the last resort, for a board with no agent that the lexicon knows.
    commonest = (row for row in range(len(lexicon.clues)) if _is_sayable(lexicon, game, row))
    for rows in (shortlist, islice(commonest, SHORTLIST)):
        ideas: list[Idea] = []
        for row in rows:
            if len(ideas) % CLUES_PER_SLICE == 0:
                yield
            ideas.append(_idea(lexicon.entry(row), position, nerve, rng))
        if clue := (yield from _best_clue(lexicon, game, ideas, position, nerve)):
            return clue
    raise AssertionError("no board rules out thousands of words")


def _best_clue(
    lexicon: Lexicon, game: Playing, ideas: list[Idea], position: Position, nerve: Nerve
) -> Generator[None, None, GiveClue | None]:
    """Weighing the dangers is the slow part, so an idea that could not win even without any is spared it."""
    best, best_value = None, -math.inf
    for count, idea in enumerate(sorted(ideas, key=lambda idea: -idea.ceiling)):
        if idea.ceiling <= best_value:
            break
        if count % CLUES_PER_SLICE == 0:
            yield
        row = idea.clue.row
        plan = _plan(idea, _trust(lexicon, row), position, nerve)
        if plan.value > best_value and _is_sayable(lexicon, game, row):
            best, best_value = GiveClue(lexicon.clues[row], len(plan.meant), plan.meant), plan.value
    return best


def _trust(lexicon: Lexicon, row: int) -> float:
    return COMMONEST_TRUST + (RAREST_TRUST - COMMONEST_TRUST) * row / len(lexicon.clues)


def _position(lexicon: Lexicon, game: Playing, nerve: Nerve) -> Position:
    team = game.turn.team
    position = Position({}, [])
    for index, card in enumerate(game.cards):
        if card.opened:
            continue
        entry = lexicon.find(card.word)
        if card.colour is team.colour:
            position.agents[index] = entry
        elif card.colour is Colour.ASSASSIN:
            position.dangers.append(Danger(entry, nerve.assassin, ASSASSIN_MARGIN))
        else:
            position.dangers.append(Danger(entry, nerve.rival if card.colour is team.other.colour else 0, 0))
    return position


def _under_pressure(nerve: Nerve, own_left: int, rivals_left: int) -> Nerve:
    """Safe play loses a race that the other team leads, and all the more when they are about to finish."""
    behind = own_left - rivals_left - 1  # Having the move is worth an agent.
    if rivals_left <= 2:
        behind += 3
    pressure = min(max(behind, 0), 5) / 5
    ends = zip(astuple(nerve), astuple(DESPERATE), strict=True)
    return Nerve(*(calm + pressure * (desperate - calm) for calm, desperate in ends))


def _idea(clue: Entry, position: Position, nerve: Nerve, rng: Random) -> Idea:
    agents = position.agents
    fits = [(card.fit(clue, OWN_LINKS) if card else 0.0, index) for index, card in agents.items()]
    nearest = sorted(fits, reverse=True)[:MOST_MEANT]
    seen = 1
    for fit, index in nearest[1:]:
        # People do see a dictionary's link, so here it counts in full.
        if not (card := agents[index]) or fit + (1 - OWN_LINKS) * card.bonus(clue) < nerve.weakest_fit:
            break
        seen += 1
    return Idea(clue, nearest, seen, rng.uniform(0, WHIM))


def _plan(idea: Idea, trust: float, position: Position, nerve: Nerve) -> Plan:
    """The best number to give with a clue, and the agents that it is expected to win, less the mistakes."""
    dangers = [
        ((danger.card.fit(idea.clue) if danger.card else 0) + danger.margin, danger.cost)
        for danger in position.dangers
    ]
    wrong, loss = _odds_and_cost(dangers, nerve.doubt)
    odds = [math.exp(min(trust * fit, PLAIN_FIT) / nerve.doubt) for fit, _ in idea.fits]

    value, still_going, count = idea.whim, 1.0, 0
    while count < idea.seen:
        right = sum(odds[count:])
        success = right / (right + wrong)
        gain = success - (1 - success) * loss
        if count and gain <= 0:
            break
        value += still_going * gain
        still_going *= success
        count += 1
    return Plan(value, tuple(index for _, index in idea.fits[:count]))


def _odds_and_cost(dangers: list[tuple[float, float]], doubt: float) -> tuple[float, float]:
    """The odds of picking any of the wrong cards, and the mean cost of such a pick."""
    odds = [math.exp(fit / doubt) for fit, _ in dangers]
    total = sum(odds)
    return total, sum(share * cost for share, (_, cost) in zip(odds, dangers, strict=True)) / total


def _is_sayable(lexicon: Lexicon, game: Playing, row: int) -> bool:
    """Not one of the board's words, nor kin of a closed card or of a clue already given."""
    clue, turns = lexicon.clues[row], (*game.past, game.turn)
    said = [turn.clue.word for turn in turns if turn.clue] + [word for turn in turns for word in turn.unknown]
    if any(same_word(clue, word) for word in said + [card.word for card in game.cards]):
        return False
    return not any(akin(lexicon, clue, word) for word in game.closed_words + said[-len(game.cards) :])
