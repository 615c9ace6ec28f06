"""«Испорченный телефон» on a made-up phone, at a made-up table, and over modelled relays."""

import cmath
from dataclasses import dataclass
from random import Random

from engine.room.actions import Start
from engine.telephone import drawing
from engine.telephone.drawing import Pen
from engine.telephone.match import Heart, Options, TurnPage
from engine.telephone.rules import parcels
from net.table.commands import Play
from tests.support.device import Device, asked
from tests.support.explain import NAMES, can, having, tap
from tests.support.games.telephone import hand_in
from tests.support.network import Network
from tests.support.room import words
from tests.support.social_device import Party
from ui.games.telephone.effects import LiftPen
from ui.play.company import COMPANY
from ui.play.contract import Act

PHRASE = "Бабушка на ракете обгоняет кота"


def doodle(rng, seconds=60):
    """A model of a finger: down for two thirds of the time, 60 points and 250 units a second, trembling."""
    lines, left = [], round(seconds * 40)
    while left > 0:
        at, heading, bend = complex(rng.uniform(60, 450), rng.uniform(60, 450)), rng.uniform(0, 6.3), 0.0
        lines.append([])
        for _ in range(rng.randint(10, 110)):
            bend = 0.9 * bend + rng.gauss(0, 0.05)
            heading += bend + 0.3 * (abs(at - 256 - 256j) > 230)
            at += cmath.rect(250 / 60, heading)
            lines[-1].append(at + complex(rng.gauss(0, 0.2), rng.gauss(0, 0.2)))
        left -= len(lines[-1])
    return lines


def sketch(rng, seconds=60):
    return tuple(drawing.stroke(Pen(rng.randrange(8)), line) for line in doodle(rng, seconds))


def choose(device, **options):
    device.app.send(having(device, "data-action", "start")[0][1], Act(Options(**options)))


def phone(people=3, **options):
    device = Device("/telephone")
    for _ in range(people - len(COMPANY.load(device.saves[COMPANY.key]).room.company)):
        tap(device, "add-person")
    choose(device, **options)
    tap(device, "start")
    return device


def table(people=3, shared=0, **options):
    """A host, their guests and a TV, with the match begun. The first guest brings `shared` more people."""
    party = Party(Network())
    host = party.open("/table/telephone")
    host.type("Ваше имя", NAMES[0])
    host.press("Создать стол")
    for name in NAMES[1:people]:
        party.guest(host, name)
    party.open(f"{host.route}/tv")
    party.wait(2)
    for _ in range(shared):
        tap(party.devices[1], "add-person")
    choose(host, **options)
    party.wait(1)
    tap(host, "start")
    party.wait(1)
    return party


def edit(device, text):
    """A stroke's points if there is a sheet, and else the phrase."""
    ((node, scope),) = having(device, "data-drawing") or having(device, "name", "phrase")
    device.app.send(scope, node.handlers["edit"](text))


def done(device):
    ((form, scope),) = (
        each for each in having(device, "class") if "phone-desk" in each[0].attributes["class"]
    )
    device.app.send(scope, form.handlers["submit"])


def fill(device, phrase=PHRASE):
    if can(device, "peek") and not can(device, "done"):
        tap(device, "peek")
    if not having(device, "data-drawing"):
        edit(device, phrase)
        return
    for line in doodle(device.rng, 5):
        edit(device, " ".join(f"{point.real},{point.imag}" for point in line))


def make(device, phrase=PHRASE):
    fill(device, phrase)
    done(device)


def step(party, phrase=PHRASE):
    for device in [each for each in party.devices if can(each, "done")]:
        make(device, phrase)
    party.wait(1)


def lift_pen(device):
    """What browser/telephone.py does once the stroke has been reported."""
    assert len(asked(device, LiftPen)) == 1
    effect, reply = next(each for each in device.effects if isinstance(each[0], LiftPen))
    device.effects.remove((effect, reply))
    reply(effect.then)


def strokes(device):
    """On the first picture of the screen."""
    lines = device.with_class("phone-picture")[0]
    while lines.children and lines.children[0].tag == "g":
        lines = lines.children[0]
    return [line.attributes["d"] for line in lines.children]


def seated(network, people, **options):
    """Peers with no screens, with the match begun."""
    host = network.found("p0", game="telephone", **options)
    for number in range(1, people):
        network.arrive(f"p{number}", **options)
    network.until(lambda: all(page.status == "seated" for page in network.pages), within=120)
    host.play(Start(words(host.sight, network.rng)))
    network.until(lambda: all(page.sight.in_game for page in network.pages))
    return network


def send(page, content):
    action, parcel = hand_in(content, page.network.rng)
    page.obey(Play(action, page.moment, "", parcel))
    return action.page


def has_all(page):
    return set(parcels(page.view)) <= page.snapshot.seen.parcels.keys()


@dataclass
class Load:
    """Seconds from a step's last «Готово», or from a page's turn, until every device shows what it should."""

    steps: list
    turns: list
    host_per_minute: float  # publications, over all relays together
    refused: int
    stored: int  # letters of parcels, at a guest


def over_relays(servers, people=12, seconds=60, spread=20, albums=12, seed=0):
    """Drawings take `seconds`, phrases a third of it, and all are handed in within `spread` seconds.

    In the reveal a page is turned every five seconds, and gets two hearts.
    """
    network, rng = seated(Network(seed, 0.25, servers), people, webrtc=False), Random(seed)
    everyone, host, start, steps, turns = network.pages, network.host, network.now, [], []

    def shown(condition):
        return network.until(lambda: all(condition(it.view.match) and has_all(it) for it in everyone), 120)

    for number in range(people):
        network.run(seconds if number % 2 else seconds / 3)
        for page in rng.sample(everyone, people):
            network.run(spread / people)
            network.until(lambda page=page: page.status == "seated", 120)
            send(page, sketch(rng, seconds) if number % 2 else PHRASE)
        steps.append(shown(lambda match, number=number: match.step > number))
    for opened in range(min(albums, people) * people):
        opener = next(page for page in everyone if page.id == host.view.match.opener)
        opener.play(TurnPage(opened))
        turns.append(shown(lambda match, opened=opened: match.opened > opened))
        leaf = host.view.match.pages[opened]
        for fan in rng.sample([it for it in everyone if it.id != host.view.match.circle[leaf.by]], 2):
            network.run(max(0, 5 - turns[-1]) / 3)
            fan.play(Heart(leaf.id))
        network.run(max(0, 5 - turns[-1]) / 3)
    assert not any(page.refusals for page in everyone)
    published = sum(when >= start and who is host for it in servers for when, who in it.published)
    return Load(
        steps,
        turns,
        published * 60 / (network.now - start),
        sum(server.refused for server in servers),
        sum(map(len, everyone[1].parcels.values())),
    )
