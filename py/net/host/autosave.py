"""When a page's save is due: at any change, and once a second while a clock runs."""

from net.host.host import Host
from net.table.saves import Hosted, Saved, Seat

_SAVE_CLOCKS_EVERY = 1.0


class Autosave:
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self._looked: tuple[Host, int] | None = None  # whose table was stored, and at which serial
        self._looked_at = 0.0

    def due(self, seat: Seat | None, host: Host | None, now: float) -> Saved | None:
        """What to store, unless it is stored already."""
        hosted = self._hosted(host, now) if host else None
        if seat is self._saved.seat and hosted is self._saved.hosted:
            return None
        self._saved = Saved(seat, hosted)
        return self._saved

    def _hosted(self, host: Host, now: float) -> Hosted | None:
        position = host, host.succession.latest.serial
        clock_runs = host.authority.standing.time_left is not None
        if position == self._looked and not (clock_runs and now - self._looked_at >= _SAVE_CLOCKS_EVERY):
            return self._saved.hosted
        self._looked, self._looked_at = position, now
        return host.to_save()
