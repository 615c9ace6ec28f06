"""The invitation dialog: every way to pass the link on, and the friends who can be called without it."""

from functools import partial
from urllib.parse import quote, urlencode

from net.finding.friends import Friend
from ui.core.effects import Share
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.friends import book
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.qr import qr_code
from ui.kit.widgets import Look, button, dialog
from ui.play import catalogue
from ui.table.invite import digits
from ui.table.invite.calls import Invite, Inviting, Outcome, Shared, Show, copy
from ui.table.shared import texts
from ui.table.shared.info import TableInfo

INVITE = Text("Позвать", "Invite")
TITLE = Text("Позвать за стол", "Invite to the table")
BY_DIGITS = Text("Вход по коду", "Joining by code")
INVITE_WHO = Text("Позвать: {name}", "Invite {name}")
PITCH = Text(
    "Сыграем в «{game}»? Устанавливать ничего не нужно.",
    "Up for {game}? There is nothing to install.",
)
QR = Text("QR-код со ссылкой на стол", "QR code of the table's link")
COPY = Text("Копировать", "Copy")
SHARE = Text("Поделиться", "Share")
NO_FRIENDS = Text(
    "Добавьте игроков в друзья в меню стола, и в следующий раз их можно будет позвать без ссылки.",
    "Add players as friends in the table's menu, and next time you can invite them without a link.",
)
COME_BACK = Text(
    "Отправьте ссылку и сразу вернитесь сюда: пока вы в мессенджере, друзья не смогут сесть за стол.",
    "Send the link and come straight back: while you are in a messenger, your friends cannot join.",
)
HERE = Text("уже за столом", "already here")
SEND_LINK = Text("Отправить ссылку", "Send the link")
OUTCOMES: dict[Outcome, Text] = {
    "sending": Text("отправляем…", "sending…"),
    "arrived": Text("приглашение доставлено", "invitation delivered"),
    "accepted": Text("идёт за стол", "is coming"),
    "declined": Text("сейчас не может", "cannot come now"),
    "lost": Text(
        "приглашение не дошло: игра закрыта или выключено «Быть на связи»",
        "the invitation did not arrive: their game is closed, or “Be reachable” is off",
    ),
}


def opener(ctx: Context, *, first_thing: bool) -> Node:
    look: Look = "primary" if first_thing else "paper"
    return button(ctx.say(INVITE), Show(True), look=look, sign="share", data_action="invite")


def view(model: Inviting, info: TableInfo, link: str, code: str, ctx: Context) -> Node | None:
    if not model.open:
        return None
    by_digits = info.hosting and not info.is_display(info.me)  # a big screen has them in its lobby
    if model.code and model.code.shown and by_digits:
        return dialog(ctx, ctx.say(BY_DIGITS), digits.view(model.code, code, ctx), close=Show(False))
    share = Share(ctx.say(PITCH, game=ctx.say(catalogue.box(info.game).title)), link, partial(Shared, link))
    telegram = "https://t.me/share/url?" + urlencode({"url": link, "text": share.text}, quote_via=quote)
    rows = [_friend(friend, model, info, code, share, ctx) for friend in book.friends(ctx)]
    return dialog(
        ctx,
        ctx.say(TITLE),
        rows and [h("h3.label", ctx.say(common.FRIENDS)), h("ul.table-people", rows, aria_live="polite")],
        h(
            ".invite-ways",
            qr_code(link, ctx.say(QR)),
            button(ctx.say(COPY), copy(link, ctx), sign="copy", data_action="copy"),
            button(ctx.say(SHARE), share, sign="share", data_action="share"),
            h(
                "a.button.paper",
                icon("send"),
                h("span", "Telegram"),
                href=telegram,
                target="_blank",
                rel="noopener noreferrer",
            ),
        ),
        by_digits and h("p", icon("restart"), " ", ctx.say(COME_BACK)),
        by_digits and digits.view(None, code, ctx),
        info.roster.private and h("p", icon("lock"), " ", ctx.say(texts.PRIVATE)),
        not rows and h("p.hint", ctx.say(NO_FRIENDS)),
        close=Show(False),
    )


def _friend(friend: Friend, model: Inviting, info: TableInfo, code: str, share: Share, ctx: Context) -> Node:
    attempt = model.attempts.get(friend.device)
    here = any(member.device == friend.device for member in info.others)
    outcome = attempt.outcome if attempt and not here else None
    progress = OUTCOMES[outcome] if outcome else None
    state = HERE if here else progress
    invite: Child = not here and button(
        ctx.say(INVITE),
        None if outcome == "sending" else Invite(friend, code),
        look="quiet",
        aria_label=ctx.say(INVITE_WHO, name=friend.name),
        aria_disabled=outcome == "sending",
        data_action="call",
    )
    return h(
        "li.invite-friend",
        h("span.table-person", h("bdi", friend.name), state and h("span.hint", ctx.say(state))),
        invite,
        outcome == "lost" and button(ctx.say(SEND_LINK), share, sign="share", data_action="send-link"),
        key=friend.device,
        data_outcome=outcome,
    )
