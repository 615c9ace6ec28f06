"""Tasks after a match: they are turned over one at a time, and ticked off as they are done."""

from typing import Any

from engine.room.tasks import Dealt, MarkTask, RevealTask, SwapTask
from ui.core.effects import Announce, Ask, Cue, Effect, Sound
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit.icons import icon
from ui.kit.widgets import button
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.play.tasks import decks

TASK_COUNT = Plural(("{n} задание", "{n} задания", "{n} заданий"), ("{n} task", "{n} tasks"))
FOR = Text("Выполняет {name}", "A task for {name}")
REVEAL = Text("Открыть задание", "Show a task")
SWAP = Text("Заменить", "Swap it")
MAKE_UP = Plural(
    ("Придумайте вместе {n} задание", "Придумайте вместе {n} задания", "Придумайте вместе {n} заданий"),
    ("Make up {n} task together", "Make up {n} tasks together"),
)
MAKE_UP_MORE = Text("И ещё {tasks} придумайте вместе", "And make up {n} more together")
DROP_TASKS = Text("Начать новую партию?", "Start a new game?")
NEW_GAME = Text("Новая партия", "New game")
TASKS_LEFT = Plural(
    (
        "Осталось {n} невыполненное задание: оно сгорит.",
        "Осталось {n} невыполненных задания: они сгорят.",
        "Осталось {n} невыполненных заданий: они сгорят.",
    ),
    ("{n} task is still to do, and will be dropped.", "{n} tasks are still to do, and will be dropped."),
)


def minding(leave: Message, scene: Scene[Any], ctx: Context, label: Text = NEW_GAME) -> Message:
    """The message `leave`, behind a question while a task is still to be opened or done."""
    count = scene.room.tasks.left(scene.sight.owed)
    question = ctx.say(DROP_TASKS) if label is NEW_GAME else f"{ctx.say(label)}?"
    return Ask(question, ctx.say(label), leave, ctx.say(TASKS_LEFT, n=count)) if count else leave


def news(before: Scene[Any], scene: Scene[Any], ctx: Context) -> list[Effect]:
    old, new = before.room.tasks.dealt, scene.room.tasks.dealt
    if not new or (old and old[-1].task == new[-1].task):
        return []
    holder = ctx.say(FOR, name=scene.name(new[-1].who, ctx))
    return [Sound(Cue.LIFT), Announce(f"{holder}: {decks.say(new[-1].task, ctx)}")]


def reveal_button(scene: Scene[Any], ctx: Context) -> Node | None:
    tasks, owed = scene.room.tasks, scene.sight.owed
    holder = tasks.next_holder(owed)
    if holder is None or not tasks.may_reveal(owed):
        return None
    label = [ctx.say(REVEAL), " ", h("small", ctx.say(FOR, name=scene.name(holder, ctx)))]
    return button(label, Act(RevealTask(len(tasks.dealt))), look="primary", data_action="reveal-task")


def lists(scene: Scene[Any], ctx: Context, *, live: bool) -> Node | None:
    """Each holder's tasks, and how many more they owe that no list can supply."""
    tasks, owed, rows = scene.room.tasks, scene.sight.owed, []
    for who in dict.fromkeys((*(card.who for card in tasks.dealt), *owed)):
        boxes = [_box(place, card, live, ctx) for place, card in enumerate(tasks.dealt) if card.who == who]
        short = 0 if tasks.undealt() else owed.get(who, 0) - len(boxes)
        more = ctx.say(MAKE_UP_MORE if boxes else MAKE_UP, n=short, tasks=ctx.say(TASK_COUNT, n=short))
        if boxes or short > 0:
            rows.append(
                h("li", h("b", scene.name(who, ctx)), boxes, short > 0 and h("p.hint", more), key=who)
            )
    return h("ul.task-lists", rows) if rows else None


def on_show(scene: Scene[Any], ctx: Context) -> Node | None:
    """The latest task, large."""
    tasks = scene.room.tasks
    if not tasks.dealt or (card := tasks.dealt[-1]).done:
        return None
    swap = button(
        ctx.say(SWAP), Act(SwapTask(len(tasks.dealt))), look="quiet", sign="swap", data_action="swap-task"
    )
    return h(
        ".task-on-show.on-paper",
        h("p.label", ctx.say(FOR, name=scene.name(card.who, ctx))),
        h("p.task-on-show-text", decks.say(card.task, ctx)),
        swap if tasks.may_swap() and (scene.hosting or card.who in scene.here) else None,
        key=card.task,
    )


def _box(place: int, card: Dealt, live: bool, ctx: Context) -> Node:
    return h(
        "button.task.on-paper",
        h("span", decks.say(card.task, ctx)),
        h("span.task-box", icon("check")),
        type="button",
        role="checkbox",
        aria_checked=card.done,
        click=Act(MarkTask(place, not card.done)),
        disabled=not live,
    )
