"""The master's data, as the coach and the review fetch it when they are first asked."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from base.errors import Malformed
from bots.liars_dice import Master
from bots.liars_dice.player import MASTER_FILE
from ui.core.effects import After, Fetch
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.widgets import alert

SLOW_SECONDS = 8

LOADING = Text("Мастер уже идёт…", "The master is on the way…")
TROUBLES = {
    "slow": Text(
        "Мастер всё ещё загружается. Проверьте связь.", "The master is still loading. Check your connection."
    ),
    "failed": Text(
        "Мастер не загрузился. Проверьте связь и повторите.",
        "The master could not be loaded. Check your connection and try again.",
    ),
}


@dataclass(frozen=True)
class Download:
    master: Master | None = None
    trouble: Literal["slow", "failed"] | None = None
    attempt: int = 0


@dataclass(frozen=True)
class Arrived:
    """`master` is None if the file could not be had, or is damaged."""

    master: Master | None


@dataclass(frozen=True)
class Late:
    attempt: int


Message = Arrived | Late


def fetch(download: Download) -> Step[Download]:
    if download.master:
        return download, ()
    attempt = download.attempt + 1
    return Download(attempt=attempt), [Fetch(MASTER_FILE, _read), After(SLOW_SECONDS, Late(attempt))]


def update(download: Download, message: Message) -> Download:
    if download.master:
        return download
    if isinstance(message, Arrived):
        return Download(message.master, None if message.master else "failed", download.attempt)
    overdue = message.attempt == download.attempt and download.trouble is None
    return Download(None, "slow", download.attempt) if overdue else download


def progress(download: Download, ctx: Context) -> Child:
    return alert(ctx.say(TROUBLES[download.trouble])) if download.trouble else h("p.hint", ctx.say(LOADING))


def _read(data: bytes | None) -> Arrived:
    with suppress(Malformed):
        return Arrived(Master(data or b""))
    return Arrived(None)
