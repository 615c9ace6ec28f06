"""The table's limits and timings (in seconds), all in one place."""

from dataclasses import dataclass

MAX_MEMBERS = 30
MAX_APPLICANTS = 10
MAX_BANNED = 200
MAX_NAME = 20
MAX_PASSWORD = 100
MAX_SUCCESSIONS = 40

MAX_PACKET = 12_000
MAX_GUEST_MESSAGE = 32_000
MAX_HOST_MESSAGE = 1_000_000
MAX_SIDE_BODY = 2_000
MAX_UNCONFIRMED = 32

HEARTBEAT = 3.0
QUIET_AFTER = 4.5
AWAY_AFTER = 8.5
TAKEOVER_AFTER = 20.0
# Two ticks this far apart mean that the page was frozen in between.
FROZEN_AFTER = 4.5


@dataclass
class Allowance:
    """A token bucket: `burst` events at once, then `per_second`."""

    burst: float
    per_second: float
    _spent: float = 0.0
    _at: float = 0.0

    def take(self, now: float) -> bool:
        self._spent = max(0.0, self._spent - max(0.0, now - self._at) * self.per_second)
        self._at = now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True
