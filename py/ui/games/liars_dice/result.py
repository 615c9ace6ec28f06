"""The end of a match: the winner, the places, the moments worth telling, and the tasks."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.liars_dice.room import NewGame, Played, RoomView, Start
from engine.tasks import Dealt

from bots.liars_dice import Level, coach
from engine.liars_dice.table import NO_SEAT
from ui.core.effects import Go
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.liars_dice import cast as casts
from ui.games.liars_dice import pieces, record, seats, texts
from ui.games.liars_dice.cast import Cast, Player
from ui.games.liars_dice.flow import Show
from ui.kit import dice
from ui.kit.widgets import button, confetti, link
from ui.play import lobby
from ui.play.contract import Act, Scene
from ui.play.tasks import showing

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


def view(match: Played, scene: Scene[RoomView], solo: bool, ctx: Context) -> Child:
    room, people, tasks = scene.view.room, scene.people, scene.view.room.tasks
    cast = casts.of(match, scene, ctx)
    winner = next(player for player in cast if match.counts[player.seat])
    name, hosting = partial(people.display_name, ctx=ctx), lobby.is_host(room.seating, people)
    on_tv = scene.view.you in room.seating.members.displays
    lost = any(player.you for player in cast) and not winner.you
    short = (lambda who: match.owed.get(who, 0) - tasks.held_by(who)) if not tasks.undealt() else None
    on_show = showing.on_show(tasks, name, lambda holder: hosting or holder in people.here, ctx)
    return [
        None if lost else confetti(),
        h(
            ".liar-outcome",
            _triumph(match, winner, solo, ctx),
            placings(match, cast, () if on_tv else tasks.dealt, ctx, live=True, short=short),
            on_show or _moments(match, cast, ctx),
            people.slots.score,
            key="outcome",
            classes={"liar-on-camera": any(player.camera for player in cast)},
        ),
        None if on_tv else _again(match, scene, solo, ctx),
    ]


def placings(
    match: Played,
    cast: Cast,
    dealt: Sequence[Dealt],
    ctx: Context,
    *,
    live: bool = False,
    short: Callable[[str], int] | None = None,
) -> Node:
    """`short` gives how many tasks someone owes that no list can supply."""
    places = match.seen_from(NO_SEAT).places
    rows = []
    for player in sorted(cast, key=lambda player: places.get(player.seat, 0)):
        place = places.get(player.seat)
        camera = player.camera if place != 1 else None  # the winner's is in the heading
        head = h(
            ".dice-placing-head",
            camera or player.emblem,
            pieces.name(player, "b"),
            h("span", ctx.say(texts.PLACES[place] if place else STILL_IN)),
        )
        to_do = showing.to_do(dealt, player.id, short(player.id) if short else 0, ctx, live=live)
        rows.append(h("li.dice-placing", head, to_do, key=player.id, classes={"won": place == 1}))
    return h("ol.dice-placings", rows)


def _triumph(match: Played, winner: Player, solo: bool, ctx: Context) -> Node:
    left = ctx.say(LEFT, dice=ctx.say(texts.DICE, n=match.counts[winner.seat]))
    facts = [ctx.say(ROUNDS, n=len(match.rounds)), left]
    if solo:
        facts.insert(0, ctx.say(texts.LEVELS[Level(match.settings.level)]))
        if winner.you and (streak := record.load(ctx).streak) > 1:
            facts.append(ctx.say(STREAK, n=streak))
    alone = solo and winner.you
    headline = ctx.say(texts.WINS[not alone], name=winner.name)
    return h(
        ".dice-triumph",
        h(".liar-winner", None if alone else h(".liar-face", seats.portrait(winner, "glad")), dice.rosette()),
        h("h2", headline, style=pieces.letters(headline)),
        h("p.hint", " · ".join(facts)),
        data_result=True,
    )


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


def _again(match: Played, scene: Scene[RoomView], solo: bool, ctx: Context) -> Node:
    """The review takes the place and the focus of «Продолжить», so a late tap or Enter loses nothing."""
    room, people, label = scene.view.room, scene.people, ctx.say(texts.REVIEW)
    if solo:
        review = link(label, "/liar/review", data_action="review", data_next=True)
        return lobby.again(True, Act(Start()), Go("/liar", replace=True), review, ctx)
    reveal = showing.reveal_button(room.tasks, match.owed, partial(people.display_name, ctx=ctx), ctx)
    review = button(label, Show("review"), look="quiet", data_action="review", data_next=not reveal)
    rematch, new_game = (showing.minding(room.tasks, Act(action), ctx) for action in (Start(), NewGame()))
    hosting = lobby.is_host(room.seating, people)
    return lobby.again(hosting, rematch, new_game, h(".row", review, reveal), ctx, urgent=bool(reveal))
