"""Several devices at one room of the word game, with no network between them."""

from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from base.errors import Refused
from tests.support.device import Device
from ui import routes
from ui.core.screen import Screen
from ui.games.codenames import player
from ui.games.codenames.people import People
from ui.kit import common
from ui.kit.widgets import page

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
            screen = Screen(common.CODENAMES, partial(self._open, who), self._update, self._view)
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

    @property
    def _people(self):
        return People(
            {who: self._labels.get(who, who) for who in self.table.people}, invitation="https://a.test"
        )

    def _open(self, who, _path, ctx):
        view = self.table.view(who)
        model, effects = player.observe(player.Desk(), None, view, self._people, ctx)
        return (model, view), effects

    def _update(self, state, message, ctx):
        model, view = state
        if isinstance(message, Changed):
            new = self.table.view(view.you.id)
            model, effects = player.observe(model, view, new, self._people, ctx)
            return (model, new), effects
        model, effects = player.update(model, message, view, self._people, ctx)
        for act in [effect for effect in effects if isinstance(effect, player.Act)]:
            try:
                self.table.do(view.you.id, act.action, act.seen)
                self.sync()
            except Refused as refusal:
                model, effects = player.refused(model, refusal.reason, ctx)
        return (model, view), [effect for effect in effects if not isinstance(effect, player.Act)]

    def _view(self, state, ctx):
        return page(ctx, "", player.view(*state, self._people, ctx), tools=player.tools(*state, ctx))
