"""Carries out the common effects: timers, sound, files, the clipboard, the wake lock."""

import asyncio
from contextlib import suppress
from typing import Any

from js import URL, Blob, document, navigator, window
from pyodide.ffi import JsException, create_once_callable, jsnull, to_js

from base.typed import tidy_input
from browser import packs, site, sound
from browser.dom import Patcher
from browser.wake_lock import keep_awake
from ui.app import Reply
from ui.core.effects import (
    After,
    ApplyUpdate,
    Copy,
    Download,
    Effect,
    Fetch,
    Install,
    KeepAwake,
    LoadPack,
    PickFile,
    ScrollToTop,
    Share,
    SharePicture,
    Sound,
)
from ui.core.node import h

_SECONDS_TO_SAVE_A_FILE = 60


def perform(effect: Effect, reply: Reply) -> object:
    later = asyncio.get_event_loop().call_later
    match effect:
        case After(seconds, message):
            later(max(seconds, 0.001), reply, message)
        case Sound():
            later(0.001, sound.play, effect)  # the picture comes first
        case Fetch():
            return _fetch(effect, reply)
        case LoadPack():
            return _load_pack(effect, reply)
        case PickFile():
            return _read_file(_choose_file(effect.accept), effect, reply)
        case Download(name, text):
            anchor = document.createElement("a")
            anchor.href, anchor.download = URL.createObjectURL(Blob.new(to_js([text]))), name
            anchor.click()
            later(_SECONDS_TO_SAVE_A_FILE, URL.revokeObjectURL, anchor.href)
        case Copy():
            # Safari allows the clipboard only while the tap is still being handled.
            writing = navigator.clipboard.writeText(effect.text) if hasattr(navigator, "clipboard") else None
            return _report_copy(writing, effect, reply)
        case Share(text, url, then):
            if hasattr(navigator, "share"):
                return _report_share(navigator.share(text=text, url=url), effect, reply)
            reply(then(False))
        case SharePicture():
            return _share_picture(effect, reply)
        case KeepAwake(on):
            keep_awake(on)
        case ScrollToTop():
            window.scrollTo(0, 0)
        case ApplyUpdate():
            site.apply_update()
        case Install():
            site.install()
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


async def _load_pack(effect: LoadPack, reply: Reply) -> None:
    try:
        await packs.load(effect.name)
    except OSError:
        reply(effect.then(False))
    else:
        reply(effect.then(True))


async def _fetch(effect: Fetch, reply: Reply) -> None:
    try:
        data = await site.fetch_asset(effect.path)
    except OSError:
        data = None
    reply(effect.then(data))


def _choose_file(accept: str) -> "asyncio.Future[Any]":
    chosen: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
    picker = document.createElement("input")
    picker.type, picker.accept = "file", accept
    picker.onchange = picker.oncancel = create_once_callable(
        lambda _: chosen.set_result(picker.files.item(0))
    )
    picker.click()
    return chosen


async def _read_file(choosing: "asyncio.Future[Any]", effect: PickFile, reply: Reply) -> None:
    if (file := await choosing) is not jsnull:  # an empty file is false too
        data = b""
        with suppress(JsException):  # a folder, or a file that has gone, reads as empty
            data = (await file.slice(0, effect.limit + 1).arrayBuffer()).to_bytes()
        reply(effect.then(tidy_input(file.name), data))


async def _report_copy(writing: Any, effect: Copy, reply: Reply) -> None:
    copied = False
    if writing is not None:
        with suppress(JsException):
            await writing
            copied = True
    reply(effect.then(copied))


async def _report_share(sharing: Any, effect: Share, reply: Reply) -> None:
    try:
        await sharing
    except JsException as error:
        reply(effect.then(getattr(error, "name", "") == "AbortError"))  # the player closed the sheet
    else:
        reply(effect.then(True))


async def _share_picture(effect: SharePicture, reply: Reply) -> None:
    holder = document.createElement("div")
    Patcher(holder).draw(h("", effect.draw()))
    try:
        await (await site.load_module("picture")).share(holder.firstChild, f"{effect.name}.png")
    except (OSError, JsException):
        reply(effect.failed)
