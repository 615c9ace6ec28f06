"""Several devices at one room of the word game, with no network between them."""

from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from base.evening import Moment

from base.errors import Refused
from engine.codenames.standing import standing
from tests.support.device import Device
from ui import routes
from ui.core.screen import Screen
from ui.games.codenames.game import GAME
from ui.kit import common
from ui.kit.widgets import page
from ui.play import stage as stages
from ui.play.contract import Act, Scene
from ui.play.people import People

NAMES = {"rc": "Рита", "ro": "Рома", "bc": "Белла", "bo": "Боря"}


@dataclass(frozen=True)
class Changed:
    pass


class Desks:
    """`desks["rc"]` is that person's Device."""

    def __init__(self, table, labels=NAMES):
        self.table, self._labels, self._devices = table, labels, {}

    def __getitem__(self, who):
        if who not in self._devices:
            screen = Screen(common.BOX, partial(self._open, who), self._update, self._view)
            with patch.object(routes, "load", lambda _: screen):
                self._devices[who] = Device()
        return self._devices[who]

    def sync(self):
        for device in self._devices.values():
            device.app.send("#1", Changed())

    def wait(self, seconds):
        for _ in range(seconds):
            before = self.table.room
            self.table.wait(1)
            for device in self._devices.values():
                device.wait(1)
            if self.table.room is not before:
                self.sync()

    def _observe(self, stage, who, ctx):
        view, labels = self.table.view(who), {who: self._labels.get(who, who) for who in self.table.people}
        people = People(labels, frozenset({who}), invitation="https://a.test")
        scene = Scene(view, standing(view), Moment("codenames", 0, view.step), people, ctx.now)
        return stages.observe(stage, GAME, scene, {}, ctx)

    def _open(self, who, _path, ctx):
        return self._observe(None, who, ctx)

    def _update(self, stage, message, ctx):
        view = stage.scene.view
        if isinstance(message, Changed):
            return self._observe(stage, view.you.id, ctx)
        if not isinstance(message, Act):
            return stages.update(stage, message, ctx)
        stage = stages.acted(stage, message.action)
        try:
            self.table.do(view.you.id, message.action, view.step)
        except Refused as refusal:
            return stages.refused(stage, refusal.reason, ctx)
        self.sync()
        return stage, ()

    def _view(self, stage, ctx):
        frame = stages.view(stage, stage.scene.people, ctx)
        return page(ctx, "", frame.body, tools=frame.tools)
