"""The product's own server on loopback, under a sub-path as on GitHub Pages."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

from environment import ROOT
from igroteka.server import LOCAL_NETWORK, make_app, running

PREFIX = "/games/igroteka/"
# Where support/snapshot.py leaves a memory snapshot for other devices to start from.
SNAPSHOT, SNAPSHOT_PATH = ROOT / ".cache" / "test-snapshots", "test-snapshot"


@dataclass
class Server:
    url: str = ""
    network: dict = field(default_factory=dict)  # Sent as network.json; a test may change it.
    requests: list = field(default_factory=list)  # Paths asked for, relative to `url`.
    interfere: object = None  # async (request, path) -> a response to send instead, or None.

    @property
    def relay_url(self):
        return self.url.replace("http", "ws", 1) + "relay"


@contextmanager
def serving(folder, network=None, port=0):
    server = Server(network=dict(LOCAL_NETWORK if network is None else network))

    @web.middleware
    async def watch(request, handler):
        path = request.path.removeprefix(PREFIX)
        if path.startswith(SNAPSHOT_PATH):
            part = path.removeprefix(SNAPSHOT_PATH) or "/memory"
            headers = {"Cache-Control": "no-store", "Content-Type": "application/wasm"}
            return web.FileResponse(SNAPSHOT / part[1:], headers=headers)
        server.requests.append(path)
        response = await server.interfere(request, path) if server.interfere else None
        return await handler(request) if response is None else response

    app = make_app(folder, PREFIX, server.network)
    app.middlewares.append(watch)
    with running(app, port=port) as bound:
        server.url = f"http://127.0.0.1:{bound}{PREFIX}"
        yield server
