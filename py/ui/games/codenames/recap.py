"""The turns so far: in brief beside a team, and in full after the game."""

from engine.codenames.cards import Colour, Team
from engine.codenames.turns import Ending, Turn
from engine.codenames.view import Board, Card, Over, Playing
from ui.core.node import Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.kit.icons import icon
from ui.play.people import People
from ui.words.clue_form import clue_text
from ui.words.texts import MEANT

NO_CLUE = Text("Без подсказки", "No clue")
NOTHING_YET = Text("Подсказок ещё не было.", "There have been no clues yet.")
ENDINGS = {
    Ending.MISSED: Text("промах", "a miss"),
    Ending.LIMIT: Text("попытки кончились", "out of guesses"),
    Ending.PASSED: Text("ход закончили сами", "stopped there"),
    Ending.EXPIRED: Text("время вышло", "time ran out"),
    Ending.GAME_OVER: Text("конец партии", "end of the game"),
}


def _turns(stage: Playing | Over) -> tuple[Turn, ...]:
    return (*stage.past, stage.turn) if isinstance(stage, Playing) and stage.turn.clue else stage.past


def history(stage: Playing | Over, team: Team, ctx: Context) -> Node:
    """A team's clues, latest first, each with the shapes of the cards that it led to."""
    rows = [
        _history_row(
            number,
            turn.clue.word,
            turn.clue.number,
            tuple(stage.cards[guess.card].colour for guess in turn.guesses),
            ctx,
        )
        for number, turn in enumerate(_turns(stage))
        if turn.team is team and turn.clue
    ]
    return h("ol.code-history", reversed(rows)) if rows else h("p.hint.team-empty", ctx.say(NOTHING_YET))


def recap(stage: Playing | Over, people: People, ctx: Context) -> Node:
    if not _turns(stage):
        return h("p", ctx.say(NOTHING_YET))

    def row(turn: Turn) -> Node:
        opened = [word(stage.cards[guess.card], people.name(guess.by, ctx), ctx) for guess in turn.guesses]
        return h(
            "li",
            h(
                "h3",
                h(
                    "span.code-tag",
                    icon(turn.team.value),
                    data_colour=turn.team.value,
                    role="img",
                    aria_label=ctx.say(texts.TEAMS[turn.team]),
                ),
                h(
                    "span",
                    clue_text(turn.clue.word, turn.clue.number, ctx) if turn.clue else ctx.say(NO_CLUE),
                ),
            ),
            h(".chips", opened, h("span.hint", ctx.say(ENDINGS[turn.ending])) if turn.ending else None),
            _meant(turn, stage.cards, ctx) if isinstance(stage, Over) else None,
        )

    return h("ol.code-recap", map(row, _turns(stage)))


@reused
def _history_row(
    turn: int, clue: str, number: int | None, found: tuple[Colour | None, ...], ctx: Context
) -> Node:
    shapes = [h("span.code-tag", icon(each.value), data_colour=each.value) for each in found if each]
    said = h("span", clue_text(clue, number, ctx))
    return h("li", said, h("span.code-found", shapes, aria_hidden=True), key=turn)


def word(card: Card, by: str, ctx: Context) -> Node:
    assert card.colour
    return h(
        "span.code-tag",
        icon(card.colour.value),
        card.word,
        h("span.unseen", f": {ctx.say(texts.COLOURS[card.colour])}"),
        h("small", by) if by else None,
        data_colour=card.colour.value,
    )


def _meant(turn: Turn, cards: Board, ctx: Context) -> Node | None:
    if not (turn.clue and turn.clue.meant):
        return None
    return h("p.hint", ctx.say(MEANT, words=", ".join(cards[card].word for card in turn.clue.meant)))
