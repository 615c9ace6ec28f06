"""Friendship on the page: the sign in the table's menu, and the banners."""

from net.table.roster import Member
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.friends import book
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_button
from ui.table.befriend.befriend import ASKED, Befriending, Propose, Reply, Settled
from ui.table.befriend.saves import OFFER_DUE
from ui.table.shared.info import TableInfo

ADD = Text("Добавить в друзья: {name}", "Add as a friend: {name}")
ALREADY = Text("{name} у вас в друзьях", "{name} is your friend")
WANTS = Text("{name} предлагает дружить", "{name} wants to be friends")
AGREE = Text("Дружить", "Accept")
STAY_IN_REACH = Text(
    "Чтобы друзья могли позвать вас без ссылки, будьте на связи",
    "Be reachable, so that friends can invite you without a link",
)


def control(model: Befriending, member: Member, ctx: Context) -> Child:
    """For a member's row in the table's menu."""
    name = member.label
    if book.has(member.device, ctx):
        label = ctx.say(ALREADY, name=name)
        return h("span.tool.friend-sign", icon("friend"), role="img", aria_label=label, title=label)
    if member.display or not member.present:
        return None
    waiting = member.id in model.waiting
    return icon_button(
        "clock" if waiting else "add-friend",
        ctx.say(ASKED if waiting else ADD, name=name),
        Propose(member.id),
        aria_disabled=waiting,
        data_action="befriend",
    )


def request(model: Befriending, info: TableInfo, ctx: Context) -> Node | None:
    askers = model.requests.keys() - model.put_off
    member = next((member for member in info.others if member.id in askers), None)
    if member is None:
        return _offer_to_be_reachable(ctx) if ctx.load(OFFER_DUE) and not book.is_reachable(ctx) else None
    return h(
        ".table-banner.on-paper",
        h("p", icon("add-friend"), h("b", ctx.say(WANTS, name=member.label))),
        h(
            ".row",
            button(ctx.say(common.NOT_NOW), Reply(member.id, agree=False), look="quiet"),
            button(ctx.say(AGREE), Reply(member.id, agree=True), data_action="agree"),
        ),
        key=("friend", member.id),
    )


def _offer_to_be_reachable(ctx: Context) -> Node:
    words = h("span", h("b", ctx.say(STAY_IN_REACH)), h("span.hint", ctx.say(book.REACHABLE_HINT)))
    return h(
        ".table-banner.on-paper",
        h("p", icon("friend"), words),
        h(
            ".row",
            button(ctx.say(common.NOT_NOW), Settled(agree=False), look="quiet"),
            button(ctx.say(book.BE_REACHABLE), Settled(agree=True)),
        ),
        key="reachable",
    )
