"""The lobby, at a table and on one phone, with what the host may set."""

from dataclasses import replace
from typing import Any

from engine.liars_dice.room import LIMITS, TIMERS, Configure, RoomView, Settings, Start, Timer

from bots.liars_dice import Level
from ui.core.node import Child, Node
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import cast, texts
from ui.kit.widgets import choice, switch
from ui.play import lobby
from ui.play.contract import Act, Scene
from ui.play.tasks import sheet as task_sheets

ROLE_LINE = Text(
    "Вы видите только свои кости. В свой ход повышайте заявку или обвиняйте во лжи.",
    "You see only your own dice. On your turn, raise the bid or call it a lie.",
)
BOTS = Text("Как играют боты", "How the bots play")
BOTS_ARE = Text("Боты: {level}", "Bots: {level}")
PLAIN = Text("Обычный подсчёт", "Plain scoring")
TIMER = Text("Время на ход", "Time for a move")
TIMER_HINT = Text("Когда оно выйдет, один ход сделает бот", "When it runs out, a bot makes that one move")
NO_TIMER = Text("Нет", "Off")
SECONDS = Text("{n} с", "{n} s")
PER_MOVE = Text("{n} с на ход", "{n} s a move")
FOR_TASKS = Text("Играть на задания", "Play for tasks")
FOR_TASKS_HINT = Text("Каждая потерянная кость — задание", "Each lost die is a task")
WITH_TASKS = Text("На задания", "For tasks")


def lobby_view(scene: Scene[RoomView], ctx: Context) -> Node:
    room, people = scene.view.room, cast.with_characters(scene.people)
    hosting, on_tv = lobby.is_host(room.seating, people), scene.view.you in room.seating.members.displays
    return lobby.view(
        room.seating,
        LIMITS,
        people,
        ctx,
        start=lambda fill: Act(Start(fill)),
        role=ROLE_LINE,
        summary=_summary(room.settings, bool(room.seating.bots), ctx),
        settings=_form(room.settings, people.local, ctx) if hosting else None,
        notice=room.settings.for_tasks and not on_tv and task_sheets.offer(room.tasks, hosting, ctx),
    )


def _summary(settings: Settings, with_bots: bool, ctx: Context) -> str:
    parts = [
        ctx.say(texts.PARTY if settings.party else PLAIN),
        with_bots and ctx.say(BOTS_ARE, level=ctx.say(texts.LEVELS[Level(settings.level)]).lower()),
        settings.timer and ctx.say(PER_MOVE, n=settings.timer),
        settings.for_tasks and ctx.say(WITH_TASKS),
    ]
    return " · ".join(part for part in parts if isinstance(part, str))


def _form(settings: Settings, local: bool, ctx: Context) -> Child:
    def change(**fields: Any) -> Act:
        return Act(Configure(replace(settings, **fields)))

    level = Level(settings.level)
    timers: list[tuple[Timer | None, str]] = [(None, ctx.say(NO_TIMER))]
    timers += [(seconds, ctx.say(SECONDS, n=seconds)) for seconds in TIMERS]
    return [
        choice(
            ctx.say(BOTS),
            [(each, ctx.say(name)) for each, name in texts.LEVELS.items()],
            level,
            lambda chosen: change(level=chosen.value),
            hint=ctx.say(texts.LEVEL_HINTS[level]),
        ),
        not local
        and choice(
            ctx.say(TIMER),
            timers,
            settings.timer,
            lambda timer: change(timer=timer),
            hint=ctx.say(TIMER_HINT),
        ),
        switch(
            ctx.say(texts.PARTY),
            settings.party,
            change(party=not settings.party),
            hint=ctx.say(texts.PARTY_HINT),
        ),
        switch(
            ctx.say(FOR_TASKS),
            settings.for_tasks,
            change(for_tasks=not settings.for_tasks),
            hint=ctx.say(FOR_TASKS_HINT),
        ),
    ]
