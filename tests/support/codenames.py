"""A room that plays «Скрытый код», with every seat chosen."""

from dataclasses import replace

import pytest

from base.errors import Refused
from base.game import HOST
from engine.codenames.actions import GiveClue, Open
from engine.codenames.options import Options, Style, Timers
from engine.room.actions import AddBot, Sit
from tests.support.room import Room

WORDS = tuple(
    "ёлка кот мост замок ключ лук коса кран мышь нота шар щит зонт кит дождь "  # noqa: SIM905
    "жираф море звезда поезд книга рыцарь печь чай сова жар-птица".split()
)
ENGLISH = tuple(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy")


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
