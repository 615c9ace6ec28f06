"""A table that is open in another tab: its seats move here, or this tab joins as someone else."""

from dataclasses import dataclass, replace

from net.finding.invitation import Invitation
from net.table.commands import Join
from net.table.roster import clean_name
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import Look, button
from ui.play.people import PLAYER
from ui.table.screens import fields, notices, seated
from ui.table.screens.model import Seated

CONTINUE_HERE = Text("Продолжить здесь", "Continue here")
SOMEONE_ELSE = Text("Войти другим игроком", "Join as someone else")
_NOTICE = notices.Notice(
    Text("Стол открыт в другой вкладке", "The table is open in another tab"),
    Text("Игру можно перенести сюда. Ничего не пропадёт.", "You can move the game here. Nothing is lost."),
    "swap",
    (),
)


@dataclass(frozen=True)
class Form:
    invitation: Invitation
    name: str | None = None  # someone else's, once it is asked for
    problem: str = ""


@dataclass(frozen=True)
class ContinueHere:
    pass


@dataclass(frozen=True)
class Edit:
    text: str


@dataclass(frozen=True)
class Enter:
    pass


Message = ContinueHere | Edit | Enter


def update(form: Form, message: Message, ctx: Context) -> Step[Form | Seated]:
    invitation, typed = form.invitation, form.name or ""
    match message:
        case ContinueHere():
            name = clean_name(ctx.preferences.name) or ctx.say(PLAYER, number=1)
            return seated.sit(invitation, Join(name), ctx, "replace")
        case Edit(text):
            return replace(form, name=text, problem=""), ()
        case Enter():
            if problem := fields.name_problem(typed, ctx):
                return replace(form, problem=problem), ()
            return seated.sit(invitation, Join(clean_name(typed)), ctx, "sit_beside")


def continue_here(look: Look, ctx: Context) -> Node:
    return button(ctx.say(CONTINUE_HERE), ContinueHere(), look=look, data_action="continue-here")


def view(form: Form, ctx: Context) -> Node:
    here = continue_here("primary" if form.name is None else "paper", ctx)
    if form.name is None:
        other = button(ctx.say(SOMEONE_ELSE), Edit(""), look="quiet", data_action="someone-else")
    else:
        other = h(
            "form.stack",
            fields.name_field(form.name, Edit, form.problem, ctx, focus=True),
            button(ctx.say(common.JOIN_TABLE), None, look="primary", data_action="join"),
            submit=Enter(),
        )
    return notices.whole_page(_NOTICE, ctx, here, other, status="elsewhere")
