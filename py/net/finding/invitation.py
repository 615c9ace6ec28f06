"""The invitation: all that a link says about a table."""

import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import dataclass, field
from functools import cached_property

from base import codec
from base.errors import Malformed
from net.finding.servers import Servers
from net.secure.crypto import DeviceId, digest

MAX_CODE = 2_000
_MAX_SERVERS_TEXT = 16_000


@dataclass(frozen=True)
class Invitation:
    """`secret` lets its holder find the table. `founder` names the device from which all hosts descend."""

    secret: DeviceId
    founder: DeviceId
    servers: Servers = field(default_factory=Servers)

    def __post_init__(self) -> None:
        if bytes.fromhex(self.secret + self.founder).hex() != self.secret + self.founder:
            raise ValueError("not hexadecimal")

    @cached_property
    def table(self) -> str:
        """A name for the table that gives nothing away."""
        return digest("table", self.secret, self.founder)

    def topic(self, address: str | None = None) -> str:
        """The relay topic of one page's inbox, or the one where everyone knocks."""
        return digest("topic", self.secret, self.founder, address or "")

    @cached_property
    def code(self) -> str:
        """Lower-case letters and digits only: messengers cut links at punctuation and read `_` as markup."""
        data = bytes.fromhex(self.secret + self.founder)
        if self.servers != Servers():
            data += zlib.compress(codec.dumps(Servers, self.servers).encode(), 9, -zlib.MAX_WBITS)
        return b32encode(data + _checksum(data)).decode().rstrip("=").lower()


def parse(code: str) -> Invitation:
    """The invitation behind `code`. One that is cut short or mistyped is Malformed."""
    code = re.split(r"[^0-9A-Za-z]", code, maxsplit=1)[0]
    if len(code) > MAX_CODE:
        raise Malformed("too long for a link")
    try:
        whole = b32decode(code + "=" * (-len(code) % 8), casefold=True)
        data, checksum = whole[:-3], whole[-3:]
        if len(data) < 32 or checksum != _checksum(data):
            raise Malformed("a damaged link")
        servers = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[32:], _MAX_SERVERS_TEXT)
    except (ValueError, zlib.error) as error:
        raise Malformed("not a link") from error
    return Invitation(data[:16].hex(), data[16:32].hex(), codec.loads(Servers, servers or b"{}"))


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")[:3]
