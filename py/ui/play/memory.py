"""A new lobby is set as this device's last one was, at a table and on one device alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from base.codec import Data
from base.saves import Format
from engine.room.actions import PlayForTasks
from engine.room.room import GameName
from engine.words.choice import WordChoice
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.play.contract import Act, Game
from ui.play.scene import Scene


@dataclass(frozen=True)
class Settings:
    words: WordChoice | None = None
    options: Mapping[GameName, Data] = field(default_factory=dict)
    for_tasks: Mapping[GameName, bool] = field(default_factory=dict)


SETTINGS = Format[Settings]("room-settings", Settings)


def observe(game: Game[Any, Any], before: Scene[Any] | None, scene: Scene[Any], ctx: Context) -> list[Effect]:
    room, old, rules = scene.room, before.room if before else None, scene.sight.rules
    if not scene.hosting or scene.elsewhere or (old is room and before and before.hosting):
        return []
    last = ctx.load(SETTINGS) or Settings()
    if room.game not in room.options:
        if scene.sight.match or (before and before.hosting and before.room.game == room.game):
            return []
        if room.game not in last.options:
            return [Act(scene.sight.options), *game.recall(scene, ctx)]
        tasks = [Act(PlayForTasks(last.for_tasks[room.game]))] if room.game in last.for_tasks else []
        return [Act(replace(room, options=last.options).options_of(rules)), *tasks]
    if old is None or (old.words, old.options, old.for_tasks) == (room.words, room.options, room.for_tasks):
        return []
    words = last.words if room.words.usual else room.words
    return [
        Save(
            SETTINGS, Settings(words, {**last.options, **room.options}, {**last.for_tasks, **room.for_tasks})
        )
    ]
