"""Which of the device's seats at a table this tab holds, and what is saved for it.

Each tab locks a slot, and each slot has a key of its own. So a second tab is a second player, and a tab
that opens the link when no other is there gets the old seat back.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from base.saves import Format
from browser.storage import LocalStorage
from browser.table.interop import plain
from engine.room.parcels import Parcels
from net.table.saves import PARCEL, SAVED, Saved, readable_by
from net.wire.limits import MAX_MEMBERS
from ui.core.storage import Storage, Trouble
from ui.play import catalogue

_SEATS_KEPT = 20
_PARCELS_KEPT_FOR = 2  # other seats; an album of drawings must not crowd out the saves
_WAIT_FOR_OWN_SLOT = (0.0, 0.1, 0.2, 0.4, 0.8)  # the page before a reload may still be letting go


class Tab:
    def __init__(self, table: str, *, display: bool) -> None:
        # Displays have slots of their own, so opening the TV link never costs a player their seat.
        self.slot = MAX_MEMBERS if display else 0
        self._slots = range(self.slot, self.slot + MAX_MEMBERS)
        self._table = table
        self._storage = Storage(LocalStorage())
        self._storage.later = asyncio.get_event_loop().call_later
        self._parcels: Parcels = {}
        self._release: Any = None

    async def take_slot(self) -> None:
        memory = f"igroteka:slot:{self._table}:{self._slots[0]}"
        self.slot = await self._lock_any(_recall_slot(memory))
        with suppress(JsException, AttributeError):
            js.sessionStorage.setItem(memory, self.slot)

    def release(self) -> None:
        if self._release:
            self._release()

    def load(self) -> tuple[Saved, Parcels]:
        keys = list(self._storage.everything())
        self._forget_old_tables(keys)
        ids = [key.rpartition(":")[2] for key in keys if key.startswith(self._parcel("").key)]
        self._parcels = {id: text for id in ids if (text := self._storage.load(self._parcel(id)))}
        return self._storage.load(self._place()) or Saved(), self._parcels

    def store_parcels(self, parcels: Parcels) -> None:
        for id in parcels.keys() ^ self._parcels.keys():
            self._storage.save(self._parcel(id), parcels.get(id))
        self._parcels = parcels

    def store(self, saved: Saved) -> None:
        place = self._place()
        if saved.is_empty:
            self._storage.erase(place)
        else:
            self._storage.save(place, replace(saved, unix_time=time.time()))

    def take_troubles(self) -> list[Trouble]:
        return self._storage.take_troubles()

    def _place(self) -> Format[Saved]:
        return replace(readable_by(catalogue.rules), key=self._key(self.slot))

    def _parcel(self, id: str) -> Format[str]:
        return replace(PARCEL, key=f"{PARCEL.key}:{self._table}:{self.slot}:{id}")

    def _key(self, slot: int) -> str:
        return f"{SAVED.key}:{self._table}:{slot}"

    async def _lock_any(self, own: int | None) -> int:
        """The slot from before a reload, else one with a saved seat, else a fresh one."""
        if own is not None:
            for pause in _WAIT_FOR_OWN_SLOT:
                await asyncio.sleep(pause)
                if await self._lock(own):
                    return own
        for slot in sorted(self._slots, key=lambda slot: not self._storage.has(self._key(slot))):
            if await self._lock(slot):
                return slot
        return self._slots[-1]  # shared, so the host tells its older tab that it has been replaced

    async def _lock(self, slot: int) -> bool:
        granted: asyncio.Future[bool] = asyncio.get_event_loop().create_future()

        def hold(lock: Any) -> Any:
            granted.set_result(bool(lock))
            return js.Promise.new(lambda release, _: setattr(self, "_release", release)) if lock else None

        try:
            name = f"igroteka:{self._key(slot)}"
            request = js.navigator.locks.request(
                name, plain({"ifAvailable": True}), create_once_callable(hold)
            )
            await asyncio.wait([granted, request], return_when=asyncio.FIRST_COMPLETED)
            return granted.result() if granted.done() else bool(request.exception())
        except (JsException, AttributeError):
            return True  # without locks, the host tells the older tab that it has been replaced

    def _forget_old_tables(self, keys: list[str]) -> None:
        others = [key for key in keys if self._table not in key]
        places = [replace(SAVED, key=key) for key in others if key.startswith(f"{SAVED.key}:")]
        parcels = [key for key in others if key.startswith(f"{PARCEL.key}:")]
        holders = {key.replace(PARCEL.key, SAVED.key).rpartition(":")[0] for key in parcels}
        if len(places) > _SEATS_KEPT or len(holders) > _PARCELS_KEPT_FOR:
            places.sort(key=lambda place: (self._storage.load(place) or Saved()).unix_time)
            latest = tuple(
                f"{place.key.replace(SAVED.key, PARCEL.key)}:" for place in places[-_PARCELS_KEPT_FOR:]
            )
            stale: list[Format[Any]] = [
                replace(PARCEL, key=key) for key in parcels if not key.startswith(latest)
            ]
            for place in stale + places[:-_SEATS_KEPT]:
                self._storage.erase(place)


def _recall_slot(memory: str) -> int | None:
    try:
        return int(js.sessionStorage.getItem(memory))
    except (JsException, AttributeError, TypeError, ValueError):
        return None
