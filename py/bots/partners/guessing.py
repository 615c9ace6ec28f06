"""The partner's guesses: what the clues point at, weighed by what its own key says of the other."""

from collections.abc import Iterator
from typing import NamedTuple

from bots.words import Lexicon, chances, understand
from bots.words.lexicon import Entry
from bots.words.reading import CLEAR_FIT, ENDLESS, FADING
from engine.partners.game import Game, Turn
from engine.partners.keys import Key, Kind, unplaced
from engine.partners.moves import EndTurn, Open, Puzzled

# A neutral card ends the turn just as stopping does, so an assassin is the real reason to stop.
ASSASSIN_COST = 4  # in agents
WORTH_A_TRY = 0.35
SURE_IN_OVERTIME = 0.6


class Odds(NamedTuple):
    """Of one card, on the other side's key."""

    agent: float
    assassin: float


def respond(
    lexicon: Lexicon, game: Game, side: int, key: Key, *, patient: bool
) -> Open | EndTurn | Puzzled | None:
    """In overtime a `patient` bot that is unsure lets the other side go first."""
    turn = game.turn
    if turn and not turn.guesses and not _understand(lexicon, game, turn):
        return Puzzled()
    odds = weigh(lexicon, game, side, key)
    if turn is None:
        card = max(odds, key=lambda card: odds[card].agent)
        waits = patient and len(game.guessers) > 1 and odds[card].agent < SURE_IN_OVERTIME
        return None if waits else Open(card)
    # A guess may be owed, however poor. After the giver's last clue, a miss costs less now than in overtime.
    if not game.may_stop or game.turns_left <= (1 if side in game.spent else 2):
        return Open(max(odds, key=lambda card: odds[card].agent - odds[card].assassin))
    deadly = {card: 1 - each.agent if game.misses_left == 0 else each.assassin for card, each in odds.items()}
    worth = {card: each.agent - ASSASSIN_COST * deadly[card] for card, each in odds.items()}
    likely = [card for card in odds if odds[card].agent >= WORTH_A_TRY and worth[card] > 0]
    owed = any(count for _, _, count in _leads(lexicon, game, side))
    return Open(max(likely, key=worth.__getitem__)) if likely and owed else EndTurn()


def weigh(lexicon: Lexicon, game: Game, side: int, key: Key) -> dict[int, Odds]:
    """For each card that this side may still guess."""
    rows = unplaced(key, game.known(1 - side))
    prior = {
        card: Odds(*(rows[key[card]][kind] / rows[key[card]].total() for kind in (Kind.AGENT, Kind.ASSASSIN)))
        for card in game.open_to(side)
    }
    agents = sum(each.agent for each in prior.values())
    places = {game.words[card]: card for card, each in prior.items() if each.agent}
    meant, warned = dict.fromkeys(prior, 0.0), dict.fromkeys(prior, 0.0)
    for turn, clue, owed in _leads(lexicon, game, side):
        for word, chance in chances(lexicon, clue, places, owed or 1).items():
            card = places[word]
            if owed:
                trust = 1 if turn is game.turn else FADING
                meant[card] += (
                    (1 - meant[card]) * trust * _scaled(chance, prior[card].agent * len(prior) / agents)
                )
            else:
                warned[card] = max(warned[card], chance)
    unhinted = max(0.0, 1 - sum(meant.values()) / agents)  # the share of agents that no clue points at
    odds = {}
    for card, (agent, assassin) in prior.items():
        chance = (meant[card] + (1 - meant[card]) * _scaled(agent, unhinted)) * (1 - warned[card])
        odds[card] = Odds(chance, (1 - chance) * assassin / (1 - agent) if assassin else 0)
    return odds


def _scaled(chance: float, factor: float) -> float:
    """The chance after its odds are multiplied."""
    return chance if chance == 1 else chance * factor / (chance * factor + 1 - chance)


def _leads(lexicon: Lexicon, game: Game, side: int) -> Iterator[tuple[Turn, Entry, int]]:
    """The other side's clues that still mean some cards, with how many. One with 0 warns off its cards."""
    for place, turn in enumerate(game.turns):
        clue = _understand(lexicon, game, turn) if turn.giver != side and not turn.is_free else None
        if clue is None:
            continue
        later = [*(guess for each in game.turns[place + 1 :] for guess in each.guesses), *game.overtime]
        cards = (lexicon.find(game.words[guess.card]) for guess in later if guess.kind is Kind.AGENT)
        found = turn.found + sum(card.fit(clue) >= CLEAR_FIT for card in cards if card)
        owed = (ENDLESS if turn.number is None else turn.number) - found
        if owed > 0 or turn.number == 0:
            yield turn, clue, max(owed, 0)


def _understand(lexicon: Lexicon, game: Game, turn: Turn) -> Entry | None:
    return understand(lexicon, turn.word, game.words) if turn.word else None
