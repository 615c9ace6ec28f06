"""A game of «Напарники» under a test's control."""

from dataclasses import replace
from random import Random

from base.env import Env
from base.game import Members
from engine.partners.keys import Kind
from engine.partners.room import EndTurn, GiveClue, Open, Start
from engine.partners.rules import RULES
from tests.support.codenames import WORDS

AGENT, NEUTRAL, ASSASSIN = Kind


class Table:
    """Anna is the host and holds key 0; Boris, if he is there, holds key 1. Anna gives the first clue."""

    def __init__(self, *people, seed=0):
        self.env, self.state = Env(0, Random(seed)), RULES.start()
        self.gather(*(people or ("anna", "boris")))

    def gather(self, *people, away=()):
        members = Members(people, frozenset(people) - set(away), frozenset(people) & {"tv"}, people[0])
        self.state = RULES.gather(self.state, members, self.env)

    def do(self, who, action):
        self.state = RULES.apply(self.state, who, action, self.env, self.state.room.step)
        return self

    def start(self, words=WORDS):
        self.do("anna", Start(words))
        self.state = replace(self.state, room=replace(self.state.room, game=replace(self.game, starter=0)))
        self.keys = self.state.keys
        return self

    @property
    def game(self):
        return self.state.room.game

    @property
    def standing(self):
        return RULES.standing(self.view(""))

    def view(self, who):
        return RULES.view(self.state, who, 0)

    def cards(self, first=None, second=None):
        """Those not yet found that are of these kinds on the two keys."""
        kinds = enumerate(zip(*self.keys, strict=True))
        return [
            card
            for card, (one, other) in kinds
            if first in (None, one) and second in (None, other) and card not in self.game.found
        ]

    def turn(self, *cards, stop=True, clue="намёк"):
        """Whoever is due gives a clue, and the other side opens these cards."""
        giver, guesser = (self.game.sides[side][0] for side in (self.game.giver, 1 - self.game.giver))
        self.do(giver, GiveClue(clue, 1))
        for card in cards:
            self.do(guesser, Open(card))
        return self.do(guesser, EndTurn()) if stop and self.game.turn else self

    def run_out(self):
        """Uses up the turns on neutral cards."""
        while self.game.turns_left:
            giver = self.game.giver
            card = next(card for card in self.game.open_to(1 - giver) if self.keys[giver][card] is NEUTRAL)
            self.turn(card, clue="ъмъ")
        return self
