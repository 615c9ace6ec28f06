"""The connection check of one relay: an echo, and then more data than a freezing network lets through."""

from random import Random
from typing import Literal

from net.relay.pool import Pool

Finding = Literal["works", "freezes", "drops", "silent"]

_SMALL, _LARGE = 16, 5_000
_LARGE_ECHOES = 5
_FIRST_ECHO_WITHIN = 10.0
_REPEAT_AFTER = 1.5
# Twice this is less than the pool takes to replace a silent socket, which would hide the freeze.
_ECHO_WITHIN = 4.0


class Trial:
    def __init__(self, pool: Pool, rng: Random, now: float) -> None:
        self.first_echo: float | None = None  # seconds from the start, connecting included
        self._pool, self._rng, self._started_at = pool, rng, now
        self._topic = rng.randbytes(16).hex()
        self._heard: set[bytes] = set()
        self._awaited, self._sent_at = rng.randbytes(_SMALL), now - _REPEAT_AFTER
        self._large_echoes = 0
        pool.subscribe(self._topic, lambda data, _relay: self._heard.add(data))

    async def step(self, now: float, unix_time: float) -> Finding | None:
        """Call it often, until there is a finding."""
        is_back, is_large = self._awaited in self._heard, len(self._awaited) == _LARGE
        if self.first_echo is None and not is_back:
            if now - self._started_at > _FIRST_ECHO_WITHIN:
                return "silent"
            if self._pool.ready and now - self._sent_at >= _REPEAT_AFTER:
                await self._send(self._awaited, now, unix_time)
        elif is_back:
            if self.first_echo is None:
                self.first_echo = now - self._started_at
            elif not is_large:
                return "drops"  # the socket is alive, so it was the relay that lost the large one
            self._large_echoes += is_large
            if self._large_echoes == _LARGE_ECHOES:
                return "works"
            await self._send(self._rng.randbytes(_LARGE), now, unix_time)
        elif now - self._sent_at > _ECHO_WITHIN:
            if not is_large:
                return "freezes"
            await self._send(self._rng.randbytes(_SMALL), now, unix_time)
        return None

    async def _send(self, data: bytes, now: float, unix_time: float) -> None:
        self._awaited, self._sent_at = data, now
        for relay in self._pool.up:
            await self._pool.publish(self._topic, data, relay, unix_time, keep=False)
