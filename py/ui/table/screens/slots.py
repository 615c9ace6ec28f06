"""What the shell is told about the table around it."""

from dataclasses import replace
from functools import partial

from engine.room.actions import SetTogether
from net.table.events import Seen
from ui.core.effects import ApplyUpdate
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit import common
from ui.kit.widgets import alert, button, chip
from ui.play.contract import Act
from ui.play.people import Table, listed
from ui.table.invite import poster, sheet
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
    if table.social is None:
        return drawn
    call, info = table.social.call, table.social.info
    if seen.standing.phase == "lobby" and table.display:
        way_in = poster.view(table.social.inviting, info, drawn.invitation, table.invitation.code, ctx)
        drawn = replace(drawn, head=[way_in, _update_offer(ctx)])
    elif seen.standing.phase == "lobby":
        head = [_invite(table, seen, ctx), _update_offer(ctx)]
        drawn = replace(drawn, head=head, warning=_unread_cards(seen, ctx))
    return replace(
        drawn, beside=controls.signs(call, info, ctx), faces=partial(faces.pictures, call, info, ctx)
    )


def _invite(table: Seated, seen: Seen, ctx: Context) -> Node:
    together = seen.sight.room.together
    return h(
        ".table-invite",
        sheet.opener(ctx, first_thing=len(seen.roster.members) == 1),
        seen.leads
        and chip(ctx.say(texts.TOGETHER), together, Act(SetTogether(not together)), data_action="together"),
        h("input", type="hidden", value=table.link(ctx), data_invitation=True),
        h("p.hint", ctx.say(texts.PRIVATE)) if seen.roster.private else None,
        key="invitation",
    )


def _unread_cards(seen: Seen, ctx: Context) -> Child:
    """For the leader. Those who share the leader's language are taken to read what the leader has chosen."""
    sight, room, own = seen.sight, seen.sight.room, ctx.preferences.language
    if not (seen.leads and sight.rules.deck(sight.options, len(room.willing))):
        return None
    playing = room.members_of(person.id for person in room.willing) - {seen.me}
    names = [each.label for each in seen.roster.members if each.id in playing and each.language != own]
    in_own = room.words.lists or any(pack.startswith(f"{own}/") for pack in room.words.packs)
    return alert(ctx.say(texts.MAY_NOT_READ, names=listed(names, ctx))) if names and in_own else None


def _update_offer(ctx: Context) -> Child:
    return ctx.site.update_waiting and h(
        ".offer", h("p", ctx.say(texts.UPDATE_WAITING)), button(ctx.say(common.UPDATE), ApplyUpdate())
    )
