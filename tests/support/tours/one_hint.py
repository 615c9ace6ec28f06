"""«Один намёк» in every phase: on one device, and at a table of three and of twelve with a TV."""

from tests.support.device import Device
from tests.support.network import Network
from tests.support.one_hint import UNLIKE, answer, lift, passed_round, play_round, word, write
from tests.support.table_device import TableDevice, create, join, wait

NAMES = (
    "Александра",
    "Дед Валера",
    "Константин",
    "Ия",
    "Святослав",
    "Мама",
    "Аня",
    "Боря",
    "Вера",
    "Глеб",
    "Даша",
)
HINTS = (*UNLIKE, "достопримечательность", "улица", "кит")


def pages():
    yield "lobby", Device("/hint")
    device = passed_round()
    yield "covered", device
    secret = lift(device)
    write(device, "ъо", f"ъ{secret}ъ")
    yield "warned", device
    device = passed_round()
    for number in range(12):
        play_round(device, None if number else lambda _word: "ъъъ")
    yield "result", device
    yield from _at_a_table(3)
    yield from _at_a_table(12)


def _at_a_table(count):
    host = create(Network(), "Варвара", route="/table/one_hint")
    hinters = [join(host, name) for name in NAMES[: count - 1]]
    watched = {"guesser": host, "hinter": hinters[0], "tv": TableDevice(host.network, f"{host.route}/tv")}

    def shown(phase):
        wait([host, *hinters, watched["tv"]], 2)
        return [(f"{count} {phase} {role}", device) for role, device in watched.items()]

    shown("lobby")
    host.press("Играть")
    yield from shown("writing")
    secret = word(hinters[0])
    for device, hint in zip(hinters, HINTS, strict=False):
        device.type("Намёк", hint)
        if count == 3:
            device.type("Второй намёк", "достопримечательность")
        device.press("Отправить")
    yield from shown("checking")
    hinters[0].press("Показать намёки")
    yield from shown("guessing")
    answer(host, secret)
    yield from shown("shown")
