"""After the game: the whole key, who won, the best clue, the fatal card and what the captains meant."""

from collections.abc import Callable

from engine.codenames.turns import Turn
from engine.codenames.view import View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.codenames import recap, status, texts
from ui.games.codenames.board import faces
from ui.games.codenames.saves import LAST_RESULT
from ui.kit.icons import icon
from ui.play import age
from ui.play.scene import Scene
from ui.play.texts import PREVIOUS
from ui.words.board import board
from ui.words.clue_form import clue_text
from ui.words.texts import BEST_CLUE, FATAL_CARD

WINNERS = Text("Победители", "The winners")
FOUND = Plural(("{n} агент", "{n} агента", "{n} агентов"), ("{n} agent", "{n} agents"))


def view(scene: Scene[View], ctx: Context) -> Child:
    winners = [
        h("li", scene.avatar(each.id, ctx), h("bdi", scene.name(each.id, ctx)))
        for each in scene.view.players
        if each.team is scene.view.winner
    ]
    roll = (
        h(".code-fact.code-winners", h("h2.label", ctx.say(WINNERS)), h("ul", winners)) if winners else None
    )
    return _story(scene.view, recap.guesser(scene, ctx), roll, ctx)


def released(scene: Scene[View], ctx: Context) -> Child:
    """In the lobby: the result that an earlier release kept, until the room has one of its own."""
    last = None if scene.room.game in scene.room.results else ctx.load(LAST_RESULT)
    if last is None:
        return None
    body: Child = age.question(scene, ctx)
    if scene.room.ages.get(scene.sight.member) or not last.adult:
        title = h("h3", status.outcome(last.view, ctx)[0])
        body = [title, _story(last.view, lambda who: last.labels.get(who, ""), None, ctx)]
    head = h("summary", h("b", ctx.say(PREVIOUS)), icon("back"), data_action="previous")
    return h("details.folded", head, h(".stack", body), key="released")


def _story(game: View, name: Callable[[str], str], winners: Child, ctx: Context) -> Node:
    return h(
        ".code-result",
        h("p.board-note", status.outcome(game, ctx)[1]),
        board(faces(game.cards), ctx),
        h(".code-facts", winners, _best_clue(game, ctx), _fatal_card(game, name, ctx)),
        h(".code-facts", h("h2.label", ctx.say(texts.RECAP)), recap.recap(game, name, ctx), tabindex=0),
    )


def _best_clue(game: View, ctx: Context) -> Node | None:
    def found(turn: Turn) -> list[int]:
        return [guess.card for guess in turn.guesses if game.cards[guess.card].colour is turn.team.colour]

    best = max(game.turns, key=lambda turn: (len(found(turn)), turn.team is game.winner))
    if not (best.clue and found(best)):
        return None
    words = [recap.word(game.cards[card], "", ctx) for card in found(best)]
    title = f"{ctx.say(BEST_CLUE)}: {ctx.say(FOUND, n=len(words))}"
    return h(
        ".code-fact",
        h("h2.label", title),
        h("p.code-best", clue_text(best.clue.word, best.clue.number, ctx)) if best.clue.word else None,
        h(".chips", words),
    )


def _fatal_card(game: View, name: Callable[[str], str], ctx: Context) -> Node | None:
    """The assassin, or the other team's last agent."""
    losers = game.turn.team
    if not (game.assassinated or game.agents_left(losers.other) == 0):
        return None
    guess = game.turn.guesses[-1]
    card = recap.word(game.cards[guess.card], name(guess.by), ctx)
    return h(".code-fact", h("h2.label", ctx.say(FATAL_CARD)), h(".chips", card))
