"""Advice during a round, and a review after the match. Both go only by what the player knew.

That includes the earlier showdowns, and the habits that the other players showed in them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from bots.liars_dice import odds
from bots.liars_dice.master import Master
from bots.liars_dice.position import Choice, Position, as_move
from bots.liars_dice.reading import read
from engine.liars_dice.bids import FACES, Bid, Challenge, Move
from engine.liars_dice.scoring import cup_score, matches
from engine.liars_dice.table import Showdown, View, view_before

EVEN_ODDS = 0.5 - 1e-9  # so that rounding does not tip an exact half
SOUND_SHARE = 0.1  # a move that the master makes this often is no mistake
NOTABLE_COST = 0.1  # a smaller one is within the error of the estimate


class Reason(Enum):
    """Why a move is advised. The first five explain a challenge, and the rest a bid."""

    IMPOSSIBLE = "impossible"  # the standing bid cannot be true
    NO_RAISE = "no_raise"  # no higher bid exists
    UNLIKELY = "unlikely"  # the standing bid is more often false than true
    RAISES_WORSE = "raises_worse"  # it may be true, but every raise is more often false
    SUSPICIOUS = "suspicious"  # the odds favour it, but bidding like this is often a bluff
    CERTAIN = "certain"  # the player's own cup makes the bid true
    BLUFF = "bluff"  # the cup holds little of the face, and the bid hides what it does hold
    PURE_BLUFF = "pure_bluff"  # the bid cannot be true, and wins only if it is believed
    FOLLOWS = "follows"  # an opponent has named the face, and so probably holds it
    STRONG_FACE = "strong_face"  # the cup holds no face more often, and the odds are good
    LIKELY = "likely"  # the bid is true at least as often as not
    LEAST_RISK = "least_risk"  # it is not, but the other moves are worse


@dataclass(frozen=True)
class Advice:
    """The numbers are about the advised bid, or for a challenge about the standing one."""

    move: Move
    reason: Reason
    chance: float  # that the bid is true, by `odds.chance`
    held: int  # what the player's cup adds to its face, bonus included
    share: float  # how often the master makes this move here


@dataclass(frozen=True)
class Mistake:
    """Move `move` of round `round`, both counted from 0."""

    round: int
    move: int
    played: Move
    better: Advice
    cost: float  # by how much it raised the chance of losing a die in that round: an estimate, 0 to 1


def advise(view: View, master: Master) -> Advice:
    """The master's most frequent move in the viewer's place, so asking twice gives one answer."""
    mix = master.adapted(view)
    choice = max(mix, key=mix.__getitem__)
    bid = view.bids[-1] if choice is None else Bid(*choice)
    reason = _why_challenge(view, bid) if choice is None else _why_bid(view, bid)
    held = cup_score(view.hand, bid.face, view.party)
    return Advice(as_move(choice), reason, odds.chance(view, bid), held, mix[choice])


def is_bluff(view: View, bid: Bid) -> bool:
    """Whether the viewer's own cup gives `bid` no real support.

    That is so when the bid cannot be true, or when it is more often false than true and the cup holds less
    of its face than of another.
    """
    chance, held = odds.chance(view, bid), matches(view.hand, bid.face)
    return chance == 0 or (chance < EVEN_ODDS and any(matches(view.hand, face) > held for face in FACES))


def bluffs(showdown: Showdown) -> tuple[bool, ...]:
    """For each bid of a finished round, whether it was a bluff."""
    return tuple(is_bluff(view_before([showdown], 0, move), bid) for move, bid in enumerate(showdown.bids))


def review(rounds: Sequence[Showdown], seat: int, master: Master, limit: int = 3) -> tuple[Mistake, ...]:
    """The seat's costliest decisions, worst first. How the dice happened to lie plays no part."""
    mistakes = sorted(_mistakes(rounds, seat, master), key=lambda mistake: -mistake.cost)
    return tuple(mistakes[:limit])


def _mistakes(rounds: Sequence[Showdown], seat: int, master: Master) -> Iterator[Mistake]:
    for number, past in enumerate(rounds):
        moves: list[Move] = [*past.bids, Challenge()]
        for index, played in enumerate(moves):
            if past.speaker(index) == seat:
                view = view_before(rounds, number, index)
                if (cost := _cost(view, played, master)) >= NOTABLE_COST:
                    yield Mistake(number, index, played, advise(view, master), cost)


def _cost(view: View, played: Move, master: Master) -> float:
    choice: Choice = (played.quantity, played.face) if isinstance(played, Bid) else None
    mix = master.adapted(view)
    best = max(mix, key=mix.__getitem__)
    if choice == best or mix.get(choice, 0.0) >= SOUND_SHARE:
        return 0.0
    risks = master.risks(Position.of(view), read(view))

    def risk(choice: Choice) -> float:
        if choice is None:
            standing = odds.chance(view, view.bids[-1])
            return standing if standing in (0, 1) else risks[None]
        # A leap that the master never considers is taken to be challenged.
        return risks.get(choice, 1 - odds.chance(view, Bid(*choice)))

    return risk(choice) - risk(best)


def _why_challenge(view: View, standing: Bid) -> Reason:
    chance = odds.chance(view, standing)
    if chance == 0:
        return Reason.IMPOSSIBLE
    if not view.legal_bids:
        return Reason.NO_RAISE
    if chance < EVEN_ODDS:
        return Reason.UNLIKELY
    if all(odds.chance(view, bid) < EVEN_ODDS for bid in view.legal_bids):
        return Reason.RAISES_WORSE
    return Reason.SUSPICIOUS


def _why_bid(view: View, bid: Bid) -> Reason:
    chance, held = odds.chance(view, bid), matches(view.hand, bid.face)
    best_face = 0 < held == max(matches(view.hand, face) for face in FACES)
    backers = {seat for said, seat in zip(view.bids, view.bidders, strict=True) if said.face == bid.face}
    if chance == 1:
        return Reason.CERTAIN
    if chance == 0:
        return Reason.PURE_BLUFF
    if is_bluff(view, bid):
        return Reason.BLUFF
    if best_face and chance >= EVEN_ODDS:
        return Reason.STRONG_FACE
    if backers - {view.seat}:
        return Reason.FOLLOWS
    return Reason.LIKELY if chance >= EVEN_ODDS else Reason.LEAST_RISK
