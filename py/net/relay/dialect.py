"""What both dialects have in common."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

Frame = str | bytes

MAX_FRAME = 64_000


@dataclass(frozen=True)
class Delivery:
    topic: str
    data: bytes


class Notice(Enum):
    WELCOMED = auto()  # the relay will take a subscription now
    SUBSCRIBED = auto()
    SLOW_DOWN = auto()
    TURNED_AWAY = auto()


class Dialect(Protocol):
    """One relay's protocol. `greeting` starts each new socket afresh."""

    subprotocols: tuple[str, ...]

    def greeting(self) -> Frame | None:
        """What to send on connecting. With None there is no welcome to wait for."""

    def subscription(self, topics: Collection[str]) -> Frame:
        """Always answered, so it also tells a live socket from a silent one."""

    async def publication(self, topic: str, data: bytes, unix_time: float) -> Frame: ...

    def read(self, frame: Frame) -> list[Delivery | Notice]:
        """Raises Malformed."""
