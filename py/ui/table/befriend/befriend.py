"""Two members of a table become friends: one asks, and the other agrees."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from net import friends
from net.events import Asked, Event
from net.friends import MAX_FRIENDS, Consent, Friend, Request
from net.roster import Member
from net.secure.crypto import Crypto, Offer
from ui.core.effects import After, Ask, Effect, Notify, Tell
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.friends import book
from ui.friends.effects import WithCrypto
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_button
from ui.table.shared.info import Channel, TableInfo

ADD = Text("Добавить в друзья: {name}", "Add as a friend: {name}")
ASKED = Text("Ждём ответа: {name}", "Waiting for {name} to answer")
ALREADY = Text("{name} у вас в друзьях", "{name} is your friend")
WANTS = Text("{name} предлагает дружить", "{name} wants to be friends")
WANTS_IN_GAME = Text(
    "{name} предлагает дружить. Ответить можно в меню стола.",
    "{name} wants to be friends. You can answer in the table's menu.",
)
AGREE = Text("Дружить", "Accept")
ADDED = Text("{name} теперь у вас в друзьях", "{name} is now your friend")
FULL = Text("Друзей уже {n}. Сначала удалите кого-нибудь.", "You have {n} friends already. Remove one first.")

_ASK_AGAIN_AFTER = 30.0
_PUT_OFF_FOR = 30.0


@dataclass(frozen=True)
class Note:
    """The host passes it on, and fills in `sender`."""

    body: Request | Consent
    sender: str = ""


NOTES = Channel[Note]("befriend", Note)


@dataclass(frozen=True)
class Befriending:
    offers: Mapping[str, Offer] = field(default_factory=dict)  # ours, by the member whom we asked
    waiting: frozenset[str] = frozenset()
    requests: Mapping[str, Request] = field(default_factory=dict)
    granted: frozenset[Request] = frozenset()  # a second consent would bring a second secret
    put_off: frozenset[str] = frozenset()  # their next request waits unseen, so that they cannot pester us


@dataclass(frozen=True)
class Propose:
    who: str


@dataclass(frozen=True)
class Offered:
    who: str
    offer: Offer


@dataclass(frozen=True)
class Unanswered:
    who: str


@dataclass(frozen=True)
class Reply:
    who: str
    agree: bool


@dataclass(frozen=True)
class HearAgain:
    who: str


@dataclass(frozen=True)
class Agreed:
    """With `consent`, we are the one who was asked, and it has yet to be sent."""

    who: str
    secret: str
    consent: Consent | None = None


Message = Propose | Offered | Unanswered | Reply | HearAgain | Agreed


def update(model: Befriending, message: Message, info: TableInfo, ctx: Context) -> Step[Befriending]:
    who = message.who
    member = info.roster.find(who)
    if member is None:
        return model, ()
    match message:
        case Propose() | Reply(agree=True) if not book.has_room_for(member.device, ctx):
            return model, [Notify(ctx.say(FULL, n=MAX_FRIENDS))]
        case Propose() | Reply(agree=True) if who in model.requests:
            return _grant(model, who, model.requests[who], ctx)
        case Propose() if who not in model.waiting:
            model = replace(model, waiting=model.waiting | {who}, put_off=model.put_off - {who})
            asking = [Notify(ctx.say(ASKED, name=member.label)), After(_ASK_AGAIN_AFTER, Unanswered(who))]
            return model, [_offer(who), *asking]
        case Offered(_, offer):
            model = replace(model, offers={**model.offers, who: offer})
            return model, [NOTES.ask(Note(Request(offer.public)), to=who)]
        case Unanswered():
            return replace(model, waiting=model.waiting - {who}), ()
        case Reply(agree=False):
            model = replace(_answered(model, who), put_off=model.put_off | {who})
            return model, [After(_PUT_OFF_FOR, HearAgain(who))]
        case HearAgain():
            return replace(model, put_off=model.put_off - {who}), ()
        case Agreed(_, secret, consent):
            offers = {other: offer for other, offer in model.offers.items() if other != who}
            model = replace(_answered(model, who), offers=offers, waiting=model.waiting - {who})
            sending = [NOTES.ask(Note(consent), to=who)] if consent else []
            friend = Friend(member.device, member.label, secret, asked=consent is None)
            return model, [*sending, *book.add(friend, ctx), _welcome(friend, info, ctx)]
    return model, ()


def observe(model: Befriending, info: TableInfo, events: Sequence[Event], ctx: Context) -> Step[Befriending]:
    effects: list[Effect] = []
    for event in events:
        if (asked := NOTES.asked(event)) and isinstance(event, Asked) and event.side.to:
            effects.append(NOTES.announce(replace(asked[1], sender=asked[0]), to=event.side.to))
        match NOTES.heard(event):
            case Note(Request() as request) if request in model.granted:
                pass
            case Note(Request() as request, who) if who in model.offers:
                # Both have asked. Only one may answer, or they would end up with two different secrets.
                if info.me < who:
                    model, granting = _grant(model, who, request, ctx)
                    effects += granting
                else:
                    effects.append(NOTES.ask(Note(Request(model.offers[who].public)), to=who))
            case Note(Request() as request, who) if who != info.me:
                if info.in_game and who not in model.requests and who not in model.put_off:
                    effects.append(Notify(ctx.say(WANTS_IN_GAME, name=info.label(who))))
                model = replace(model, requests={**model.requests, who: request})
            case Note(Consent() as consent, who) if who in model.offers:
                effects.append(_open(who, consent, model.offers[who]))
    return model, effects


def control(model: Befriending, member: Member, ctx: Context) -> Child:
    """For a member's row in the table's menu."""
    name = member.label
    if any(friend.device == member.device for friend in book.friends(ctx)):
        label = ctx.say(ALREADY, name=name)
        return h("span.tool.friend-sign", icon("friend"), role="img", aria_label=label, title=label)
    if member.display or not member.present:
        return None
    waiting = member.id in model.waiting
    return icon_button(
        "clock" if waiting else "add-friend",
        ctx.say(ASKED if waiting else ADD, name=name),
        Propose(member.id),
        aria_disabled=waiting,
        data_action="befriend",
    )


def request(model: Befriending, info: TableInfo, ctx: Context) -> Node | None:
    askers = model.requests.keys() - model.put_off
    member = next((member for member in info.others if member.id in askers), None)
    if member is None:
        return None
    return h(
        ".table-banner.on-paper",
        h("p", icon("add-friend"), h("b", ctx.say(WANTS, name=member.label))),
        h(
            ".row",
            button(ctx.say(common.NOT_NOW), Reply(member.id, agree=False), look="quiet"),
            button(ctx.say(AGREE), Reply(member.id, agree=True), data_action="agree"),
        ),
        key=("friend", member.id),
    )


def _answered(model: Befriending, who: str) -> Befriending:
    return replace(model, requests={other: each for other, each in model.requests.items() if other != who})


def _welcome(friend: Friend, info: TableInfo, ctx: Context) -> Effect:
    news = ctx.say(ADDED, name=friend.name)
    if book.is_reachable(ctx) or book.friends(ctx) or info.in_game:
        return Notify(news)
    switch_on = Tell(book.REACHABLE.key, book.SetReachable(True))
    return Ask(news, ctx.say(book.BE_REACHABLE), switch_on, ctx.say(book.REACHABLE_HINT))


def _offer(who: str) -> Effect:
    async def work(crypto: Crypto) -> Offered:
        return Offered(who, await crypto.offer())

    return WithCrypto(work)


def _grant(model: Befriending, who: str, request: Request, ctx: Context) -> Step[Befriending]:
    secret = ctx.rng.randbytes(16).hex()

    async def work(crypto: Crypto) -> Agreed:
        return Agreed(who, secret, await friends.consent(crypto, request, secret))

    return replace(_answered(model, who), granted=model.granted | {request}), [WithCrypto(work)]


def _open(who: str, consent: Consent, offer: Offer) -> Effect:
    async def work(_crypto: Crypto) -> Agreed:
        return Agreed(who, await friends.secret_of(consent, offer))

    return WithCrypto(work)
