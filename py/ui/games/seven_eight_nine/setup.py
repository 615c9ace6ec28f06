"""Who plays, and for how many rounds. Every change is saved at once; the model is the field to focus."""

from dataclasses import dataclass, replace
from functools import partial

from engine.seven_eight_nine.game import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from ui.core.effects import Erase, Go, Save
from ui.core.node import Node, h
from ui.core.preferences import MAX_NAME
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.seven_eight_nine import cloth, texts
from ui.games.seven_eight_nine.box import BOX
from ui.games.seven_eight_nine.saves import SET_UP, SITTING, TASKS, SetUp, last_set_up
from ui.kit import common, dice
from ui.kit.widgets import button, icon_button, icon_link, link, page, stepper

PLAYERS = Text("Кто играет", "Who is playing")
ADD_PLAYER = Text("Добавить игрока", "Add a player")
REMOVE_PLAYER = Text("Убрать: {name}", "Remove {name}")
ROUNDS = Text("Раунды", "Rounds")
ROUNDS_HINT = Text("За раунд каждый бросает один раз", "Everyone rolls once a round")

TO_GAME = Go("/789/play", replace=True)


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class AddPlayer:
    pass


def update(focus: int | None, message: Start | AddPlayer, ctx: Context) -> Step[int | None]:
    if isinstance(message, Start):
        return focus, [Erase(SITTING), TO_GAME]
    set_up = last_set_up(ctx)
    return len(set_up.names), [Save(SET_UP, replace(set_up, names=(*set_up.names, "")[:MAX_PLAYERS]))]


def view(focus: int | None, ctx: Context) -> Node:
    set_up = last_set_up(ctx)
    sitting = ctx.load(SITTING)
    tasks = ctx.load(TASKS) or ()
    return page(
        ctx,
        ctx.say(BOX.title),
        cloth.printed_rules(None, ctx),
        h(
            "fieldset.field",
            h("legend.label", ctx.say(PLAYERS)),
            h(
                ".seven-roster",
                [_player(set_up, player, player == focus, ctx) for player in range(len(set_up.names))],
                len(set_up.names) < MAX_PLAYERS
                and button(ctx.say(ADD_PLAYER), AddPlayer(), look="quiet", sign="plus"),
            ),
        ),
        _rounds(set_up, ctx),
        link(ctx.say(texts.OUR_TASKS) + (f": {len(tasks)}" if tasks else ""), "/789/tasks", sign="list"),
        tools=icon_link("help", ctx.say(common.RULES), "/789/rules"),
        dock=dice.start_buttons(ctx, Start(), TO_GAME if sitting and sitting.unfinished else None),
    )


def _player(set_up: SetUp, player: int, focused: bool, ctx: Context) -> Node:
    default = ctx.say(texts.PLAYER, number=player + 1)
    without = replace(set_up, names=set_up.names[:player] + set_up.names[player + 1 :])
    remove = ctx.say(REMOVE_PLAYER, name=texts.labels(set_up.names, ctx)[player])
    return h(
        ".seven-roster-row",
        h(
            "input.input",
            value=set_up.names[player],
            edit=partial(_renamed, set_up, player),
            placeholder=default,
            aria_label=default,
            maxlength=MAX_NAME,
            autocomplete="off",
            autofocus=focused,
        ),
        len(without.names) >= MIN_PLAYERS and icon_button("close", remove, Save(SET_UP, without)),
    )


def _renamed(set_up: SetUp, player: int, name: str) -> Save[SetUp]:
    names = (*set_up.names[:player], name[:MAX_NAME], *set_up.names[player + 1 :])
    return Save(SET_UP, replace(set_up, names=names))


def _rounds(set_up: SetUp, ctx: Context) -> Node:
    def choose(rounds: int) -> Save[SetUp] | None:
        return Save(SET_UP, replace(set_up, rounds=rounds)) if 1 <= rounds <= MAX_ROUNDS else None

    return h(
        ".seven-rounds",
        h("p", h("span.label", ctx.say(ROUNDS)), h("span.hint", ctx.say(ROUNDS_HINT))),
        stepper(
            ctx, ctx.say(ROUNDS), str(set_up.rounds), choose(set_up.rounds - 1), choose(set_up.rounds + 1)
        ),
    )


SCREEN = Screen[int | None](BOX.title, lambda _path, _ctx: (None, ()), update, view)
