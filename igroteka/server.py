"""Serves a built site and its relay on one port."""

import asyncio
import ssl
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web

from igroteka.relay import Relay

LOOPBACK = "127.0.0.1"
# Sent in place of the site's list of public relays, so that the page contacts this machine alone.
LOCAL_NETWORK: Mapping[str, object] = {"nostr": ["relay"], "mqtt": [], "stun": [], "turn": []}
# The system's own table may be wrong or lack these, and a browser insists on them.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def make_app(site: Path, prefix: str = "/", network: Mapping[str, object] = LOCAL_NETWORK) -> web.Application:
    async def send_network(_: web.Request) -> web.Response:
        return web.json_response(dict(network), headers={"Cache-Control": "no-store"})

    async def send_file(request: web.Request) -> web.FileResponse:
        name = request.match_info["name"] or "index.html"
        path = site / name
        if not path.is_file():
            raise web.HTTPNotFound
        headers = {
            "Content-Type": MEDIA_TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if name.startswith("static/") else "no-cache",
            "X-Content-Type-Options": "nosniff",
        }
        return web.FileResponse(path, headers=headers)

    relay = Relay()
    app = web.Application()
    app.cleanup_ctx.append(relay.run)
    app.on_shutdown.append(relay.disconnect_all)
    app.router.add_get(prefix + "relay", relay.connect)
    app.router.add_get(prefix + "network.json", send_network)
    # Only names that the build writes can match, so no path leads out of the site.
    app.router.add_get(prefix + r"{name:(static/)?\w[\w.-]{0,99}|}", send_file)
    return app


@contextmanager
def running(
    app: web.Application, host: str = LOOPBACK, port: int = 0, tls: ssl.SSLContext | None = None
) -> Iterator[int]:
    """Serve `app` from a thread, and give its port. Raises `OSError` if the port cannot be had."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start() -> None:
        await runner.setup()
        await web.TCPSite(runner, host, port, ssl_context=tls).start()

    thread.start()
    try:
        asyncio.run_coroutine_threadsafe(start(), loop).result()
        yield runner.addresses[0][1]
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
