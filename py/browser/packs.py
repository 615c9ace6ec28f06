"""Fetches the Python that the first download leaves out: a pack when it is needed, and the rest meanwhile."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby

from base.packs import PACKS, NotHere
from browser import site


async def load(*packs: str) -> None:
    """Raises OSError."""
    names = PACKS.missing(*packs)
    for name, content in zip(names, await asyncio.gather(*map(site.fetch_pack, names)), strict=True):
        if name not in PACKS.installed:
            PACKS.install(name, content)
            site.forget_pack(name)


async def load_for(work: Callable[[], object]) -> None:
    """Do `work`, fetching whatever it imports. Raises OSError."""
    while True:
        try:
            work()
        except NotHere as lack:
            await load(lack.pack)
        else:
            return


async def load_rules() -> None:
    """Of every game. Raises OSError."""
    await load(*(pack for pack in PACKS.needs if pack.endswith("-rules.pack")))


async def load_the_rest() -> None:
    """What others stand on comes first. One that fails is asked for again when it is needed."""

    def depth(pack: str) -> int:
        return len(PACKS.needs[pack])

    for _, packs in groupby(sorted(PACKS.usual, key=depth), depth):
        with suppress(OSError):
            await load(*packs)
