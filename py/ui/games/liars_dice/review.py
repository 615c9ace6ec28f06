"""The finished rounds with their cups open: who bluffed, and one person's costliest decisions and habits."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.liars_dice.room import Played

from bots.liars_dice import Master, coach
from bots.liars_dice.coach import Mistake
from bots.liars_dice.observations import Observation, observe
from engine.liars_dice.table import NO_SEAT, Showdown
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import coaching, master_file, noticed, pieces, texts
from ui.games.liars_dice.cast import Cast
from ui.games.liars_dice.master_file import Download
from ui.kit import common
from ui.kit.dice import die
from ui.kit.widgets import button, chip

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
class Verdicts:
    seat: int = NO_SEAT  # whose decisions are judged
    mistakes: tuple[Mistake, ...] | None = None  # None until the master has looked
    habits: tuple[Observation, ...] = ()


@dataclass(frozen=True)
class Judge:
    """Ask the master about this seat, or ask again."""

    seat: int


Message = Judge


def first_seat(played: Played, here: Collection[str]) -> int:
    return next((seat for seat, who in enumerate(played.ids) if who in here), NO_SEAT)


def judged(verdicts: Verdicts, played: Played, master: Master) -> Verdicts:
    """A move that a bot made for someone is no mistake of theirs."""
    if verdicts.seat == NO_SEAT or verdicts.mistakes is not None:
        return verdicts
    found = coach.review(played.rounds, verdicts.seat, master)
    return Verdicts(
        verdicts.seat,
        tuple(each for each in found if (each.round, each.move) not in played.stood_in),
        observe(played.seen_from(verdicts.seat), verdicts.seat, played.stood_in),
    )


def view(
    verdicts: Verdicts, download: Download, played: Played, cast: Cast, here: Collection[str], ctx: Context
) -> Child:
    """On one phone, any of the people `here` may have their decisions judged."""
    ours = [player for player in cast if player.id in here]
    chips = [chip(player.name, player.seat == verdicts.seat, Judge(player.seat)) for player in ours]
    return [
        verdicts.seat != NO_SEAT
        and h(
            "section.stack",
            h("h2", ctx.say(COSTLIEST)),
            h(".chips", chips) if len(chips) > 1 else None,
            _mistakes(verdicts, download, played, ctx),
        ),
        verdicts.mistakes is not None and noticed.view(verdicts.habits, ctx),
        [_round(past, number, cast, ctx) for number, past in enumerate(played.rounds, 1)],
    ]


def _mistakes(verdicts: Verdicts, download: Download, played: Played, ctx: Context) -> Child:
    if verdicts.mistakes is None:
        retry = download.trouble and button(ctx.say(common.RETRY), Judge(verdicts.seat))
        return [master_file.progress(download, ctx), retry]
    cards = [
        _mistake(mistake, played.rounds[mistake.round], verdicts.seat, ctx) for mistake in verdicts.mistakes
    ]
    return [cards or h("p", ctx.say(NO_MISTAKES)), h("p.hint", ctx.say(FAIRNESS))]


def _mistake(mistake: Mistake, past: Showdown, seat: int, ctx: Context) -> Node:
    hand = past.cups[seat]
    better, reason = coaching.advice(mistake.better, ctx)
    lines: list[tuple[Text, Child]] = [
        (PLAYED, texts.move(mistake.played, ctx)),
        (BETTER, [h("b", better), f": {reason}"]),
    ]
    if mistake.move:
        lines.insert(0, (FACING, texts.bid(past.bids[mistake.move - 1], ctx)))
    in_play = texts.in_play(past.counts, ctx)
    return h(
        "article.panel.on-paper.liar-mistake",
        h(
            ".liar-mistake-head",
            h("div", h("h3", ctx.say(texts.ROUND, number=mistake.round + 1)), h("span.hint", in_play)),
            pieces.tray(map(die, hand), texts.your_dice(hand, ctx)),
        ),
        h("dl", [[h("dt", ctx.say(label)), h("dd", value)] for label, value in lines]),
        h("p.hint", ctx.say(COST, points=round(mistake.cost * 100))),
    )


def _round(past: Showdown, number: int, cast: Cast, ctx: Context) -> Node:
    cups = [
        h(
            "li",
            cast[seat].emblem,
            h("bdi", cast[seat].name),
            pieces.tray(pieces.opened(cup, past.bid.face, past.party), texts.cup(cup)),
        )
        for seat, cup in enumerate(past.cups)
        if cup
    ]
    bids = [
        h(
            "li",
            pieces.signature(cast[past.speaker(move)]),
            pieces.small_bid(bid, ctx),
            h("em", ctx.say(BLUFF)) if bluffed else None,
        )
        for move, (bid, bluffed) in enumerate(zip(past.bids, coach.bluffs(past), strict=True))
    ]
    return h(
        "section.panel.liar-past-round",
        h("h2", ctx.say(texts.ROUND, number=number)),
        h("ul", cups),
        h("ol", bids, aria_label=ctx.say(texts.BIDS_SO_FAR)),
        h("p", texts.count(past, cast, ctx), " ", h("b", f"{texts.loss(past, cast, ctx)}.")),
    )
