"""What is told of a game: its turns, its result, and the lines to share."""

from datetime import date

from engine.daily.puzzle import AGENTS, TURNS, Position, Turn
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.daily import days, lid, saves
from ui.kit.icons import icon
from ui.words import tally
from ui.words.clue_form import clue_text
from ui.words.texts import MEANT

WON = Plural(
    ("Решено за {n} ход", "Решено за {n} хода", "Решено за {n} ходов"),
    ("Solved in {n} turn", "Solved in {n} turns"),
)
ASSASSIN = Text("Это был убийца", "That was the assassin")
OUT_OF_TURNS = Text("Ходы кончились", "Out of turns")
FOUND = Text("Найдено агентов: {n} из {all}", "Agents found: {n} of {all}")
PAR = Plural(
    ("Бот справился за {n} ход.", "Бот справился за {n} хода.", "Бот справился за {n} ходов."),
    ("A bot needed {n} turn.", "A bot needed {n} turns."),
)
FASTER = Text("Вы быстрее бота!", "You beat the bot!")
LEVEL = Text("Вровень с ботом!", "Level with the bot!")
SLOWER = Text("Все агенты найдены!", "Every agent found!")
LOST = Text("Не в этот раз", "Not this time")
STREAK = Text("Серия: {days}", "Streak: {days}")
NO_STREAK = Text("Серия ещё впереди", "A streak is yet to come")
CLUES = Text("Подсказки", "The clues")
# A messenger has no icons of ours. Each differs in shape as well as in colour.
_MARKS = {"agent": "🟢", "neutral": "⬜", "assassin": "❌"}


def headline(position: Position, ctx: Context) -> str:
    if position.outcome == "won":
        return ctx.say(WON, n=len(position.turns))
    return ctx.say(ASSASSIN if position.puzzle.assassin in position.opened else OUT_OF_TURNS)


def found(position: Position, ctx: Context) -> str:
    return ctx.say(FOUND, n=position.found, all=AGENTS)


def _streak(ctx: Context) -> str:
    return ctx.say(STREAK, days=ctx.say(lid.STREAK, n=saves.streak(ctx)))


def result(position: Position, ctx: Context) -> Node:
    par, turns = position.puzzle.par, len(position.turns)
    verdict = (
        LOST if position.outcome == "lost" else FASTER if turns < par else SLOWER if turns > par else LEVEL
    )
    return h(
        ".pair-result.panel.on-paper",
        h("h2", ctx.say(verdict)),
        h("p", ctx.say(PAR, n=par)),
        h("p", icon("star"), " ", h("b", _streak(ctx) if saves.streak(ctx) else ctx.say(NO_STREAK))),
        data_result=position.outcome,
    )


def shared(position: Position, day: date, counts: bool, ctx: Context) -> str:
    """It names no word and no place on the board."""
    score = f"{len(position.turns) if position.outcome == 'won' else '✕'}/{TURNS}"
    colours = [map(position.puzzle.colour, turn.opened) for turn in position.turns]
    lines = [
        f"{ctx.say(lid.TITLE)}, {days.name(day, ctx)}: {score}",
        " · ".join("".join(_MARKS[colour] for colour in turn) or "–" for turn in colours),
        ctx.say(PAR, n=position.puzzle.par),
        _streak(ctx) if counts and saves.streak(ctx) > 1 else "",
    ]
    return "\n".join(filter(None, lines))


def turns(position: Position, ctx: Context) -> Child:
    """In play the latest comes first; afterwards it reads as a story, with what each clue meant."""
    rows = [_turn(place, turn, position, ctx) for place, turn in enumerate(position.turns)]
    return [h("h2.label", ctx.say(CLUES)), h("ol.pair-clues", rows if position.outcome else rows[::-1])]


def _turn(place: int, turn: Turn, position: Position, ctx: Context) -> Node:
    words, colour = position.puzzle.words, position.puzzle.colour
    opened = [tally.tag(words[card], colour(card), ctx) for card in turn.opened]
    meant = ctx.say(MEANT, words=", ".join(words[card] for card in turn.meant))
    return h(
        "li",
        h("h3", h("span", clue_text(turn.clue, len(turn.meant), ctx))),
        h(".chips", opened),
        h("p.hint", meant) if position.outcome else None,
        key=place,
    )
