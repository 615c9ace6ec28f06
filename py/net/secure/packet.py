"""What leaves a page, the ways that it can take, and bundles of packets for several guests at once."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

# A packet's way is this, or the URL of a relay.
DIRECT = "direct"
# A packet is for one page's address, for everyone with the link (None), or for all guests.
GUESTS = "guests"

# A packet's first byte.
HAIL, SEALED, BUNDLE = b"H", b"P", b"B"

_LENGTH_SIZE = 2


@dataclass(frozen=True)
class Packet:
    """With `keep` the relay is asked to hold it for those who come later."""

    to: str | None
    data: bytes
    way: str
    keep: bool = False


@dataclass(frozen=True)
class Ways:
    """What is open just now."""

    up: tuple[str, ...] = ()  # relays that we listen on
    ready: tuple[str, ...] = ()  # those of them that we may publish on, best first
    linked: Collection[str] = ()  # addresses with a direct connection


def bundle(parts: Iterable[bytes]) -> bytes:
    return BUNDLE + b"".join(len(part).to_bytes(_LENGTH_SIZE, "big") + part for part in parts)


def unbundle(data: bytes) -> Iterator[bytes]:
    """The parts of a bundle; of any other packet, itself."""
    if not data.startswith(BUNDLE):
        yield data
        return
    end = len(BUNDLE)
    while end < len(data):
        start = end + _LENGTH_SIZE
        end = start + int.from_bytes(data[end:start], "big")
        yield data[start:end]
