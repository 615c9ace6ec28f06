"""Time until Python takes input, against an untuned one-line PyScript page on the same runtime.

Then one invited guest's first visit over a slow mobile link.
"""

import argparse
import gzip
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from aiohttp import web
from playwright.sync_api import Page, Playwright, sync_playwright

from e2e.support.devices import FLAGS, PHONE, START_TIMEOUT_MS, wait_for_snapshot
from environment import ROOT, find_chromium, install_chromium
from igroteka.server import running
from net.finding.invitation import Invitation
from sitebuild import build

UNTUNED_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>
"""
NOTE_READY = """window.whenReady = new Promise((resolve) =>
    new MutationObserver(() => resolve(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));"""
FILES_BEFORE = """(moment) => performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < moment).map((entry) => entry.name)"""
# 1.6 Mbit/s down, and 300 ms for a round trip.
SLOW_LINK = {"offline": False, "latency": 300, "downloadThroughput": 200_000, "uploadThroughput": 94_000}


@dataclass(frozen=True)
class Visit:
    milliseconds: float
    files: set[str]  # Paths asked for before Python took input.


def lay_out(folder: Path) -> None:
    """Both sites, each file with a gzipped twin for the server to send."""
    # Without network.json, the page knows no public relay.
    unused = shutil.ignore_patterns("igroteka.html", "network.json")
    shutil.copytree(build(), folder / "igroteka", ignore=unused)
    for name, source in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        target = folder / "untuned" / name
        shutil.copytree(ROOT / "node_modules" / source, target, ignore=shutil.ignore_patterns("*.map"))
    (folder / "untuned" / "index.html").write_text(UNTUNED_PAGE, encoding="utf-8")
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes(), compresslevel=6))


def static_host(folder: Path) -> web.Application:
    """Sends gzip, and lets the browser cache everything, as a static host does."""

    async def send(request: web.Request) -> web.FileResponse:
        name = request.path.lstrip("/") + ("index.html" if request.path.endswith("/") else "")
        return web.FileResponse(folder / name, headers={"Cache-Control": "max-age=600"})

    app = web.Application()
    app.router.add_get(r"/{name:(\w[\w.-]*/?)+}", send)
    return app


@contextmanager
def new_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=FLAGS, viewport=PHONE
    ) as browser:
        page = browser.pages[0]
        page.add_init_script(NOTE_READY)
        page.wait_for_timeout(1000)  # The browser's own start is not the page's.
        yield page


def until_ready(page: Page, url: str) -> Visit:
    page.wait_for_selector("html[data-ready]", state="attached", timeout=START_TIMEOUT_MS)
    moment = page.evaluate("whenReady")
    names = [url + "index.html", *page.evaluate(FILES_BEFORE, moment)]
    return Visit(moment, {urlsplit(name).path.lstrip("/") for name in names})


def visit(playwright: Playwright, url: str, profile: Path, until_kept: bool) -> Visit:
    with new_browser(playwright, profile) as page:
        page.goto(url, wait_until="commit")
        result = until_ready(page, url)
        if until_kept:
            wait_for_snapshot(page)
        return result


def invited_visit(playwright: Playwright, url: str, profile: Path) -> tuple[float, Visit]:
    """Also gives the time by which the guest had typed their name."""
    with new_browser(playwright, profile) as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(f"{url}#/table/{Invitation('12' * 16, '34' * 16).code}", wait_until="commit")
        page.fill("[name=name]", "Аня")
        typed_at = page.evaluate("performance.now()")
        result = until_ready(page, url)
        assert page.input_value("[name=name]") == "Аня"
        return typed_at, result


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args(argv).rounds
    install_chromium()

    visits: dict[tuple[str, str], list[Visit]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        sites = Path(temporary) / "sites"
        lay_out(sites)
        with running(static_host(sites)) as port:
            for number in range(rounds):
                for kind in ("first", "repeat"):
                    for site in sorted(["igroteka", "untuned"], reverse=number % 2 == 1):
                        url, profile = f"http://127.0.0.1:{port}/{site}/", Path(temporary, f"{site}{number}")
                        result = visit(playwright, url, profile, (site, kind) == ("igroteka", "first"))
                        visits[site, kind].append(result)
                        print(f"{site:9} {kind:7} {result.milliseconds:6.0f} ms", flush=True)
            typed_at, slow = invited_visit(
                playwright, f"http://127.0.0.1:{port}/igroteka/", Path(temporary, "guest")
            )
        files = {site: visits[site, "first"][0].files for site in ("igroteka", "untuned")}
        files["igroteka"] |= slow.files
        sizes = {
            site: {name: (sites / f"{name}.gz").stat().st_size for name in names}
            for site, names in files.items()
        }

    figures: dict[str, object] = {"rounds": rounds}
    for kind in ("first", "repeat"):
        ours, untuned = ([each.milliseconds for each in visits[site, kind]] for site in sizes)
        figures[f"{kind}_visit_ratio"] = round(median(a / b for a, b in zip(ours, untuned, strict=True)), 2)
        figures[f"{kind}_visit_ms"] = round(median(ours))
        figures[f"untuned_{kind}_visit_ms"] = round(median(untuned))
    home = (size for name, size in sizes["igroteka"].items() if name.endswith((".html", ".css", ".woff2")))
    return figures | {
        "slow_link_invitation_s": round(typed_at / 1000, 1),
        "slow_link_ready_s": round(slow.milliseconds / 1000, 1),
        "first_visit_gzipped_mb": round(sum(sizes["igroteka"].values()) / 1e6, 2),
        "untuned_gzipped_mb": round(sum(sizes["untuned"].values()) / 1e6, 2),
        "home_screen_with_fonts_gzipped_kb": round(sum(home) / 1e3),
    }
