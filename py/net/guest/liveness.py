"""How long a page has gone without its host or a relay, and what that should be called."""

from net.guest.guest import Guest
from net.secure.handshake import Foreign
from net.table.events import Status
from net.wire.limits import FROZEN_AFTER, RESERVE_TAKEOVER_AFTER, TAKEOVER_AFTER

_HOST_AWAY_AFTER = 5.0
_UNREACHABLE_AFTER = 7.0
_NO_TABLE_AFTER = 12.0
_STRANDED_AFTER = 30.0


class Liveness:
    """`waited` counts only the time in which we would have heard a host, had there been one."""

    def __init__(self, version: int, now: float) -> None:
        self.online = False
        self.waited = 0.0
        self._version = version
        self._heard_at = self._ticked_at = self._foreign_at = now
        self._offline_for = 0.0
        self._foreign: Foreign | None = None

    @property
    def unreachable(self) -> bool:
        return self._offline_for > _UNREACHABLE_AFTER

    @property
    def is_unanswered(self) -> bool:
        return self.waited > _HOST_AWAY_AFTER

    @property
    def is_stranded(self) -> bool:
        return self.waited > _STRANDED_AFTER

    def allows_takeover(self, guest: Guest) -> bool:
        credentials = guest.credentials
        patience = RESERVE_TAKEOVER_AFTER if credentials and credentials.reserve else TAKEOVER_AFTER
        return credentials is not None and self.waited >= patience

    def keep_time(self, now: float) -> None:
        elapsed, self._ticked_at = now - self._ticked_at, now
        awake = elapsed if elapsed < FROZEN_AFTER else 0.0
        self._offline_for = 0.0 if self.online else self._offline_for + awake
        self.waited += awake if self.online else 0.0

    def hear_host(self, at: float) -> None:
        if at > self._heard_at:
            self._heard_at, self.waited = at, 0.0

    def hear_foreign_host(self, hail: Foreign, now: float) -> None:
        self._foreign, self._foreign_at = hail, now

    def forget_foreign_host(self) -> None:
        self._foreign = None

    def status(self, guest: Guest, now: float, *, hears_host: bool) -> Status:
        if guest.denial and hears_host:
            return guest.denial
        if guest.admitted and hears_host:
            return "seated"
        # Knocks grow rare, and so do a foreign host's answers.
        if self._foreign and now - self._foreign_at < _STRANDED_AFTER:
            return "update_self" if self._foreign.version > self._version else "update_host"
        if self.unreachable:
            return "unreachable"
        if guest.seat:
            return "host_away" if self.is_unanswered and not hears_host else "connecting"
        return "no_table" if self.waited > _NO_TABLE_AFTER and not hears_host else "connecting"
