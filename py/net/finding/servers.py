"""The relays, STUN and TURN servers that a deployment or one table uses."""

import re
from dataclasses import dataclass
from typing import Annotated

from base.codec import Length

MAX_SERVERS = 8

Url = Annotated[str, Length(1, 200)]
Urls = Annotated[tuple[Url, ...], Length(0, MAX_SERVERS)]

_HOST = r"(\[[0-9a-f:]+\]|[a-z0-9][a-z0-9.-]*)(:(?P<port>[0-9]{1,5}))?"
_SHAPES = {
    # A path alone names a relay on the site's own server.
    "relay": rf"wss?://([\w.~-]+:[\w.~-]+@)?{_HOST}(/[\w./?=&%~-]*)?|(\./|/)?[\w-]+(/[\w-]+)*/?",
    "stun": rf"stuns?:{_HOST}",
    "turn": rf"turns?:{_HOST}(\?transport=(udp|tcp))?",
}


def is_address(kind: str, url: str) -> bool:
    """Whether `url` can name a "relay", "stun" or "turn" server."""
    shape = re.fullmatch(_SHAPES[kind], url, re.ASCII | re.IGNORECASE)
    return shape is not None and len(url) <= 200 and 0 < int(shape["port"] or 1) < 2**16


def _check(kind: str, urls: tuple[str, ...]) -> None:
    if not all(is_address(kind, url) for url in urls):
        raise ValueError(f"not the address of a {kind} server")


@dataclass(frozen=True)
class Turn:
    url: Url
    username: Annotated[str, Length(1, 200)]
    credential: Annotated[str, Length(1, 200)]

    def __post_init__(self) -> None:
        _check("turn", (self.url,))


@dataclass(frozen=True)
class Servers:
    nostr: Urls = ()
    mqtt: Urls = ()
    stun: Urls = ()
    turn: Annotated[tuple[Turn, ...], Length(0, MAX_SERVERS)] = ()

    def __post_init__(self) -> None:
        _check("relay", self.nostr + self.mqtt)
        _check("stun", self.stun)

    def over(self, defaults: "Servers") -> "Servers":
        """These servers, with `defaults` for each kind that is not named. Relays are one kind."""
        relays = self if self.nostr or self.mqtt else defaults
        return Servers(relays.nostr, relays.mqtt, self.stun or defaults.stun, self.turn or defaults.turn)
