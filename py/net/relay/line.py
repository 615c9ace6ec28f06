"""Sealed letters to and from a few correspondents, over a pool of relays.

A room on one Wi-Fi shares one allowance on each relay, so a line is sparing. It reads one copy of a letter,
answers by the relay that brought it, and sends all that waits for one correspondent as one publication.
"""

from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from math import inf

from base.errors import Malformed
from net.finding.friends import Correspondent, Letter, filling, seal, unseal
from net.relay.pool import Pool
from net.relay.socket import Clock
from net.secure.crypto import Crypto
from net.wire.limits import Allowance

_SEARCH_BY = 3  # relays at a time, while it is not known where the other end listens
_PACE = 0.2
_COPIES_REMEMBERED = 100


class Line:
    def __init__(
        self,
        pool: Pool,
        crypto: Crypto,
        friends: Collection[Correspondent],
        clock: Clock,
        on_arrival: Callable[[], object] = lambda: None,
    ) -> None:
        self._pool, self._crypto, self._clock, self._on_arrival = pool, crypto, clock, on_arrival
        self._by_inbox = {friend.inbox: (friend, Allowance(burst=100, per_second=10)) for friend in friends}
        self._arrived: deque[tuple[Correspondent, bytes, str]] = deque()
        self._recent: deque[bytes] = deque(maxlen=_COPIES_REMEMBERED)
        self._waiting: dict[Correspondent, dict[Letter, set[str | None]]] = {}
        self._used_at: dict[str, float] = {}
        self._sent_at = -inf
        pool.listen(self._by_inbox.keys(), self._arrive)

    @property
    def is_idle(self) -> bool:
        return not (self._waiting or self._arrived)

    def post(self, friend: Correspondent, letter: Letter, via: str | None) -> None:
        """It waits for a relay that is up and within its budget. `via` is one that is known to reach them."""
        self._waiting.setdefault(friend, {}).setdefault(letter, set()).add(via)

    async def read(self) -> list[tuple[Correspondent, Letter, str]]:
        """What has come, from whom, and by which relay."""
        heard: list[tuple[Correspondent, Letter, str]] = []
        while self._arrived:
            friend, data, relay = self._arrived.popleft()
            with suppress(Malformed):
                heard += [(friend, letter, relay) for letter in await unseal(self._crypto, friend, data)]
        return heard

    async def send(self, unix_time: float) -> None:
        """Call it a few times a second, unless the line is idle."""
        if self._clock() - self._sent_at < _PACE:
            return
        for friend in list(self._waiting):
            if not (ready := self._pool.ready):
                return
            waiting = self._waiting.pop(friend)
            letters = filling(waiting)
            relays = self._relays({via for letter in letters for via in waiting.pop(letter)}, ready)
            if waiting:
                self._waiting[friend] = waiting
            self._sent_at = self._clock()
            self._used_at |= dict.fromkeys(relays, self._sent_at)
            data = await seal(self._crypto, friend, letters)
            for relay in relays:
                await self._pool.publish(friend.outbox, data, relay, unix_time, keep=False)

    def _relays(self, wanted: set[str | None], ready: tuple[str, ...]) -> list[str]:
        known = [relay for relay in ready if relay in wanted]
        others = sorted(
            (url for url in ready if url not in wanted), key=lambda url: self._used_at.get(url, -inf)
        )
        return (
            known
            if len(known) == len(wanted)
            else known + others[: 1 if self._pool.is_crowded else _SEARCH_BY]
        )

    def _arrive(self, topic: str, data: bytes, relay: str) -> None:
        """Each sealing is new, so equal bytes are a copy that came by another relay, and never a repeat."""
        friend, allowance = self._by_inbox[topic]
        if data not in self._recent and allowance.take(self._clock()):
            self._recent.append(data)
            self._arrived.append((friend, data, relay))
            self._on_arrival()
