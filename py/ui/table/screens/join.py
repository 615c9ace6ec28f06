"""The one question that an invited guest is asked."""

from dataclasses import dataclass, replace

from net.invitation import Invitation
from net.roster import clean_name
from ui.core.effects import Go
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, language_button, page
from ui.play import catalogue
from ui.table.screens import fields, seated
from ui.table.screens.model import Seated, route_of

INVITED = Text("Вас зовут за стол", "You are invited to a table")
AS_DISPLAY = Text("Подключить как экран", "Join as a screen")
DISPLAY_HINT = Text("Для телевизора: общее поле, без ключа.", "For a TV: the shared board, without the key.")
DISPLAY_NAME = Text("Экран", "Screen")


@dataclass(frozen=True)
class Form:
    invitation: Invitation
    game: str = catalogue.NAMES[0]  # the one that the link names
    name: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Edit:
    text: str


@dataclass(frozen=True)
class Enter:
    pass


Message = Edit | Enter


def update(form: Form, message: Message, ctx: Context) -> Step[Form | Seated]:
    if isinstance(message, Edit):
        return replace(form, name=message.text, problem=""), ()
    if problem := fields.name_problem(form.name, ctx):
        return replace(form, problem=problem), ()
    name = clean_name(form.name)
    table, effects = seated.sit(form.invitation, name, display=False)
    return table, [fields.remember_name(name, ctx), *effects]


def view(form: Form, ctx: Context) -> Node:
    box = catalogue.box(form.game)
    as_display = Go(route_of(form.invitation, display=True), replace=True)
    return page(
        ctx,
        ctx.say(box.title),
        h(
            "form.panel.on-paper",
            h("h2", ctx.say(INVITED)),
            h("p", ctx.say(box.pitch)),
            fields.name_field(form.name, Edit, form.problem, ctx, focus=True),
            button(ctx.say(common.JOIN_TABLE), None, look="primary", data_action="join"),
            submit=Enter(),
        ),
        h(
            ".field.table-aside",
            button(ctx.say(AS_DISPLAY), as_display, look="quiet", sign="tv", data_action="as-display"),
            h("p.hint", ctx.say(DISPLAY_HINT)),
        ),
        h(".colophon", language_button(ctx)),  # an invited guest has never seen the home screen's
    )
