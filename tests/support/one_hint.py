"""A game of «Один намёк» with no screen."""

from random import Random

from base.env import Env
from base.game import Members
from engine.one_hint.room import Answer, NextWord, ShowHints, Start, Write
from engine.one_hint.rules import RULES
from engine.seating import AddBot
from tests.support.codenames import WORDS

PEOPLE = ("Аня", "Боря", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя", "Ира")
UNLIKE = ("фиолетовый", "быстро", "январь", "электричество", "улица", "Африка", "юла", "щедрость")


class Table:
    def __init__(self, people=4, bots=0, seed=0):
        self.env, self.state, self.ids = Env(0, Random(seed)), RULES.start(), PEOPLE[:people]
        self.gather()
        for _ in range(bots):
            self.play("Аня", AddBot("bot"))

    def gather(self, away=()):
        everyone = (*self.ids, "tv")
        members = Members(everyone, frozenset(everyone) - set(away), frozenset(["tv"]), "Аня")
        self.state = RULES.gather(self.state, members, self.env)

    @property
    def room(self):
        return self.state.room

    @property
    def round(self):
        return self.room.current

    def view(self, who):
        return RULES.view(self.state, who, 0)

    def play(self, who, action):
        self.state = RULES.apply(self.state, who, action, self.env, self.room.step)

    def start(self, words=WORDS):
        self.play("Аня", Start(tuple(words)))
        return self

    def write(self, *hints):
        """Everyone who is awaited writes the next of these, or else something unlike the rest."""
        left = iter((*hints, *UNLIKE))
        for who in self.room.awaited:
            self.play(who, Write(tuple(next(left) for _ in range(self.room.hints_each))))

    def answer(self, word):
        if self.round.stage == "writing":
            self.write()
        self.play(self.room.awaited[0], ShowHints())
        self.play(self.round.guesser, Answer(word))

    def finish_round(self, word=None):
        self.answer(self.round.word if word is None else word)
        self.play("Аня", NextWord())
