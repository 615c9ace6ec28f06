"""The page of the tasks that this device keeps."""

from collections.abc import Sequence
from dataclasses import dataclass

from ui.core.effects import Effect, Notify, Return, Save
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, page
from ui.play.tasks import editor
from ui.play.tasks.editor import Form
from ui.play.tasks.saves import TASKS

NOT_SAVED = Text(
    "Задание останется, только пока открыта страница: браузер не даёт сохранять.",
    "The task lasts only while this page stays open: the browser will not save.",
)


@dataclass(frozen=True)
class Done:
    pass


def update(form: Form, message: editor.Message | Done, ctx: Context) -> Step[Form]:
    tasks = ctx.load(TASKS) or ()
    store = _store(tasks, ctx)
    if not isinstance(message, Done):
        return editor.update(form, message, tasks, store, ctx)
    form, effects = editor.finish(form, tasks, store, ctx)
    return form, () if form.problem else [*effects, Return("/", anywhere=True)]


def close(form: Form, ctx: Context) -> Sequence[Effect]:
    """The phone's own Back leaves the field too."""
    tasks = ctx.load(TASKS) or ()
    return editor.finish(form, tasks, _store(tasks, ctx), ctx)[1]


def _store(tasks: tuple[str, ...], ctx: Context) -> editor.Store:
    unsaved = Notify(ctx.say(NOT_SAVED))
    return editor.Store(
        lambda task, added: [Save(TASKS, (task, *tasks), lambda written: added if written else unsaved)],
        lambda task: Save(TASKS, tuple(t for t in tasks if t != task)),
    )


def view(form: Form, ctx: Context) -> Node:
    body = editor.view(form, ctx.load(TASKS) or (), ctx)
    return page(ctx, ctx.say(editor.OUR_TASKS), body, back=Done(), dock=button(ctx.say(common.DONE), Done()))


SCREEN = Screen[Form](editor.OUR_TASKS, lambda _path, _ctx: (Form(), ()), update, view, close=close)
