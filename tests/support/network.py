"""Real peers on a made-up network with a made-up clock."""

import heapq
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from base.env import Env
from base.game import PUBLIC
from engine.codenames.options import Options, Timers
from engine.room.actions import Sit, Start
from net.finding.invitation import Invitation
from net.peer.peer import DIRECT, Peer, Ways
from net.secure.crypto import device_id
from net.secure.handshake import VERSION, Handshake
from net.table.commands import Play
from net.table.events import Snapshot
from net.table.saves import SAVED, Saved
from net.wire.messages import Join, Rejected
from tests.support.board import WORDS
from tests.support.relays import RELAY, IdealRelay, real_pool
from tests.support.toy_crypto import ToyCrypto, finish
from ui.play import catalogue


@dataclass
class Weather:
    """Chances for each packet, and the longest that one may take. Unequal delays reorder them."""

    loss: float = 0.0
    duplication: float = 0.0
    delay: float = 0.02


def marks(history, match):
    trail = next((each.marks for each in history.trails if each.match == match), "")
    return tuple(trail[at : at + 3] for at in range(0, len(trail), 3))


class Page:
    """One device. Its key and its save outlive its peer, as they outlive a tab."""

    def __init__(self, network, name, *, display=False, webrtc=True, version=VERSION, crypto=None):
        self.network, self.name = network, name
        self.crypto = crypto or ToyCrypto(network.rng)
        self.device = device_id(self.crypto.public_key)
        self.join, self.webrtc, self.version = Join(name, display), webrtc, version
        self.saved, self.parcels = Saved(), {}
        self.peer = self.address = self.relays = None
        self.snapshot = Snapshot()
        self.events = []
        self.side = 0  # only pages on the same side hear each other
        self.online = True
        self.frozen = False
        self.can_store = True
        self.on_output = None
        self._clock_offset = network.rng.uniform(0, 1e5)

    def __repr__(self):
        return f"<{self.name}: {self.status if self.peer else 'closed'}{' host' * self.is_host}>"

    @property
    def env(self):
        return Env(self.network.now + self._clock_offset, self.network.rng)

    def open(self, address=None):
        """Also a reload: nothing but the stored text comes along."""
        if self.relays:
            self.relays.close()
        self.address = address or self.network.rng.randbytes(10).hex()
        handshake = finish(Handshake.enter(self.network.invitation, self.address, self.crypto))
        self.handshake = replace(handshake, version=self.version)
        self.saved = SAVED.load(SAVED.dump(self.saved))
        self.peer = Peer(catalogue.rules, self.handshake, self.join, self.saved, self.parcels, self.env.now)
        self.frozen, self.rests_until = False, 0.0
        self.relays = real_pool(self) if self.network.servers else IdealRelay(self)
        self.relays.listen(self.peer.topics, self._hear)
        self.relays.disturb()
        return self

    def close(self):
        if self.relays:
            self.relays.close()
        self.peer = self.address = None
        self.snapshot = Snapshot()

    def obey(self, *commands):
        for command in commands:
            finish(self.peer.obey(command, self.env))
        self.advance()

    def play(self, action, who=""):
        self.obey(Play(action, self.moment, who))

    def receive(self, data, way=RELAY):
        finish(self.peer.receive(data, way, self.env))
        self.advance()

    def _hear(self, _topic, data, relay):
        self.receive(data, relay)

    def advance(self):
        relays = self.relays
        output = finish(self.peer.advance(self.env, Ways(relays.up, relays.ready, self.network.linked(self))))
        relays.listen(self.peer.topics, self._hear)
        self.rests_until = self.network.now + 0.49 * output.is_calm
        if output.in_doubt:
            relays.doubt()
        if output.saved and self.can_store:
            self.saved = output.saved
        if output.parcels is not None and self.can_store:
            self.parcels = output.parcels
        self.snapshot = output.snapshot or self.snapshot
        self.events += output.events
        for packet in output.packets:
            self.network.send(self, packet)
        if self.on_output:
            self.on_output(self, output)

    @property
    def status(self):
        return self.snapshot.status

    @property
    def is_host(self):
        return self.snapshot.hosting is not None

    @property
    def id(self):
        return self.snapshot.seen.me

    @property
    def sight(self):
        return self.snapshot.seen.sight

    @property
    def view(self):
        """Its owner's."""
        return self.sight.views.get(self.id) or self.sight.views[PUBLIC]

    @property
    def moment(self):
        return self.sight.moment

    @property
    def moves(self):
        """The marks of this match's moves, after its start."""
        return marks(self.snapshot.seen.history, self.moment.match)[1:]

    @property
    def teams(self):
        return [person.team for person in self.sight.room.people]

    @property
    def standing(self):
        return self.snapshot.seen.standing

    @property
    def roster(self):
        return self.snapshot.seen.roster

    @property
    def refusals(self):
        return [event.reason for event in self.events if isinstance(event, Rejected)]


