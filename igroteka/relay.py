"""A Nostr relay, through which the players at a table find each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector, WSMsgType, web
from nostr_sdk import LocalRelayBuilder, RateLimit

MAX_MESSAGE_BYTES = 1024 * 1024
# The library's defaults suit a public relay; here a whole game may pass through.
RATE_LIMIT = RateLimit(max_reqs=1000, notes_per_minute=60_000)

Socket = web.WebSocketResponse | ClientWebSocketResponse


class Relay:
    """The library listens on a loopback port of its own; `connect` joins it to the site's port."""

    def __init__(self) -> None:
        self._players: set[web.WebSocketResponse] = set()

    async def run(self, _: web.Application) -> AsyncIterator[None]:
        relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(RATE_LIMIT).build()
        await relay.run()
        self._url = str(await relay.url())
        async with ClientSession(connector=TCPConnector(limit=0)) as self._session:
            yield
        relay.shutdown()

    async def disconnect_all(self, _: web.Application) -> None:
        await asyncio.gather(*(player.close() for player in self._players))

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        player = web.WebSocketResponse(max_msg_size=MAX_MESSAGE_BYTES, timeout=1, compress=False)
        await player.prepare(request)
        self._players.add(player)
        try:
            async with self._session.ws_connect(self._url) as relay:
                await asyncio.gather(_forward(player, relay), _forward(relay, player))
        finally:
            self._players.discard(player)
        return player


async def _forward(source: Socket, target: Socket) -> None:
    with suppress(ConnectionError):
        async for message in source:
            if message.type is WSMsgType.TEXT:
                await target.send_str(message.data)
                if isinstance(source, ClientWebSocketResponse):
                    await source.pong()  # or its next message waits 40 ms for TCP to acknowledge this one
    await target.close()
