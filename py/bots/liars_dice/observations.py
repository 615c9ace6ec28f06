"""What the opened cups have shown of a player's habits, in counts that the player can check."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum
from math import comb

from bots.liars_dice.decisions import Decision, decisions
from bots.liars_dice.styles import Pick, Stage
from engine.liars_dice.bids import WILD
from engine.liars_dice.table import View

COINCIDENCE = 0.05  # a count is noticed if a player without the habit would reach it no more often than this


class Habit(Enum):
    """Each comment says what is counted, and out of what."""

    FALSE_FIRST_BID = "false_first_bid"  # named the cup's rarest face, of their first bids in a round
    FALSE_RAISES = "false_raises"  # the same, of their later bids
    HONEST_BIDS = "honest_bids"  # named the cup's commonest face, of their bids
    SAME_FACE = "same_face"  # kept the standing face, of their raises
    EARLY_CHALLENGES = "early_challenges"  # challenged, of the bids they faced that were likely but not sure
    LATE_CHALLENGES = "late_challenges"  # raised, of the unlikely bids that they faced
    JUMPS = "jumps"  # bid more than the face needed, of their bids
    SMALL_STEPS = "small_steps"  # bid the least that the face needed, of their bids


@dataclass(frozen=True)
class Observation:
    """The player showed `habit` so many `times`, out of so many `chances`."""

    habit: Habit
    times: int
    chances: int


def observe(view: View, seat: int, stood_in: Collection[tuple[int, int]] = ()) -> tuple[Observation, ...]:
    """The habits that `seat` has shown in the finished rounds, clearest first. Any viewer gets the same.

    `stood_in` holds the (round, move) of the moves that a bot made for someone, which are left out.
    """
    made = [
        decision
        for number, past in enumerate(view.rounds)
        for decision in decisions(past, seat)
        if (number, decision.move) not in stood_in
    ]
    found = []
    for habit, (shows, usual) in _SIGNS.items():
        signs = [sign for decision in made if (sign := shows(decision)) is not None]
        times, chances = sum(signs), len(signs)
        luck = sum(
            comb(chances, n) * usual**n * (1 - usual) ** (chances - n) for n in range(times, chances + 1)
        )
        if luck <= COINCIDENCE and 2 * times >= chances:
            found.append((luck, Observation(habit, times, chances)))
    return tuple(observation for _, observation in sorted(found, key=lambda pair: pair[0]))


def _picked(decision: Decision, pick: Pick) -> bool | None:
    """None for a challenge, and for a bid in which the pick left no real choice."""
    if decision.face is None or decision.picks[pick] == decision.picks[Pick.ANY]:
        return None
    return decision.face in decision.picks[pick]


def _false(decision: Decision, later: bool) -> bool | None:
    if (decision.stage is Stage.LATER) != later or decision.face == WILD:
        return None
    return _picked(decision, Pick.LEAST)


def _challenged(decision: Decision, above: float, below: float) -> bool | None:
    standing = decision.plain.standing
    if standing is None or not decision.plain.raises or not above < standing < below:
        return None
    return decision.face is None


def _opposite(sign: bool | None) -> bool | None:
    return None if sign is None else not sign


def _jumped(decision: Decision) -> bool | None:
    return None if decision.face is None else decision.jumped


# Whether a move shows the habit, or None if it could not have; and how often it would by ordinary play.
_SIGNS: dict[Habit, tuple[Callable[[Decision], bool | None], float]] = {
    Habit.FALSE_FIRST_BID: (lambda decision: _false(decision, later=False), 0.3),
    Habit.FALSE_RAISES: (lambda decision: _false(decision, later=True), 0.3),
    Habit.HONEST_BIDS: (lambda decision: _picked(decision, Pick.MOST), 0.5),
    Habit.SAME_FACE: (lambda decision: _picked(decision, Pick.STANDING), 0.4),
    Habit.EARLY_CHALLENGES: (lambda decision: _challenged(decision, 0.51, 1), 0.2),
    Habit.LATE_CHALLENGES: (lambda decision: _opposite(_challenged(decision, -1, 1 / 3)), 0.25),
    Habit.JUMPS: (_jumped, 0.25),
    Habit.SMALL_STEPS: (lambda decision: _opposite(_jumped(decision)), 0.75),
}
