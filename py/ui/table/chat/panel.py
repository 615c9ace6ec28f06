"""The chat on the page: docked in a wide screen's rail, and elsewhere a button with a dialog behind it."""

from functools import lru_cache

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import alert, bare_field, dialog
from ui.table.chat import reactions
from ui.table.chat.log import Chat, Edit, Send, Show, obstacle
from ui.table.chat.saves import Line
from ui.table.shared.info import TableInfo

CHAT = Text("Чат", "Chat")
UNREAD = Plural(
    ("{n} новое сообщение", "{n} новых сообщения", "{n} новых сообщений"),
    ("{n} new message", "{n} new messages"),
)
EMPTY = Text(
    "Здесь пока пусто. Сообщения видны всем за столом.",
    "Nothing here yet. The whole table sees what you write.",
)
MESSAGE = Text("Сообщение", "Message")
SENDING = Text("отправляется", "sending")
NO_HOST = Text(
    "Нет связи с хозяином стола. Сообщения уйдут, когда она появится.",
    "The host cannot be reached. Your messages will go when they can.",
)


def opener(chat: Chat, info: TableInfo, ctx: Context) -> Node:
    unread = chat.unread(info.me)
    return h(
        "button.tool.captioned.chat-opener",
        icon("chat"),
        h("span.caption", ctx.say(CHAT)),
        [h("b.chat-unread", str(unread), aria_hidden=True), h("span.unseen", ctx.say(UNREAD, n=unread))]
        if unread
        else None,
        type="button",
        click=Show(True),
        key="chat",
        data_action="chat",
    )


def fresh_line(chat: Chat) -> Node | None:
    """It has been announced, and the opener leads to it, so it is for the eye alone."""
    if chat.fresh is None:
        return None
    words = h("p", _words(chat.fresh))
    return h(".chat-fresh.on-paper", words, click=Show(True), key=chat.fresh.id, aria_hidden=True)


def docked(chat: Chat, info: TableInfo, ctx: Context) -> Node:
    return h(
        "section.chat-dock",
        _log(chat, info, ctx),
        _writing(chat, info, ctx, in_dialog=False),
        key="chat-dock",
    )


def sheet(chat: Chat, info: TableInfo, ctx: Context) -> Node | None:
    if not chat.open:
        return None
    body = _log(chat, info, ctx), _writing(chat, info, ctx, in_dialog=True)
    return dialog(ctx, ctx.say(CHAT), body, close=Show(False))


def _log(chat: Chat, info: TableInfo, ctx: Context) -> Node:
    lines = [_line(line, info.colour(line.author)) for line in chat.log.lines]
    shown = {line.id for line in chat.log.lines}
    waiting = [
        h("p.waiting", icon("clock"), " ", h("bdi", sent.text), key=sent, title=ctx.say(SENDING))
        for sent in chat.log.outbox
        if sent.id not in shown
    ]
    log = h(".chat-lines", lines, waiting, not (lines or waiting) and h("p.hint", ctx.say(EMPTY)))
    return h(".chat-log", log, role="log", aria_label=ctx.say(CHAT), tabindex=0)


@lru_cache(maxsize=256)  # a docked chat is drawn again at every move
def _line(line: Line, team: str | None) -> Node:
    return h("p", _words(line), key=line.id, data_team=team)


def _writing(chat: Chat, info: TableInfo, ctx: Context, *, in_dialog: bool) -> Child:
    reason = obstacle(info)
    note = reason or (None if info.connected else NO_HOST)
    form = h(
        "form.chat-form",
        bare_field(
            ctx.say(MESSAGE),
            chat.draft,
            Edit,
            aria_invalid=bool(chat.problem),
            enterkeyhint="send",
            autofocus=chat.open and not reason,
        ),
        h(
            "button.button",
            icon("send"),
            classes={"primary": in_dialog, "paper": not in_dialog},
            type="submit",
            aria_label=ctx.say(common.SEND),
            disabled=bool(reason),
        ),
        alert(chat.problem) or (note and h("p.hint", ctx.say(note), role="status")),
        submit=Send(),
    )
    return [reactions.buttons(info, ctx), form]


def _words(line: Line) -> list[Node | str]:
    return [h("b", h("bdi", line.name), ":"), " ", h("bdi", line.text)]
