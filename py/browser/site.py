"""The site's own files, its updates and its installation. The other half is assets/js/loader.js."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from browser import silent_switch, sound, wake_lock
from ui.core.site_status import SiteStatus

_WIDE = "(min-width: 75rem) and (min-height: 32rem)"
_LARGE = 1_000_000
_large: dict[str, bytes] = {}  # a lexicon stays in memory anyway, and a second copy would grow the heap
_watchers: list[Callable[[], None]] = []
_downloads: dict[object, int] = {}  # the percentage of each large one under way


async def fetch_asset(path: str) -> bytes:
    """Read "network.json", or a file under words/ or assets/bots/. Raises `OSError`."""
    on_percent = partial(_show_progress, object())
    try:
        data = _large.get(path) or await _bytes_of(js.igroteka.readFile(path, on_percent))
    finally:
        on_percent(0)
    return _large.setdefault(path, data) if len(data) > _LARGE else data


async def fetch_pack(name: str) -> bytes:
    """The loader may have asked for it already, and holds it until `forget_pack`. Raises `OSError`."""
    return await _bytes_of(js.igroteka.readPack(name))


def forget_pack(name: str) -> None:
    js.igroteka.forgetPack(name)


async def _bytes_of(download: Any) -> bytes:
    try:
        return bytes((await download).to_bytes())
    except JsException as error:
        raise OSError(str(error)) from error


def _show_progress(download: object, percent: int) -> None:
    before = _downloads.pop(download, 0)
    if percent:
        _downloads[download] = percent
    if percent != before:
        for watcher in _watchers:
            watcher()


async def load_module(name: str) -> Any:
    """Import the module bundled from assets/js/lazy/<name>.js. Raises `OSError`."""
    try:
        return await js.igroteka.importFile(f"lazy/{name}.js")
    except JsException as error:
        raise OSError(f"cannot load {name}: {error}") from error


def mark_ready() -> None:
    """Say that Python takes input: the loader leaves."""
    js.igroteka.markReady()


def fail_download(reason: str) -> None:
    """Have the loader say that the first screen did not download, and offer to try again."""
    js.igroteka.failDownload(reason)


def keep_for_offline_use() -> None:
    """Start downloading the whole site."""
    js.igroteka.keepForOfflineUse()


def watch(on_change: Callable[[SiteStatus], None]) -> None:
    """Call `on_change` with the present status, and again whenever it changes."""

    wide, status = js.matchMedia(_WIDE), SiteStatus(has_silent_switch=silent_switch.exists())

    def report(**changes: bool) -> None:
        nonlocal status
        offset = -60 * int(js.Date.new().getTimezoneOffset())
        status = replace(status, wide=wide.matches, hidden=js.document.hidden, utc_offset=offset, **changes)
        downloaded = min(_downloads.values(), default=0)
        on_change(replace(status, downloaded=downloaded, untouched=not sound.is_allowed()))

    def hear(site: Any) -> None:
        report(
            offline_ready=site.offlineReady,
            update_waiting=site.updateWaiting,
            single_file=site.singleFile,
            can_install=site.canInstall,
            installs_by_hand=site.installsByHand,
        )

    _watchers.append(report)
    js.igroteka.watch(create_proxy(hear))
    wake_lock.watch(lambda fails: report(may_sleep=fails))
    changed = create_proxy(lambda _event: report())
    wide.addEventListener("change", changed)
    js.document.addEventListener("visibilitychange", changed)
    js.document.addEventListener(
        "click", changed, to_js({"once": True}, dict_converter=js.Object.fromEntries)
    )


def apply_update() -> None:
    """Reload into the build that is waiting."""
    js.igroteka.applyUpdate()


def install() -> None:
    """Show the browser's own offer to install the app. Works only in answer to a tap."""
    js.igroteka.install()
