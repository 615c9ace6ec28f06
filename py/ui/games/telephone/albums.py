"""A finished page with its author and its hearts, and a whole album as one picture."""

from functools import partial
from textwrap import wrap

from engine.telephone.drawing import SIDE
from engine.telephone.match import Album, Heart, Page, View
from engine.telephone.pages import Content
from ui.core.effects import Notify, SharePicture
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.telephone import paper
from ui.games.telephone.box import BOX
from ui.kit.icons import icon
from ui.kit.widgets import button
from ui.play import podium
from ui.play.contract import Act
from ui.play.scene import Scene

ALBUM = Text("Альбом: {name}", "{name}’s album")
HEARTS = Plural(("{n} сердечко", "{n} сердечка", "{n} сердечек"), ("{n} heart", "{n} hearts"))
GIVE = Text("{name}: сердечко этой странице", "{name}: a heart for this page")
SHARE = Text("Сохранить", "Save")

_MARGIN, _LINE, _LETTERS_IN_A_LINE = 28, 36, 20


def title(album: Album, scene: Scene[View], ctx: Context) -> str:
    return ctx.say(ALBUM, name=scene.name(scene.view.match.circle[album[0].by], ctx))


def hearts(count: int, ctx: Context) -> Node:
    return h("span.phone-count", icon("heart"), str(count), role="img", aria_label=ctx.say(HEARTS, n=count))


def leaf(page: Page, scene: Scene[View], ctx: Context, *, live: bool = False) -> Node:
    """A `live` one is being opened: its strokes replay, and each new heart flies."""
    author = scene.view.match.circle[page.by]
    flying = [
        h("i", icon("heart"), key=giver, style={"--n": giver * 5 % 12}) for giver in sorted(page.hearts)
    ]
    return h(
        "figure.phone-leaf",
        paper.page(paper.content(page.id, scene), ctx, replay=live),
        h(".phone-flying", flying, aria_hidden=True) if live else None,
        h(
            "figcaption",
            scene.avatar(author, ctx),
            h("b", scene.name(author, ctx)),
            hearts(len(page.hearts), ctx) if page.hearts else None,
            h("span.phone-givers", _givers(page, scene, ctx), key="givers") if scene.sight.in_game else None,
        ),
        key=page.id,
        classes={"live": live},
    )


def favourite(scene: Scene[View], ctx: Context) -> Node | None:
    best = max(scene.view.match.pages, key=lambda page: len(page.hearts), default=None)
    return leaf(best, scene, ctx) if best and best.hearts else None


def _givers(page: Page, scene: Scene[View], ctx: Context) -> list[Node]:
    """At a shared device, everyone has a heart with their own name on it."""
    here = [(scene.view.match.giver(who), who) for who in scene.here]
    return [
        h(
            "button.phone-heart",
            icon("heart"),
            h("small", scene.name(who, ctx)) if here[1:] else None,
            type="button",
            click=Act(Heart(page.id, place not in page.hearts), who),
            aria_pressed=place in page.hearts,
            aria_label=ctx.say(GIVE, name=scene.name(who, ctx)),
            disabled=scene.frozen,
            data_action="heart",
        )
        for place, who in here
        if place != page.by
    ]


def share_button(album: Album, scene: Scene[View], ctx: Context) -> Node:
    circle = scene.view.match.circle
    signed = tuple(
        (scene.name(circle[page.by], ctx), paper.content(page.id, scene) or ctx.say(paper.MISSING))
        for page in album
    )
    draw = partial(picture, ctx.say(BOX.title), signed)
    share = SharePicture(f"album-{album[0].id[:6]}", draw, Notify(ctx.say(podium.NOT_SHARED)))
    return button(ctx.say(SHARE), share, look="quiet", sign="share", data_action="share-album")


def picture(heading: str, signed: tuple[tuple[str, Content], ...]) -> Node:
    """The pages one below another, each under its author's name."""
    parts, top = [h("text", heading, y=60, fill="#f0be3c", font_size=36)], 76
    for name, content in signed:
        if isinstance(content, str):
            lines = wrap(content, _LETTERS_IN_A_LINE)
            marks = [h("text", it, x=SIDE / 2, y=_LINE * n + 44) for n, it in enumerate(lines)]
            height, body = _LINE * len(lines) + 32, h("g", marks, fill=paper.PAINTS[0], text_anchor="middle")
        else:
            height, body = SIDE, h("svg", paper.ink(content), width=SIDE, height=SIDE)
        sheet = h("rect", width=SIDE, height=height, rx=10, fill=paper.PAPER)
        author = h("text", name, y=-10, fill=paper.PAPER, font_size=22)
        parts.append(h("g", author, sheet, body, transform=f"translate(0 {top + 48})"))
        top += height + 48
    width, height = SIDE + 2 * _MARGIN, top + _MARGIN
    return h(
        "svg",
        h("rect", width=width, height=height, fill="#14302b"),
        h(
            "g",
            parts,
            transform=f"translate({_MARGIN})",
            font_family="Georgia, serif",
            font_size=28,
            font_weight=700,
        ),
        viewBox=f"0 0 {width} {height}",
        width=2 * width,
        height=2 * height,
    )
