"""A room of the word game with a hand on its clock."""

from random import Random

import pytest

from base.env import Env
from base.errors import Refused
from engine.codenames import room as rooms
from engine.codenames.actions import GiveClue, Open, SetTimers, Sit, Start
from engine.codenames.cards import Team
from engine.codenames.players import Company, Role, find, members
from engine.codenames.settings import Timers

WORDS = tuple(
    "ёлка кот мост замок ключ лук коса кран мышь нота шар щит зонт кит дождь "  # noqa: SIM905
    "жираф море звезда поезд книга рыцарь печь чай сова жар-птица".split()
)


class Table:
    """The first person is the host."""

    def __init__(self, *people, seed=0):
        self.rng, self.now = Random(seed), 0.0
        self.people, self.away, self.displays = [], set(), set()
        self.room = rooms.start()
        self.arrive(*people)

    @classmethod
    def playing(cls, *extra, timers=None, words=WORDS, seed=0):
        """Ids spell team and role: "rc" (the host), "bc", "ro", "bo", and any `extra` ones."""
        table = cls("rc", "bc", "ro", "bo", *extra, seed=seed)
        for who in table.people:
            table.do(who, Sit(Team.RED if who[0] == "r" else Team.BLUE, captain=who[1] == "c"))
        table.do("rc", SetTimers(timers or Timers()))
        table.do("rc", Start(words))
        return table

    @property
    def env(self):
        return Env(self.now, self.rng)

    def arrive(self, *people):
        self.people += people
        self.gather()

    def leave(self, who):
        self.people.remove(who)
        self.gather()

    def gather(self):
        present = frozenset(self.people) - self.away
        company = Company(tuple(self.people), present, frozenset(self.displays), self.people[0])
        self.room = rooms.gather(self.room, company, self.env)

    def do(self, who, action, seen=None):
        self.room = rooms.apply(self.room, who, action, self.env, seen)

    def refusal(self, who, action, seen=None):
        with pytest.raises(Refused) as refused:
            self.do(who, action, seen)
        return refused.value.reason

    def wait(self, seconds):
        self.now += seconds
        self.room = rooms.tick(self.room, self.env)

    def view(self, who=None):
        return rooms.view(self.room, who or self.people[0], self.now)

    def player(self, who):
        return find(self.room.players, who)

    @property
    def stage(self):
        return self.view().stage

    @property
    def team(self):
        return self.room.game.turn.team

    def seated(self, role, team=None):
        return next(p.id for p in members(self.room.players, team or self.team) if p.role is role)

    @property
    def captain(self):
        return self.seated(Role.CAPTAIN)

    @property
    def operative(self):
        return self.seated(Role.OPERATIVE)

    def closed(self, colour):
        cards = self.view(self.captain).stage.cards
        return [index for index, card in enumerate(cards) if card.colour is colour and not card.opened]

    def clue(self, number=None):
        self.do(self.captain, GiveClue("намёк", number))

    def open(self, colour):
        self.do(self.operative, Open(self.closed(colour)[0]))
