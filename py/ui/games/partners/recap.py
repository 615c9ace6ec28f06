"""The clues so far and what was guessed from each. After the game, also what each one meant."""

from collections.abc import Iterable

from engine.partners.game import Game, Guess, Turn
from engine.partners.moves import View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import status
from ui.play.scene import Scene
from ui.words import tally
from ui.words.clue_form import clue_text
from ui.words.texts import MEANT

CLUES = Text("Подсказки", "The clues")
NONE_YET = Text("Здесь будут все подсказки партии.", "Every clue of the game will be listed here.")


def view(scene: Scene[View], ctx: Context) -> Child:
    """In play the latest comes first; afterwards it reads as a story."""
    game = scene.view.game
    rows = [_turn(place, turn, scene, ctx) for place, turn in enumerate(game.turns) if not turn.void]
    if game.overtime:
        rows.append(
            h("li", h("h3", ctx.say(status.OVERTIME)), _guesses(game, game.overtime, ctx), key="overtime")
        )
    listed = h("ol.pair-clues", rows if game.reveal else rows[::-1])
    return [h("h2.label", ctx.say(CLUES)), listed if rows else h("p.hint", ctx.say(NONE_YET))]


def _turn(place: int, turn: Turn, scene: Scene[View], ctx: Context) -> Node:
    game = scene.view.game
    meant = [game.words[card] for card in game.reveal.meant[place]] if game.reveal else []
    giver = h("small", scene.names(game.sides[turn.giver], ctx))
    return h(
        "li",
        h("h3", h("span", clue_text(turn.word, turn.number, ctx)), " ", giver),
        _guesses(game, turn.guesses, ctx),
        h("p.hint", ctx.say(MEANT, words=", ".join(meant))) if meant else None,
        key=place,
    )


def _guesses(game: Game, guesses: Iterable[Guess], ctx: Context) -> Node:
    tags = [tally.tag(game.words[guess.card], guess.kind.value, ctx) for guess in guesses]
    return h(".chips", tags)
