"""The one question that an invited guest is asked."""

from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from net.finding.invitation import Invitation
from net.table.commands import Join
from net.table.roster import clean_name
from net.wire.limits import MAX_NAME
from ui.core.effects import Go
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, first_languages, language_button, page
from ui.play import catalogue
from ui.table.screens import fields, seated
from ui.table.screens.model import ONE_ROOM, Seated, route_of
from ui.table.voice import trial

INVITED = Text("Вас зовут за стол", "You are invited to a table")
INVITES = Text("зовёт вас за стол", "invites you to a table")
ANY_GAME = Text(
    "Игры для компании, прямо в браузере. Устанавливать ничего не нужно.",
    "Party games, right in the browser. There is nothing to install.",
)
WITH_MICROPHONE = Text("Сесть с микрофоном", "Join with the microphone on")
AS_DISPLAY = Text("Подключить как экран", "Join as a screen")
DISPLAY_HINT = Text("Для телевизора: общий экран, без секретов.", "For a TV: what everyone may see.")
DISPLAY_NAME = Text("Экран", "Screen")


@dataclass(frozen=True)
class Form:
    invitation: Invitation
    game: str = ""  # the one that the link names, if any
    caller: str = ""  # as the link says; nothing vouches for it
    together: bool = False
    name: str = ""
    problem: str = ""
    microphone: trial.Trial = field(default_factory=trial.Trial)


@dataclass(frozen=True)
class Edit:
    text: str


@dataclass(frozen=True)
class Enter:
    microphone: bool = False


Message = Edit | Enter | trial.Message


def start(invitation: Invitation, tail: str) -> Form:
    """`tail` is the link after its code: `<game>/<caller>`, both optional. A game may have - for _."""
    game, _, caller = unquote(tail, errors="ignore").partition("/")
    game = game.lower().replace("_", "-")
    together, game = game.endswith(ONE_ROOM), game.removesuffix(ONE_ROOM).replace("-", "_")
    return Form(invitation, game if game in catalogue.NAMES else "", clean_name(caller)[:MAX_NAME], together)


def update(form: Form, message: Message, ctx: Context) -> Step[Form | Seated]:
    if isinstance(message, Edit):
        return replace(form, name=message.text, problem=""), ()
    if not isinstance(message, Enter):
        tried, trying = trial.update(form.microphone, message)
        return replace(form, microphone=tried), trying
    if problem := fields.name_problem(form.name, ctx):
        return replace(form, problem=problem), ()
    name = clean_name(form.name)
    table, effects = seated.sit(form.invitation, Join(name), ctx)
    table = replace(table, wants_microphone=message.microphone)
    return table, [*trial.close(form.microphone), fields.remember_name(name, ctx), *effects]


def heading(caller: str, ctx: Context) -> Node:
    return h("h2.table-caller", [h("bdi", caller), " ", ctx.say(INVITES)] if caller else ctx.say(INVITED))


def view(form: Form, ctx: Context) -> Node:
    box = catalogue.box(form.game) if form.game else None
    as_display = Go(route_of(form.invitation, display=True), replace=True)
    return page(
        ctx,
        ctx.say(box.title if box else common.BOX),
        first_languages(ctx),
        h(
            "form.panel.on-paper",
            heading(form.caller, ctx),
            h("p", ctx.say(box.pitch if box else ANY_GAME)),
            fields.name_field(form.name, Edit, form.problem, ctx, focus=True),
            button(ctx.say(common.JOIN_TABLE), None, look="primary", data_action="join"),
            None if form.together else _with_microphone(form, ctx),
            submit=Enter(),
        ),
        h(
            ".field.table-aside",
            button(ctx.say(AS_DISPLAY), as_display, look="quiet", sign="tv", data_action="as-display"),
            h("p.hint", ctx.say(DISPLAY_HINT)),
        ),
        h(".colophon", language_button(ctx)),  # an invited guest has never seen the home screen's
    )


def _with_microphone(form: Form, ctx: Context) -> Node:
    enter = button(
        ctx.say(WITH_MICROPHONE),
        Enter(microphone=True),
        sign="microphone",
        data_action="join-with-microphone",
    )
    return h(".stack", enter, trial.view(form.microphone, ctx), data_for_call=True)
