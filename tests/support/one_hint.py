"""A game of «Один намёк» in a room, or on a device."""

from dataclasses import replace

from base.game import HOST
from engine.one_hint.table import Answer, NextWord, ShowHints, Write
from engine.room.actions import AddBot
from tests.support.device import Device, text_of
from tests.support.room import Room

PEOPLE = ("Аня", "Боря", "Вера", "Глеб", *(f"p{number}" for number in range(9)))
UNLIKE = ("фиолетовый", "быстро", "январь", "электричество", "улица", "Африка", "юла", "щедрость")


class Table(Room):
    def __init__(self, people=4, bots=0, seed=0, options=None):
        self.ids = PEOPLE[:people]
        super().__init__("one_hint", options, seed, **dict.fromkeys(self.ids, 1), tv=0)
        for _ in range(bots):
            self.do(HOST, AddBot())

    @property
    def round(self):
        return self.state.current

    def rig(self, **changes):
        state = replace(self.state, current=replace(self.round, **changes))
        self.authority = self.authority._resettled(state, self.rng)
        return self

    def write(self, *hints):
        """Everyone who has yet to writes the next of these, or else something unlike the rest."""
        left = iter((*hints, *(f"ъ{each}" for each in UNLIKE)))
        for who in self.round.writers:
            self.do(who, Write(tuple(next(left) for _ in range(self.round.each))))

    def answer(self, word):
        if self.round.stage == "writing":
            self.write()
        self.do(min(self.standing.awaited), ShowHints())
        self.do(self.round.guesser, Answer(word))

    def finish_round(self, word=None):
        self.answer(self.round.word if word is None else word)
        self.do(HOST, NextWord())


def word(device):
    return text_of(device.with_class("hint-card")[0])


def write(device, first, second):
    device.type("Намёк", first)
    device.type("Второй намёк", second)
    device.press("Отправить")


def answer(device, text):
    device.type("Ваш ответ", text)
    device.press("Ответить")


def passed_round(*choices):
    device = Device("/hint")
    for _ in range(2):
        device.press("Добавить игрока")
    for control in (*choices, "Играть"):
        device.press(control)
    return device


def lift(device):
    device.press("Подсмотреть")
    return word(device)


def play_round(device, said=None):
    secret = lift(device)
    write(device, "ъа", "ъо")
    lift(device)
    write(device, "ъу", "ъэ")
    lift(device)
    device.press("Показать намёки")
    answer(device, said(secret) if said else secret)
    heading = text_of(device.with_class("hint-status")[0])
    device.press("Дальше" if device.can_press("Дальше") else "Итоги")
    return secret, heading
