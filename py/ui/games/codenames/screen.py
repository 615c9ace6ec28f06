"""The word game's front page: the ways to play it, and its rules."""

from ui.core.effects import Return
from ui.core.node import Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.games.codenames import rules
from ui.games.codenames.box import BOX
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import link, page

WAYS = {
    "/table": (
        "link",
        common.MAKE_TABLE,
        Text(
            "Каждый со своего телефона, с голосом и видео. До 10 игроков; кого не хватит, заменят боты.",
            "Everyone on their own phone, with voice and video. Up to 10 players; bots make up the numbers.",
        ),
    ),
    "/device": (
        "phone",
        Text("На одном экране", "On one screen"),
        Text(
            "Вся компания вокруг планшета или ноутбука. Интернет не нужен.",
            "Everyone around a tablet or a laptop. No internet needed.",
        ),
    ),
    "/solo": (
        "bot",
        Text("С ботами", "With bots"),
        Text(
            "В одиночку или вдвоём против компьютера.",
            "Alone or as a pair against the computer.",
        ),
    ),
}


def view(path: str, ctx: Context) -> Node:
    if path == "rules":
        return page(ctx, ctx.say(common.RULES), rules.article(ctx), back=Return("/code", anywhere=True))
    online = not ctx.site.single_file
    ways = [
        h(
            "a.code-way.on-paper",
            icon(sign),
            h("", h("h2", ctx.say(title)), h("p", ctx.say(about))),
            href=f"#{route}",
        )
        for route, (sign, title, about) in WAYS.items()
        if online or route != "/table"
    ]
    more = [
        link(ctx.say(common.RULES), "/code/rules", sign="help"),
        link(ctx.say(common.OWN_WORDS), "/lists", sign="edit"),
        link(ctx.say(common.CHECK_CONNECTION), "/check", sign="signal") if online else None,
    ]
    return page(ctx, ctx.say(BOX.title), ways, h(".row", more))


SCREEN = still(BOX.title, view)
