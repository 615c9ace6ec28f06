"""The group's own tasks, which stay on the device from game to game."""

from base.saves import Format, unite
from engine.room.tasks import OwnTasks

TASKS = Format[tuple[str, ...]]("789-tasks", OwnTasks, merge=unite)
