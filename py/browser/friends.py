"""Carries friends' letters over the site's relays."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from base.errors import Malformed
from browser.table import webcrypto
from browser.table.interop import spawn
from browser.table.relays import Relays, open_relays, site_servers
from net.finding.friends import Correspondent, Letter, seal, unseal
from net.wire.limits import Allowance
from ui.app import Reply
from ui.core.effects import Effect
from ui.friends.effects import Heard, Line, Online, Post, Subscribe, WithCrypto

_LOOK_EVERY = 2.0
_OFFLINE_AFTER = 10.0
_WAIT_FOR_RELAY = 2.5

_lines: dict[Line, "_Line"] = {}


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case WithCrypto():
            return _work(effect, reply)
        case Subscribe(name, friends):
            if name in _lines and _lines[name].friends == friends:
                return None
            if old := _lines.pop(name, None):
                old.close()
            if friends:
                _lines[name] = _Line(friends, reply)
        case Post(name, friend, letter):
            return _lines[name].post(friend, letter) if name in _lines else None
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


async def _work(effect: WithCrypto, reply: Reply) -> None:
    with suppress(Malformed):
        reply(await effect.work(await webcrypto.device_crypto()))


class _Line:
    def __init__(self, friends: tuple[Correspondent, ...], reply: Reply) -> None:
        self.friends, self._reply = friends, reply
        self._relays: Relays | None = None
        self._up = asyncio.Event()
        self._allowances = {friend: Allowance(burst=40, per_second=2) for friend in friends}
        self._task = spawn(self._run())

    def close(self) -> None:
        self._task.cancel()
        if self._relays:
            self._relays.close()

    async def post(self, friend: Correspondent, letter: Letter) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._up.wait(), _WAIT_FOR_RELAY)
        if self._relays:
            await self._relays.publish(
                friend.outbox, await seal(await webcrypto.device_crypto(), friend, letter)
            )

    async def _run(self) -> None:
        online, heard_at = True, time.monotonic()
        while True:
            if self._relays is None and webcrypto.is_available():
                with suppress(OSError, Malformed):
                    await self._connect()
            if self._relays and self._relays.online:
                heard_at = time.monotonic()
            if online != (time.monotonic() - heard_at < _OFFLINE_AFTER):
                online = not online
                self._reply(Online(online))
            await asyncio.sleep(_LOOK_EVERY)

    async def _connect(self) -> None:
        self._relays = await open_relays(await site_servers(), self._up.set)
        for friend in self.friends:
            self._relays.subscribe(friend.inbox, partial(self._receive, friend))

    def _receive(self, friend: Correspondent, data: bytes, _relay: str) -> None:
        if self._allowances[friend].take(time.monotonic()):
            spawn(self._read(friend, data))

    async def _read(self, friend: Correspondent, data: bytes) -> None:
        with suppress(Malformed):
            self._reply(Heard(friend, await unseal(await webcrypto.device_crypto(), friend, data)))
