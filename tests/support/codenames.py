"""«Скрытый код» under a test's control: in a room, on one device, and at a table."""

from dataclasses import replace

import pytest

from base.errors import Refused
from base.game import HOST
from engine.codenames.actions import GiveClue, Open
from engine.codenames.options import Options, Style, Timers
from engine.codenames.rules import RULES
from engine.room.actions import AddBot, Sit, Start
from net.table.commands import Play
from tests.support.device import Device
from tests.support.network import Network
from tests.support.room import Room
from tests.support.table_device import TableDevice, create, join, wait
from ui.games.codenames.saves import DEVICE_GAME, SOLO_GAME

WORDS = tuple(
    "ёлка кот мост замок ключ лук коса кран мышь нота шар щит зонт кит дождь "  # noqa: SIM905
    "жираф море звезда поезд книга рыцарь печь чай сова жар-птица".split()
)
GREEK = tuple(f"λέξη{first}{second}" for first in "αβγδε" for second in "αβγδε")  # which no bot reads


def _seat(name):
    return int(name[0] == "b"), "captain" if name[1] == "c" else "operative"


class Table(Room):
    """Ids spell team and role, as "rc" and "bo2" do, and so do `bots`. The first person is the host."""

    def __init__(self, *people, bots=(), options=None, words=WORDS, seed=0):
        super().__init__("codenames", options, seed, **dict.fromkeys(people, 1))
        for who in people:
            self.do(who, Sit(who, *_seat(who)))
        for bot in bots:
            self.do(HOST, AddBot(*_seat(bot)))
        self.start(words)

    @classmethod
    def playing(cls, *extra, timers=None, style=Style.CAREFUL, **more):
        return cls("rc", "bc", "ro", "bo", *extra, options=Options(timers or Timers(), style=style), **more)

    def rig(self, **changes):
        self.authority = self.authority._resettled(
            replace(self.state, game=replace(self.game, **changes)), self.rng
        )

    def refusal(self, who, action, seen=None):
        with pytest.raises(Refused) as refused:
            self.do(who, action, seen=seen)
        return refused.value.reason

    @property
    def game(self):
        """With the key."""
        return self.state.as_of(self.authority.now)

    @property
    def team(self):
        return self.game.turn.team

    @property
    def captain(self):
        return self.game.captain(self.team).id

    @property
    def operative(self):
        return self.game.operatives(self.team)[0].id

    def closed(self, colour):
        return [
            index for index, card in enumerate(self.game.cards) if card.colour is colour and not card.opened
        ]

    def clue(self, number=None):
        self.do(self.captain, GiveClue("намёк", number))

    def open(self, colour):
        self.do(self.operative, Open(self.closed(colour)[0]))


def started(route, *choices, seed=0):
    """On one device, once the captains have scanned the key."""
    device = Device(route, seed=seed)
    for control in choices:
        device.press(control)
    device.press("Играть")
    if device.can_press("Готово"):
        device.press("Готово")
        device.wait(0.25)
    return device


def stored(device):
    """The game on one device, with its key."""
    saved = SOLO_GAME if device.route == "/solo" else DEVICE_GAME
    return RULES.state.decode(saved.load(device.saves[saved.key]).state).game


def word_of(game, colour):
    return next(card.word for card in game.cards if card.colour is colour and not card.opened)


def open_card(device, word):
    device.press(word)
    device.press("Открыть")


class Party:
    """Аня, the host, and Боря lead red and blue, Вера and Гоша guess for them, and a TV looks on."""

    def __init__(self, timers=None):
        host = self.host = create(Network(), route="/table/codenames")
        guests = [join(host, name) for name in ("Боря", "Вера", "Гоша")]
        self.devices = [host, *guests, TableDevice(host.network, f"{host.route}/tv")]
        self.wait(2)
        for device, name in zip(self.devices, ("rc", "bc", "ro", "bo"), strict=False):
            device.seat.obey(Play(Sit(device.seat.id, *_seat(name)), self.sight.moment))
        host.seat.obey(Play(Options(timers or Timers()), self.sight.moment))
        self.wait()

    def start(self):
        self.host.seat.obey(Play(Start(WORDS), self.sight.moment))
        self.wait()
        return self

    def wait(self, seconds=1):
        wait(self.devices, seconds)

    def press(self, device, *controls):
        for control in controls:
            device.press(control)
        self.wait()

    def clue(self, word="намёк"):
        self.captain.type("Подсказка", word)
        self.press(self.captain, "Дать подсказку")

    def open(self, colour):
        self.press(self.operative, word_of(self.game, colour), "Открыть")

    @property
    def sight(self):
        return self.host.seat.snapshot.seen.sight

    @property
    def game(self):
        return next(iter(self.sight.views.values()))

    @property
    def captain(self):
        return self.devices[self.game.turn.team.number]

    @property
    def operative(self):
        return self.devices[2 + self.game.turn.team.number]
