"""The home screen: apart or together, how many, and a lid for each game."""

from dataclasses import dataclass

from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import ApplyUpdate, Install
from ui.core.node import Node, h
from ui.core.screen import Context, Screen
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, choice, icon_link, language_button, link
from ui.pages import install
from ui.play import catalogue
from ui.play.box import Box, Way
from ui.table.screens import recent

TAGLINE = Text("Игры для своих. Без регистрации и рекламы.", "Games for your crowd. No sign-up, no ads.")
APART = Text("Каждый со своего телефона", "Everyone on their own phone")
JOIN = Text("Войти", "Join")
TOGETHER = Text("Или на одном. Сколько вас?", "Or on this one. How many are you?")
CONTINUE_AT_TABLE = Text("Продолжить за столом", "Continue at the table")
OFFLINE = Text("Работает без интернета", "Ready to work offline")
UPDATE_WAITING = Text("Вышла новая версия.", "A new version is out.")
INSTALL = Text("Установить", "Install")
DOWNLOAD = Text("Скачать одним файлом", "Download as one file")

_COUNTS: dict[int | None, str] = {1: "1", 2: "2", 3: "3", 6: "4–6", 8: "7–8", 10: "9–10"}


@dataclass(frozen=True)
class Company:
    """How many are at this device. It is the screen's whole model, and its one message."""

    count: int | None = None


def view(company: Company, ctx: Context) -> Node:
    boxes = sorted(
        catalogue.boxes(), key=lambda box: company.count is not None and not _way(box, company.count)
    )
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
                ".home-ways",
                None if ctx.site.single_file else _apart(ctx),
                _together(company, ctx),
                key="ways",
            ),
            h(".boxes", [_box(box, company.count, ctx) for box in boxes], key="boxes"),
            recent.view(ctx),
            install.advice(ctx),
            tabindex=-1,
        ),
        _footer(ctx),
    )


def _apart(ctx: Context) -> Node:
    resume = _resume(ctx, "table", CONTINUE_AT_TABLE)
    return h(
        "section",
        h("h2.label", ctx.say(APART)),
        h(
            ".row",
            link(ctx.say(common.MAKE_TABLE), "/table", look="paper" if resume else "primary"),
            link(ctx.say(JOIN), "/join", look="paper"),
        ),
        resume,
    )


def _together(company: Company, ctx: Context) -> Node:
    return choice(
        ctx.say(TOGETHER),
        _COUNTS.items(),
        company.count,
        lambda n: Company(None if n == company.count else n),
    )


def _way(box: Box, count: int) -> Way | None:
    return next((way for way in box.ways if count in way.people), None)


def _box(box: Box, count: int | None, ctx: Context) -> Node:
    """Once the company is known, a lid leads straight to the way of playing that suits it."""
    way, front = _way(box, count) if count else None, f"/{box.front}"
    others = (
        [] if count else [link(ctx.say(each.label), each.route) for each in box.ways if each.route != front]
    )
    words = h(
        ".lid-words",
        h("h2", ctx.say(box.title)),
        h("p", ctx.say(box.tagline)),
        h("p.lid-players", ctx.say(way.label if way else box.players)),
    )
    return h(
        "section.box",
        h(f"a.lid.lid-{box.front}", words, box.picture(), href=f"#{way.route if way else front}"),
        [_resume(ctx, name, label) for name, label in box.resume.items()],
        h(".box-modes", others) if others else None,
        key=box.front,
        classes={"unsuited": count and not way},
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


SCREEN = Screen[Company](
    common.BOX, lambda _path, _ctx: (Company(), ()), lambda _old, new, _ctx: (new, ()), view
)
