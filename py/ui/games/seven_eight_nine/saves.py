"""What the game keeps: the last set-up, the group's tasks and the game itself."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between, Length
from base.saves import Format
from engine.seven_eight_nine import game as rules
from engine.seven_eight_nine.game import DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Game, Playing
from ui.core.preferences import MAX_NAME
from ui.core.screen import Context

MAX_TASKS = 100
MAX_TASK = 120

# A blank name stands for "Player N" in the language of the moment.
Names = Annotated[tuple[Annotated[str, Length(0, MAX_NAME)], ...], Length(MIN_PLAYERS, MAX_PLAYERS)]
Task = Annotated[str, Length(1, MAX_TASK)]


@dataclass(frozen=True)
class SetUp:
    names: Names = ("", "")
    rounds: Annotated[int, Between(1, MAX_ROUNDS)] = DEFAULT_ROUNDS


@dataclass(frozen=True)
class Dealt:
    player: int
    task: Task
    done: bool = False


@dataclass(frozen=True)
class Sitting:
    """A game, who plays it, and the tasks dealt once it is over."""

    names: Names
    game: Game
    dealt: Annotated[tuple[Dealt, ...], Length(0, MAX_PLAYERS * MAX_ROUNDS)] = ()

    def __post_init__(self) -> None:
        if len(self.names) != self.game.players:
            raise ValueError("every player needs a name")
        phase = rules.view(self.game).phase
        owed = {} if isinstance(phase, Playing) else dict(enumerate(phase.owed))
        holders = [card.player for card in self.dealt]
        if any(holders.count(player) > owed.get(player, 0) for player in holders):
            raise ValueError("a task was dealt that is not owed")

    @property
    def running(self) -> bool:
        return bool(self.game.rolls) and isinstance(rules.view(self.game).phase, Playing)

    @property
    def tasks_left(self) -> int:
        return sum(not card.done for card in self.dealt)

    @property
    def unfinished(self) -> bool:
        """Whether a new game would drop something."""
        return self.running or self.tasks_left > 0


SET_UP = Format[SetUp]("789-set-up", SetUp)
SITTING = Format[Sitting]("789-game", Sitting)
TASKS = Format[tuple[str, ...]]("789-tasks", Annotated[tuple[Task, ...], Length(0, MAX_TASKS)])


def last_set_up(ctx: Context) -> SetUp:
    return ctx.load(SET_UP) or SetUp(names=(ctx.preferences.name, ""))
