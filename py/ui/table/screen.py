"""`/table` makes a table, `/table/<code>` joins one, and `/table/<code>/tv` joins it as a display."""

from dataclasses import dataclass
from typing import Any

from base.errors import Malformed
from net import link
from net.roster import clean_name
from ui import common
from ui.effects import Effect, Go
from ui.node import Node
from ui.screen import Context, Screen, Step
from ui.table import doorstep, notices, setup, sitting, sitting_view
from ui.table.effects import Disconnect, Founded, Unable
from ui.table.model import TV, Table, route_of


@dataclass(frozen=True)
class Stuck:
    trouble: notices.Notice


Model = setup.Form | doorstep.Form | Table | Stuck


def open_route(path: str, ctx: Context) -> Step[Model]:
    if ctx.site.single_file:
        return Stuck(notices.UNABLE["single_file"]), ()
    if not path:
        return setup.start(ctx), ()
    code, _, rest = path.partition("/")
    try:
        invitation = link.parse(code)
    except Malformed:
        return Stuck(notices.UNABLE["bad_link"]), ()
    display = link.trimmed(rest).lower() == TV
    name = ctx.say(doorstep.DISPLAY_NAME) if display else clean_name(ctx.preferences.name)
    if not name:
        return doorstep.Form(invitation), ()
    return sitting.sit(invitation, name, display=display)


def move(model: Model, path: str, ctx: Context) -> Step[Model]:
    if isinstance(model, Table) and model.route == f"/table/{path}":
        return model, ()
    opened, effects = open_route(path, ctx)
    return opened, [*close(model, ctx), *effects]


def close(model: Model, ctx: Context) -> list[Effect]:
    if isinstance(model, Table):
        return sitting.close(model, ctx)
    return [Disconnect()] if isinstance(model, setup.Form) and model.founding else []


def update(model: Model, message: Any, ctx: Context) -> Step[Model]:
    match model, message:
        case _, Unable(reason):
            return Stuck(notices.UNABLE[reason]), ()
        case setup.Form(), Founded(invitation):
            return Table(invitation), [Go(route_of(invitation), replace=True)]
        case setup.Form(), _ if isinstance(message, setup.Message):
            return setup.update(model, message, ctx)
        case doorstep.Form(), _ if isinstance(message, doorstep.Message):
            return doorstep.update(model, message, ctx)
        case Table(), _:
            return sitting.update(model, message, ctx)
    return model, ()


def view(model: Model, ctx: Context) -> Node:
    match model:
        case setup.Form():
            return setup.view(model, ctx)
        case doorstep.Form():
            return doorstep.view(model, ctx)
        case Table():
            return sitting_view.view(model, ctx)
        case Stuck(trouble):
            return notices.whole_page(trouble, ctx)


SCREEN = Screen[Model](common.CODENAMES, open_route, update, view, move, close)
