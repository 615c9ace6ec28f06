"""The end of a match: the winner, the places, and the moments worth telling."""

from dataclasses import replace

from bots.liars_dice import Level, coach
from engine.liars_dice.played import Played, Seen
from engine.liars_dice.table import NO_SEAT
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.liars_dice import cast as casts
from ui.games.liars_dice import pieces, record, review, seats, texts
from ui.games.liars_dice.cast import Cast
from ui.games.liars_dice.flow import ShowReview
from ui.kit import dice
from ui.kit.widgets import button
from ui.play import result
from ui.play.contract import Frame
from ui.play.scene import Scene

ROUNDS = Plural(("{n} раунд", "{n} раунда", "{n} раундов"), ("{n} round", "{n} rounds"))
STREAK = Plural(
    ("{n} победа подряд", "{n} победы подряд", "{n} побед подряд"), ("{n} win in a row", "{n} wins in a row")
)
LEFT = Text("в стакане {dice}", "{dice} left")
STILL_IN = Text("Ещё в игре", "Still in")
LAST_ROUND = Text("Последний раунд", "The last round")
ENDING = Text("{name}: «{bid}». {count}", "{name}: “{bid}”. {count}")
BEST_BLUFF = Text("Блеф партии", "The boldest bluff")
BLUFF_TOLD = Text(
    "{name}: «{bid}», а было {total}. И все поверили.",
    "{name}: “{bid}” with {total} there, and nobody called it.",
)
SHARPEST = Text("Чутьё на ложь", "A nose for lies")
CAUGHT = Text(
    "{name}: верных обвинений — {won} из {tried}.", "{name}: {won} of {tried} challenges were right."
)


def page(scene: Scene[Seen], ctx: Context) -> Frame:
    """The review takes the place and the focus of «Продолжить», so a late tap or Enter loses nothing."""
    winner, picture = casts.seen(scene).winner, None
    if winner is not None and not _won_alone(scene):
        face = h(".liar-face", seats.portrait(casts.of(scene, ctx)[winner], "glad"))
        picture = h(".liar-winner", face, dice.rosette())
    frame = result.page(
        scene, ctx, picture, None if scene.sight.owed else _review_button(ctx, data_next=True)
    )
    return replace(frame, places_faces=True)


def headline(scene: Scene[Seen], ctx: Context) -> str:
    if not (winners := scene.standing.winners):
        return ctx.say(result.NOBODY_WINS)
    return ctx.say(texts.WINS[not _won_alone(scene)], name=scene.names(winners, ctx))


def view(scene: Scene[Seen], ctx: Context) -> Child:
    """The last result's dialog cannot ask the master, so it has the rounds alone."""
    played, cast, is_past = scene.view.played, casts.of(scene, ctx), scene.is_past
    facts = [ctx.say(ROUNDS, n=len(played.rounds))]
    if scene.standing.winners:
        facts.append(ctx.say(LEFT, dice=ctx.say(texts.DICE, n=max(played.counts))))
    if casts.is_solo(scene):
        facts.insert(0, ctx.say(texts.LEVELS[Level(played.options.level)]))
    if _won_alone(scene) and not is_past and (streak := record.load(ctx).streak) > 1:
        facts.append(ctx.say(STREAK, n=streak))
    return [
        h("p.hint.liar-summary", " · ".join(facts)),
        _placings(played, cast, ctx),
        _moments(played, cast, ctx) if played.rounds else None,
        review.rounds(played, cast, ctx)
        if is_past
        else _review_button(ctx)
        if scene.sight.owed and scene.here
        else None,
    ]


def _won_alone(scene: Scene[Seen]) -> bool:
    return casts.is_solo(scene) and bool(scene.view.played.people_in)


def _review_button(ctx: Context, data_next: bool = False) -> Node:
    return button(
        ctx.say(texts.REVIEW), ShowReview(True), look="quiet", data_action="review", data_next=data_next
    )


def _placings(match: Played, cast: Cast, ctx: Context) -> Node:
    places, rows = match.seen_from(NO_SEAT).places, []
    for player in sorted(cast, key=lambda player: places.get(player.seat, 0)):
        place = places.get(player.seat)
        camera = player.camera if place != 1 else None  # the winner's is in the heading
        placed = h("span", ctx.say(texts.PLACES[place] if place else STILL_IN))
        head = h(".dice-placing-head", camera or player.emblem, pieces.name(player, "b"), placed)
        rows.append(h("li.dice-placing", head, key=player.id, classes={"won": place == 1}))
    return h("ol.dice-placings", rows, classes={"liar-on-camera": any(player.camera for player in cast)})


def _moments(match: Played, cast: Cast, ctx: Context) -> Node:
    last = match.rounds[-1]
    ending = ctx.say(
        ENDING, name=cast[last.bidder].name, bid=texts.bid(last.bid, ctx), count=texts.count(last, cast, ctx)
    )
    told = {
        LAST_ROUND: ending,
        BEST_BLUFF: _best_bluff(match, cast, ctx),
        SHARPEST: _sharpest(match, cast, ctx),
    }
    return h(
        "dl.liar-moments.panel",
        [h("div", h("dt.label", ctx.say(label)), h("dd", words)) for label, words in told.items() if words],
    )


def _best_bluff(match: Played, cast: Cast, ctx: Context) -> str:
    """The bluff furthest from the truth that the next player raised."""
    passed = [
        (bid.quantity - past.total_for(bid.face), number, move)
        for number, past in enumerate(match.rounds)
        for move, (bid, bluffed) in enumerate(zip(past.bids[:-1], coach.bluffs(past), strict=False))
        if bluffed and (number, move) not in match.stood_in
    ]
    gap, number, move = max(passed, default=(0, 0, 0))
    if gap <= 0:
        return ""
    past = match.rounds[number]
    bid = past.bids[move]
    return ctx.say(
        BLUFF_TOLD, name=cast[past.speaker(move)].name, bid=texts.bid(bid, ctx), total=bid.quantity - gap
    )


def _sharpest(match: Played, cast: Cast, ctx: Context) -> str:
    own = [past for number, past in enumerate(match.rounds) if (number, len(past.bids)) not in match.stood_in]
    calls = [[not past.bid_holds for past in own if past.challenger == player.seat] for player in cast]
    best = max(cast, key=lambda player: (sum(calls[player.seat]), -len(calls[player.seat])))
    right = calls[best.seat]
    return ctx.say(CAUGHT, name=best.name, won=sum(right), tried=len(right)) if sum(right) > 1 else ""
