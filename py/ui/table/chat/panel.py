"""The chat on the page: a button that shows the last line, and the dialog behind it."""

from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit.icons import icon
from ui.kit.widgets import alert, dialog
from ui.table.chat.log import Chat, Edit, Line, Send, Show, obstacle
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
SEND = Text("Отправить", "Send")


def opener(chat: Chat, info: TableInfo, ctx: Context) -> Node:
    unread, last = chat.unread(info.me), chat.log.lines[-1:]
    return h(
        "button.chat-opener",
        icon("chat"),
        h("span.chat-last", h("span", ctx.say(CHAT), classes={"unseen": last}), " ", [*map(_words, last)]),
        [h("b.chat-unread", str(unread), aria_hidden=True), h("span.unseen", ctx.say(UNREAD, n=unread))]
        if unread
        else None,
        type="button",
        click=Show(True),
        classes={"unread": unread},
        data_action="chat",
    )


def view(chat: Chat, info: TableInfo, ctx: Context) -> Node | None:
    if not chat.open:
        return None
    lines = [
        h(
            "p",
            _words(line),
            key=line,
            data_team=info.standing.side.get(line.author),
            classes={"own": line.author == info.me},
        )
        for line in chat.log.lines
    ]
    waiting = [h("p.own.waiting", sent.text, key=sent) for sent in chat.unconfirmed]
    log = h(".chat-lines", lines, waiting, not (lines or waiting) and h("p.hint", ctx.say(EMPTY)))
    return dialog(
        ctx,
        ctx.say(CHAT),
        h(".chat-log", log, role="log", aria_label=ctx.say(CHAT), tabindex=0),
        _form(chat, info, ctx),
        close=Show(False),
    )


def _form(chat: Chat, info: TableInfo, ctx: Context) -> Node:
    reason = obstacle(info)
    return h(
        "form.chat-form",
        h(
            "input.input",
            value=chat.draft,
            edit=Edit,
            aria_label=ctx.say(MESSAGE),
            aria_invalid=bool(chat.problem),
            placeholder=ctx.say(MESSAGE),
            autocomplete="off",
            enterkeyhint="send",
            autofocus=not reason,
        ),
        h(
            "button.button.primary",
            icon("send"),
            type="submit",
            aria_label=ctx.say(SEND),
            disabled=bool(reason),
        ),
        h("p.hint", ctx.say(reason), role="status") if reason else alert(chat.problem),
        submit=Send(),
    )


def _words(line: Line) -> list[Node | str]:
    return [h("b", h("bdi", line.name), ":"), " ", h("bdi", line.text)]
