"""The opponents of the dice benchmark. Each plays as the hard level does, except for one trick."""

from collections.abc import Callable, Sequence

from bots.liars_dice import levels
from bots.liars_dice.odds import belief
from bots.liars_dice.position import Claim, Mix, Position
from engine.liars_dice.bids import FACES, WILD
from engine.liars_dice.table import View

Player = Callable[[View], Mix]
Faces = Callable[[View], Sequence[int]]  # the faces that a trick would name, all equally likely
When = Callable[[View], bool]

_PLAIN_FACES = [face for face in FACES if face != WILD]


def forgetful(strategy: Callable[[Position], Mix]) -> Player:
    """A player who goes by the present round alone."""
    return lambda view: strategy(Position.of(view))


def candid(view: View) -> Mix:
    """The hard level without its bluffs."""
    position = Position.of(view)
    if None in levels.hard(position):
        return {None: 1.0}
    safety = {bid: belief(position, bid, levels.TRUST) for bid in position.cheapest_raises()}
    return _evenly([bid for bid in safety if safety[bid] >= max(safety.values()) - levels.TIE])


def trick(faces: Faces, when: When, jump: int = 0) -> Player:
    """Challenges as `candid` does, but at times makes the cheapest bid on `faces`, plus `jump` dice."""

    def play(view: View) -> Mix:
        honest = candid(view)
        if None in honest or not when(view):
            return honest
        wanted = faces(view)
        bids = [(quantity + jump, face) for quantity, face in Position.of(view).cheapest_raises()]
        return _evenly([bid for bid in bids if bid[1] in wanted and bid[0] <= sum(view.counts)]) or honest

    return play


def always_challenges(view: View) -> Mix:
    return {None: 1.0} if view.bids else levels.medium(Position.of(view))


def always_adds_one(view: View) -> Mix:
    if view.standing is None:
        return levels.medium(Position.of(view))
    quantity, face = view.standing.quantity, view.standing.face
    return {(quantity + 1, face) if quantity < sum(view.counts) else None: 1.0}


def _evenly(bids: Sequence[Claim]) -> Mix:
    return {bid: 1 / len(bids) for bid in bids}


def _by_rank(rank: int) -> Faces:
    """The faces held as often as the one at `rank`, counting from the rarest."""

    def faces(view: View) -> list[int]:
        count = sorted(map(view.hand.count, _PLAIN_FACES))[rank]
        return [face for face in _PLAIN_FACES if view.hand.count(face) == count]

    return faces


def _first_bid(view: View) -> bool:
    return view.seat not in view.bidders


def _first_bid_if(condition: When) -> When:
    return lambda view: _first_bid(view) and condition(view)


def _last_round_lost(view: View) -> bool:
    return bool(view.rounds) and view.rounds[-1].loser == view.seat


_rarest, _second, _commonest = _by_rank(0), _by_rank(-2), _by_rank(-1)

# Training meets tricks like the first ten. It has nothing like the last four.
TRICKS: dict[str, Player] = {
    "false first bid": trick(_rarest, _first_bid),
    "false opening": trick(_rarest, lambda view: not view.bids),
    "false raises": trick(_rarest, lambda view: not _first_bid(view)),
    "random first bid": trick(lambda _: _PLAIN_FACES, _first_bid),
    "second-best first bid": trick(_second, _first_bid),
    "opens on ones": trick(lambda _: [WILD], lambda view: not view.bids),
    "opens with a jump": trick(_commonest, lambda view: not view.bids, jump=1),
    "false from round 4": trick(_rarest, _first_bid_if(lambda view: len(view.rounds) >= 3)),
    "false until round 4": trick(_rarest, _first_bid_if(lambda view: len(view.rounds) < 3)),
    "false every other round": trick(_rarest, _first_bid_if(lambda view: len(view.rounds) % 2 == 1)),
    "false after a lost round": trick(_rarest, _first_bid_if(_last_round_lost)),
    "false when ahead": trick(_rarest, _first_bid_if(lambda view: view.counts[view.seat] > min(view.counts))),
    "false without ones": trick(_rarest, _first_bid_if(lambda view: WILD not in view.hand)),
    "sixes first": trick(lambda _: [6], _first_bid),
}
