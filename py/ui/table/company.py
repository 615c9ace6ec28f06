"""What the game's own drawing code is told about the table around it."""

from dataclasses import replace

from ui import common
from ui.codenames.people import People
from ui.effects import ApplyUpdate
from ui.invite import calls, sheet
from ui.node import Child, Node, h
from ui.screen import Context
from ui.table import texts
from ui.table.model import Table
from ui.voice import controls
from ui.widgets import button, icon_button


def people_of(table: Table, ctx: Context) -> People:
    snapshot = table.snapshot
    members = snapshot.seen.roster.members if snapshot.seen else ()
    people = People(
        labels={member.id: member.label for member in members},
        head=[invitation(table, ctx), _update_offer(ctx)],
        invitation=table.link(ctx),
        frozen=snapshot.status != "seated",
    )
    if table.social is None:
        return people
    call, circle = table.social.call, table.social.circle
    return replace(
        people,
        speaking=call.report.speaking,
        beside=controls.signs(call, circle, ctx),
        under=controls.tiles(call, circle, ctx),
    )


def invitation(table: Table, ctx: Context) -> Node:
    link, seen = table.link(ctx), table.snapshot.seen
    alone = seen is not None and len(seen.roster.members) == 1
    return h(
        ".table-invitation",
        h(
            "input.input",
            value=link,
            readonly=True,
            aria_label=ctx.say(texts.INVITATION),
            data_invitation=True,
        ),
        icon_button("copy", ctx.say(texts.COPY), calls.copy(link, ctx)),
        sheet.opener(ctx, first_thing=alone),
        h("p.hint", ctx.say(texts.PRIVATE)) if seen and seen.roster.private else None,
        key="invitation",
    )


def _update_offer(ctx: Context) -> Child:
    return ctx.site.update_waiting and h(
        ".offer", h("p", ctx.say(texts.UPDATE_WAITING)), button(ctx.say(common.UPDATE), ApplyUpdate())
    )
