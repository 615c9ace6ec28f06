"""«Скрытый код» in every phase: on one device, with bots, at a table and on a TV."""

from engine.codenames.cards import Colour
from engine.codenames.options import Timers
from tests.support.codenames import Party, open_card, started, stored, word_of
from tests.support.device import Device


def pages():
    yield "solo lobby", Device("/solo")
    yield "solo captain", started("/solo", "Стать капитаном", seed=1)
    device = Device("/device")
    yield "lobby", device
    for name, control in (
        ("teams", "Перемешать команды"),
        ("scan", "Играть"),
        ("clue", "Готово"),
        ("uncovered", "Ключ Игрок"),
        ("guess", "Сказано вслух"),
        ("paused", "Пауза"),
        ("menu", "Меню игры"),
        ("new captain", "Сменить капитана"),
    ):
        device.press(control)
        device.wait(0.25)
        yield name, device
    for control in ("Закрыть", "Продолжить"):
        device.press(control)
    open_card(device, word_of(stored(device), Colour.ASSASSIN))
    yield "over", device
    device.press("Итоги")
    yield "result", device
    for control in ("Новая игра", "Итог прошлой партии"):
        device.press(control)
    yield "last result", device
    yield "typed clues", started("/device", "Подсказки вслух")

    party = Party(Timers(90, 90))
    seats = {"host": party.host, "guest": party.devices[2], "tv": party.devices[-1]}

    def everyone(phase):
        return ((f"{phase} {name}", each) for name, each in seats.items())

    yield from everyone("lobby")
    party.start()
    yield from everyone("clue")
    party.clue("достопримечательность")
    party.open(party.game.turn.team.colour)
    yield from everyone("guess")
    party.open(Colour.ASSASSIN)
    party.wait(4)
    yield from everyone("result")
