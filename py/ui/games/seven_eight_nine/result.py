"""The end of a game: who won, and who does which tasks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from engine.seven_eight_nine import game as rules
from engine.seven_eight_nine.game import Over
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.seven_eight_nine.saves import Dealt, Sitting
from ui.games.seven_eight_nine.texts import TASK_COUNT
from ui.kit import dice
from ui.kit.icons import icon

WINS = Text("Побеждает {name}!", "{name} wins!")
WIN = Text("Побеждают {names} и {last}!", "{names} and {last} win!")
ALL_WIN = Text("Ничья: победили все!", "A tie: everyone wins!")
NO_TASKS = Text("без заданий", "no tasks")
LET_OFF = Text("{tasks}, но выполнять не нужно", "{tasks}, but none to do")
MAKE_UP = Plural(
    ("Придумайте вместе {n} задание", "Придумайте вместе {n} задания", "Придумайте вместе {n} заданий"),
    ("Make up {n} task together", "Make up {n} tasks together"),
)
MAKE_UP_MORE = Text("И ещё {tasks} придумайте вместе", "And make up {n} more together")
DROP_TASKS = Text("Начать новую партию?", "Start a new game?")
TASKS_LEFT = Plural(
    (
        "Осталось {n} невыполненное задание: оно сгорит.",
        "Осталось {n} невыполненных задания: они сгорят.",
        "Осталось {n} невыполненных заданий: они сгорят.",
    ),
    (
        "{n} task is still to do, and will be dropped.",
        "{n} tasks are still to do, and will be dropped.",
    ),
)


def deal(sitting: Sitting, tasks: Sequence[str], rng: Random) -> Sitting:
    """Hand out the undealt tasks in turns, so that a short list is shared fairly and nothing repeats."""
    phase = rules.view(sitting.game).phase
    if not isinstance(phase, Over):
        return sitting
    holders = [card.player for card in sitting.dealt]
    waiting = sorted(
        (nth, player) for player, owed in enumerate(phase.owed) for nth in range(holders.count(player), owed)
    )
    deck = sorted(set(tasks) - {card.task for card in sitting.dealt})
    rng.shuffle(deck)
    fresh = (Dealt(player, task) for (_, player), task in zip(waiting, deck, strict=False))
    return replace(sitting, dealt=(*sitting.dealt, *fresh))


def minding_tasks(sitting: Sitting, start: Message, ctx: Context) -> Message:
    """The message `start`, behind a question while a dealt task is still to be done."""
    if not sitting.tasks_left:
        return start
    return Ask(ctx.say(DROP_TASKS), ctx.say(dice.NEW_GAME), start, ctx.say(TASKS_LEFT, n=sitting.tasks_left))


def headline(over: Over, names: Sequence[str], ctx: Context) -> str:
    *others, last = (names[player] for player in over.winners)
    if len(over.winners) == len(names):
        return ctx.say(ALL_WIN)
    return ctx.say(WIN, names=", ".join(others), last=last) if others else ctx.say(WINS, name=last)


def standings(
    sitting: Sitting, over: Over, names: Sequence[str], tick: Callable[[int], Message], ctx: Context
) -> Node:
    """Everyone from fewest points to most. `tick` makes the message for a dealt task's index."""
    points = rules.view(sitting.game).points
    rows = []
    for player in sorted(range(len(names)), key=points.__getitem__):
        won = player in over.winners
        score = ctx.say(TASK_COUNT, n=points[player])
        if won:
            score = ctx.say(LET_OFF, tasks=score) if points[player] else ctx.say(NO_TASKS)
        head = h(".dice-placing-head", icon("star") if won else None, h("b", names[player]), h("span", score))
        cards = [(index, card) for index, card in enumerate(sitting.dealt) if card.player == player]
        rows.append(
            h("li.dice-placing", head, _to_do(cards, over.owed[player], tick, ctx), classes={"won": won})
        )
    return h("ol.dice-placings", rows)


def _to_do(cards: list[tuple[int, Dealt]], owed: int, tick: Callable[[int], Message], ctx: Context) -> Child:
    boxes = [
        h(
            "button.seven-task.on-paper",
            h("span", card.task),
            h("span.seven-task-box", icon("check")),
            type="button",
            role="checkbox",
            aria_checked=card.done,
            click=tick(index),
        )
        for index, card in cards
    ]
    short = owed - len(cards)
    phrase = MAKE_UP_MORE if cards else MAKE_UP
    return [boxes, short > 0 and h("p.hint", ctx.say(phrase, n=short, tasks=ctx.say(TASK_COUNT, n=short)))]
