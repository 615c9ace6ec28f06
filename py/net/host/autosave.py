"""When a page's save is due: at any change, and once a second while a clock runs."""

from typing import Any, Generic

from net.game import R
from net.host.authority import Host
from net.saves import Hosted, Saved, Seat

_SAVE_CLOCKS_EVERY = 1.0


class Autosave(Generic[R]):
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self._looked: tuple[Host[R, Any], int, R] | None = None  # whose room, its serial, and the room
        self._looked_at = 0.0

    def due(self, seat: Seat | None, host: Host[R, Any] | None, now: float) -> Saved | None:
        """What to store, unless it is stored already."""
        hosted = self._hosted(host, now) if host else None
        if seat is self._saved.seat and hosted is self._saved.hosted:
            return None
        self._saved = Saved(seat, hosted)
        return self._saved

    def _hosted(self, host: Host[R, Any], now: float) -> Hosted | None:
        last, serial = self._looked, host.succession.latest.serial
        if last and last[:2] == (host, serial) and now - self._looked_at < _SAVE_CLOCKS_EVERY:
            return self._saved.hosted
        self._looked, self._looked_at = (host, serial, host.stopped_room()), now
        return self._saved.hosted if self._looked == last else host.to_save()
