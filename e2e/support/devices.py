"""Chromium, and pages that each stand for one player's device."""

import json
import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from environment import find_chromium

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1440, "height": 900}
TIMEOUT_MS = 60_000
START_TIMEOUT_MS = 120_000

DISABLED_FEATURES = [
    "WebRtcHideLocalIpsWithMdns",
    # The browser's own interface, which each new context would load at half the cost of starting Python.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "PreloadTopChromeWebUI",
    # Playwright turns these off too, but the last --disable-features replaces its list.
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
]
# With these, WebRTC works over loopback and no packet leaves the machine.
FLAGS = [
    "--allow-loopback-in-peer-connection",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]
# A test's page is too short-lived to win back the cost of optimising: a third of its processor time.
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-turbofan"
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));"""
SNAPSHOT_URL = """async () => {
    const home = new URL(".", location.href);
    const url = `${home}snapshot/${JSON.parse(document.getElementById("site-files").text).build}`;
    return (await caches.match(url)) && url;
}"""

expect.set_options(timeout=TIMEOUT_MS)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])


def wait_ready(page):
    """Wait until Python takes input. Use it after a reload."""
    page.wait_for_selector(
        "html[data-ready], #loader [role=alert]", state="attached", timeout=START_TIMEOUT_MS
    )
    assert page.locator("html[data-ready]").count(), page.inner_text("#loader")
    return page


def wait_until(page, condition, argument=None):
    """Poll a JavaScript function, which may be async, and give its first true result.

    Playwright's own `wait_for_function` needs `eval`, which the page's policy forbids.
    """
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while not (result := page.evaluate(condition, argument)):
        assert time.monotonic() < deadline, f"Never true: {condition}"
        page.wait_for_timeout(100)
    return result


def wait_for_snapshot(page):
    """Wait until the site is kept for offline use and its memory snapshot is stored."""
    return wait_until(page, SNAPSHOT_URL)


def thread_clock(page):
    """Gives a function for the main thread's own milliseconds, which other programs do not stretch."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(it["value"]) for it in metrics if it["name"] == "TaskDuration")

    return read


def reload(page):
    page.reload(wait_until="commit")
    return wait_ready(page)


class Devices:
    """Call it to open a new device. It notes every error and outside request in `problems`."""

    def __init__(self, playwright, browser, url, quick_start=None, flags=()):
        """`flags` are for the browsers that it starts itself."""
        self.url = url
        self._quick_start = quick_start
        self._flags = flags
        self._playwright = playwright
        self._browser = browser
        self._opened = []
        self._noted = []
        self._expected = []

    def __call__(
        self,
        route="",
        *,
        viewport=PHONE,
        motion=False,
        service_workers=False,
        init_script=None,
        storage=None,
        own_browser=False,
        flags=(),
        first_visit=False,
        wait=True,
        **context_options,
    ):
        """Open `route` ("#/liar", or a whole URL) and give the page.

        `storage` is put into localStorage once, before the first load; values other than text become JSON.
        `own_browser` starts a separate browser process, as do extra Chromium `flags`.
        Unless `first_visit` or `service_workers` is set, the page may start from a borrowed snapshot.
        """
        browser = self._browser
        if own_browser or flags:
            browser = launch(self._playwright, *self._flags, *flags)
            self._opened.append(browser)
        url = route if "://" in route else self.url + route
        if storage:
            context_options["storage_state"] = _storage_state(url, storage)
        context = browser.new_context(
            viewport=viewport,
            reduced_motion="no-preference" if motion else "reduce",
            service_workers="allow" if service_workers else "block",
            **{
                "locale": "ru-RU",
                "permissions": ["microphone", "camera", "screen-wake-lock"],
                **context_options,
            },
        )
        self._opened.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        self._watch(context)
        if self._quick_start and not (first_visit or service_workers):
            context.add_init_script(self._quick_start)
        if init_script:
            context.add_init_script(init_script)
        return self._open(context, url, wait)

    def tab(self, page, route="", wait=True):
        """Open another tab on the device that shows `page`."""
        return self._open(page.context, route if "://" in route else self.url + route, wait)

    def expect_error(self, pattern):
        """Let errors that match this regular expression pass."""
        self._expected.append(pattern)

    @property
    def problems(self):
        return [text for text in self._noted if not any(re.search(known, text) for known in self._expected)]

    def close(self):
        while self._opened:
            self._opened.pop().close()

    def _open(self, context, url, wait):
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return wait_ready(page) if wait else page

    def _watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda error: self._noted.append(f"page error: {error.error}"))
        context.on("console", self._note_console)
        context.on("request", self._note_request)
        context.on("page", lambda page: page.on("websocket", self._note_request))

    def _note_console(self, message):
        if message.type == "error":
            self._noted.append(f"console error: {message.text} ({message.location['url']})")

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob", "file") and address.hostname != "127.0.0.1":
            self._noted.append(f"outside request: {request.url}")


def _storage_state(url, storage):
    entries = [
        {"name": name, "value": value if isinstance(value, str) else json.dumps(value)}
        for name, value in storage.items()
    ]
    address = urlsplit(url)
    return {"origins": [{"origin": f"{address.scheme}://{address.netloc}", "localStorage": entries}]}
