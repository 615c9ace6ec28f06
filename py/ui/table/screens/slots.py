"""What the shell is told about the table around it."""

from dataclasses import replace
from functools import partial

from net.table.events import Seen
from ui.core.effects import ApplyUpdate
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit import common
from ui.kit.widgets import button
from ui.play.people import Table, scan_to_join
from ui.table.invite import sheet
from ui.table.screens.model import Seated
from ui.table.shared import texts
from ui.table.voice import controls, faces


def facts(table: Seated, ctx: Context) -> Table:
    call = table.social.call if table.social else None
    return Table(
        table.link(ctx),
        frozen=table.snapshot.status != "seated",
        microphones=call.floor.microphones if call else frozenset(),
        speaking=call.report.speaking if call else frozenset(),
    )


def view(table: Seated, seen: Seen, ctx: Context) -> Table:
    """The facts, with the table's own pieces for the shell to place."""
    drawn = facts(table, ctx)
    if seen.standing.phase == "lobby":
        invitation = scan_to_join(drawn.invitation, ctx) if table.display else _invite(table, seen, ctx)
        drawn = replace(drawn, head=[invitation, _update_offer(ctx)])
    if table.social is None:
        return drawn
    call, info = table.social.call, table.social.info
    return replace(
        drawn, beside=controls.signs(call, info, ctx), faces=partial(faces.pictures, call, info, ctx)
    )


def _invite(table: Seated, seen: Seen, ctx: Context) -> Node:
    return h(
        ".table-invite",
        sheet.opener(ctx, first_thing=len(seen.roster.members) == 1),
        h("input", type="hidden", value=table.link(ctx), data_invitation=True),
        h("p.hint", ctx.say(texts.PRIVATE)) if seen.roster.private else None,
        key="invitation",
    )


def _update_offer(ctx: Context) -> Child:
    return ctx.site.update_waiting and h(
        ".offer", h("p", ctx.say(texts.UPDATE_WAITING)), button(ctx.say(common.UPDATE), ApplyUpdate())
    )
