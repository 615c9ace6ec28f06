"""A game is its list of rolls; the bank and the points follow from them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from base.env import Env
from base.errors import Reason, Refused

MIN_PLAYERS = 2
MAX_PLAYERS = 6
DEFAULT_ROUNDS = 10
MAX_ROUNDS = 30

Dice = tuple[int, int]


class RollRefusal(Reason):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()


class Outcome(Enum):
    PASS = "pass"
    ADD = "add"
    TAKE_HALF = "take_half"
    TAKE_ALL = "take_all"


_BY_LAST_DIGIT = {7: Outcome.ADD, 8: Outcome.TAKE_HALF, 9: Outcome.TAKE_ALL}


@dataclass(frozen=True)
class Roll:
    """The game's only action."""


@dataclass(frozen=True)
class Game:
    """A roll of None is a turn of one of the players who have `left`."""

    players: int
    rounds: int
    starter: int = 0
    rolls: tuple[Dice | None, ...] = ()
    left: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS or not 0 <= self.starter < self.players:
            raise ValueError("no such table")
        if not 1 <= self.rounds <= MAX_ROUNDS or len(self.rolls) > self.players * self.rounds:
            raise ValueError("no such number of rounds")
        if any(not 1 <= die <= 6 for dice in self.rolls for die in dice or ()):
            raise ValueError("no such die")


@dataclass(frozen=True)
class Throw:
    """One roll and what came of it. `taken` is the points that it moved from the bank to the roller."""

    player: int
    dice: Dice
    outcome: Outcome
    taken: int


@dataclass(frozen=True)
class Playing:
    turn: int
    round: int  # from 1


@dataclass(frozen=True)
class Over:
    """`owed` is the tasks that each player has to do; a winner does none."""

    winners: tuple[int, ...]
    owed: tuple[int, ...]


@dataclass(frozen=True)
class View:
    rounds: int
    bank: int
    points: tuple[int, ...]
    throws: int
    last: Throw | None
    phase: Playing | Over


def start(players: int, rounds: int = DEFAULT_ROUNDS, starter: int = 0) -> Game:
    return Game(players, rounds, starter)


def apply(game: Game, player: int, action: Roll, env: Env) -> Game:
    phase = view(game).phase
    if isinstance(phase, Over):
        raise Refused(RollRefusal.GAME_OVER)
    if player != phase.turn:
        raise Refused(RollRefusal.NOT_YOUR_TURN)
    return _passing_on(replace(game, rolls=(*game.rolls, (env.rng.randint(1, 6), env.rng.randint(1, 6)))))


def leave(game: Game, player: int) -> Game:
    """They roll no more, and cannot win. The last player left has won."""
    return _passing_on(replace(game, left=game.left | {player}))


def _passing_on(game: Game) -> Game:
    alone = len(game.left) >= game.players - 1
    while len(game.rolls) < game.players * game.rounds and (
        alone or (game.starter + len(game.rolls)) % game.players in game.left
    ):
        game = replace(game, rolls=(*game.rolls, None))
    return game


@lru_cache(maxsize=4)  # one roll asks for it several times
def view(game: Game) -> View:
    bank, points, last = 0, [0] * game.players, None
    thrown = [(index, dice) for index, dice in enumerate(game.rolls) if dice]
    for index, dice in thrown:
        outcome = _BY_LAST_DIGIT.get(sum(dice) % 10, Outcome.PASS)
        taken = {Outcome.TAKE_HALF: (bank + 1) // 2, Outcome.TAKE_ALL: bank}.get(outcome, 0)
        last = Throw((game.starter + index) % game.players, dice, outcome, taken)
        bank += (outcome is Outcome.ADD) - taken
        points[last.player] += taken
    return View(game.rounds, bank, tuple(points), len(thrown), last, _phase(game, points))


def _phase(game: Game, points: list[int]) -> Playing | Over:
    finished_rounds, rolled = divmod(len(game.rolls), game.players)
    if finished_rounds < game.rounds:
        return Playing((game.starter + rolled) % game.players, finished_rounds + 1)
    fewest = min((own for player, own in enumerate(points) if player not in game.left), default=0)
    return Over(
        winners=tuple(
            player for player, own in enumerate(points) if own == fewest and player not in game.left
        ),
        owed=tuple(0 if own == fewest else own for own in points),
    )
