"""The missions: their names and terms in words, the choice of one, and the way on to the next."""

from dataclasses import dataclass, replace

from engine.partners.missions import MISSIONS, Terms
from engine.partners.moves import View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import saves, texts
from ui.kit.icons import icon
from ui.kit.widgets import button, switch
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.play.tasks.showing import minding

NAMES = (
    Text("Первая явка", "First Contact"),
    Text("Ночной поезд", "Night Train"),
    Text("Пыльный архив", "Dusty Archive"),
    Text("Тонкий лёд", "Thin Ice"),
    Text("Погоня", "The Chase"),
    Text("Минное поле", "Minefield"),
    Text("Телеграмма", "Telegram"),
    Text("Чужой город", "Strange City"),
    Text("Двойное дно", "False Bottom"),
    Text("Обратный отсчёт", "Countdown"),
    Text("Радиограмма", "Wireless"),
    Text("Резидент", "The Resident"),
)
LADDER = Text("Миссии", "Missions")
PROGRESS = Text("Пройдено: {n} из {all}", "Done: {n} of {all}")
TITLE = Text("Миссия {n}: «{name}»", "Mission {n}: {name}")
DONE = Text("{title}, пройдена", "{title}, done")
NEXT = Text("Дальше: «{name}»", "Next: {name}")
ALL_DONE = Text("Это была последняя миссия. Вы настоящие напарники!", "That was the last one. True partners!")
MISSES = Text("промахов в запасе: {n}", "misses to spare: {n}")
LEAST = Text("каждый ход — от {n} карт", "{n} cards or more each turn")
LETTERS = Text("подсказка до {n} букв", "clues of up to {n} letters")
NO_OVERTIME = Text("ходы кончатся — поражение", "out of turns, you lose")
HARD_WORDS = Text("трудные слова", "hard words")


@dataclass(frozen=True)
class Next:
    mission: int


def title(mission: int, ctx: Context) -> str:
    return ctx.say(TITLE, n=mission, name=ctx.say(NAMES[mission - 1]))


def limits(terms: Terms, ctx: Context) -> list[str]:
    """All that sets these terms apart, but for the number of turns."""
    phrases = [
        terms.misses is not None and ctx.say(MISSES, n=terms.misses),
        terms.least > 1 and ctx.say(LEAST, n=terms.least),
        terms.letters < Terms.letters and ctx.say(LETTERS, n=terms.letters),
        not terms.overtime and ctx.say(NO_OVERTIME),
        terms.hard_words and ctx.say(HARD_WORDS),
    ]
    return [phrase for phrase in phrases if phrase]


def view(scene: Scene[View], ctx: Context) -> Child:
    """In the lobby. The host's device says how far up the ladder the room may go."""
    options, done = scene.sight.options, ctx.load(saves.MISSIONS) or frozenset()
    chosen, top = options.mission, min(max(done, default=0) + 1, len(MISSIONS))
    if not scene.hosting:
        return _briefing(chosen, ctx) if chosen else None
    toggle = Act(replace(options, mission=None if chosen else top))
    hint = ctx.say(PROGRESS, n=len(done), all=len(MISSIONS))
    rungs = [
        h(
            "button",
            str(each),
            icon("star" if each in done else "lock") if each in done or each > top else None,
            type="button",
            click=Act(replace(options, mission=each)),
            disabled=each > top,
            aria_pressed=each == chosen,
            aria_label=ctx.say(DONE, title=title(each, ctx)) if each in done else title(each, ctx),
        )
        for each in range(1, len(MISSIONS) + 1)
    ]
    return [
        switch(ctx.say(LADDER), bool(chosen), toggle, hint=hint),
        [h(".segments.pair-ladder", rungs), _briefing(chosen, ctx)] if chosen else None,
    ]


def outcome(scene: Scene[View], ctx: Context) -> Child:
    """In a result."""
    game, mission = scene.view.game, scene.view.game.mission
    if not mission:
        return None
    name = h("p", ctx.say(DONE, title=title(mission, ctx)) if game.won else title(mission, ctx))
    is_top = game.won and mission == len(MISSIONS) and not scene.is_past
    return [name, h("p", ctx.say(ALL_DONE)) if is_top else None]


def onward(scene: Scene[View], ctx: Context) -> Node | None:
    """After a mission that was won, the thing to do next."""
    mission = scene.view.game.mission
    if not (scene.view.game.won and mission and mission < len(MISSIONS)):
        return None
    label, go_on = ctx.say(NEXT, name=ctx.say(NAMES[mission])), minding(Next(mission + 1), scene, ctx)
    return button(label, go_on, look="primary", sign="arrow", data_action="next-mission")


def _briefing(mission: int, ctx: Context) -> Node:
    terms = MISSIONS[mission - 1]
    said = " · ".join([ctx.say(texts.TURN_COUNT, n=terms.turns), *limits(terms, ctx)])
    return h("p.pair-note", h("b", title(mission, ctx)), h("br"), said, role="status")
