"""The table during a game: the players, the dice, the bank and the three printed rules."""

from collections.abc import Collection, Sequence

from engine.seven_eight_nine.game import Outcome, Playing, Throw, View
from ui.core.node import Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.dice import die, tumbling, unseen
from ui.play.tasks.showing import TASK_COUNT

BANK = Text("Банк", "Bank")
STANDINGS = Text("Задания у игроков", "Each player's tasks")
OPENING = Text("У кого меньше заданий, тот и победил", "Whoever ends with the fewest tasks wins")
WHOSE_ROLL = Text("Бросок: {name}", "Rolled by {name}")
PASSES = Text("Мимо! Банк не тронут", "A miss! The bank is untouched")
ADDS = Text("Одно задание — в банк", "One task goes in the bank")
EMPTY = Text("Повезло: банк пуст", "Lucky: the bank is empty")
TAKES = Text("{name} берёт {tasks}", "{name} takes {tasks}")
RULES = {
    Outcome.ADD: ("7", Text("задание в\N{NO-BREAK SPACE}банк", "a task to the bank")),
    Outcome.TAKE_HALF: ("8", Text("взять полбанка", "take half the bank")),
    Outcome.TAKE_ALL: ("9", Text("взять весь\N{NO-BREAK SPACE}банк", "take the whole bank")),
}

_TALLEST_STACK = 8
_RESTING_DICE = (3, 4)


def players(view: View, names: Sequence[str], left: Collection[int], ctx: Context) -> Node:
    turn = view.phase.turn if isinstance(view.phase, Playing) else None
    tiles = [
        h(
            "li",
            h("span.seven-player-name", name),
            h("b.seven-player-points", str(points), key=points, classes={"some": points}),
            aria_current=player == turn,
            classes={"left": player in left},
        )
        for player, (name, points) in enumerate(zip(names, view.points, strict=True))
    ]
    return h("ul.seven-players", tiles, aria_label=ctx.say(STANDINGS), data_players=len(names))


def throw(view: View, flying: bool) -> Node:
    """The last roll's dice. While they are `flying` there is no sum yet."""
    faces, number = view.last.dice if view.last else None, view.throws
    landed = None if flying else faces
    pair = (
        [tumbling(face, (number, at)) for at, face in enumerate(faces)] if faces else map(die, _RESTING_DICE)
    )
    return h(
        ".seven-throw",
        h(".seven-pair", pair, classes={"resting": not faces}),
        h("p.seven-sum", landed and [h("span", f"{landed[0]} + {landed[1]} = "), h("b", str(sum(landed)))]),
    )


def bank(view: View, ctx: Context) -> Node:
    taken = view.last.taken if view.last else 0
    return h(
        ".seven-bank",
        stack(view.bank, leaving=taken),
        h("p", ctx.say(BANK), " ", h("b", str(view.bank), key=view.bank)),
    )


def stack(height: int, leaving: int = 0) -> Node:
    """A pile of task tokens, from which `leaving` more are just flying off."""
    tokens = [
        h("i", key=level, classes={"leaving": level >= height})
        for level in range(min(height + leaving, _TALLEST_STACK))
    ]
    return h("span.seven-tokens", tokens, aria_hidden=True)


def call(view: View, names: Sequence[str], flying: bool, ctx: Context) -> Node:
    """What came of the last roll."""
    if flying:
        return h("p.seven-call")
    if view.last is None:
        return h("p.seven-call.quietly", ctx.say(OPENING))
    name = names[view.last.player]
    whose = None if view.last.taken else h("small", ctx.say(WHOSE_ROLL, name=name))
    return h(
        "p.seven-call",
        h("span", outcome(view.last, name, ctx)),
        " ",
        whose,
        key="landed",
        classes={"bad": view.last.taken},
    )


@reused
def printed_rules(lit: Outcome | None, ctx: Context) -> Node:
    rules = [
        h("li", h("b", digit), unseen(": "), h("span", ctx.say(text)), classes={"lit": outcome is lit})
        for outcome, (digit, text) in RULES.items()
    ]
    return h("ul.seven-printed", rules)


def outcome(throw: Throw, name: str, ctx: Context) -> str:
    if throw.taken:
        return ctx.say(TAKES, name=name, tasks=ctx.say(TASK_COUNT, n=throw.taken))
    return ctx.say({Outcome.PASS: PASSES, Outcome.ADD: ADDS}.get(throw.outcome, EMPTY))
