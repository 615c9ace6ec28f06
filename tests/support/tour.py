"""Every kind of screen and dialog, reached with no browser. Each is played once, and drawn in every look."""

import pkgutil
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from itertools import chain
from random import Random

from engine.room.actions import AddPerson, ChooseGame, DrawTeams, End, EndEvening, GoOn, Start
from tests.support import tours
from tests.support.device import Device, text_of, walk
from tests.support.games import support
from tests.support.monkey import Monkey
from tests.support.network import Network
from tests.support.room import offered, words
from tests.support.social_device import Party
from ui.core.effects import Ask, Effect, Save
from ui.core.preferences import PREFERENCES, Preferences
from ui.core.site_status import SiteStatus
from ui.play import catalogue
from ui.play.contract import Show

NAMES = ("Мама", "Александра", "Дед Валера", "Константин", "Ия", "Святослав")
PAGES = ("/", "/settings", "/privacy", "/friends", "/check", "/lists", "/table", "/table/cut", "/join")
# Each look is a language, and whether the screen is wide.
LOOKS = (("en", False), ("ru", True), ("ru", False))
STAGE_LOOKS = (("en", True), ("ru", True))
_LONGEST_GAME = 600
_PRESSES = 60


@dataclass(frozen=True)
class Screen:
    name: str
    is_stage: bool
    trees: dict  # by look
    parts: frozenset  # what it is made of


def _parts(device):
    """Each class, with the page and the phase, or else the dialog, that it is in."""
    nodes = [node for node, _ in device.in_reach()]
    if nodes[0].tag == "dialog":
        place = tuple(text_of(node)[:12] for node in nodes if node.tag == "h2")[:2]
    else:
        page = next(node for node in nodes if node.attributes.get("class", "").startswith("page"))
        phase = next((node.attributes["data-stage"] for node in nodes if "data-stage" in node.attributes), "")
        title = next(text_of(node) for node in nodes if node.tag == "h1")
        place = (page.key, title, phase, bool(device.with_class("stage")))
    return frozenset((place, node.attributes.get("class")) for node in nodes if node.tag != "svg")


def _screen(name, device):
    is_stage, trees, own = bool(device.with_class("stage")), {}, device.app.preferences()
    for language, wide in STAGE_LOOKS if is_stage else LOOKS:
        if language != device.app.preferences().language:
            device.app.send("", Save(PREFERENCES, replace(own, language=language)))
        device.app.set_site(SiteStatus(wide=wide))
        trees[language, wide] = device.page
    return Screen(name, is_stage, trees, _parts(device))


def _distinct(stops, seen, dialogs=True):
    """The screens that have a part not yet `seen`, and the dialogs that their headers open."""
    for name, device in stops:
        if _parts(device) <= seen:
            continue
        screen = _screen(name, device)
        seen |= screen.parts
        yield screen
        if dialogs and not screen.is_stage and device.in_reach()[0][0].tag != "dialog":
            yield from _distinct(_dialogs(name, device), seen, dialogs=False)


def _dialogs(name, device):
    headers = [found for found in walk(device.page) if found[0].tag == "header"]
    for node, scope in [found for header in headers for found in walk(*header)]:
        click = node.handlers.get("click")
        is_own = click and not isinstance(click, Effect) and "aria-pressed" not in node.attributes
        if is_own or isinstance(click, Ask | Show):
            device.app.send(scope, click)
            top, scope = device.in_reach()[0]
            if top.tag == "dialog":
                yield f"{name}: {top.attributes['aria-label']}", device
                device.app.send(scope, top.handlers["cancel"])


def _storage(language="ru", name=""):
    return {PREFERENCES.key: PREFERENCES.dump(Preferences(language, name))}


def seated(game, language, count):
    """A host, their guests and a TV."""
    party = Party(Network())
    host = party.open(f"/table/{game}", _storage(language, NAMES[0]))
    form, scope = next(found for found in host.in_reach() if found[0].tag == "form")
    host.app.send(scope, form.handlers["submit"])
    for name in NAMES[1:count]:
        party.open(host.route, _storage(language, name))
    party.open(f"{host.route}/tv", _storage(language))
    party.wait(3)
    return party.devices


def _everyone(phase, devices):
    return ((f"{role} {phase}", devices[at]) for role, at in (("host", 0), ("guest", 1), ("tv", -1)))


