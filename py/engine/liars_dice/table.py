"""What people at the table can see: the bids, the opened cups, and one player's view."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.liars_dice.bids import FACES, MAX_SEATS, MIN_SEATS, STARTING_DICE, Bid, legal_bids, objection
from engine.liars_dice.scoring import Cup, cup_score

NO_SEAT = -1  # a spectator's


def first_in(seat: int, counts: Sequence[int]) -> int:
    """`seat` itself if it still has dice, or else the next one that has."""
    following = ((seat + step) % len(counts) for step in range(len(counts)))
    return next(other for other in following if counts[other])


def seat_to_speak(opener: int, counts: Sequence[int], bids_made: int) -> int:
    live = [seat for seat, count in enumerate(counts) if count]
    return live[(live.index(opener) + bids_made) % len(live)]


def dice_counts(cups: Sequence[Cup]) -> tuple[int, ...]:
    return tuple(map(len, cups))


def check_round(cups: Sequence[Cup], opener: int, bids: Sequence[Bid]) -> None:
    """Raise ValueError unless play could have led to this round."""
    counts = dice_counts(cups)
    if not MIN_SEATS <= len(cups) <= MAX_SEATS or sum(map(bool, counts)) < MIN_SEATS:
        raise ValueError("a round needs two to six players")
    if max(counts) > STARTING_DICE or any(die not in FACES for cup in cups for die in cup):
        raise ValueError("no such cup")
    if opener not in range(len(cups)) or not counts[opener]:
        raise ValueError("the opener has no dice")
    if any(objection(bid, standing, counts) for standing, bid in zip((None, *bids), bids, strict=False)):
        raise ValueError("the bids break the rules")


@dataclass(frozen=True)
class Showdown:
    """A finished round: its last bid was challenged and all its cups were opened."""

    cups: tuple[Cup, ...]
    opener: int
    bids: tuple[Bid, ...]
    party: bool

    def __post_init__(self) -> None:
        check_round(self.cups, self.opener, self.bids)
        if not self.bids:
            raise ValueError("there was no bid to challenge")

    @cached_property
    def counts(self) -> tuple[int, ...]:
        return dice_counts(self.cups)

    def speaker(self, move: int) -> int:
        """Who made the round's move number `move`, from 0. The challenge is the last move."""
        return seat_to_speak(self.opener, self.counts, move)

    @property
    def bid(self) -> Bid:
        return self.bids[-1]

    @cached_property
    def bidder(self) -> int:
        return self.speaker(len(self.bids) - 1)

    @cached_property
    def challenger(self) -> int:
        return self.speaker(len(self.bids))

    def total_for(self, face: int) -> int:
        return sum(cup_score(cup, face, self.party) for cup in self.cups)

    @cached_property
    def total(self) -> int:
        return self.total_for(self.bid.face)

    @property
    def bid_holds(self) -> bool:
        return self.total >= self.bid.quantity

    @cached_property
    def loser(self) -> int:
        return self.challenger if self.bid_holds else self.bidder

    @cached_property
    def counts_after(self) -> tuple[int, ...]:
        loser = self.loser
        return tuple(count - (seat == loser) for seat, count in enumerate(self.counts))


def follows(before: Showdown, counts: Sequence[int], opener: int) -> bool:
    """Whether a round may be the next one. Any of the players may have left in between."""
    kept = all(count in (0, had) for count, had in zip(counts, before.counts_after, strict=True))
    return kept and opener == first_in(before.loser, counts)


@dataclass(frozen=True)
class View:
    """All that one seat knows. Tuples that go by seat keep the seats that are out.

    Once the cups are open `turn` is None, and `hand`, `opener` and `bids` are those of `rounds[-1]`,
    while `counts` already lacks the lost die.
    """

    seat: int
    party: bool
    hand: Cup
    counts: tuple[int, ...]
    opener: int
    bids: tuple[Bid, ...]
    turn: int | None
    rounds: tuple[Showdown, ...] = ()

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1] if self.bids else None

    @property
    def showdown(self) -> Showdown | None:
        return self.rounds[-1] if self.rounds and self.turn is None else None

    @cached_property
    def bidders(self) -> tuple[int, ...]:
        """The seat behind each of `bids`."""
        counts = self.showdown.counts if self.showdown else self.counts
        return tuple(seat_to_speak(self.opener, counts, move) for move in range(len(self.bids)))

    @property
    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids that this seat may make now, lowest first."""
        return legal_bids(self.standing, self.counts) if self.turn == self.seat else ()

    @property
    def may_challenge(self) -> bool:
        return self.turn == self.seat and bool(self.bids)

    @property
    def winner(self) -> int | None:
        live = [seat for seat, count in enumerate(self.counts) if count]
        return live[0] if len(live) == 1 else None

    @property
    def places(self) -> dict[int, int]:
        """The final place, from 1, of each seat that is out or has won."""
        order = sorted(
            (seat for seat, count in enumerate(self.counts) if not count),
            key=lambda seat: sum(bool(it.counts[seat]) + bool(it.counts_after[seat]) for it in self.rounds),
        )
        if self.winner is not None:
            order.append(self.winner)
        return {seat: len(self.counts) - index for index, seat in enumerate(order)}


def view_before(rounds: Sequence[Showdown], number: int, move: int) -> View:
    """What the player saw who was about to make move `move` of round `number`, both from 0."""
    past = rounds[number]
    seat = past.speaker(move)
    return View(
        seat=seat,
        party=past.party,
        hand=past.cups[seat],
        counts=past.counts,
        opener=past.opener,
        bids=past.bids[:move],
        turn=seat,
        rounds=tuple(rounds[:number]),
    )
