"""Tasks after a match: they are turned over one at a time, and ticked off as they are done."""

from collections.abc import Callable, Mapping, Sequence

from engine.tasks import Dealt, MarkTask, RevealTask, SwapTask, TaskRefusal, Tasks
from ui.core.effects import Announce, Ask, Cue, Effect, Sound
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit.icons import icon
from ui.kit.widgets import button
from ui.play.contract import Act
from ui.play.tasks import decks, editor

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
REFUSALS: Mapping[str, Text] = {
    TaskRefusal.TOO_MANY_TASKS: editor.FULL,
    TaskRefusal.NO_TASK_LEFT: Text("Задания кончились: придумайте свои.", "No tasks are left: make some up."),
}

Name = Callable[[str], str]


def left(tasks: Tasks, owed: Mapping[str, int]) -> int:
    """Those on show and not done, and those still to be shown."""
    hidden = min(sum(owed.values()) - len(tasks.dealt), len(tasks.undealt()))
    return hidden + sum(not card.done for card in tasks.dealt)


def minding(tasks: Tasks, start: Message, ctx: Context) -> Message:
    """The message `start`, behind a question while a task that was shown is still to be done."""
    count = sum(not card.done for card in tasks.dealt)
    return (
        Ask(ctx.say(DROP_TASKS), ctx.say(NEW_GAME), start, ctx.say(TASKS_LEFT, n=count)) if count else start
    )


def news(old: Tasks, new: Tasks, name: Name, ctx: Context) -> list[Effect]:
    if not new.dealt or (old.dealt and old.dealt[-1].task == new.dealt[-1].task):
        return []
    card = new.dealt[-1]
    return [Sound(Cue.LIFT), Announce(f"{ctx.say(FOR, name=name(card.who))}: {decks.say(card.task, ctx)}")]


def on_show(tasks: Tasks, name: Name, may_swap: Callable[[str], bool], ctx: Context) -> Node | None:
    """The latest task, large. `may_swap` is asked about its holder."""
    if not tasks.dealt or tasks.dealt[-1].done:
        return None
    card, swap = tasks.dealt[-1], Act(SwapTask(len(tasks.dealt)))
    return h(
        ".task-on-show.on-paper",
        h("p.label", ctx.say(FOR, name=name(card.who))),
        h("p.task-on-show-text", decks.say(card.task, ctx)),
        tasks.may_swap()
        and may_swap(card.who)
        and button(ctx.say(SWAP), swap, look="quiet", sign="swap", data_action="swap-task"),
        key=card.task,
    )


def reveal_button(tasks: Tasks, owed: Mapping[str, int], name: Name, ctx: Context) -> Node | None:
    holder = tasks.next_holder(owed)
    if holder is None or not tasks.may_reveal(owed):
        return None
    label = [ctx.say(REVEAL), " ", h("small", ctx.say(FOR, name=name(holder)))]
    return button(label, Act(RevealTask(len(tasks.dealt))), look="primary", data_action="reveal-task")


def to_do(dealt: Sequence[Dealt], who: str, short: int, ctx: Context, *, live: bool) -> Child:
    """One player's list. `short` is how many more they owe that no list can supply."""
    boxes = [
        h(
            "button.task.on-paper",
            h("span", decks.say(card.task, ctx)),
            h("span.task-box", icon("check")),
            type="button",
            role="checkbox",
            aria_checked=card.done,
            click=Act(MarkTask(place, not card.done)),
            disabled=not live,
        )
        for place, card in enumerate(dealt)
        if card.who == who
    ]
    phrase = MAKE_UP_MORE if boxes else MAKE_UP
    return [boxes, short > 0 and h("p.hint", ctx.say(phrase, n=short, tasks=ctx.say(TASK_COUNT, n=short)))]
