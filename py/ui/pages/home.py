"""The home screen: a lid for each game."""

from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import ApplyUpdate, Install
from ui.core.node import Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_link, language_button, link
from ui.pages import install
from ui.play import catalogue
from ui.play.box import Box
from ui.table.screens import recent

TAGLINE = Text("Игры для своих. Без регистрации и рекламы.", "Games for your crowd. No sign-up, no ads.")
CONTINUE_AT_TABLE = Text("Продолжить за столом", "Continue at the table")
OFFLINE = Text("Работает без интернета", "Ready to work offline")
UPDATE_WAITING = Text("Вышла новая версия.", "A new version is out.")
INSTALL = Text("Установить", "Install")
DOWNLOAD = Text("Скачать одним файлом", "Download as one file")


def view(_path: str, ctx: Context) -> Node:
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
            _resume(ctx, "table", CONTINUE_AT_TABLE),
            h(".boxes", [_box(box, ctx) for box in catalogue.boxes()], key="boxes"),
            recent.view(ctx),
            install.advice(ctx),
            tabindex=-1,
        ),
        _footer(ctx),
    )


def _box(box: Box, ctx: Context) -> Node:
    ways = [
        link(ctx.say(way.label), way.route) for way in box.ways if not (way.online and ctx.site.single_file)
    ]
    words = h(
        ".lid-words",
        h("h2", ctx.say(box.title)),
        h("p", ctx.say(box.tagline)),
        h("p.lid-players", ctx.say(box.players)),
    )
    return h(
        "section.box",
        h(f"a.lid.lid-{box.front}", words, box.picture(), href=f"#/{box.front}"),
        [_resume(ctx, name, label) for name, label in box.resume.items()],
        h(".box-modes", ways) if ways else None,
    )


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
