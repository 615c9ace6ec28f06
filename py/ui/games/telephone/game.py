"""«Испорченный телефон» as the catalogue offers it: its options, its result and its rules."""

from dataclasses import replace
from typing import get_args

from engine.telephone.match import FEWEST, MOST, Options, Seconds, View
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.telephone import albums, rules
from ui.games.telephone.board import BOARD
from ui.kit.widgets import choice, folded, stepper
from ui.play.contract import Act, Game
from ui.play.scene import Scene
from ui.words.dealing import Words

ROLE = Text(
    "Рисуйте то, что написано, и пишите то, что нарисовано. Уметь рисовать не нужно.",
    "Draw what was written, and write what was drawn. No talent is needed.",
)
STEPS = Text("Страниц в альбоме", "Pages in an album")
EVERYONE = Text("по числу игроков", "one for each player")
AT_MOST = Text("не больше {n}", "at most {n}")
TIMER = Text("Секунд на рисунок", "Seconds for a drawing")
TIMER_HINT = Text("На фразу — вдвое меньше.", "A phrase gets half as long.")
NO_TIMER = Text("Без таймера", "No timer")
SECONDS = Text("{n} с на рисунок", "{n} s for a drawing")


def _steps(options: Options, ctx: Context) -> str:
    return ctx.say(EVERYONE if options.steps == MOST else AT_MOST, n=options.steps)


def _options(options: Options, ctx: Context) -> Child:
    fewer, more = (
        Act(replace(options, steps=n)) if FEWEST <= n <= MOST else None
        for n in (options.steps - 1, options.steps + 1)
    )
    times = [(n, str(n) if n else ctx.say(NO_TIMER)) for n in get_args(Seconds)]
    return [
        h(
            ".field",
            h("span.label", ctx.say(STEPS)),
            stepper(ctx, ctx.say(STEPS), _steps(options, ctx), fewer, more),
        ),
        choice(
            ctx.say(TIMER),
            times,
            options.seconds,
            lambda n: Act(replace(options, seconds=n)),
            hint=ctx.say(TIMER_HINT),
        ),
    ]


def _summary(options: Options, ctx: Context) -> str:
    timer = ctx.say(SECONDS if options.seconds else NO_TIMER, n=options.seconds)
    return f"{timer} · {ctx.say(STEPS).lower()}: {_steps(options, ctx)}"


def _result(scene: Scene[View], ctx: Context) -> Child:
    match = scene.view.match
    hearts = match.hearts
    places = [
        h("li", scene.avatar(who, ctx), h("b", scene.name(who, ctx)), albums.hearts(hearts[who], ctx))
        for who in sorted(match.circle, key=lambda who: -hearts[who])
    ]
    shelf = [
        folded(
            albums.title(album, scene, ctx),
            "",
            [albums.leaf(page, scene, ctx) for page in album],
            albums.share_button(album, scene, ctx),
        )._replace(key=album[0].id)
        for album in match.albums
        if album and scene.here
    ]
    favourite = scene.is_past and albums.favourite(scene, ctx)
    return h(".phone-result", favourite, h("ol.phone-places", places), shelf, classes={"tv": not scene.here})


GAME = Game(
    BOARD,
    _result,
    rules.article,
    ROLE,
    _options,
    _summary,
    suspense=None,
    secret=Text("Открыть", "Open"),
    words=Words(lambda view: view.offers, judged=False),
)
