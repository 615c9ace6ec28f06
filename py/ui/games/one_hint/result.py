"""The group's score with its title, and every word with its hints."""

from collections.abc import Sequence

from engine.one_hint.room import WINNING_SCORE, WORDS, NewGame, Round, View, score

from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.one_hint import slips, texts
from ui.games.one_hint.saves import BEST
from ui.kit.widgets import button, confetti
from ui.play import lobby
from ui.play.contract import Act, Scene
from ui.play.people import People

OUT_OF = Text("{n} из {of}", "{n} of {of}")
BEST_HERE = Text("Рекорд этого устройства: {n}", "The best on this device: {n}")
EVERY_WORD = Text("Все слова", "Every word")
# By the least score that earns them.
TITLES = {
    13: Text("Телепаты", "Mind readers"),
    11: Text("С полуслова", "On one wavelength"),
    9: Text("Знатоки намёков", "Masters of the hint"),
    7: Text("Дружная компания", "Good company"),
    4: Text("Ещё притираемся", "Still warming up"),
    0: Text("Испорченный телефон", "Crossed wires"),
}


def title(points: int) -> Text:
    return next(text for least, text in TITLES.items() if points >= least)


def view(scene: Scene[View], rematch: Message, show_history: Message, ctx: Context) -> Child:
    room, people, points = scene.view.room, scene.people, score(scene.view.room.past)
    every_word = button(ctx.say(EVERY_WORD), show_history, look="quiet", data_next=True)
    best = ctx.load(BEST)
    watching = scene.view.you in room.seating.members.displays
    return [
        confetti() if points >= WINNING_SCORE else None,
        h(
            ".hint-result",
            h(
                ".hint-verdict",
                summary(room.past, ctx),
                h("p.hint", ctx.say(BEST_HERE, n=best)) if best else None,
                people.slots.score,
                data_result=True,
            ),
            h(".hint-history", history(room.past, people, ctx), tabindex=0),
        ),
        not watching
        and lobby.again(lobby.is_host(room.seating, people), rematch, Act(NewGame()), every_word, ctx),
    ]


def summary(rounds: Sequence[Round], ctx: Context) -> Child:
    points = score(rounds)
    return [
        h("p.hint-points", ctx.say(OUT_OF, n=points, of=WORDS)),
        h("h2", ctx.say(title(points))),
        slips.marks(rounds, ctx),
    ]


def history(rounds: Sequence[Round], people: People, ctx: Context) -> Node:
    def row(each: Round) -> Node:
        hints = [
            h("s" if hint.struck else "span", hint.word, " ", h("small", people.display_name(hint.by, ctx)))
            for hint in each.hints
        ]
        answer = each.answer or ctx.say(texts.OUTCOMES["passed"])
        guess = h("span.hint", f"{people.display_name(each.guesser, ctx)}: {answer}")
        return h(
            "li", h("p", slips.sign(each), h("b", each.word), guess), h("p", hints), data_outcome=each.outcome
        )

    return h("ol.hint-rounds", map(row, rounds))
