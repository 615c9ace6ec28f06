"""The home screen: three box lids."""

from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import ApplyUpdate, Install
from ui.core.node import Child, Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.kit import common, lids
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_link, language_button, link
from ui.table.screens import recent

TAGLINE = Text("Игры для своих. Без регистрации и рекламы.", "Games for your crowd. No sign-up, no ads.")
CODENAMES_ABOUT = Text("Одно слово — и команда найдёт своих", "One word leads your team to its agents")
CODENAMES_PLAYERS = Text("от 1 до 10 игроков", "1 to 10 players")
LIARS_DICE_ABOUT = Text("Кости, блеф и немного счёта", "Dice, bluffs and a little counting")
LIARS_DICE_PLAYERS = Text("против компьютера", "against the computer")
SEVEN_ABOUT = Text("Бросай кости, копи задания", "Roll the dice, fill the bank")
SEVEN_PLAYERS = Text("от 2 до 6 игроков", "2 to 6 players")
WITH_FRIENDS = Text("По ссылке", "By link")
ONE_DEVICE = Text("На одном экране", "One screen")
WITH_BOTS = Text("С ботами", "With bots")
CONTINUE_AT = {
    "table": Text("Продолжить за столом", "Continue at the table"),
    "device": Text("Продолжить на одном экране", "Continue on one screen"),
    "solo": Text("Продолжить с ботами", "Continue with bots"),
}
OFFLINE = Text("Работает без интернета", "Ready to work offline")
UPDATE_WAITING = Text("Вышла новая версия.", "A new version is out.")
INSTALL = Text("Установить", "Install")
DOWNLOAD = Text("Скачать одним файлом", "Download as one file")


def view(_path: str, ctx: Context) -> Node:
    modes = [
        None if ctx.site.single_file else link(ctx.say(WITH_FRIENDS), "/table"),
        link(ctx.say(ONE_DEVICE), "/device"),
        link(ctx.say(WITH_BOTS), "/solo"),
    ]
    return h(
        ".page.home",
        h(
            "header.bar",
            h(".masthead", h("h1", ctx.say(common.BOX)), h("p", ctx.say(TAGLINE))),
            h(".tools", icon_link("settings", ctx.say(common.SETTINGS), "/settings")),
        ),
        h(
            "main",
            _update_offer(ctx) if ctx.site.update_waiting else None,
            h(
                ".boxes",
                _box(
                    _lid(ctx, "code", common.CODENAMES, CODENAMES_ABOUT, CODENAMES_PLAYERS, lids.cards()),
                    [_resume(ctx, name, label) for name, label in CONTINUE_AT.items()],
                    h(".box-modes", modes),
                ),
                _box(
                    _lid(ctx, "liar", common.LIARS_DICE, LIARS_DICE_ABOUT, LIARS_DICE_PLAYERS, lids.cup()),
                    _resume(ctx, "liar", common.CONTINUE),
                ),
                _box(
                    _lid(ctx, "789", common.SEVEN_EIGHT_NINE, SEVEN_ABOUT, SEVEN_PLAYERS, lids.bank()),
                    _resume(ctx, "789", common.CONTINUE),
                ),
                key="boxes",
            ),
            recent.view(ctx),
            tabindex=-1,
        ),
        _footer(ctx),
    )


def _box(lid: Node, *tray: Child) -> Node:
    return h("section.box", lid, tray)


def _lid(ctx: Context, name: str, title: Text, about: Text, players: Text, picture: Node) -> Node:
    words = h(
        ".lid-words", h("h2", ctx.say(title)), h("p", ctx.say(about)), h("p.lid-players", ctx.say(players))
    )
    return h(f"a.lid.lid-{name}", words, picture, href=f"#/{name}")


def _resume(ctx: Context, name: str, label: Text) -> Node | None:
    route = (ctx.load(BOOKMARKS) or {}).get(name)
    return None if route is None else link(ctx.say(label), route, look="primary", sign="play")


def _update_offer(ctx: Context) -> Node:
    return h(
        ".offer",
        h("p", ctx.say(UPDATE_WAITING)),
        button(ctx.say(common.UPDATE), ApplyUpdate(), look="primary"),
    )


def _footer(ctx: Context) -> Node:
    site = ctx.site
    return h(
        "footer.colophon",
        language_button(ctx),
        h("a", ctx.say(common.PRIVACY), href="#/privacy"),
        None if site.single_file else h("a", ctx.say(DOWNLOAD), href="igroteka.html", download=True),
        h("button", ctx.say(INSTALL), type="button", click=Install()) if site.can_install else None,
        h("p", icon("check"), ctx.say(OFFLINE)) if site.offline_ready else None,
    )


SCREEN = still(common.BOX, view)
