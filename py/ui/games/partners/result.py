"""The end of a game: how it went, both keys, and what each clue meant."""

from dataclasses import dataclass

from base.game import bot_number
from engine.partners.game import Game
from engine.partners.keys import Kind
from engine.partners.room import NewGame, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import cards, play, recap, saves, status, texts
from ui.games.partners.lobby import RECORD, Deal
from ui.kit.avatar import avatar
from ui.kit.widgets import choice, confetti
from ui.play import lobby
from ui.play.contract import Act
from ui.play.people import People
from ui.words.board import board
from ui.words.clue_form import clue_text
from ui.words.texts import BEST_CLUE, FATAL_CARD

VICTORY = Text("Победа: {score}", "You win: {score}")
DEFEAT = Text("Поражение: {score}", "You lose: {score}")
YOUR_BEST = Text("Это ваш рекорд при такой сложности.", "That is your best at this difficulty.")
WHOSE_KEY = Text("Чей ключ на поле", "Whose key is on the board")


@dataclass(frozen=True)
class ShowKey:
    side: int


def view(seen: View, game: Game, shown: int | None, people: People, ctx: Context) -> Child:
    """At first the board shows the key that judged the last guess."""
    assert game.reveal
    side = 1 - game.guesses[-1].side if shown is None else shown
    options = [
        (place, ctx.say(texts.KEY_OF, names=texts.names(each, people, ctx)))
        for place, each in enumerate(game.sides)
    ]
    keys = choice(ctx.say(WHOSE_KEY), options, side, ShowKey)
    hosting = lobby.is_host(seen.room.seating, people)
    display = seen.you in seen.room.seating.members.displays
    return [
        play.layout(
            status.view(seen, game, people, ctx),
            board(cards.faces(game, people, ctx, key=game.reveal.keys[side]), ctx),
            [summary(game, people, ctx, data_result=True), people.slots.score, recap.view(game, people, ctx)],
            keys if display else lobby.again(hosting, Deal(), Act(NewGame()), keys, ctx),
            "over",
        ),
        confetti() if game.won else None,
    ]


def summary(game: Game, people: People, ctx: Context, data_result: bool = False) -> Node:
    score, best = saves.score(game), saves.best(game.allowance, ctx)
    named = [(who, people.display_name(who, ctx)) for side in game.sides for who in side]
    faces = [h("li", avatar(who, name, bool(bot_number(who))), h("bdi", name)) for who, name in named]
    record = best and (ctx.say(YOUR_BEST) if best == score else ctx.say(RECORD, score=texts.score(best, ctx)))
    agents, turn = max(
        ((sum(guess.kind is Kind.AGENT for guess in turn.guesses), turn) for turn in game.turns),
        key=lambda each: each[0],
    )
    facts: dict[Text, Child] = {}
    if agents > 1 and turn.word:
        facts[BEST_CLUE] = clue_text(turn.word, turn.number, ctx)
    if game.fatal:
        facts[FATAL_CARD] = game.words[game.fatal.card]
    return h(
        ".pair-result.panel.on-paper",
        h("h2", ctx.say(VICTORY if game.won else DEFEAT, score=texts.score(score, ctx))),
        h("ul.pair-faces", faces),
        h("dl", [h("", h("dt.label", ctx.say(name)), h("dd", fact)) for name, fact in facts.items()])
        if facts
        else None,
        h("p.hint", record) if record and play.sides_here(game, people) else None,
        data_result=data_result,
    )
