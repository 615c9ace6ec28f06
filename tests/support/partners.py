"""A game of «Напарники» under a test's control: in a room, or on a device."""

from engine.partners.keys import Kind
from engine.partners.moves import EndTurn, GiveClue, Open
from engine.room.actions import Sit
from tests.support.device import Device, name_of
from tests.support.network import Network
from tests.support.room import Room
from tests.support.table_device import TableDevice, create, join, wait
from ui.games.partners import saves

AGENT, NEUTRAL, ASSASSIN = Kind
WORDS = tuple(
    "ёлка кот мост замок ключ лук коса кран мышь нота шар щит зонт кит дождь "  # noqa: SIM905
    "жираф море звезда поезд книга рыцарь печь чай сова жар-птица".split()
)


class Table(Room):
    """Anna is the host, holds key 0 and gives the first clue; Boris, if he is there, holds key 1."""

    def __init__(self, *people, seed=0, options=None):
        people = people or ("anna", "boris")
        super().__init__("partners", options, seed, **{who: int(who != "tv") for who in people})
        for side, who in enumerate(who for who in people[:2] if who != "tv"):
            self.do(who, Sit(who, side))

    def do(self, who, action, **more):
        super().do(who, action, **more)
        return self

    def start(self, words=WORDS):
        return super().start(words)

    @property
    def game(self):
        return self.state.game

    @property
    def keys(self):
        return self.state.keys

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


def cards(device):
    return device.with_class("card")[:25]


def colours(device):
    return [card.attributes.get("data-colour") for card in cards(device)]


def tap(device, card):
    device.press(name_of(cards(device)[card]))


def open_card(device, card):
    tap(device, card)
    device.press("Открыть")


def peek(device, name):
    device.press(f"Ключ {name}")
    key = colours(device)
    device.press("Спрятать")
    return key


def pair(*choices, storage=None, names=("Аня", "Боря")):
    device = Device("/partners", storage)
    for number, name in enumerate(names, 1):
        device.type(f"Игрок {number}", name)
    for choice in choices:
        device.press(choice)
    device.press("Играть")
    return device


def climbed(missions):
    """A storage with so many missions done."""
    return {saves.MISSIONS.key: saves.MISSIONS.dump(frozenset(range(1, missions + 1)))}


def giver_first(device):
    return ("Аня", "Боря") if "Подсказывает Аня" in device.text else ("Боря", "Аня")


def win(device):
    for key in [peek(device, name) for name in giver_first(device)]:
        for card, colour in enumerate(key):
            if colour == "agent" and colours(device)[card] is None:
                open_card(device, card)


def run_out(device):
    """Uses up the turns on cards that are neutral for both."""
    keys = [peek(device, name) for name in giver_first(device)]
    dull = [card for card in range(25) if keys[0][card] == keys[1][card] == "neutral"]
    for card in sorted(dull * 2):
        if "Ходы кончились" not in device.text:
            open_card(device, card)
    return keys


def at_a_table():
    """Аня, who is to give the first clue, Боря and a TV."""
    host = create(Network(), route="/table/partners")
    devices = [host, join(host, "Боря"), TableDevice(host.network, f"{host.route}/tv")]
    wait(devices, 2)
    host.press("Играть")
    wait(devices, 1)
    return devices
