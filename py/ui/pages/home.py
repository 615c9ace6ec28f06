"""The home screen: apart or together, how many, and a lid for each game."""

from base.game import MAX_PEOPLE
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import ApplyUpdate, Erase, Install, Save
from ui.core.node import Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.daily import lid as daily
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, choice, first_languages, icon_link, language_button, link
from ui.pages import install
from ui.play import catalogue
from ui.play.box import Box
from ui.play.headcount import HEADCOUNT
from ui.table.screens import recent

TAGLINE = Text("Игры для своих. Без регистрации и рекламы.", "Games for your crowd. No sign-up, no ads.")
APART = Text("Каждый со своего телефона", "Everyone on their own phone")
JOIN = Text("Войти", "Join")
BIG_SCREEN = Text("На большом экране", "On a big screen")
TOGETHER = Text("Или на одном. Сколько вас?", "Or on this one. How many are you?")
JUST_RIGHT = Text("В самый раз для вас", "Just right for you")
TOO_FEW = Text("Нужно от {n} игроков", "It takes {n} or more")
TOO_MANY = Text("Не больше {n} игроков", "It takes {n} at most")
CONTINUE_AT_TABLE = Text("Продолжить за столом", "Continue at the table")
OFFLINE = Text("Работает без интернета", "Ready to work offline")
UPDATE_WAITING = Text("Вышла новая версия.", "A new version is out.")
INSTALL = Text("Установить", "Install")
DOWNLOAD = Text("Скачать одним файлом", "Download as one file")

_COUNTS = {
    "1": range(1, 2),
    "2": range(2, 3),
    "3": range(3, 4),
    "4–6": range(4, 7),
    "7–8": range(7, 9),
    "9–10": range(9, 11),
    "11+": range(11, MAX_PEOPLE + 1),
}


def view(ctx: Context) -> Node:
    count = ctx.load(HEADCOUNT)
    company = next((people for people in _COUNTS.values() if count in people), range(0))
    boxes = sorted(
        catalogue.boxes(), key=lambda box: (_is_unsuited(box, company), not _is_best(box, company))
    )
    lids = [_box(box, company, ctx) for box in boxes]
    lids.insert(0 if count == 1 or daily.is_habit(ctx) else len(lids), daily.view(ctx))
    return h(
        ".page.home",
        h(
            "header.bar",
            h(".masthead", h("h1", ctx.say(common.BOX)), h("p", ctx.say(TAGLINE))),
            h(".tools", icon_link("settings", ctx.say(common.SETTINGS), "/settings")),
        ),
        h(
            "main",
            first_languages(ctx),
            _update_offer(ctx) if ctx.site.update_waiting else None,
            h(
                ".home-ways",
                None if ctx.site.single_file else _apart(ctx),
                _together(company, ctx),
                key="ways",
            ),
            h(".boxes", lids, key="boxes"),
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
            link(ctx.say(BIG_SCREEN), "/screen", look="paper", sign="tv", data_action="big-screen"),
        ),
        resume,
    )


def _together(company: range, ctx: Context) -> Node:
    return choice(
        ctx.say(TOGETHER),
        [(people, label) for label, people in _COUNTS.items()],
        company,
        lambda people: Erase(HEADCOUNT) if people == company else Save(HEADCOUNT, people.start),
    )


def _box(box: Box, company: range, ctx: Context) -> Node:
    """Once the company is known, a lid leads straight to the way of playing that suits it."""
    route = box.way_for(company.start).route if company else f"/{box.front}"
    words = h(
        ".lid-words",
        h("h2", ctx.say(box.title)),
        h("p", ctx.say(box.tagline)),
        _fit(box, company, ctx),
    )
    return h(
        "section.box",
        h(f"a.lid.lid-{box.front}", words, box.picture(), href=f"#{route}"),
        [_resume(ctx, name, label) for name, label in (box.resume or {box.front: common.CONTINUE}).items()],
        key=box.front,
        classes={"unsuited": _is_unsuited(box, company)},
    )


def _fit(box: Box, company: range, ctx: Context) -> Node:
    """How many the game takes, or how it suits this company."""
    if _is_unsuited(box, company):
        people = box.way_for(company.start).people
        too_few = company.start < people[0]
        reason = ctx.say(TOO_FEW, n=people[0]) if too_few else ctx.say(TOO_MANY, n=people[-1])
        return h("p.lid-players", reason)
    if _is_best(box, company):
        return h("p.lid-players.just-right", icon("star"), ctx.say(JUST_RIGHT))
    return h("p.lid-players", ctx.say(box.players))


def _is_unsuited(box: Box, company: range) -> bool:
    """A company is known only as a range, such as «11+», and a lid must be true of all of it."""
    return bool(company) and not any(map(box.suits, company))


def _is_best(box: Box, company: range) -> bool:
    return bool(company) and all(count in box.best_for for count in company)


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


SCREEN = still(common.BOX, lambda _path, ctx: view(ctx))
