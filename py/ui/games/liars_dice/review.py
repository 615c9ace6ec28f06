"""The finished rounds with their cups open: who bluffed, and the person's costliest decisions."""

from dataclasses import dataclass, replace

from bots.liars_dice import coach
from bots.liars_dice.coach import Mistake
from engine.liars_dice.table import Showdown
from ui.core.effects import Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import board, coaching, master_file, pieces, texts
from ui.games.liars_dice.master_file import Arrived
from ui.games.liars_dice.saves import SITTING
from ui.games.liars_dice.texts import YOU
from ui.kit import common
from ui.kit.dice import die
from ui.kit.widgets import alert, button, page

NOTHING_YET = Text("Здесь появятся сыгранные раунды.", "Finished rounds will appear here.")
COSTLIEST = Text("Самые дорогие решения", "Your costliest decisions")
NO_MISTAKES = Text("Грубых ошибок мастер не нашёл.", "The master found no serious mistake.")
FAIRNESS = Text(
    "Мастер судит только по тому, что вы знали в тот момент.",
    "The master goes only by what you knew at the time.",
)
FACING = Text("Заявка на столе", "The bid was")
PLAYED = Text("Ваш ход", "You played")
BETTER = Text("Ход мастера", "The master's move")
COST = Text(
    "Риск потерять кость вырос примерно на {points} из 100.",
    "It raised the risk of losing a die by about {points} in 100.",
)
BLUFF = Text("блеф", "bluff")


@dataclass(frozen=True)
class Model:
    rounds: tuple[Showdown, ...]
    mistakes: tuple[Mistake, ...] | None = None  # None until the master has looked
    master_failed: bool = False


@dataclass(frozen=True)
class Retry:
    pass


def open_(_path: str, ctx: Context) -> Step[Model]:
    sitting = ctx.load(SITTING)
    rounds = sitting.seen.rounds if sitting else ()
    return Model(rounds), [master_file.FETCH] if rounds else []


def update(model: Model, message: Arrived | Retry, _ctx: Context) -> Step[Model]:
    if isinstance(message, Retry):
        return replace(model, master_failed=False), [master_file.FETCH]
    if message.master is None:
        return replace(model, master_failed=True), ()
    return Model(model.rounds, coach.review(model.rounds, YOU, message.master)), ()


def view(model: Model, ctx: Context) -> Node:
    body = [
        h("section.stack", h("h2", ctx.say(COSTLIEST)), _mistakes(model, ctx)),
        [_round(past, number, ctx) for number, past in enumerate(model.rounds, 1)],
    ]
    return page(
        ctx,
        ctx.say(texts.REVIEW),
        body if model.rounds else h("p", ctx.say(NOTHING_YET)),
        back=Return("/liar", anywhere=True),
    )


def _mistakes(model: Model, ctx: Context) -> Child:
    if model.master_failed:
        return [alert(ctx.say(master_file.FAILED)), button(ctx.say(common.RETRY), Retry())]
    if model.mistakes is None:
        return h("p.hint", ctx.say(master_file.LOADING))
    cards = [_mistake(mistake, model.rounds[mistake.round], ctx) for mistake in model.mistakes]
    return [cards or h("p", ctx.say(NO_MISTAKES)), h("p.hint", ctx.say(FAIRNESS))]


def _mistake(mistake: Mistake, past: Showdown, ctx: Context) -> Node:
    hand = past.cups[YOU]
    better, reason = coaching.advice(mistake.better, ctx)
    lines: list[tuple[Text, Child]] = [
        (PLAYED, texts.move(mistake.played, ctx)),
        (BETTER, [h("b", better), f": {reason}"]),
    ]
    if mistake.move:
        lines.insert(0, (FACING, texts.bid(past.bids[mistake.move - 1], ctx)))
    in_play = ctx.say(board.IN_PLAY, dice=ctx.say(texts.DICE, n=sum(past.counts)))
    return h(
        "article.panel.on-paper.liar-mistake",
        h(
            ".liar-mistake-head",
            h("div", h("h3", ctx.say(texts.ROUND, number=mistake.round + 1)), h("span.hint", in_play)),
            pieces.tray(map(die, hand), board.your_dice(hand, ctx)),
        ),
        h("dl", [[h("dt", ctx.say(label)), h("dd", value)] for label, value in lines]),
        h("p.hint", ctx.say(COST, points=round(mistake.cost * 100))),
    )


def _round(past: Showdown, number: int, ctx: Context) -> Node:
    cups = [
        h(
            "li",
            pieces.emblem(seat),
            h("span", texts.name(seat, ctx)),
            pieces.tray(pieces.opened(cup, past.bid.face, past.party), texts.cup(cup)),
        )
        for seat, cup in enumerate(past.cups)
        if cup
    ]
    bids = [
        h(
            "li",
            pieces.signature(past.speaker(move), ctx),
            pieces.small_bid(bid, ctx),
            h("em", ctx.say(BLUFF)) if bluffed else None,
        )
        for move, (bid, bluffed) in enumerate(zip(past.bids, coach.bluffs(past), strict=True))
    ]
    return h(
        "section.panel.liar-past-round",
        h("h2", ctx.say(texts.ROUND, number=number)),
        h("ul", cups),
        h("ol", bids, aria_label=ctx.say(board.BIDS_SO_FAR)),
        h("p", texts.count(past, ctx), " ", h("b", f"{texts.loss(past, ctx)}.")),
    )


SCREEN = Screen[Model](texts.REVIEW, open_, update, view)
