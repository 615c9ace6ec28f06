"""Runs the lines that carry friends' letters over the site's relays."""

import asyncio
import os
import time
from contextlib import suppress

from base.errors import Malformed
from browser.table import webcrypto
from browser.table.interop import spawn
from browser.table.relays import Relays, open_relays, site_servers
from net.finding.friends import Correspondent
from net.relay import Line
from ui.app import Reply
from ui.core.effects import Effect
from ui.friends.effects import Heard, LineName, Online, Post, Subscribe, WithCrypto

_LOOK_EVERY, _LOOK_WHEN_BUSY = 2.0, 0.1
_OFFLINE_AFTER = 10.0

_loops: dict[LineName, "_Loop"] = {}


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case WithCrypto():
            return _work(effect, reply)
        case Subscribe(name, friends):
            if name in _loops and _loops[name].friends == friends:
                return None
            if old := _loops.pop(name, None):
                old.close()
            if friends:
                _loops[name] = _Loop(friends, reply)
        case Post(name):
            if name in _loops:
                _loops[name].post(effect)
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


async def _work(effect: WithCrypto, reply: Reply) -> None:
    with suppress(Malformed):
        reply(await effect.work(await webcrypto.device_crypto()))


class _Loop:
    def __init__(self, friends: tuple[Correspondent, ...], reply: Reply) -> None:
        self.friends, self._reply = friends, reply
        self._relays: Relays | None = None
        self._posts: list[Post] = []
        self._stirred = asyncio.Event()
        self._task = spawn(self._run())

    def close(self) -> None:
        self._task.cancel()
        if self._relays:
            self._relays.close()

    def post(self, post: Post) -> None:
        self._posts.append(post)
        self._stirred.set()

    async def _run(self) -> None:
        line, online, heard_at = None, True, time.monotonic()
        while True:
            self._stirred.clear()
            if line is None and webcrypto.is_available():
                with suppress(OSError, Malformed):
                    line = await self._connect()
            if line:
                await self._turn(line)
            if self._relays and self._relays.pool.online:
                heard_at = time.monotonic()
            if online != (time.monotonic() - heard_at < _OFFLINE_AFTER):
                online = not online
                self._reply(Online(online))
            pause = _LOOK_WHEN_BUSY if online and line and not line.is_idle else _LOOK_EVERY
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), pause)

    async def _connect(self) -> Line:
        crypto, stir = await webcrypto.device_crypto(), self._stirred.set
        # An order of its own spreads the pages of one room over all the relays.
        self._relays = await open_relays(await site_servers(), stir, os.urandom(8).hex())
        return Line(self._relays.pool, crypto, self.friends, time.monotonic, stir)

    async def _turn(self, line: Line) -> None:
        for heard in await line.read():
            self._reply(Heard(*heard))
        while self._posts:
            post = self._posts.pop(0)
            line.post(post.friend, post.letter, post.via)
        await line.send(time.time())
