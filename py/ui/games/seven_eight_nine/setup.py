"""Who plays, and for how many rounds. Every change is saved at once; the model is the field to focus."""

from dataclasses import dataclass, replace
from functools import partial

from engine.seven_eight_nine.game import MAX_PLAYERS, MIN_PLAYERS
from ui.core.effects import Save
from ui.core.node import Node, h
from ui.core.preferences import MAX_NAME
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.seven_eight_nine import cloth, device
from ui.games.seven_eight_nine.box import BOX
from ui.games.seven_eight_nine.saves import SETUP, Setup, last_setup
from ui.kit import common
from ui.kit.widgets import button, icon_button, icon_link, link, page
from ui.play import lobby, local, starting
from ui.play.people import PLAYER, display_names
from ui.play.tasks import editor, sheet
from ui.play.tasks.saves import TASKS

PLAYERS = Text("Кто играет", "Who is playing")


@dataclass(frozen=True)
class AddPlayer:
    pass


def update(focus: int | None, message: starting.Start | AddPlayer, ctx: Context) -> Step[int | None]:
    if isinstance(message, starting.Start):
        return focus, starting.start(device.MODE, message, ctx)
    setup = last_setup(ctx)
    return len(setup.names), [Save(SETUP, replace(setup, names=(*setup.names, "")[:MAX_PLAYERS]))]


def view(focus: int | None, ctx: Context) -> Node:
    setup = last_setup(ctx)
    tasks = ctx.load(TASKS) or ()
    saved = local.peek(device.MODE, ctx)
    unfinished = bool(saved and device.unfinished(saved.view))
    finished = saved and saved.standing.phase == "over" and not unfinished
    return page(
        ctx,
        ctx.say(BOX.title),
        cloth.printed_rules(None, ctx),
        h(
            "fieldset.field",
            h("legend.label", ctx.say(PLAYERS)),
            h(
                ".seven-roster",
                [_player(setup, player, player == focus, ctx) for player in range(len(setup.names))],
                len(setup.names) < MAX_PLAYERS
                and button(ctx.say(lobby.ADD_PLAYER), AddPlayer(), look="quiet", sign="plus"),
            ),
        ),
        cloth.rounds(setup.rounds, lambda rounds: Save(SETUP, replace(setup, rounds=rounds)), ctx),
        sheet.deck_chips(setup.decks, lambda decks: Save(SETUP, replace(setup, decks=decks)), ctx),
        link(editor.title(tasks, ctx), "/789/tasks", sign="list"),
        link(ctx.say(lobby.PREVIOUS), device.MODE.route, sign="cup") if finished else None,
        tools=icon_link("help", ctx.say(common.RULES), "/789/rules"),
        dock=starting.buttons(device.MODE, ctx, unfinished=unfinished),
    )


def _player(setup: Setup, player: int, focused: bool, ctx: Context) -> Node:
    default = ctx.say(PLAYER, number=player + 1)
    without = replace(setup, names=setup.names[:player] + setup.names[player + 1 :])
    remove = ctx.say(lobby.REMOVE, name=display_names(setup.names, ctx)[player])
    return h(
        ".seven-roster-row",
        h(
            "input.input",
            value=setup.names[player],
            edit=partial(_renamed, setup, player),
            placeholder=default,
            aria_label=default,
            maxlength=MAX_NAME,
            autocomplete="off",
            autofocus=focused,
        ),
        len(without.names) >= MIN_PLAYERS and icon_button("close", remove, Save(SETUP, without)),
    )


def _renamed(setup: Setup, player: int, name: str) -> Save[Setup]:
    names = (*setup.names[:player], name[:MAX_NAME], *setup.names[player + 1 :])
    return Save(SETUP, replace(setup, names=names))


SCREEN = Screen[int | None](BOX.title, lambda _path, _ctx: (None, ()), update, view)
