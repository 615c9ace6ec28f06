"""Times the word bots in Chromium, on the page's own Python."""

import io
import json
import zipfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from aiohttp import web
from playwright.sync_api import sync_playwright

from e2e.support.devices import launch
from environment import ROOT, install_chromium
from igroteka.server import running

RUN = """async (pack) => {
    const { loadPyodide } = await import("/pyodide/pyodide.mjs");
    const pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("/code.zip")).arrayBuffer(), "zip");
    pyodide.globals.set("pack", pyodide.toPy(pack));
    return pyodide.runPython(`
        import json, pathlib, _word_games
        json.dumps(_word_games.timings(pathlib.Path("lexicon").read_bytes(), pack))
    `);
}"""


def _archive(lexicon: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("lexicon", lexicon)
        archive.write(Path(__file__).with_name("_word_games.py"), "_word_games.py")
        for path in (ROOT / "py").rglob("*.py"):
            archive.write(path, path.relative_to(ROOT / "py"))
    return buffer.getvalue()


def _host(lexicon: bytes) -> web.Application:
    async def page(_: web.Request) -> web.Response:
        return web.Response(text="<!doctype html>", content_type="text/html")

    async def code(_: web.Request) -> web.Response:
        return web.Response(body=_archive(lexicon))

    app = web.Application()
    app.add_routes([web.get("/", page), web.get("/code.zip", code)])
    app.router.add_static("/pyodide", (ROOT / "node_modules/pyodide").resolve())
    return app


def in_browser(lexicon: bytes, pack: Sequence[str]) -> object:
    install_chromium()
    with (
        running(_host(lexicon)) as port,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        return json.loads(page.evaluate(RUN, pack))
