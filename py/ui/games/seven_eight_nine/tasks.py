"""`/789/tasks`: the page of the tasks that this device keeps."""

from dataclasses import dataclass

from ui.core.effects import Return, Save
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.kit import common
from ui.kit.widgets import button, page
from ui.play.tasks import editor
from ui.play.tasks.editor import Form
from ui.play.tasks.saves import TASKS


@dataclass(frozen=True)
class Done:
    pass


def update(form: Form, message: editor.Message | Done, ctx: Context) -> Step[Form]:
    tasks = ctx.load(TASKS) or ()
    store = editor.Store(
        lambda task: Save(TASKS, (task, *tasks)),
        lambda task: Save(TASKS, tuple(t for t in tasks if t != task)),
    )
    if not isinstance(message, Done):
        return editor.update(form, message, tasks, store, ctx)
    form, effects = editor.finish(form, tasks, store, ctx)
    return form, () if form.problem else [*effects, Return("/789", anywhere=True)]


def view(form: Form, ctx: Context) -> Node:
    body = editor.view(form, ctx.load(TASKS) or (), ctx)
    return page(ctx, ctx.say(editor.OUR_TASKS), body, back=Done(), dock=button(ctx.say(common.DONE), Done()))


SCREEN = Screen[Form](editor.OUR_TASKS, lambda _path, _ctx: (Form(), ()), update, view)
