"""«Быть на связи»: a background screen that waits for friends' invitations, and shows them over any other."""

from dataclasses import dataclass, field, replace

from base.errors import Malformed
from net.finding import invitation
from net.finding.friends import Call, Friend, Receipt, Verdict
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import After, Ask, Cue, Effect, Erase, Go, Save, Sound
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.friends import book
from ui.friends.effects import Heard, Online, Post, Subscribe
from ui.kit import common
from ui.kit.widgets import button

INVITES = Text("{name} зовёт вас за стол", "{name} invites you to a table")
LEAVE_GAME = Text("Отложить партию?", "Put this game aside?")
LEAVE_TABLE = Text("Уйти из-за этого стола?", "Leave this table?")
SEAT_IS_KEPT = Text(
    "Место останется за вами, но остальным, возможно, придётся вас ждать.",
    "You keep your seat, but the others may have to wait for you.",
)
OFFLINE = Text(
    "Нет связи с ретрансляторами: приглашения не дойдут.",
    "No relay is responding: invitations will not arrive.",
)

_SHOWN_FOR = 600.0
_CALLS_REMEMBERED = 200


@dataclass(frozen=True)
class Ring:
    friend: Friend
    call: Call
    via: str | None = field(default=None, compare=False)  # the relay that brought it


@dataclass(frozen=True)
class Incoming:
    rings: tuple[Ring, ...] = ()  # one for each friend at most
    known: tuple[str, ...] = ()  # a call is repeated until its receipt arrives
    offline: bool = False


@dataclass(frozen=True)
class Accepting:
    ring: Ring


@dataclass(frozen=True)
class Answer:
    ring: Ring
    join: bool


@dataclass(frozen=True)
class Expired:
    ring: Ring


Message = book.Refresh | book.SetReachable | Heard | Online | Accepting | Answer | Expired


def start(_path: str, ctx: Context) -> Step[Incoming]:
    return _watch(Incoming(), book.is_reachable(ctx), ctx)


def update(bell: Incoming, message: Message, ctx: Context) -> Step[Incoming]:
    match message:
        case book.SetReachable(on):
            return _watch(bell, on, ctx, Save(book.REACHABLE, True) if on else Erase(book.REACHABLE))
        case Heard(Friend() as friend, Call() as call) if book.is_reachable(ctx) and friend in book.friends(
            ctx
        ):
            return _ring(bell, Ring(friend, call, message.via), ctx)
        case book.Refresh() | Heard(_, Call()):  # another tab may have changed the saves
            return _watch(bell, book.is_reachable(ctx), ctx)
        case Online(online):
            return replace(bell, offline=not online), ()
        case Accepting(ring):
            question = _before_leaving(ring, ctx)
            return (bell, [question]) if question else update(bell, Answer(ring, join=True), ctx)
        case Answer(ring, join):
            receipt = _receipt(ring, "accepted" if join else "declined")
            return _without(bell, ring), [*receipt, Go(f"/table/{ring.call.code}")] if join else receipt
        case Expired(ring):
            return _without(bell, ring), ()
    return bell, ()


def view(bell: Incoming, ctx: Context) -> Node:
    return h(
        ".doorbell",
        [_card(ring, ctx) for ring in bell.rings[-1:]],
        h("p.doorbell-offline.on-paper", ctx.say(OFFLINE)) if bell.offline else None,
        role="alert",
    )


def _watch(bell: Incoming, on: bool, ctx: Context, *first: Effect) -> Step[Incoming]:
    friends = book.friends(ctx) if on else ()
    rings = tuple(ring for ring in bell.rings if ring.friend in friends)
    bell = replace(bell, rings=rings, offline=bell.offline and bool(friends))
    return bell, [*first, Subscribe("waiting", friends)]


def _ring(bell: Incoming, ring: Ring, ctx: Context) -> Step[Incoming]:
    call = ring.call
    if not (call.is_fresh(ctx.unix_time) and _is_link(call.code)):
        return bell, ()
    receipt = _receipt(ring, "arrived")
    if call.id in bell.known:
        return bell, receipt if ring in bell.rings else []
    rings = (*(other for other in bell.rings if other.friend != ring.friend), ring)
    bell = replace(bell, rings=rings, known=(*bell.known, call.id)[-_CALLS_REMEMBERED:])
    return bell, [*receipt, Sound(Cue.BELL), After(_SHOWN_FOR, Expired(ring))]


def _receipt(ring: Ring, verdict: Verdict) -> list[Effect]:
    """By the relay that brought the call, and by others in case that one has run out."""
    return [Post("waiting", ring.friend, Receipt(ring.call.id, verdict), via) for via in (ring.via, None)]


def _before_leaving(ring: Ring, ctx: Context) -> Ask | None:
    """A screen keeps a bookmark for just as long as its game or its seat lasts."""
    route, bookmarks = ctx.route, (ctx.load(BOOKMARKS) or {}).values()
    if ring.call.code in route or not route.lower().startswith(tuple(bookmarks)):
        return None
    if route.startswith("/table"):
        question, detail = LEAVE_TABLE, ctx.say(SEAT_IS_KEPT)
    else:
        question, detail = LEAVE_GAME, common.about_leaving_a_game(ctx)
    return Ask(ctx.say(question), ctx.say(common.JOIN_TABLE), Answer(ring, join=True), detail)


def _is_link(code: str) -> bool:
    try:
        invitation.parse(code)
    except Malformed:
        return False
    return True


def _without(bell: Incoming, ring: Ring) -> Incoming:
    return replace(bell, rings=tuple(other for other in bell.rings if other != ring))


def _card(ring: Ring, ctx: Context) -> Node:
    return h(
        ".doorbell-card.panel.on-paper",
        h("p", ctx.say(INVITES, name=ring.friend.name)),
        h(
            ".row",
            button(ctx.say(common.NOT_NOW), Answer(ring, join=False), look="quiet", data_action="not-now"),
            button(
                ctx.say(common.JOIN_TABLE),
                Accepting(ring),
                look="primary",
                data_action="come",
                data_next=False,
            ),
        ),
        key=ring.call.id,
    )


SCREEN = Screen[Incoming](
    common.BOX, start, update, view, close=lambda _bell, _ctx: [Subscribe("waiting", ())]
)
