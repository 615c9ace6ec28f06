"""The table's routes.

`/table` makes a table, and `/table/<game>` one that starts with that game. `/table/<code>` joins a table, and
`/table/<code>/tv` joins it as a display. `/table/<code>/<game>/<caller>` also says who calls, and to what.
`/screen` makes a table with no questions, as its display.
"""

from dataclasses import dataclass
from typing import Any

from base.errors import Malformed
from net.finding import invitation as invitations
from net.finding.servers import Servers
from net.table.commands import Join
from net.table.roster import clean_name
from ui.core.effects import After, Effect, Go
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.play import catalogue
from ui.table.screens import addresses, create, join, notices, seated, seated_view, second_tab
from ui.table.screens.model import TV, Seated
from ui.table.screens.own_servers import OWN_SERVERS
from ui.table.shared import texts
from ui.table.shared.effects import Created, CreateTable, Disconnect, OpenElsewhere, Prepare, Unable
from ui.table.voice import trial

_TIME_TO_PAINT = 0.05


@dataclass(frozen=True)
class Stuck:
    trouble: notices.Notice


@dataclass(frozen=True)
class Founding:
    """A display's table is being made."""


Model = create.Form | Founding | second_tab.Form | join.Form | Seated | Stuck


def open_route(path: str, ctx: Context) -> Step[Model]:
    if ctx.site.single_file:
        return Stuck(notices.UNABLE["single_file"]), ()
    if path == "screen":
        founder = Join(ctx.say(join.DISPLAY_NAME), display=True)
        return Founding(), [CreateTable(catalogue.NAMES[0], founder, "", ctx.load(OWN_SERVERS) or Servers())]
    if not path or path in catalogue.NAMES:
        return _prepared(create.start(path or catalogue.NAMES[0], ctx))
    code, _, rest = path.partition("/")
    try:
        invitation = invitations.parse(code)
    except Malformed:
        return Stuck(notices.UNABLE["bad_link"]), ()
    tail = rest.split("/")  # a game and a caller, who may well be called TV
    display = len(tail) != 2 and tail[-1].lower() == TV
    name = ctx.say(join.DISPLAY_NAME) if display else clean_name(ctx.preferences.name)
    if not name:
        return _prepared(join.start(invitation, rest))
    return seated.sit(invitation, Join(name, display, voucher=addresses.voucher_in(rest)), ctx)


def _prepared(form: create.Form | join.Form) -> Step[Model]:
    return form, [After(_TIME_TO_PAINT, Prepare(form.game or catalogue.NAMES[0]))]


def move(model: Model, path: str, _ctx: Context) -> Step[Model] | None:
    return (model, ()) if isinstance(model, Seated) and model.route == f"/table/{path}" else None


def close(model: Model, ctx: Context) -> list[Effect]:
    if isinstance(model, Seated):
        return seated.close(model, ctx)
    if isinstance(model, join.Form):
        return trial.close(model.microphone)
    founding = isinstance(model, Founding) or (isinstance(model, create.Form) and model.founding)
    return [Disconnect()] if founding else []


def update(model: Model, message: Any, ctx: Context) -> Step[Model]:
    match model, message:
        case _, Unable(reason):
            return Stuck(notices.UNABLE[reason]), ()
        case create.Form() | Founding(), Created(invitation):
            table = Seated(invitation, display=isinstance(model, Founding))
            return table, [Go(table.route, replace=True)]
        case Seated(), OpenElsewhere():
            return second_tab.Form(model.invitation), ()
        case Seated(), second_tab.ContinueHere():
            return second_tab.update(second_tab.Form(model.invitation), message, ctx)
        case second_tab.Form(), _ if isinstance(message, second_tab.Message):
            return second_tab.update(model, message, ctx)
        case create.Form(), _ if isinstance(message, create.Message):
            return create.update(model, message, ctx)
        case join.Form(), _ if isinstance(message, join.Message):
            return join.update(model, message, ctx)
        case Seated(), _:
            return seated.update(model, message, ctx)
    raise TypeError(f"no handler for {message!r}")


def view(model: Model, ctx: Context) -> Node:
    match model:
        case create.Form():
            return create.view(model, ctx)
        case join.Form():
            return join.view(model, ctx)
        case Founding():
            return notices.whole_page(notices.STATUSES["connecting"], ctx, status="connecting")
        case second_tab.Form():
            return second_tab.view(model, ctx)
        case Seated():
            return seated_view.view(model, ctx)
        case Stuck(trouble):
            return notices.whole_page(trouble, ctx)


SCREEN = Screen[Model](texts.TABLE, open_route, update, view, move, close)
