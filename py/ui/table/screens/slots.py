"""What the game's own drawing code is told about the table around it."""

from dataclasses import replace
from functools import partial

from net.table.events import Seen
from ui.core.effects import ApplyUpdate
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit import common
from ui.kit.widgets import button
from ui.play.people import People, Slots, scan_to_join
from ui.table.invite import sheet
from ui.table.screens import evening
from ui.table.screens.model import Seated
from ui.table.shared import texts
from ui.table.voice import controls, faces


def people_of(table: Seated, ctx: Context) -> People:
    snapshot, seen = table.snapshot, table.snapshot.seen
    return People(
        labels={member.id: member.label for member in seen.roster.members} if seen else {},
        here=frozenset({seen.me} if seen else ()),
        microphones=table.social.call.floor.microphones if table.social else frozenset(),
        speaking=table.social.call.report.speaking if table.social else frozenset(),
        invitation=table.link(ctx),
        frozen=snapshot.status != "seated",
    )


def view(table: Seated, seen: Seen, ctx: Context) -> Slots:
    phase = seen.standing.phase
    score = evening.score(seen, ctx, shareable=not table.display) if phase != "playing" else None
    slots = Slots(score=score)
    if phase == "lobby":
        games = evening.games(seen, table.snapshot.hosting is not None, ctx)
        slots = Slots(
            [
                scan_to_join(table.link(ctx), ctx) if table.display else _invite(table, seen, ctx),
                _update_offer(ctx),
                games,
                score,
            ]
        )
    if table.social is None:
        return slots
    call, info = table.social.call, table.social.info
    return replace(
        slots, beside=controls.signs(call, info, ctx), faces=partial(faces.pictures, call, info, ctx)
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
