"""Every way of not being at the table: what has happened, and what to do about it."""

from typing import Literal, NamedTuple

from net.table.events import Status
from ui.core.effects import ApplyUpdate, Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, link, page
from ui.table.shared import texts

NEW_TABLE = Text("Создать свой стол", "Make your own table")


class Notice(NamedTuple):
    title: Text
    advice: Text
    sign: str = "warning"
    offers: tuple[Literal["check", "new", "update", "home"], ...] = ("home",)


_CONNECTING = Notice(
    Text("Подключаемся…", "Connecting…"),
    Text("Обычно это занимает пару секунд.", "This usually takes a second or two."),
    "signal",
    (),
)
_NOT_LET_IN = Text(
    "Можно создать свой стол и позвать друзей.", "You can make your own table and invite friends."
)

STATUSES: dict[Status, Notice] = {
    "connecting": _CONNECTING,
    "moved": _CONNECTING,
    "unreachable": Notice(
        Text("Нет связи", "No connection"),
        Text(
            f"Ни один ретранслятор не отвечает, попытки продолжаются. {texts.NO_RELAYS_ADVICE.ru}",
            f"No relay is responding, and we will keep trying. {texts.NO_RELAYS_ADVICE.en}",
        ),
        offers=("check",),
    ),
    "no_table": Notice(
        Text("Стол не отвечает", "The table is not responding"),
        Text(
            "Скорее всего, хозяин сейчас рассылает приглашения. Как только он вернётся в игру, "
            "вы подключитесь. Если ждёте долго, попросите его открыть игру или прислать новую ссылку.",
            "The host is probably sending invitations. You will join as soon as they are back in the game. "
            "If it takes long, ask them to open the game, or to send a new link.",
        ),
        offers=("new", "check"),
    ),
    "host_away": Notice(
        Text("Ждём хозяина стола", "Waiting for the host"),
        Text("Игра и таймер остановлены.", "The game and its clock are stopped."),
        "clock",
        (),
    ),
    "update_self": Notice(
        Text("Нужно обновить игру", "You need to update"),
        Text(
            "У хозяина стола версия новее. Если кнопки «Обновить» нет, перезагрузите страницу.",
            "The host has a newer version. If there is no Update button, reload the page.",
        ),
        offers=("update",),
    ),
    "update_host": Notice(
        Text("У хозяина старая версия", "The host needs to update"),
        Text(
            "Попросите хозяина стола обновить игру. После этого вы сразу подключитесь.",
            "Ask the host to update the game. You will then join automatically.",
        ),
    ),
    "too_many_guesses": Notice(
        Text("Слишком много попыток", "Too many tries"),
        Text(
            "Проверим ваш пароль через несколько секунд.", "Your password will be checked in a few seconds."
        ),
        "clock",
        (),
    ),
    "awaiting_approval": Notice(
        Text("Ждём ответа хозяина", "Waiting to be let in"),
        Text("Хозяин стола видит вашу просьбу.", "The host can see your request."),
        "clock",
        (),
    ),
    "locked": Notice(
        Text("Вход закрыт", "The table is locked"),
        Text(
            "Попросите хозяина открыть вход. "
            "Если вы уже играли с другого устройства, войдите под прежним именем.",
            "Ask the host to unlock it. If you were playing on another device, join under the same name.",
        ),
        "lock",
    ),
    "full": Notice(
        Text("За столом нет мест", "The table is full"),
        Text("Вы подключитесь, как только место освободится.", "You will join as soon as there is room."),
        "people",
        ("new",),
    ),
    "declined": Notice(
        Text("Вас не пустили за стол", "The host did not let you in"), _NOT_LET_IN, "lock", ("new", "home")
    ),
    "removed": Notice(
        Text("Вас удалили из-за стола", "The host has removed you"), _NOT_LET_IN, "exit", ("new", "home")
    ),
    "closed": Notice(
        Text("Стол закрыт", "The table is closed"),
        Text("Спасибо за игру!", "Thanks for playing!"),
        "exit",
        ("new", "home"),
    ),
    "replaced": Notice(
        Text("Игра открыта в другой вкладке", "The game is open in another tab"),
        Text("Ваше место теперь там.", "Your seat is there now."),
    ),
}

UNABLE = {
    "bad_link": Notice(
        Text("Ссылка повреждена", "The link is damaged"),
        Text(
            "Похоже, она скопировалась не целиком. Попросите прислать её ещё раз.",
            "It seems to have been cut short. Ask for it again.",
        ),
        "link",
        ("new", "home"),
    ),
    "insecure": Notice(
        Text("Нужен адрес с https", "This needs an https address"),
        Text(
            "По обычному http браузер не даёт шифровать игру. Откройте сайт по https.",
            "Over plain http the browser will not encrypt the game. Open the site over https.",
        ),
        "lock",
    ),
    "no_files": Notice(
        Text("Не удалось загрузить стол", "The table could not be loaded"),
        Text("Проверьте интернет и перезагрузите страницу.", "Check your internet and reload the page."),
    ),
    "bad_servers": Notice(
        Text("Сайт настроен с ошибкой", "The site is misconfigured"),
        Text(
            "Не читается список серверов, файл network.json. Сообщите владельцу сайта.",
            "Its list of servers, network.json, cannot be read. Tell the site's owner.",
        ),
    ),
    "failed": Notice(
        Text("Не удалось открыть стол", "The table could not be opened"),
        Text(
            "Перезагрузите страницу или откройте ссылку в другом браузере.",
            "Reload the page, or open the link in another browser.",
        ),
    ),
    "single_file": Notice(
        Text("Игра по ссылке есть только на сайте", "Playing by link needs the site"),
        Text(
            "Здесь можно играть на одном экране или с ботами.",
            "Here you can play on one screen, or with bots.",
        ),
        "link",
    ),
}


def offers(notice: Notice, ctx: Context) -> list[Node]:
    controls = {
        "check": link(ctx.say(common.CHECK_CONNECTION), "/check", look="paper"),
        "new": link(ctx.say(NEW_TABLE), "/table", look="paper"),
        "home": button(ctx.say(common.HOME), Return("/")),
    }
    if ctx.site.update_waiting:
        controls["update"] = button(ctx.say(common.UPDATE), ApplyUpdate(), look="primary")
    return [controls[offer] for offer in notice.offers if offer in controls]


def whole_page(notice: Notice, ctx: Context, *more: Child, status: str = "stuck") -> Node:
    words = h(".stack", h("h2", ctx.say(notice.title)), h("p", ctx.say(notice.advice)), role="status")
    actions = offers(notice, ctx)
    card = h(
        ".panel.on-paper.table-notice",
        icon(notice.sign),
        words,
        more,
        h(".row", actions) if actions else None,
        data_status=status,
    )
    return page(ctx, ctx.say(common.BOX), card)
