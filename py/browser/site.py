"""The site's own files, its updates and its installation. The other half is assets/js/loader.js."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from browser import silent_switch, wake_lock
from ui.core.site_status import SiteStatus

_WIDE = "(min-width: 75rem) and (min-height: 32rem)"


async def fetch_asset(path: str) -> bytes:
    """Read "network.json", or a file under words/ or assets/bots/. Raises `OSError`."""
    try:
        content = await js.igroteka.readFile(path)
    except JsException as error:
        raise OSError(f"cannot read {path}: {error}") from error
    return bytes(content.to_bytes())


async def load_module(name: str) -> Any:
    """Import the module bundled from assets/js/lazy/<name>.js. Raises `OSError`."""
    try:
        return await js.igroteka.importFile(f"lazy/{name}.js")
    except JsException as error:
        raise OSError(f"cannot load {name}: {error}") from error


def mark_ready() -> None:
    """Say that Python takes input: the loader leaves, and background downloads begin."""
    js.igroteka.markReady()


def watch(on_change: Callable[[SiteStatus], None]) -> None:
    """Call `on_change` with the present status, and again whenever it changes."""

    wide, status = js.matchMedia(_WIDE), SiteStatus(has_silent_switch=silent_switch.exists())

    def report(**changes: bool) -> None:
        nonlocal status
        status = replace(status, wide=wide.matches, hidden=js.document.hidden, **changes)
        on_change(status)

    def hear(site: Any) -> None:
        report(
            offline_ready=site.offlineReady,
            update_waiting=site.updateWaiting,
            single_file=site.singleFile,
            can_install=site.canInstall,
            installs_by_hand=site.installsByHand,
        )

    js.igroteka.watch(create_proxy(hear))
    wake_lock.watch(lambda fails: report(may_sleep=fails))
    changed = create_proxy(lambda _event: report())
    wide.addEventListener("change", changed)
    js.document.addEventListener("visibilitychange", changed)


def apply_update() -> None:
    """Reload into the build that is waiting."""
    js.igroteka.applyUpdate()


def install() -> None:
    """Show the browser's own offer to install the app. Works only in answer to a tap."""
    js.igroteka.install()
