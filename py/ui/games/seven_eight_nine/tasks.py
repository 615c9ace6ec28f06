"""The tasks that the group makes up. They stay on the device from game to game."""

from dataclasses import dataclass, replace
from typing import assert_never

from ui.core.effects import Announce, Return, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.seven_eight_nine.saves import MAX_TASK, MAX_TASKS, TASKS
from ui.games.seven_eight_nine.texts import OUR_TASKS
from ui.kit import common
from ui.kit.widgets import button, icon_button, page, text_field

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
FULL = Text(
    f"В списке уже {MAX_TASKS} заданий. Уберите лишнее.",
    f"The list already has {MAX_TASKS} tasks. Remove one first.",
)
IDEAS = (
    Text("Изобразить животное, пока не угадают", "Act out an animal until someone guesses it"),
    Text("Спеть куплет любой песни", "Sing a verse of any song"),
    Text("Сказать каждому комплимент", "Pay everyone a compliment"),
    Text("Трижды произнести скороговорку", "Say a tongue twister three times"),
    Text("С закрытыми глазами нарисовать соседа", "Draw your neighbour with your eyes shut"),
    Text("Рассказать смешной случай из детства", "Tell a funny story from your childhood"),
    Text("Объявить прогноз погоды голосом робота", "Give the weather forecast as a robot"),
    Text("Сочинить две строчки о победителе", "Make up a rhyme about the winner"),
    Text("Показать фильм без слов", "Mime a film"),
    Text("Назвать пять городов на одну букву", "Name five cities that start with one letter"),
    Text("Минуту не улыбаться, пока все смешат", "Keep a straight face for a minute"),
    Text("Придумать рекламу своему носку", "Make up an advert for your sock"),
)

BACK = Return("/789", anywhere=True)


@dataclass(frozen=True)
class Form:
    text: str = ""
    problem: Text | None = None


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


def update(form: Form, message: Typed | Suggest | Add | Remove, ctx: Context) -> Step[Form]:
    tasks = ctx.load(TASKS) or ()
    match message:
        case Typed(text):
            return Form(text), ()
        case Suggest():
            ideas = [ctx.say(idea) for idea in IDEAS]
            idea = ctx.rng.choice([idea for idea in ideas if idea not in (*tasks, form.text)] or ideas)
            return Form(idea), [Announce(idea)]
        case Add():
            task = " ".join(form.text.split())
            if problem := _problem(task, tasks):
                return replace(form, problem=problem), ()
            return Form(), [Save(TASKS, (task, *tasks)), Announce(ctx.say(ADDED, task=task))]
        case Remove(task):
            # It drops into the empty field, where a slip of the finger is one tap to undo.
            return Form(form.text or task), [Save(TASKS, tuple(kept for kept in tasks if kept != task))]
        case _:
            assert_never(message)


def _problem(task: str, tasks: tuple[str, ...]) -> Text | None:
    if not task:
        return BLANK
    if len(task) > MAX_TASK:
        return TOO_LONG
    if task.casefold() in map(str.casefold, tasks):
        return REPEATED
    return FULL if len(tasks) >= MAX_TASKS else None


def view(form: Form, ctx: Context) -> Node:
    problem = ctx.say(form.problem) if form.problem else ""
    cards = [
        h(
            "li.seven-task.on-paper",
            h("span", task),
            icon_button("trash", ctx.say(REMOVE, task=task), Remove(task)),
        )
        for task in ctx.load(TASKS) or ()
    ]
    return page(
        ctx,
        ctx.say(OUR_TASKS),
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
        h("ul.seven-tasks", cards) if cards else None,
        back=BACK,
        dock=button(ctx.say(common.DONE), BACK),
    )


SCREEN = Screen[Form](OUR_TASKS, lambda _path, _ctx: (Form(), ()), update, view)
