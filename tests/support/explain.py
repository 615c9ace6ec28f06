"""«Угадай слова» on a made-up phone and at a made-up table."""

from engine.explain.match import COUNT, Options
from tests.support.device import Device, text_of, walk
from tests.support.network import Network
from tests.support.social_device import Party
from ui.play.company import COMPANY
from ui.play.contract import Act

NAMES = ("Мама", "Александра", "Дед Валера", "Константин", "Ия", "Святослав")


def having(device, attribute, value=None):
    found = (pair for pair in walk(device.page) if attribute in pair[0].attributes)
    return [pair for pair in found if value in (None, pair[0].attributes[attribute])]


def can(device, action):
    return any("disabled" not in node.attributes for node, _ in having(device, "data-action", action))


def tap(device, action, nth=0):
    node, scope = having(device, "data-action", action)[nth]
    assert "disabled" not in node.attributes
    device.app.send(scope, node.handlers["click"])


def swipe(device, right=True):
    ((node, scope),) = having(device, "data-swipe")
    device.app.send(scope, node.handlers["swipe"](right))


def word(device):
    return "".join(text_of(node) for node, _ in having(device, "data-word"))


def stage(device):
    return having(device, "data-stage")[0][0].attributes["data-stage"]


def clock(device):
    return int(text_of(having(device, "role", "timer")[0][0]))


def points(device):
    return [text_of(lane.children[-1]) for lane in device.with_class("explain-lane")]


def choose(device, **options):
    device.app.send(having(device, "data-action", "start")[0][1], Act(Options(**options)))


def lobby(people, storage=None, **options):
    device = Device("/explain", storage)
    for _ in range(people - len(COMPANY.load(device.saves[COMPANY.key]).room.company)):
        tap(device, "add-person")
    choose(device, **options)
    return device


def phone(people=4, storage=None, **options):
    device = lobby(people, storage, **options)
    tap(device, "start")
    return device


def begin(device):
    """Until the first word is there."""
    tap(device, "begin")
    getattr(device, "party", device).wait(COUNT + 1)
    return device


def table(people=4, network=None, shared=0, webrtc=True, **options):
    """A host, their guests and a TV, with the match begun. The first guest brings `shared` more people."""
    party = Party(network or Network())
    host = party.open("/table/explain")
    host.type("Ваше имя", NAMES[0])
    host.press("Создать стол")
    host.seat.webrtc = webrtc
    for name in NAMES[1:people]:
        party.guest(host, name)
    party.open(f"{host.route}/tv")
    party.wait(5)
    for _ in range(shared):
        tap(party.devices[1], "add-person")
    choose(host, **options)
    party.wait(2)
    tap(host, "start")
    party.wait(2)
    return party


def explainer(party):
    return next(device for device in party.devices if can(device, "begin"))


def play_turn(device, words=2):
    """So many words are guessed in time, and the last one too."""
    wait = getattr(device, "party", device).wait
    begin(device)
    for _ in range(words):
        wait(1)
        swipe(device)
    wait(clock(device) + 0.5)
    tap(device, "got")
    wait(1)


def write(device, *words):
    if can(device, "peek"):
        tap(device, "peek")
    for place, text in enumerate(words, 1):
        device.type(f"Слово {place}", text)
    tap(device, "done")
