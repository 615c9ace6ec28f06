"""The captain: shortlist words near its own cards, then pick the one that a teammate would gain most by."""

import math
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from bots.codenames.kinship import akin
from bots.codenames.lexicon import NEAR, Entry, Lexicon
from engine.codenames.actions import GiveClue
from engine.codenames.cards import Colour
from engine.codenames.clue import same_word
from engine.codenames.players import Style
from engine.codenames.view import Playing

SHORTLIST = 100
CLUES_PER_SLICE = 25
MOST_MEANT = 4

# A teammate picks a card with odds of exp(fit / DOUBT): they do not see words quite as the lexicon does.
DOUBT = 0.075
PLAIN_FIT = 0.65  # A closer tie is no plainer.
STRAY_FIT = 0.05  # Any card may remind someone of the clue, however far the lexicon puts it.
RARITY_COST = 0.15  # What the rarest of the captain's words loses to the commonest.
WHIM = 0.03  # Chance decides between clues this close.


@dataclass(frozen=True)
class Nerve:
    """The weakest tie worth meaning, and what each mistake costs, counted in agents found."""

    weakest_fit: float
    neutral: float
    rival: float
    assassin: float


NERVES = {
    Style.CAREFUL: Nerve(weakest_fit=0.30, neutral=0.5, rival=1.2, assassin=20),
    Style.BOLD: Nerve(weakest_fit=0.25, neutral=0.1, rival=0.7, assassin=9),
}


@dataclass(frozen=True)
class Plan:
    value: float
    meant: tuple[int, ...]


def give_clue(lexicon: Lexicon, game: Playing, style: Style, rng: Random) -> Generator[None, None, GiveClue]:
    team = game.turn.team
    nerve = _under_pressure(NERVES[style], game.agents_left(team), game.agents_left(team.other))
    cards = {index: lexicon.find(card.word) for index, card in enumerate(game.cards) if not card.opened}
    own = [index for index in cards if game.cards[index].colour is team.colour]
    prices = {Colour.NEUTRAL: nerve.neutral, Colour.ASSASSIN: nerve.assassin, team.other.colour: nerve.rival}
    costs = {index: prices[colour] for index in cards if (colour := game.cards[index].colour) in prices}

    promise: Counter[int] = Counter()
    for card in filter(None, (cards[index] for index in own)):
        yield
        for row, fit in lexicon.clues_near(card.row).items():
            promise[row] += round(100 * max(0, min(fit, PLAIN_FIT) - NEAR))
    shortlist = [row for row, _ in promise.most_common(SHORTLIST)]

    # The commonest words are the last resort, for a board with no agent that the lexicon knows.
    for rows in (shortlist, islice(_sayable(lexicon, game, range(len(lexicon.clues))), SHORTLIST)):
        plans: dict[int, Plan] = {}
        for row in rows:
            if len(plans) % CLUES_PER_SLICE == 0:
                yield
            plan = _plan(_fits(lexicon.entry(row), cards), own, costs, nerve.weakest_fit)
            taste = rng.uniform(0, WHIM) - RARITY_COST * row / len(lexicon.clues)
            plans[row] = replace(plan, value=plan.value + taste)
        yield
        for row in _sayable(lexicon, game, sorted(plans, key=lambda row: -plans[row].value)):
            return GiveClue(lexicon.clues[row], len(plans[row].meant), plans[row].meant)
    raise AssertionError("no board rules out thousands of words")


def _under_pressure(nerve: Nerve, own_left: int, rivals_left: int) -> Nerve:
    """Safe play loses a race that the other team leads, and all the more when they are about to finish."""
    behind = own_left - rivals_left - 1  # Having the move is worth an agent.
    if rivals_left <= 2:
        behind += 3
    pressure = min(max(behind, 0), 5) / 5
    ease = 1 - 0.7 * pressure
    return Nerve(
        nerve.weakest_fit - 0.08 * pressure, nerve.neutral * ease, nerve.rival, nerve.assassin * ease
    )


def _fits(clue: Entry, cards: Mapping[int, Entry | None]) -> dict[int, float]:
    return {index: card.fit(clue) if card else 0.0 for index, card in cards.items()}


def _plan(fits: Mapping[int, float], own: list[int], costs: Mapping[int, float], weakest_fit: float) -> Plan:
    """The best number to give with a clue, and the agents that it is expected to win less the mistakes."""
    wrong_odds = {index: math.exp(max(fits[index], STRAY_FIT) / DOUBT) for index in costs}
    wrong = sum(wrong_odds.values())
    loss = sum(odds * costs[index] for index, odds in wrong_odds.items())
    targets = sorted(own, key=lambda index: -fits[index])[:MOST_MEANT]
    odds = [math.exp(min(fits[index], PLAIN_FIT) / DOUBT) for index in targets]

    value, still_going, count = 0.0, 1.0, 0
    for target in targets:
        right = sum(odds[count:])
        gain = still_going * (right - loss) / (right + wrong)
        if count and (gain <= 0 or fits[target] < weakest_fit):
            break
        value += gain
        still_going *= right / (right + wrong)
        count += 1
    return Plan(value, tuple(targets[:count]))


def _sayable(lexicon: Lexicon, game: Playing, rows: Iterable[int]) -> Iterator[int]:
    """Leaves out the board's words, and kin of the closed cards and of the clues already given."""
    turns = (*game.past, game.turn)
    said = [turn.clue.word for turn in turns if turn.clue] + [word for turn in turns for word in turn.unknown]
    avoided = game.closed_words + said[-len(game.cards) :]
    taken = said + [card.word for card in game.cards]
    for row in rows:
        clue = lexicon.clues[row]
        if not any(same_word(clue, word) for word in taken) and not any(
            akin(lexicon, clue, word) for word in avoided
        ):
            yield row
