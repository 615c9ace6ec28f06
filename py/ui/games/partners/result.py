"""The end of a game: how it went, and both keys."""

from dataclasses import dataclass

from engine.partners.keys import SIDES
from engine.partners.moves import View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import cards, ladder, texts
from ui.games.partners.feats import RECORDS
from ui.kit.widgets import choice
from ui.play.scene import Scene
from ui.words.board import board
from ui.words.clue_form import clue_text
from ui.words.texts import BEST_CLUE, FATAL_CARD

VICTORY = Text("Победа: {score}", "You win: {score}")
DEFEAT = Text("Поражение: {score}", "You lose: {score}")
WHOSE_KEY = Text("Чей ключ на поле", "Whose key is on the board")


@dataclass(frozen=True)
class ShowKey:
    side: int


def headline(scene: Scene[View], ctx: Context) -> str:
    game = scene.view.game
    return ctx.say(VICTORY if game.won else DEFEAT, score=texts.score(len(game.found), game.turns_used, ctx))


def keys(shown: int | None, scene: Scene[View], ctx: Context) -> tuple[Node, Node]:
    """The board, at first with the key that judged the last guess, and the choice of the other."""
    game = scene.view.game
    assert game.reveal
    side = 1 - game.guesses[-1].side if shown is None else shown
    options = [(each, ctx.say(texts.KEY_OF, names=texts.names(each, scene, ctx))) for each in SIDES]
    faces = cards.faces(scene, ctx, key=game.reveal.keys[side])
    if not scene.here:
        return board(faces, ctx), h("p.board-note", options[side][1])
    return board(faces, ctx), choice(ctx.say(WHOSE_KEY), options, side, ShowKey)


def summary(scene: Scene[View], ctx: Context) -> Node:
    title, records = h("h2", headline(scene, ctx)), RECORDS.on_result(scene, ctx)
    return h(".pair-result.panel.on-paper", title, records, facts(scene, ctx), data_result=True)


def facts(scene: Scene[View], ctx: Context) -> Child:
    game = scene.view.game
    people = [who for side in game.sides for who in side]
    faces = [h("li", scene.avatar(who, ctx), h("bdi", scene.name(who, ctx))) for who in people]
    turn = max(game.turns, key=lambda turn: turn.found)
    told: dict[Text, Child] = {}
    if turn.found > 1 and turn.word:
        told[BEST_CLUE] = clue_text(turn.word, turn.number, ctx)
    if game.fatal:
        told[FATAL_CARD] = game.words[game.fatal.card]
    rows = [h("", h("dt.label", ctx.say(name)), h("dd", fact)) for name, fact in told.items()]
    return [
        ladder.outcome(scene, ctx),
        h("ul.pair-faces", faces),
        h("dl", rows) if rows else None,
    ]
