"""Made-up relays: an ideal one that passes packets, and servers that speak real frames to the real pool."""

import json
from collections import deque
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from net.finding.servers import Servers
from net.relay import Author, Pool

RELAY = "wss://relay.test"
_PUBLISHED = json.loads((Path(__file__).parents[2] / "assets/network.json").read_text())


class IdealRelay:
    """Stands in for a page's pool: one relay that is always up, and takes any number of publications."""

    def __init__(self, page):
        self.page, self.topics, self.listener = page, frozenset(), None

    @property
    def up(self):
        return (RELAY,) if self.page.online else ()

    ready = up

    def listen(self, topics, listener):
        self.topics, self.listener = topics, listener

    async def publish(self, topic, data, _by, _unix_time, *, keep):
        network = self.page.network
        if keep and network.keeps_notices:
            network.kept.append((self.page.side, data))
        for page in network.pages:
            hears = page.peer and page.online and page.side == self.page.side and page is not self.page
            if hears and topic in page.relays.topics:
                network.launch(page, data, RELAY)

    def disturb(self):
        """A new socket, which is sent the notices that the relay has kept."""
        for side, data in self.page.network.kept:
            if side == self.page.side:
                self.page.network.launch(self.page, data, RELAY)

    def tick(self):
        pass

    doubt = close = tick


def real_pool(page, order=None):
    async def sign(_id):
        return "0" * 128

    network, servers = page.network, page.network.servers
    urls = {kind: tuple(each.url for each in servers if each.dialect == kind) for kind in ("nostr", "mqtt")}
    return Pool(
        Servers(**urls),
        Author("0" * 64, sign),
        lambda url, _subprotocols, socket: _Connection(
            next(s for s in servers if s.url == url), page, socket
        ),
        lambda: page.env.now,
        network.rng,
        table=order or (network.invitation.table if network.invitation else ""),
    )


@dataclass(eq=False)
class Server:
    """One public relay, with the habits that such relays are known for."""

    url: str = RELAY
    dialect: str = "nostr"
    per_minute: float = inf  # publications from one address, in any 60 s
    one_address: bool = False  # every page is behind one router, as a room on one Wi-Fi is
    says_so: bool = True  # or else it accepts the excess, and drops it
    largest: float = inf  # frame that it passes on
    delay: tuple = (0.02, 0.08)  # from one page to another
    freezes_after: float = inf  # bytes that a connection carries, both ways together
    blocked: set = field(default_factory=set)  # pages that cannot reach it
    connections: list = field(default_factory=list)
    kept: list = field(default_factory=list)
    published: list = field(default_factory=list)  # (when, page)
    dialled: list = field(default_factory=list)
    refused: int = 0
    _accepted: dict = field(default_factory=dict)

    def accepts(self, page):
        now, times = page.network.now, self._accepted.setdefault(self.one_address or page, deque())
        self.published.append((now, page))
        while times and times[0] <= now - 60:
            times.popleft()
        if len(times) >= self.per_minute:
            self.refused += 1
            return False
        times.append(now)
        return True

    def pass_on(self, sender, topic, frame, *, keep):
        if keep:
            self.kept.append((topic, frame))
        for each in self.connections:
            if len(frame) <= self.largest and topic in each.topics and each.page.side == sender.side:
                each.reply(frame)


def published(**habits):
    """As many relays of each kind as the site lists."""
    kinds = [kind for kind in ("nostr", "mqtt") for _ in _PUBLISHED[kind]]
    return [Server(f"wss://relay{number}.test", kind, **habits) for number, kind in enumerate(kinds)]


def one_room(**habits):
    """The published relays at the common limit, with every player behind one address."""
    return published(**{"per_minute": 60, "one_address": True, **habits})


class _Connection:
    """A WebSocket and the server's end of it. Frames keep their order, as over TCP."""

    def __init__(self, server, page, socket):
        self.server, self.page, self.socket, self.topics = server, page, socket, set()
        self._carried, self._is_open = 0, True
        self._last = {"up": 0.0, "down": 0.0}
        server.dialled.append((page.network.now, page))
        if page in server.blocked or not page.online:
            page.network.later(0.1, self._if_open(socket.closed))
        else:
            server.connections.append(self)
            page.network.later(3 * self._delay() * 2, self._if_open(socket.opened))  # TCP, TLS, the upgrade

    def send(self, frame):
        self._carry("up", frame, self._read_nostr if isinstance(frame, str) else self._read_mqtt)

    def reply(self, frame):
        self._carry("down", frame, self._if_open(self._hand_over))

    def close(self):
        self._is_open = False
        if self in self.server.connections:
            self.server.connections.remove(self)

    def _hand_over(self, frame):
        if not self.page.frozen:
            self.socket.heard(frame)

    def _if_open(self, call):
        return lambda *given: self._is_open and call(*given)

    def _delay(self):
        return self.page.network.rng.uniform(*self.server.delay) / 2

    def _carry(self, direction, frame, arrive):
        network = self.page.network
        self._carried += len(frame)
        if (
            self._carried <= self.server.freezes_after
            and self.page.online
            and self.page not in self.server.blocked
        ):
            self._last[direction] = max(self._last[direction], network.now + self._delay())
            network.later(self._last[direction] - network.now, lambda: arrive(frame))

    def _subscribe(self, topics):
        for topic, frame in self.server.kept:
            if topic in topics:
                self.reply(frame)

    def _read_nostr(self, frame):
        match json.loads(frame):
            case ["REQ", name, wanted, *more]:
                if more:
                    self.topics = set(wanted["#x"])
                    self._subscribe(self.topics)
                self.reply(json.dumps(["EOSE", name]))
            case ["EVENT", event]:
                accepted = self.server.accepts(self.page)
                refusal = "rate-limited: slow down" if self.server.says_so and not accepted else ""
                self.reply(json.dumps(["OK", event["id"], not refusal, refusal]))
                if accepted:
                    passed = json.dumps(["EVENT", "igroteka", event])
                    self.server.pass_on(self.page, event["tags"][0][1], passed, keep=event["kind"] < 10_000)

    def _read_mqtt(self, frame):
        kind, start = frame[0] >> 4, next(place for place in range(1, 5) if frame[place] < 0x80) + 1
        body = frame[start:]
        topics = {part[:32].decode() for part in body.split(b"igroteka/")[1:]} if kind in (8, 10) else set()
        if kind == 1:
            self.reply(b"\x20\x02\0\0")
        elif kind == 3 and self.server.accepts(self.page):
            self.server.pass_on(self.page, body[11:43].decode(), frame, keep=frame[0] & 1)
        elif kind == 8:
            self.topics |= topics
            self.reply(b"\x90\x03" + body[:2] + b"\0")
            self._subscribe(topics)
        elif kind == 10:
            self.topics -= topics
        elif kind == 12:
            self.reply(b"\xd0\0")
