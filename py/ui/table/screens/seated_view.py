"""The page at a table: the game, with the table's own header, banners and dialog around it."""

from dataclasses import replace

from net.table.events import Seen
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.kit.widgets import button, page
from ui.play import catalogue
from ui.play import shell as shells
from ui.table.screens import banners, fields, menu, notices, second_tab, slots, social, stage, talk
from ui.table.screens.model import EditName, EditPassword, Seated, SendPassword
from ui.table.shared import texts

_PASSWORD = notices.Notice(texts.PRIVATE_TABLE, texts.ASK_FOR_PASSWORD, "lock", ())


def view(table: Seated, ctx: Context) -> Node:
    status, seen = table.snapshot.status, table.snapshot.seen
    if seen and table.info and table.shell:
        return _game(table, seen, table.shell, ctx)
    if status in ("password_needed", "wrong_password"):
        return notices.whole_page(_PASSWORD, ctx, _password_form(table, ctx), status=status)
    if status == "replaced" and not table.display:
        take_back = second_tab.continue_here("primary", ctx)
        return notices.whole_page(notices.STATUSES[status], ctx, take_back, status=status)
    rename = menu.name_form(table, ctx) or button(ctx.say(texts.RENAME), EditName(ctx.preferences.name))
    notice = notices.STATUSES.get(status, notices.STATUSES["connecting"])
    return notices.whole_page(notice, ctx, status == "locked" and not table.display and rename, status=status)


def _game(table: Seated, seen: Seen, shell: shells.Shell, ctx: Context) -> Node:
    ctx = replace(ctx, urgent=banners.requests(table, seen, ctx))
    frame = shells.view(shell, slots.view(table, seen, ctx), ctx)
    around = table.social
    title = frame.title or ctx.say(catalogue.box(seen.game).title)
    body = [
        banners.view(table, seen, ctx),
        frame.body,
        menu.view(table, seen, ctx) if table.menu_open else None,
        social.dialogs(around, table.link(ctx), table.invitation.code, ctx) if around else None,
    ]
    if table.display and around:
        return stage.page(table, around, frame, title, body, ctx)
    faces_and_chat, room = talk.view(around, ctx, placed=frame.places_faces) if around else (None, {})
    return page(
        ctx,
        title,
        body,
        back=menu.way_out(table, seen, ctx),
        tools=[menu.opener(table, ctx), frame.tools, faces_and_chat],
        kind=frame.kind,
        classes=room,
    )


def _password_form(table: Seated, ctx: Context) -> Node:
    problem = ctx.say(texts.WRONG_PASSWORD) if table.snapshot.status == "wrong_password" else ""
    return h(
        "form.stack",
        fields.password_field(
            ctx.say(texts.PASSWORD), table.password, EditPassword, problem=problem, focus=True
        ),
        button(ctx.say(texts.ENTER), None, look="primary", data_action="enter"),
        submit=SendPassword(),
        key="password",
    )
