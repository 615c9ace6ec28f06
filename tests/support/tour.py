"""Every kind of screen and dialog, reached with no browser. Each tour yields a name and a node tree."""

from random import Random

from tests.support.device import Device, walk
from tests.support.games import support
from tests.support.monkey import Monkey
from tests.support.network import Network
from tests.support.social_device import Party
from tests.support.table_device import wait
from ui.core.effects import Ask, Effect
from ui.core.preferences import PREFERENCES, Preferences
from ui.core.site_status import SiteStatus
from ui.play import catalogue

NAMES = ("Мама", "Александра", "Дед Валера", "Константин", "Ия", "Святослав")
PAGES = ("/", "/settings", "/privacy", "/friends", "/check", "/lists", "/table", "/table/cut", "/join")
_LONGEST_GAME = 600


class _Seen:
    """Two screens are of one kind if they are made of the same classes, and show the same dialog."""

    def __init__(self):
        self._classes = set()

    def fresh(self, name, device):
        nodes = [node for node, _ in device.in_reach()]
        title = nodes[0].attributes.get("aria-label", "")[:12] if nodes[0].tag == "dialog" else ""
        page = next((node.key for node in nodes if node.attributes.get("class", "").startswith("page")), "")
        stage = next((node.attributes["data-stage"] for node in nodes if "data-stage" in node.attributes), "")
        classes = {
            (name, page, stage, title, node.attributes.get("class")) for node in nodes if node.tag != "svg"
        }
        if not classes <= self._classes:
            self._classes |= classes
            yield f"{name} {len(self._classes)} {title}".strip(), device.page
            if not title:
                yield from self._dialogs(name, device)

    def _dialogs(self, name, device):
        tools = (
            found for node, scope in walk(device.page) if node.tag == "header" for found in walk(node, scope)
        )
        for node, scope in list(tools):
            click = node.handlers.get("click")
            if isinstance(click, Ask) or (click and not isinstance(click, Effect)):
                device.app.send(scope, click)
                top, scope = device.in_reach()[0]
                if top.tag == "dialog":
                    yield from self.fresh(name, device)
                    device.app.send(scope, top.handlers["cancel"])


def _storage(language, name=""):
    return {PREFERENCES.key: PREFERENCES.dump(Preferences(language, name))}


def pages(language):
    for route in PAGES:
        yield route, Device(route, _storage(language)).page


def on_one_device(game, language):
    seen, box = _Seen(), catalogue.box(game)
    for route in dict.fromkeys([f"/{box.front}", *(way.route for way in box.ways)]):
        monkey = Monkey([route], language, storage=_storage(language, NAMES[1]), texts=NAMES)
        for _ in range(250):
            yield from seen.fresh(route, monkey.device)
            monkey.play(1)


def seated(game, language, count, cameras=0):
    """A host, their guests and a TV."""
    party = Party(Network())
    host = party.open(f"/table/{game}", _storage(language, NAMES[0]))
    form, scope = next(found for found in host.in_reach() if found[0].tag == "form")
    host.app.send(scope, form.handlers["submit"])
    for name in NAMES[1:count]:
        party.open(host.route, _storage(language, name))
    party.open(f"{host.route}/tv", _storage(language))
    party.wait(3)
    for device in party.devices[: min(count, cameras)]:
        device.act("camera")
    return party.devices


def at_a_table(game, language, wide=False, cameras=0):
    people, rng, seen = support(game).PEOPLE, Random(0), _Seen()
    devices = seated(game, language, min(people[-1], len(NAMES)), cameras)
    for device in devices:
        device.app.set_site(SiteStatus(wide=wide))
    watched = {"host": devices[0], "guest": devices[1], "tv": devices[-1]}
    for device in devices[2:-1]:
        device.seat.on_output = None  # they play on, but drawing their screens would double the time
    for _ in range(_LONGEST_GAME):
        for role, device in watched.items():
            yield from seen.fresh(f"{game} {role}", device)
        if devices[0].seat.standing.phase == "over":
            break
        moves = [(each.seat, move) for each in devices for move in support(game).offered(each.seat.view, rng)]
        if moves:
            seat, move = rng.choice(moves)
            seat.play(move)
        wait(devices, 0.25 if moves else 2)
    wait(devices, 15)
    for role, device in watched.items():
        yield from seen.fresh(f"{game} {role}", device)
