"""The host's end of one session."""

from dataclasses import dataclass, field

from base import codec
from engine.room.parcels import MAX_PARCELS
from net.host.briefing import Briefing
from net.secure.handshake import Greeting
from net.secure.session import Session
from net.wire.limits import MAX_HOST_MESSAGE, Allowance
from net.wire.messages import (
    Confirmed,
    Copy,
    Denial,
    Holding,
    Join,
    Move,
    Parcel,
    Promote,
    Side,
    Signal,
    ToGuest,
    Update,
)


def _allowances() -> dict[type, Allowance]:
    return {
        Move: Allowance(burst=40, per_second=5),
        Parcel: Allowance(burst=MAX_PARCELS, per_second=1),
        Side: Allowance(burst=20, per_second=2),
        Signal: Allowance(burst=300, per_second=20),
        Holding: Allowance(burst=500, per_second=100),
        Copy: Allowance(burst=2, per_second=0.1),
        object: Allowance(burst=10, per_second=1),
    }


@dataclass(eq=False)
class Connection:
    """`key` and `device` are known once the guest has signed the greeting, and `briefing` once admitted."""

    order: int
    session: Session
    greeting: Greeting
    answer: bytes
    answered_at: float
    key: str = ""
    device: str = ""
    request: Join | None = None  # until it is granted, or refused for good
    denial: Denial | None = None  # the last answer to it
    briefing: Briefing | None = None
    _allowances: dict[type, Allowance] = field(default_factory=_allowances)

    def allows(self, kind: type, now: float) -> bool:
        return self._allowances.get(kind, self._allowances[object]).take(now)

    def send(self, message: ToGuest) -> None:
        stream, text = self.session.stream, codec.dumps(ToGuest, message).encode()
        stream.write(
            text,
            compress=isinstance(message, Update | Parcel | Promote),
            urgent=not isinstance(message, Confirmed),
        )
        self.session.broken |= stream.backlog > MAX_HOST_MESSAGE
