"""The table's limits and timings (in seconds), all in one place."""

from dataclasses import dataclass

MAX_MEMBERS = 30
MAX_APPLICANTS = 10
MAX_BANNED = 200
MAX_FORMER = 60
MAX_NAME = 20
MAX_PASSWORD = 100
MAX_SUCCESSIONS = 40

MAX_PACKET = 12_000
MAX_ACTION = 32_000
MAX_GUEST_MESSAGE = 200_000
MAX_HOST_MESSAGE = 1_000_000
MAX_SIDE_BODY = 2_000
MAX_UNCONFIRMED = 32

TAKEOVER_AFTER = 20.0
# Someone who could save only the lobby leaves the heirs more time.
RESERVE_TAKEOVER_AFTER = 45.0
# A member who has been away this long no longer counts towards a majority.
LAPSE_AFTER = 120.0
# Two ticks this far apart mean that the page was frozen in between.
FROZEN_AFTER = 4.5


@dataclass(frozen=True)
class Pulse:
    """How often one end of a session speaks, and after what silence the other end knocks, or gives it up."""

    heartbeat: float
    quiet_after: float
    away_after: float


DIRECT_PULSE = Pulse(3.0, 4.5, 8.5)
HOST_RELAY_PULSE = Pulse(6.0, 15.0, 20.0)
GUEST_RELAY_PULSE = Pulse(12.0, 20.0, 28.0)


@dataclass
class Allowance:
    """A token bucket: `burst` events at once, then `per_second`."""

    burst: float
    per_second: float
    _spent: float = 0.0
    _at: float = 0.0

    def allows(self, now: float) -> bool:
        self._spent = max(0.0, self._spent - max(0.0, now - self._at) * self.per_second)
        self._at = now
        return self._spent + 1 <= self.burst

    def take(self, now: float) -> bool:
        allowed = self.allows(now)
        self._spent += allowed
        return allowed
