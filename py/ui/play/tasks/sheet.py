"""The choice of tasks before a match: the ready decks, and a dialog in which anyone adds more."""

from dataclasses import dataclass, field, replace
from typing import Any

from engine.room.tasks import AddTasks, ChooseDecks, Deck, RemoveTask, Tasks
from ui.core.effects import Notify
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, chip, dialog
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.play.tasks import decks, editor
from ui.play.tasks.saves import TASKS

READY = Text("Готовые задания", "Ready-made tasks")
OWN_FIRST = Text("Сначала идут ваши, потом готовые.", "Your own come first, then these.")
ADD_MINE = Text("Добавить с этого устройства: {n}", "Add those on this device: {n}")
HOST_AWAY = Text(
    "Задание не добавлено: не было связи с хозяином стола. Оно осталось в поле.",
    "The task was not added, because the host was out of reach. It is still in its field.",
)


@dataclass(frozen=True)
class Sheet:
    shown: bool = False
    form: editor.Form = field(default_factory=editor.Form)


@dataclass(frozen=True)
class Show:
    shown: bool


Message = Show | editor.Message


def update(sheet: Sheet, message: Message, scene: Scene[Any], ctx: Context) -> Step[Sheet]:
    tasks = scene.room.tasks
    store = editor.Store(
        lambda task, added: [Act(AddTasks((task,))), added],
        lambda task: Act(RemoveTask(task)),
        HOST_AWAY if scene.frozen else None,
    )
    if not isinstance(message, Show):
        form, effects = editor.update(sheet.form, message, tasks.own, store, ctx)
        return replace(sheet, form=form), effects
    if message.shown:
        return replace(sheet, shown=True), ()
    form, effects = editor.finish(sheet.form, tasks.own, store, ctx)
    if form.problem is HOST_AWAY:  # the dialog must not keep anyone from the table's banner
        return Sheet(form=editor.Form(form.text)), [Notify(ctx.say(HOST_AWAY))]
    return Sheet(form.problem is not None, form), effects


def deck_chips(chosen: frozenset[Deck], ctx: Context) -> Node:
    chips = [
        chip(ctx.say(name), deck in chosen, Act(ChooseDecks(chosen ^ {deck})))
        for deck, name in decks.NAMES.items()
    ]
    return h(
        "fieldset.field",
        h("legend.label", ctx.say(READY)),
        h(".chips", chips),
        h("span.hint", ctx.say(OWN_FIRST)),
    )


def opener(tasks: Tasks, ctx: Context) -> Node:
    return button(editor.title(tasks.own, ctx), Show(True), look="quiet", sign="list", data_action="tasks")


def view(sheet: Sheet, tasks: Tasks, ctx: Context) -> Node | None:
    if not sheet.shown:
        return None
    mine = tuple(
        task for task in ctx.load(TASKS) or () if task.casefold() not in map(str.casefold, tasks.own)
    )
    return dialog(
        ctx,
        ctx.say(editor.OUR_TASKS),
        editor.view(sheet.form, tasks.own, ctx),
        button(ctx.say(ADD_MINE, n=len(mine)), Act(AddTasks(mine)), look="quiet") if mine else None,
        close=Show(False),
        actions=button(ctx.say(common.DONE), Show(False)),
    )