def _match(devices, seed=0):
    """From the lobby to the result, by random moves."""
    host, party, rng = devices[0].seat, devices[0].party, Random(seed)
    host.play(Start(words(host.sight, rng)))
    party.wait(1)
    for step in range(_LONGEST_GAME):
        yield from _everyone(f"step {step}", devices)
        if host.sight.phase == "over":
            party.wait(15)
            yield from _everyone("result", devices)
            return
        moves = [(each.seat, move) for each in devices for move in offered(each.seat.sight, rng)]
        if moves := [(seat, move) for seat, move in moves if move.action != GoOn()]:
            seat, move = rng.choice(moves)
            seat.obey(move)
        party.wait(0.25 if moves else 2)
    raise AssertionError(f"the match is stuck: {host.standing}")


def _at_a_table(game):
    """With cameras on. The games' own tours have them off."""
    devices = seated(game, "ru", min(support(game).PEOPLE[-1], len(NAMES)))
    devices[0].seat.play(support(game).OPTIONS[0])
    devices[0].party.wait(1)
    yield from _everyone("lobby", devices)
    for device in devices[:-1][:4]:
        device.act("camera")
    for device in devices[2:-1]:
        device.seat.on_output = None  # they play on, but drawing their screens would double the time
    yield from _everyone("filmed lobby", devices)
    yield from _match(devices)


def _full_house(game):
    """The TV of a table with every seat taken."""
    devices = seated(game, "ru", 2)
    host = devices[0].seat
    for device in devices[:-1]:
        device.seat.on_output = None
    host.play(support(game).OPTIONS[0])
    for number in range(2, host.sight.seats.most):
        host.play(AddPerson(f"{NAMES[number % len(NAMES)]} {number}"))
    devices[0].party.wait(1)
    if len(host.sight.room.company) > len(NAMES):
        stops = chain(_everyone("lobby", devices), _match(devices))
        yield from ((f"full {name}", device) for name, device in stops if device is devices[-1])


def _on_one_device(game):
    box = catalogue.box(game)
    for route in dict.fromkeys([f"/{box.front}", *(way.route for way in box.ways)]):
        monkey = Monkey([route], storage=_storage(name=NAMES[1]), texts=NAMES)
        for press in range(_PRESSES):
            yield f"{route} press {press}", monkey.device
            monkey.play(1)


def _evening():
    """What no game owns: an empty big screen, the score between games, the podium, and a full room."""
    screen = Party(Network()).open("/screen", _storage())
    screen.party.wait(1)
    yield "tv alone", screen
    devices = seated("seven_eight_nine", "ru", len(NAMES))
    host, party = devices[0].seat, devices[0].party
    host.play(support("seven_eight_nine").OPTIONS[0])
    party.wait(1)
    for seed in range(4):
        for _ in _match(devices, seed):
            pass
        host.play(End())
        party.wait(1)
    for phase, actions in (
        ("between games", []),
        ("podium", [EndEvening()]),
        ("crowded podium", [AddPerson(f"Гость {number}") for number in range(14)]),
    ):
        for action in actions:
            host.play(action)
        party.wait(1)
        yield from _everyone(phase, devices)
    devices[0].act("play-on")
    yield from _everyone("crowded lobby", devices)


def _filmed_evening():
    """The fullest lobby of a stage: the score, teams, faces, and the laptop as its room's camera."""
    devices = seated("seven_eight_nine", "ru", len(NAMES))
    host, party = devices[0].seat, devices[0].party
    host.play(support("seven_eight_nine").OPTIONS[0])
    party.wait(1)
    for _ in _match(devices):
        pass
    host.play(End())
    for device in devices[:2]:
        device.act("camera")
    devices[-1].tap("Стол", "Звонок", "Камера", "Закрыть", "Закрыть")
    for game in ("seven_eight_nine", "codenames"):
        host.play(ChooseGame(game))
        party.wait(1)
        host.play(DrawTeams())
        party.wait(1)
        yield from _everyone(f"filmed before {game}", devices)


@cache
def around_the_games():
    pages = [_screen(route, Device(route, _storage())) for route in PAGES]
    return [*pages, *_distinct(chain(_evening(), _filmed_evening()), set())]


def of_game(game):
    """The game's own tour has the states that random play misses, so it loses only its exact twins."""
    chosen = {}
    if game in {module.name for module in pkgutil.iter_modules(tours.__path__)}:
        for name, device in import_module(f"{tours.__name__}.{game}").pages():
            screen = _screen(name, device)
            chosen.setdefault(text_of(device.page), screen)
    seen = {part for screen in (*around_the_games(), *chosen.values()) for part in screen.parts}
    found = _distinct(chain(_at_a_table(game), _on_one_device(game)), seen)
    return [*chosen.values(), *found, *_distinct(_full_house(game), set())]
