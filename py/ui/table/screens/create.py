"""Making a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from net.finding.servers import Servers
from net.table.commands import Join
from net.table.roster import clean_name
from ui.core.effects import Erase, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, folded, page
from ui.play import catalogue
from ui.table.screens import fields, own_servers
from ui.table.screens.own_servers import OWN_SERVERS
from ui.table.shared.effects import CreateTable

TITLE = Text("Новый стол", "A new table")
ABOUT = Text(
    "Создайте стол и отправьте друзьям ссылку. Каждый играет со своего телефона или компьютера.",
    "Make a table and send your friends the link. Everyone plays on their own phone or computer.",
)
WHO_JOINS = Text("Кто может войти", "Who may join")
ANYONE = Text("Любой, у кого есть ссылка", "Anyone with the link")
WITH_PASSWORD = Text("Только с паролем", "Only with the password")
PASSWORD = Text("Пароль, если нужен", "Password, if you want one")


@dataclass(frozen=True)
class Form:
    game: str
    typed: Mapping[str, str]
    problems: Mapping[str, str] = field(default_factory=dict)
    servers_shown: bool = False
    founding: bool = False


@dataclass(frozen=True)
class Edit:
    field: str
    text: str


@dataclass(frozen=True)
class ToggleServers:
    pass


@dataclass(frozen=True)
class Create:
    pass


Message = Edit | ToggleServers | Create


def start(game: str, ctx: Context) -> Form:
    servers = ctx.load(OWN_SERVERS)
    typed = {"name": ctx.preferences.name, "password": "", **own_servers.as_typed(servers or Servers())}
    return Form(game, typed, servers_shown=servers is not None)


def update(form: Form, message: Message, ctx: Context) -> Step[Form]:
    match message:
        case Edit(name, text):
            return replace(form, typed={**form.typed, name: text}, problems={}), ()
        case ToggleServers():
            return replace(form, servers_shown=not form.servers_shown), ()
        case Create():
            return (form, ()) if form.founding else _create(form, ctx)


def _create(form: Form, ctx: Context) -> Step[Form]:
    if problem := fields.name_problem(form.typed["name"], ctx):
        return replace(form, problems={"name": problem}), ()
    try:
        servers = own_servers.read(form.typed, ctx)
    except own_servers.Mistyped as error:
        return replace(form, problems={error.field: error.problem}, servers_shown=True), ()
    name = clean_name(form.typed["name"])
    return replace(form, founding=True), [
        fields.remember_name(name, ctx),
        Erase(OWN_SERVERS) if servers == Servers() else Save(OWN_SERVERS, servers),
        CreateTable(form.game, Join(name), fields.clean_password(form.typed["password"]), servers),
    ]


def _edit(name: str) -> Callable[[str], Edit]:
    return partial(Edit, name)


def view(form: Form, ctx: Context) -> Node:
    typed, shown = form.typed, form.servers_shown
    servers = [h("p.hint", ctx.say(own_servers.ABOUT)), own_servers.view(typed, form.problems, _edit, ctx)]
    create = button(
        ctx.say(common.MAKE_TABLE), None, look="primary", aria_busy=form.founding, data_action="create"
    )
    return page(
        ctx,
        ctx.say(TITLE),
        h(".lobby-cover", catalogue.box(form.game).picture(), h("p", ctx.say(ABOUT))),
        h(
            "form.stack",
            fields.name_field(
                typed["name"],
                _edit("name"),
                form.problems.get("name", ""),
                ctx,
                focus=not ctx.preferences.name,
            ),
            folded(
                ctx.say(WHO_JOINS),
                ctx.say(WITH_PASSWORD if fields.clean_password(typed["password"]) else ANYONE),
                fields.password_field(ctx.say(PASSWORD), typed["password"], _edit("password")),
            ),
            h(".panel", servers) if shown else None,
            h(".dock", create),
            submit=Create(),
        ),
        h(
            ".colophon",
            h("a", ctx.say(common.CHECK_CONNECTION), href="#/check"),
            h(
                "button",
                ctx.say(own_servers.TITLE),
                type="button",
                click=ToggleServers(),
                aria_expanded=shown,
            ),
        ),
    )
