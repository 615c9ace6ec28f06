"""The finished rounds with their cups open: who bluffed, and one person's costliest decisions and habits."""

from dataclasses import dataclass

from bots.liars_dice import coach
from bots.liars_dice.coach import Mistake
from bots.liars_dice.observations import Observation, observe
from engine.liars_dice.played import Played, Seen
from engine.liars_dice.table import NO_SEAT, Showdown
from ui.core.effects import Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import cast as casts
from ui.games.liars_dice import coaching, master_file, noticed, pieces, texts
from ui.games.liars_dice.cast import Cast
from ui.games.liars_dice.master_file import Download
from ui.games.liars_dice.saves import SOLO
from ui.kit import common
from ui.kit.dice import die
from ui.kit.widgets import button, chip, page
from ui.play import local, result
from ui.play.scene import Scene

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
NOTHING_YET = Text("Здесь появятся сыгранные раунды.", "Finished rounds will appear here.")
BLUFF = Text("блеф", "bluff")


@dataclass(frozen=True)
class Verdicts:
    download: Download = Download()
    seat: int = NO_SEAT  # whose decisions are judged
    mistakes: tuple[Mistake, ...] | None = None  # None until the master has looked
    habits: tuple[Observation, ...] = ()


@dataclass(frozen=True)
class Judge:
    """Ask the master about this seat, or ask again."""

    seat: int


Message = Judge | master_file.Message


def start(verdicts: Verdicts, scene: Scene[Seen]) -> Step[Verdicts]:
    own = casts.ours(scene)
    return update(verdicts, Judge(own[0]), scene.view.played) if own else (verdicts, ())


def update(verdicts: Verdicts, message: Message, played: Played) -> Step[Verdicts]:
    """A move that a bot made for someone is no mistake of theirs."""
    if isinstance(message, Judge):
        seat, (download, effects) = message.seat, master_file.fetch(verdicts.download)
    else:
        seat, download, effects = verdicts.seat, master_file.update(verdicts.download, message), ()
    if seat == NO_SEAT or download.master is None:
        return Verdicts(download, seat), effects
    found = coach.review(played.rounds, seat, download.master)
    mistakes = tuple(each for each in found if (each.round, each.move) not in played.stood_in)
    return Verdicts(download, seat, mistakes, observe(played.seen_from(seat), seat, played.stood_in)), effects


def view(verdicts: Verdicts, scene: Scene[Seen], ctx: Context) -> Child:
    """On one phone, any of its people may have their decisions judged."""
    played, cast = scene.view.played, casts.of(scene, ctx)
    chips = [chip(cast[seat].name, seat == verdicts.seat, Judge(seat)) for seat in casts.ours(scene)]
    return [
        verdicts.seat != NO_SEAT
        and h(
            "section.stack",
            h("h2", ctx.say(COSTLIEST)),
            h(".chips", chips) if len(chips) > 1 else None,
            _mistakes(verdicts, played, ctx),
        ),
        verdicts.mistakes is not None and noticed.view(verdicts.habits, ctx),
        rounds(played, cast, ctx),
    ]


def rounds(played: Played, cast: Cast, ctx: Context) -> Child:
    return [_round(past, number, cast, ctx) for number, past in enumerate(played.rounds, 1)]


def _mistakes(verdicts: Verdicts, played: Played, ctx: Context) -> Child:
    if verdicts.mistakes is None:
        retry = verdicts.download.trouble and button(ctx.say(common.RETRY), Judge(verdicts.seat))
        return [master_file.progress(verdicts.download, ctx), retry]
    cards = [_mistake(each, played.rounds[each.round], verdicts.seat, ctx) for each in verdicts.mistakes]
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


# As a page: the match against the computer if it has a finished round, or else the last result.
Page = tuple[Scene[Seen] | None, Verdicts]


def _open_page(_path: str, ctx: Context) -> Step[Page]:
    now = local.peek("liars_dice", "/liar", SOLO, ctx)
    scene = now if now.sight.match and now.view.played.lines else result.previous(now)
    verdicts, effects = start(Verdicts(), scene) if scene else (Verdicts(), ())
    return (scene, verdicts), effects


def _update_page(model: Page, message: Message, _ctx: Context) -> Step[Page]:
    scene, verdicts = model
    verdicts, effects = update(verdicts, message, scene.view.played) if scene else (verdicts, ())
    return (scene, verdicts), effects


def _view_page(model: Page, ctx: Context) -> Node:
    scene, verdicts = model
    body = view(verdicts, scene, ctx) if scene else h("p", ctx.say(NOTHING_YET))
    return page(ctx, ctx.say(texts.REVIEW), body, back=Return("/liar", anywhere=True))


SCREEN = Screen[Page](texts.REVIEW, _open_page, _update_page, _view_page)
