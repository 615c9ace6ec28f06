"""Which of the device's seats at a table this tab holds, and what is saved for it.

Each tab locks a slot, and each slot has a key of its own. A tab that opens the link when no other is
there gets the old seat back. A second tab steals the first one's lock, which works even if that tab is
frozen, or else takes another slot and is another member.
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
from ui.table.shared.effects import OtherTab

_SEATS_KEPT = 20
_PARCELS_KEPT_FOR = 2  # other seats; an album of drawings must not crowd out the saves
_WAIT_FOR_OWN_SLOT = (0.0, 0.1, 0.2, 0.4, 0.8)  # the page before a reload may still be letting go


def first_slot(*, display: bool) -> int:
    """Displays have slots of their own, so opening the TV link never costs a player their seat."""
    return MAX_MEMBERS if display else 0


class HeldElsewhere(Exception):
    """Another tab sits at this table."""


class Tab:
    def __init__(self, table: str, *, display: bool) -> None:
        self.slot = first_slot(display=display)
        self._slots = range(self.slot, self.slot + MAX_MEMBERS)
        self.beside: int | None = None  # the first tab's slot, if this is a second player's
        self.is_replaced = False  # so the save is another tab's to write
        self._table, self._display = table, display
        self._storage = Storage(LocalStorage())
        self._storage.later = asyncio.get_event_loop().call_later
        self._parcels: Parcels = {}
        self._release: Any = None

    async def take_slot(self, other_tab: OtherTab) -> None:
        """Raises HeldElsewhere."""
        memory = f"igroteka:slot:{self._table}:{self._slots[0]}"
        self.slot = await self._choose(_recall_slot(memory), other_tab)
        if not self._display:
            others = [slot for slot in (*await self._held(), 0) if slot != self.slot]
            self.beside = others[0] if others else None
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

    async def _choose(self, own: int | None, other_tab: OtherTab) -> int:
        """The slot from before a reload, else one with a saved seat, else a fresh one."""
        if own is not None and other_tab == "ask":
            for pause in _WAIT_FOR_OWN_SLOT:
                await asyncio.sleep(pause)
                if await self._lock(own):
                    return own
        held = await self._held()
        if other_tab == "replace" and (own is not None or held):
            slot = held[0] if own is None else own
            await self._lock(slot, steal=True)
            return slot
        if held and other_tab == "ask" and not self._display:
            raise HeldElsewhere
        for slot in sorted(self._slots, key=lambda slot: not self._storage.has(self._key(slot))):
            if await self._lock(slot):
                return slot
        return self._slots[-1]  # shared, so the host tells its older tab that it has been replaced

    async def _held(self) -> list[int]:
        with suppress(JsException, AttributeError):
            names = {lock.name for lock in (await js.navigator.locks.query()).held}
            return [slot for slot in self._slots if f"igroteka:{self._key(slot)}" in names]
        return []

    async def _lock(self, slot: int, *, steal: bool = False) -> bool:
        granted: asyncio.Future[bool] = asyncio.get_event_loop().create_future()

        def hold(lock: Any) -> Any:
            granted.set_result(bool(lock))
            return js.Promise.new(lambda release, _: setattr(self, "_release", release)) if lock else None

        def ended(request: "asyncio.Future[Any]") -> None:
            self.is_replaced |= bool(request.exception()) and granted.done()

        try:
            name, how = f"igroteka:{self._key(slot)}", plain({"steal" if steal else "ifAvailable": True})
            request = js.navigator.locks.request(name, how, create_once_callable(hold))
            request.add_done_callback(ended)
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
