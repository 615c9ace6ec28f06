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
    """One socket's protocol."""

    subprotocols: tuple[str, ...]

    def greeting(self) -> Frame | None:
        """What to send on connecting. With None there is no welcome to wait for."""

    def subscription(self, topics: Collection[str]) -> list[Frame]:
        """Listen to exactly these topics from now on."""

    def ping(self) -> Frame:
        """Always answered, so it tells a live socket from a silent one."""

    async def publication(self, topic: str, data: bytes, unix_time: float, *, keep: bool = False) -> Frame:
        """With `keep` the relay is asked to hold `data` for those who subscribe later."""

    def read(self, frame: Frame) -> list[Delivery | Notice]:
        """Raises Malformed."""
