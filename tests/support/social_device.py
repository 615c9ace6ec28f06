"""A device at a made-up table, with a microphone, a camera and a letterbox."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from base.errors import Malformed
from net.finding import friends
from net.relay import Line
from tests.support.device import text_of, walk
from tests.support.network import Page
from tests.support.relays import real_pool
from tests.support.table_device import TableDevice
from tests.support.toy_crypto import ToyCrypto, finish
from ui.friends.effects import Heard, Post, Subscribe, WithCrypto
from ui.table.voice.effects import Failed, HangUp, Plan, Report, Tune


class Party:
    """Devices on one network, whose clocks all move together."""

    def __init__(self, network):
        self.network = network
        self.devices = []
        self.letters = []  # (topic, bytes): all that a relay's owner sees
        self.seeds = count(1)

    def open(self, route, storage=None, seat=None):
        return SocialDevice(self, route, storage, seat)

    def host(self, name="Аня", password="", storage=None):
        host = self.open("/table", storage)
        host.type("Ваше имя", name)
        host.type("Пароль", password)
        host.press("Создать стол")
        return host

    def guest(self, host, name):
        guest = self.open(host.route.removesuffix("/tv"))
        guest.type("Ваше имя", name)
        guest.press("Сесть за стол")
        self.wait(1)
        return guest

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.network.run(0.25)
            for device in self.devices:
                super(TableDevice, device).wait(0.25)
                for line in list(device.relay_lines.values()):
                    line.turn()

    def publish(self, topic, data):
        self.letters.append((topic, data))
        for device in self.devices:
            device.receive(topic, data)


class _RelayLine:
    """What browser/friends.py does, on a network that has modelled relays."""

    def __init__(self, device, watched, reply):
        self._device, self._reply, radio = device, reply, device.radio
        self.pool = real_pool(radio, order=radio.network.rng.randbytes(8).hex())
        self.line = Line(self.pool, radio.crypto, watched, lambda: radio.env.now)

    def turn(self):
        self.pool.tick()
        for heard in finish(self.line.read()):
            self._reply(Heard(*heard))
        finish(self.line.send(self._device.unix_time()))


class SocialDevice(TableDevice):
    def __init__(self, party, route, storage, seat):
        self.party = party
        self.plan, self._report = Plan(), Report()
        self.refuses = None  # why the microphone and camera do not start
        self.lines, self.relay_lines = {}, {}
        self.radio = Page(party.network, "letters") if party.network.servers else None  # as relays know it
        self._crypto = ToyCrypto(party.network.rng)
        party.devices.append(self)
        super().__init__(party.network, route, storage, seat)
        self.rng.seed(next(party.seeds))

    def unix_time(self):
        return 1_800_000_000 + self.network.now

    def perform(self, effect, reply):
        match effect:
            case Tune(plan):
                self.plan, self._reply = plan, reply
                for source in plan.capture if self.refuses else ():
                    reply(Failed(source, self.refuses))
                self.report_call(replace(self._report, live=frozenset() if self.refuses else plan.capture))
            case HangUp():
                self.plan, self._report = Plan(), Report()
            case WithCrypto(work):
                with suppress(Malformed):
                    reply(finish(work(self._crypto)))
            case Subscribe(line, watched) if self.radio:
                if old := self.relay_lines.pop(line, None):
                    old.pool.close()
                self.relay_lines |= {line: _RelayLine(self, watched, reply)} if watched else {}
            case Post(line, friend, letter, via) if line in self.relay_lines:
                self.relay_lines[line].line.post(friend, letter, via)
            case Subscribe(line, watched):
                self.lines = {name: kept for name, kept in self.lines.items() if name != line}
                self.lines |= {line: (watched, reply)} if watched else {}
            case Post(line, friend, letter) if line in self.lines:
                self.party.publish(friend.outbox, finish(friends.seal(self._crypto, friend, [letter])))
            case _:
                super().perform(effect, reply)

    def report_call(self, report):
        self._report = report
        self._reply(report)

    def receive(self, topic, data):
        for watched, reply in self.lines.values():
            for friend in (friend for friend in watched if friend.inbox == topic):
                with suppress(Malformed):
                    for letter in finish(friends.unseal(self._crypto, friend, data)):
                        reply(Heard(friend, letter))

    def reload(self):
        self.party.devices.remove(self)
        device = self.party.open(self.route, self.storage, self.seat)
        self.party.wait(3)
        return device

    def tap(self, *names):
        for name in names:
            self.press(name)
            self.party.wait(0.5)

    def act(self, action):
        """Press the control with this `data-action`."""
        node, scope = next(
            found for found in walk(self.page) if found[0].attributes.get("data-action") == action
        )
        self.app.send(scope, node.handlers["click"])
        self.party.wait(0.5)

    def texts(self, name):
        return [text_of(node) for node in self.with_class(name)]

    @property
    def id(self):
        return self.seat.id

    @property
    def speaks_to(self):
        return {who for who, share in self.plan.send.items() if share.voice}

    @property
    def hears(self):
        return set(self.plan.volumes)


def start_game(party, devices):
    """Gives the captain and the operative of the team that begins, and then the other captain."""
    party.network.start_game(*(device.seat for device in devices))
    blue = devices[0].seat.view.turn.team.value == "blue"
    return devices[blue], devices[2 + blue], devices[not blue]
