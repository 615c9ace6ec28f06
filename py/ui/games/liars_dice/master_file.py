"""The master's data, which is fetched only when the master plays, advises or reviews."""

from contextlib import suppress
from dataclasses import dataclass

from base.errors import Malformed
from bots.liars_dice import Master
from ui.core.effects import Fetch
from ui.core.text import Text

FAILED = Text(
    "Мастер не загрузился. Проверьте связь и повторите.",
    "The master could not be loaded. Check your connection and try again.",
)
LOADING = Text("Мастер уже идёт…", "The master is on the way…")


@dataclass(frozen=True)
class Arrived:
    """`master` is None if the file could not be had, or is damaged."""

    master: Master | None


def _read(data: bytes | None) -> Arrived:
    if data is not None:
        with suppress(Malformed):
            return Arrived(Master(data))
    return Arrived(None)


FETCH = Fetch("assets/bots/liars_dice.bin", _read)
