"""What has to be at hand before any table or connection check can start."""

import asyncio
from typing import Any

from base.errors import Malformed
from browser.table import webcrypto
from browser.table.interop import libraries
from browser.table.relays import site_servers
from net.finding.servers import Servers
from ui.table.shared.effects import Unable

_PATIENCE = 18


class Unequipped(Exception):
    def __init__(self, message: Unable) -> None:
        super().__init__(message.reason)
        self.message = message


async def equipment() -> tuple[Any, Servers]:
    """The libraries, and the site's servers."""
    if not webcrypto.is_available():
        raise Unequipped(Unable("insecure"))
    try:
        library, servers = await asyncio.wait_for(asyncio.gather(libraries(), site_servers()), _PATIENCE)
    except OSError as error:  # a timeout is one too
        raise Unequipped(Unable("no_files")) from error
    except Malformed as error:
        raise Unequipped(Unable("bad_servers")) from error
    return library, servers
