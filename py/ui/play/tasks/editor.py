"""The form in which a group writes its own tasks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from engine.room.tasks import MAX_TASK, MAX_TASKS, TaskRefusal
from ui.core.effects import Announce, Effect
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.widgets import button, icon_button, text_field
from ui.play import texts
from ui.play.tasks import decks

OUR_TASKS = Text("Наши задания", "Our tasks")
ABOUT = Text(
    "Придумайте весёлые задания, которые по силам каждому. В конце партии они достанутся проигравшим.",
    "Make up cheerful tasks that anyone could do. When the game ends they are dealt to those who lost.",
)
NEW_TASK = Text("Новое задание", "New task")
ADD = Text("Добавить", "Add")
SUGGEST = Text("Подсказать", "Suggest one")
REMOVE = Text("Убрать: {task}", "Remove: {task}")
ADDED = Text("Добавлено: {task}", "Added: {task}")
BLANK = Text("Сначала напишите задание.", "Write a task first.")
TOO_LONG = Text(f"Не больше {MAX_TASK} знаков.", f"No more than {MAX_TASK} characters.")
REPEATED = Text("Такое задание уже есть.", "That task is already on the list.")
FULL = texts.REFUSALS[TaskRefusal.TOO_MANY_TASKS]


@dataclass(frozen=True)
class Store:
    """Where the list lives: on the device, or at a table. `add` also gets what to say once it has worked."""

    add: Callable[[str, Announce], Sequence[Effect]]
    remove: Callable[[str], Effect]
    obstacle: Text | None = None  # why nothing can be added just now


@dataclass(frozen=True)
class Form:
    text: str = ""
    problem: Text | None = None
    removed: bool = False  # the text is a task just taken off the list


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Suggest:
    pass


@dataclass(frozen=True)
class Add:
    pass


@dataclass(frozen=True)
class Remove:
    task: str


Message = Typed | Suggest | Add | Remove


def update(form: Form, message: Message, tasks: Sequence[str], store: Store, ctx: Context) -> Step[Form]:
    match message:
        case Typed(text):
            return Form(text), ()
        case Suggest():
            ideas = [ctx.say(idea) for idea in decks.TASKS["family"]]
            # What the player has typed is kept; an earlier suggestion just gives way.
            form, effects = (Form(form.text), ()) if form.text in ideas else finish(form, tasks, store, ctx)
            if form.problem:
                return form, ()
            idea = ctx.rng.choice([idea for idea in ideas if idea not in (*tasks, form.text)] or ideas)
            return Form(idea), [*effects, Announce(idea)]
        case Add():
            task = " ".join(form.text.split())
            if problem := _problem(task, tasks) or store.obstacle:
                return replace(form, problem=problem), ()
            return Form(), store.add(task, Announce(ctx.say(ADDED, task=task)))
        case Remove(task):
            # It drops into the empty field, where a slip of the finger is one tap to undo.
            return form if form.text else Form(task, removed=True), [store.remove(task)]
        case _:
            assert_never(message)


def finish(form: Form, tasks: Sequence[str], store: Store, ctx: Context) -> Step[Form]:
    """Leaving the field keeps what is in it. The form comes back with a problem if that cannot be done."""
    if form.removed or _problem(" ".join(form.text.split()), tasks) in (BLANK, REPEATED):
        return Form(), ()
    return update(form, Add(), tasks, store, ctx)


def title(tasks: Sequence[str], ctx: Context) -> str:
    return ctx.say(OUR_TASKS) + (f": {len(tasks)}" if tasks else "")


def _problem(task: str, tasks: Sequence[str]) -> Text | None:
    if not task:
        return BLANK
    if len(task) > MAX_TASK:
        return TOO_LONG
    if task.casefold() in map(str.casefold, tasks):
        return REPEATED
    return FULL if len(tasks) >= MAX_TASKS else None


def view(form: Form, tasks: Sequence[str], ctx: Context) -> Child:
    problem = ctx.say(form.problem) if form.problem else ""
    cards = [
        h("li.task.on-paper", h("span", task), icon_button("trash", ctx.say(REMOVE, task=task), Remove(task)))
        for task in tasks
    ]
    return [
        h("p", ctx.say(ABOUT)),
        h(
            "form.stack",
            text_field(ctx.say(NEW_TASK), form.text, Typed, problem=problem, enterkeyhint="done"),
            h(
                ".row",
                button(ctx.say(SUGGEST), Suggest(), look="quiet", sign="bulb", data_repeat=True),
                button(ctx.say(ADD), None, look="primary", sign="plus"),
            ),
            submit=Add(),
        ),
        h("ul.tasks", cards) if cards else None,
    ]
