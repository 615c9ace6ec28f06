"""The table's routes.

`/table` makes a table, and `/table/<game>` one that starts with that game. `/table/<code>` joins a table, and
`/table/<code>/tv` joins it as a display. `/table/<code>/<game>/<caller>` also says who calls, and to what.
"""

from dataclasses import dataclass
from typing import Any

from base.errors import Malformed
from net.finding import invitation as invitations
from net.table.roster import clean_name
from ui.core.effects import Effect, Go
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.play import catalogue
from ui.table.screens import addresses, create, join, notices, seated, seated_view
from ui.table.screens.model import TV, Seated, route_of
from ui.table.shared import texts
from ui.table.shared.effects import Created, Disconnect, Unable
from ui.table.voice import trial


@dataclass(frozen=True)
class Stuck:
    trouble: notices.Notice


Model = create.Form | join.Form | Seated | Stuck


def open_route(path: str, ctx: Context) -> Step[Model]:
    if ctx.site.single_file:
        return Stuck(notices.UNABLE["single_file"]), ()
    if not path or path in catalogue.NAMES:
        return create.start(path or catalogue.NAMES[0], ctx), ()
    code, _, rest = path.partition("/")
    try:
        invitation = invitations.parse(code)
    except Malformed:
        return Stuck(notices.UNABLE["bad_link"]), ()
    tail = rest.split("/")  # a game and a caller, who may well be called TV
    display = len(tail) != 2 and tail[-1].lower() == TV
    name = ctx.say(join.DISPLAY_NAME) if display else clean_name(ctx.preferences.name)
    if not name:
        return join.start(invitation, rest), ()
    return seated.sit(invitation, name, display=display, voucher=addresses.voucher_in(rest))


def move(model: Model, path: str, _ctx: Context) -> Step[Model] | None:
    return (model, ()) if isinstance(model, Seated) and model.route == f"/table/{path}" else None


def close(model: Model, ctx: Context) -> list[Effect]:
    if isinstance(model, Seated):
        return seated.close(model, ctx)
    if isinstance(model, join.Form):
        return trial.close(model.microphone)
    return [Disconnect()] if isinstance(model, create.Form) and model.founding else []


def update(model: Model, message: Any, ctx: Context) -> Step[Model]:
    match model, message:
        case _, Unable(reason):
            return Stuck(notices.UNABLE[reason]), ()
        case create.Form(), Created(invitation):
            return Seated(invitation), [Go(route_of(invitation), replace=True)]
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
        case Seated():
            return seated_view.view(model, ctx)
        case Stuck(trouble):
            return notices.whole_page(trouble, ctx)


SCREEN = Screen[Model](texts.TABLE, open_route, update, view, move, close)
