"""The turns so far: in brief beside a team, and in full after the game."""

from collections.abc import Callable

from engine.codenames.cards import Card, Colour, Team
from engine.codenames.turns import Ending, Turn
from engine.codenames.view import View
from ui.core.node import Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.kit.icons import icon
from ui.play.scene import Scene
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


def history(game: View, team: Team, ctx: Context) -> Node:
    """A team's clues, latest first, each with the shapes of the cards that it led to."""
    rows = [
        _history_row(
            place, clue.word, clue.number, tuple(game.cards[it.card].colour for it in turn.guesses), ctx
        )
        for place, turn in enumerate(game.turns)
        if turn.team is team and (clue := turn.clue)
    ]
    return h("ol.code-history", reversed(rows)) if rows else h("p.hint.team-empty", ctx.say(NOTHING_YET))


def recap(game: View, name: Callable[[str], str], ctx: Context) -> Node:
    def row(turn: Turn) -> Node:
        team, clue = turn.team.value, turn.clue
        sign = h(
            "span.code-tag",
            icon(team),
            data_colour=team,
            role="img",
            aria_label=ctx.say(texts.TEAMS[turn.team]),
        )
        opened = [word(game.cards[guess.card], name(guess.by), ctx) for guess in turn.guesses]
        meant = ", ".join(game.cards[card].word for card in clue.meant) if clue and game.is_over else ""
        return h(
            "li",
            h("h3", sign, h("span", clue_text(clue.word, clue.number, ctx) if clue else ctx.say(NO_CLUE))),
            h(".chips", opened, h("span.hint", ctx.say(ENDINGS[turn.ending])) if turn.ending else None),
            h("p.hint", ctx.say(MEANT, words=meant)) if meant else None,
        )

    rows = [row(turn) for turn in game.turns if turn.clue or turn.ending]
    return h("ol.code-recap", rows) if rows else h("p", ctx.say(NOTHING_YET))


def guesser(scene: Scene[View], ctx: Context) -> Callable[[str], str]:
    """Names whoever touched a card, unless it could have been anyone at a shared device."""

    def name(who: str) -> str:
        room, player = scene.room, scene.view.player(who)
        beside = room.at(room.by_id[who].member) if who in room.by_id else ()
        others = (each.id for each in scene.view.operatives(player.team) if each.id != who) if player else ()
        return "" if any(each in beside for each in others) else scene.name(who, ctx)

    return name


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
