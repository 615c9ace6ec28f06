"""What the address bar holds at a table."""

import re

from net.finding.invitation import Invitation
from ui.core.screen import Context
from ui.table.screens.model import TV, Seated, route_of


def address_bar(table: Seated, ctx: Context) -> str | None:
    """People pass their address on, so it follows the game. A guest's that names no game can stay."""
    if table.snapshot.seen and (table.snapshot.hosting or ctx.route != table.route):
        return table.link(ctx, display=table.display).partition("#")[2]
    return None


def vouched_route(invitation: Invitation, voucher: str) -> str:
    """For a member who becomes a display. In the route, the voucher outlives the screen and a reload."""
    return f"{route_of(invitation)}/voucher/{voucher}/{TV}"


def voucher_in(tail: str) -> str | None:
    found = re.fullmatch(f"voucher/([0-9a-f]{{32}})/{TV}", tail)
    return found[1] if found else None