class Network:
    """With no `servers` there is one ideal relay, and the weather is what spoils packets."""

    def __init__(self, seed=0, tick=0.25, servers=(), grain=0.0):
        self._grain = grain  # packets that arrive within this time of each other are taken in one turn
        self._stirred = {}
        self.servers = servers
        self.kept, self.keeps_notices = [], True  # by the ideal relay
        self.rng = Random(seed)
        self.now = 0.0
        self.weather = Weather()
        self.invitation = None
        self.pages = []
        self.relayed = []  # (sender, packet): all that a relay's owner sees
        self._tick, self._next_tick = tick, 0.0
        self._in_flight = []
        self._order = count()

    def found(self, name="Хозяин", password="", game="codenames", **options):
        page = Page(self, name, **options)
        self.invitation = Invitation(self.rng.randbytes(16).hex(), page.device)
        self.pages.append(page.open())
        finish(page.peer.found(game, password, page.env))
        page.advance()
        return page

    def arrive(self, name, **options):
        self.pages.append(Page(self, name, **options).open())
        return self.pages[-1]

    def seat(self, name, **options):
        page = self.arrive(name, **options)
        self.until(lambda: page.status == "seated")
        return page

    def start_game(self, red_captain, blue_captain, red, blue, timers=None):
        for number, page in enumerate((red_captain, blue_captain, red, blue)):
            page.play(Sit(page.id, number % 2, "captain" if number < 2 else "operative"))
        self.host.play(Options(timers or Timers()))
        self.run(1)
        self.host.play(Start(WORDS))
        self.run(1)
        assert red.sight.in_game

    @property
    def host(self):
        (host,) = (page for page in self.pages if page.is_host)
        return host

    def linked(self, page):
        """A direct connection looks open even while a partition swallows all that goes into it."""
        seen = page.snapshot.seen
        if not (page.webrtc and seen):
            return ()
        known = {member.address for member in seen.roster.members}
        return {other.address for other in self.pages if other.webrtc and other.address in known}

    def send(self, sender, packet):
        if packet.way != DIRECT:
            self.relayed.append((sender, packet))
            topic = self.invitation.topic(packet.to)
            finish(sender.relays.publish(topic, packet.data, packet.way, self.now, keep=packet.keep))
            return
        for page in self.pages:
            if page.address == packet.to and page.side == sender.side and page is not sender:
                self.launch(page, packet.data, DIRECT)

    def launch(self, page, data, way):
        weather, rng, address = self.weather, self.rng, page.address

        def arrive():
            if page.address == address and not page.frozen:
                finish(page.peer.receive(data, way, page.env))
                self._stirred[page], page.rests_until = address, 0.0

        for _ in range(1 + (rng.random() < weather.duplication)):
            if rng.random() >= weather.loss:
                arrival = self.now + rng.uniform(0.005, weather.delay)
                arrival += -arrival % self._grain if self._grain else 0
                heapq.heappush(self._in_flight, (round(arrival, 6), next(self._order), arrive))

    def later(self, seconds, call):
        heapq.heappush(self._in_flight, (self.now + seconds, next(self._order), call))

    def run(self, seconds):
        end = self.now + seconds
        while True:
            arrival = self._in_flight[0][0] if self._in_flight else float("inf")
            if min(arrival, self._next_tick) > end:
                break
            self.now = min(arrival, self._next_tick)
            if arrival <= self._next_tick:
                while self._in_flight and self._in_flight[0][0] == arrival:
                    heapq.heappop(self._in_flight)[-1]()
                stirred, self._stirred = self._stirred if arrival < self._next_tick else {}, {}
                for page, address in stirred.items():
                    if page.address == address:
                        page.advance()
            else:
                self._next_tick += self._tick
                for page in self.pages:
                    if page.peer and not page.frozen:
                        page.relays.tick()
                        if self.now >= page.rests_until:
                            page.advance()
        self.now = end

    def until(self, condition, within=30):
        """Run until `condition()` holds, and give the time that it took."""
        start = self.now
        while not condition():
            assert self.now - start < within, f"still waiting after {within} s: {self.pages}"
            self.run(self._tick)
        return self.now - start
