"""«Семь-восемь-девять» as the catalogue offers it: its options and its result."""

from engine.room.actions import AddPerson, Name
from engine.room.tasks import ChooseDecks
from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import MAX_ROUNDS, RollRefusal
from engine.seven_eight_nine.table import Options, Table
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.seven_eight_nine import rules
from ui.games.seven_eight_nine.board import BOARD
from ui.games.seven_eight_nine.saves import SETUP
from ui.kit.icons import icon
from ui.kit.widgets import stepper
from ui.play.contract import Act, Game
from ui.play.scene import Scene
from ui.play.tasks.showing import TASK_COUNT

ROLE = Text(
    "В свой ход бросайте кости: 7 кладёт задание в банк, на 8 и 9 вы берёте из него.",
    "Roll on your turn: a 7 puts a task in the bank, and on an 8 or a 9 you take from it.",
)
ROUNDS = Text("Раунды", "Rounds")
ROUNDS_HINT = Text("За раунд каждый бросает один раз", "Everyone rolls once a round")
ROUND_COUNT = Plural(("{n} раунд", "{n} раунда", "{n} раундов"), ("{n} round", "{n} rounds"))
NO_TASKS = Text("без заданий", "no tasks")
LET_OFF = Text("{tasks}, но выполнять не нужно", "{tasks}, but none to do")
REFUSALS = {
    RollRefusal.GAME_OVER: Text("Партия уже закончилась.", "The game is over."),
    RollRefusal.NOT_YOUR_TURN: Text("Сейчас бросает другой игрок.", "It is someone else's roll."),
}


def _options(options: Options, ctx: Context) -> Node:
    less, more = (
        Act(Options(n)) if 1 <= n <= MAX_ROUNDS else None for n in (options.rounds - 1, options.rounds + 1)
    )
    return h(
        ".seven-rounds",
        h("p", h("span.label", ctx.say(ROUNDS)), h("span.hint", ctx.say(ROUNDS_HINT))),
        stepper(ctx, ctx.say(ROUNDS), str(options.rounds), less, more),
    )


def _result(scene: Scene[Table], ctx: Context) -> Node:
    """Everyone from fewest points to most."""
    rows = []
    for points, who in sorted(zip(games.view(scene.view.game).points, scene.view.ids, strict=True)):
        won, score = who in (scene.standing.winners or ()), ctx.say(TASK_COUNT, n=points)
        if won:
            score = ctx.say(LET_OFF, tasks=score) if points else ctx.say(NO_TASKS)
        head = h(
            ".dice-placing-head",
            icon("star") if won else None,
            h("b", scene.name(who, ctx)),
            h("span", score),
        )
        rows.append(h("li.dice-placing", head, classes={"won": won}))
    return h("ol.dice-placings", rows)


def _recall(scene: Scene[Table], ctx: Context) -> list[Act]:
    """Its names go to a company that has none yet."""
    setup, here = ctx.load(SETUP), scene.here
    if setup is None:
        return []
    acts = [Act(Options(setup.rounds)), Act(ChooseDecks(setup.decks))]
    if len(here) > 1 and not any(scene.room.by_id[who].name for who in here[1:]):
        acts += [Act(Name(who, name)) for who, name in zip(here, setup.names, strict=False)]
        acts += [Act(AddPerson(name)) for name in setup.names[len(here) :]]
    return acts


GAME = Game(
    BOARD,
    _result,
    rules.article,
    ROLE,
    _options,
    summary=lambda options, ctx: ctx.say(ROUND_COUNT, n=options.rounds),
    suspense=3.0,
    refusals=dict(REFUSALS.items()),
    restarts=True,
    recall=_recall,
)
