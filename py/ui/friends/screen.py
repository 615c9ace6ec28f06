"""`/friends`: the list, and the switch that lets their invitations in."""

from dataclasses import dataclass

from net.finding.friends import Friend
from ui.core.effects import Ask
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.friends import book
from ui.kit import common
from ui.kit.widgets import icon_button, link, page

HOW = Text(
    "Друзей добавляют за общим столом: откройте меню стола и нажмите значок рядом с именем. "
    "Аккаунтов нет, список хранится только на этом устройстве.",
    "Friends are added at a table you share: open the table's menu and tap the icon next to a name. "
    "There are no accounts; the list is kept on this device only.",
)
NOBODY = Text("Пока никого", "Nobody yet")
NEW_TABLE = Text("Создать стол и позвать друзей", "Make a table and invite friends")
REMOVE = Text("Удалить", "Remove")
REMOVE_WHO = Text("Удалить из друзей: {name}", "Remove from friends: {name}")
REMOVE_QUESTION = Text("{name}: удалить из друзей?", "Remove {name} from your friends?")
REMOVE_DETAIL = Text(
    "Приглашения перестанут приходить. Подружиться снова можно за общим столом.",
    "Their invitations will stop arriving. You can become friends again at a table.",
)


@dataclass(frozen=True)
class Remove:
    device: str


def update(_model: None, message: Remove, ctx: Context) -> Step[None]:
    return None, book.remove(message.device, ctx)


def view(_model: None, ctx: Context) -> Node:
    friends, online = book.friends(ctx), not ctx.site.single_file
    return page(
        ctx,
        ctx.say(common.FRIENDS),
        online and h(".panel", book.reachable_switch(ctx)),
        h(
            "section.panel.on-paper.friends",
            h("ul.friends-list", [_row(friend, ctx) for friend in friends])
            if friends
            else h("h2", ctx.say(NOBODY)),
            h("p.hint", ctx.say(HOW)),
        ),
        dock=link(ctx.say(NEW_TABLE), "/table", look="primary") if online else None,
    )


def _row(friend: Friend, ctx: Context) -> Node:
    question = ctx.say(REMOVE_QUESTION, name=friend.name)
    ask = Ask(question, ctx.say(REMOVE), Remove(friend.device), ctx.say(REMOVE_DETAIL))
    return h(
        "li",
        h("span.table-person", h("bdi", friend.name)),
        icon_button("trash", ctx.say(REMOVE_WHO, name=friend.name), ask, data_action="unfriend"),
        key=friend.device,
    )


SCREEN = Screen[None](common.FRIENDS, lambda _path, _ctx: (None, ()), update, view)
