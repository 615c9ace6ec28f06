"""Ten players with no WebRTC play the word game over modelled relays, and the relays' logs are read."""

from dataclasses import dataclass
from statistics import median

from engine.codenames.actions import Mark
from engine.room.actions import Start
from net.table.commands import Play
from net.table.events import Rejected
from tests.support.board import WORDS
from tests.support.network import Network
from tests.support.room import offered

PLAYERS = 10
TAP_EVERY = 5.0
_TICK = 0.25
_SETTLE_FOR = 30


@dataclass
class Load:
    """Rates are a minute, over all relays together. `unseated` is the share of the guests' time."""

    host: float
    busiest_guest: float
    connections: float  # made by the host
    refused: int
    unseated: float
    tap_to_every_screen: float  # the median, in seconds
    slowest_tap: float


def gather(servers, seed=0):
    network = Network(seed, _TICK, servers)
    network.found("p0", webrtc=False)
    for number in range(1, PLAYERS):
        network.arrive(f"p{number}", webrtc=False)
    network.until(lambda: all(page.status == "seated" for page in network.pages), within=90)
    network.host.play(Start(WORDS))
    network.run(_SETTLE_FOR)
    return network


def measure(network, minutes, *, playing=True):
    host, guests, start = network.host, network.pages[1:], network.now
    ticks, unseated, waiting, times = round(minutes * 60 / _TICK), 0, [], []
    for tick in range(ticks):
        if playing and tick % round(TAP_EVERY / _TICK) == 0 and (tapper := _tap(network)):
            waiting.append((network.now, tapper, tapper.saved.seat.unconfirmed[-1].number))
        network.run(_TICK)
        unseated += sum(guest.status != "seated" for guest in guests)
        waiting = [tap for tap in waiting if not _was_refused(*tap[1:])]
        for tap in [tap for tap in waiting if _is_everywhere(network, *tap[1:])]:
            waiting.remove(tap)
            times.append(network.now - tap[0])
    times += [network.now - tap[0] for tap in waiting]

    def rate(log, page):
        entries = (entry for server in network.servers for entry in getattr(server, log))
        return sum(when >= start and who is page for when, who in entries) / minutes

    return Load(
        rate("published", host),
        max(rate("published", guest) for guest in guests),
        rate("dialled", host),
        sum(server.refused for server in network.servers),
        unseated / ticks / len(guests),
        median(times or [0]),
        max(times, default=0),
    )


def _tap(network):
    """Someone makes a move. After a game the host starts another."""
    rng = network.rng
    for page in sorted(
        network.pages, key=lambda page: (page.id not in page.sight.standing.awaited, rng.random())
    ):
        # A mark may repeat what is already so, and then there would be nothing to publish.
        moves = [each for each in offered(page.sight, rng) if not isinstance(each.action, Mark)]
        if page.is_host and page.sight.phase == "over":
            moves = [Play(Start(WORDS, again=True), page.moment)]
        if page.status == "seated" and moves:
            page.obey(rng.choice(moves))
            return page if page.saved.seat.unconfirmed else None
    return None


def _was_refused(tapper, number):
    return any(isinstance(event, Rejected) and event.number == number for event in tapper.events)


def _is_everywhere(network, tapper, number):
    return all(page.saved.seat.update.applied.get(tapper.id, 0) >= number for page in network.pages)
