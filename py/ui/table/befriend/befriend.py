"""Two members of a table become friends: one asks, and the other agrees.

Request, Consent, Done. The asker adds the friend on Consent, and the other on Done. Until then each has a
saved wish. Whoever has one asks again after any reload or absence, and consents without being asked twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from net.finding import friends
from net.finding.friends import MAX_FRIENDS, Consent, Friend, Request
from net.secure.crypto import Crypto, Offer, PublicKey
from net.table.events import Asked, Event
from net.table.roster import Member
from ui.core.effects import After, Ask, Effect, Erase, Notify, Save, Tell
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.friends import book
from ui.friends.effects import WithCrypto
from ui.table.befriend import saves
from ui.table.shared.info import Channel, TableInfo

ASKED = Text("Ждём ответа: {name}", "Waiting for {name} to answer")
WANTS_IN_GAME = Text(
    "{name} предлагает дружить. Ответить можно в меню стола.",
    "{name} wants to be friends. You can answer in the table's menu.",
)
NOT_SAVED = Text(
    "{name} у вас в друзьях, только пока открыта страница: браузер не даёт сохранять.",
    "{name} is your friend only while this page stays open: the browser will not save.",
)
ADDED = Text("{name} теперь у вас в друзьях", "{name} is now your friend")
FULL = Text("Друзей уже {n}. Сначала удалите кого-нибудь.", "You have {n} friends already. Remove one first.")

_ASK_AGAIN_AFTER = 30.0
_PUT_OFF_FOR = 30.0
_SWITCH_ON = Tell(book.REACHABLE.key, book.SetReachable(True))


@dataclass(frozen=True)
class Done:
    """The consent with this offer has arrived."""

    offer: PublicKey


@dataclass(frozen=True)
class NotNow:
    """Stops the asking again. The asker is shown nothing."""


@dataclass(frozen=True)
class Note:
    """The host passes it on, and fills in `sender`."""

    body: Request | Consent | Done | NotNow
    sender: str = ""


NOTES = Channel[Note]("befriend", Note)


@dataclass(frozen=True)
class Befriending:
    offers: Mapping[str, Offer] = field(default_factory=dict)  # ours, by the member whom we asked
    waiting: frozenset[str] = frozenset()
    requests: Mapping[str, Request] = field(default_factory=dict)
    granted: frozenset[Request] = frozenset()  # a second consent would bring a second secret
    put_off: frozenset[str] = frozenset()  # their next request waits unseen, so that they cannot pester us
    given: Mapping[str, str] = field(
        default_factory=dict
    )  # secrets that await Done, by their consent's offer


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
    """`asked` is false if the consent is our own, and has yet to be sent."""

    who: str
    secret: str
    consent: Consent
    asked: bool


@dataclass(frozen=True)
class Settled:
    """The offer to be reachable has been answered."""

    agree: bool


Message = Propose | Offered | Unanswered | Reply | HearAgain | Agreed | Settled


def update(model: Befriending, message: Message, info: TableInfo, ctx: Context) -> Step[Befriending]:
    if isinstance(message, Settled):
        return model, [Erase(saves.OFFER_DUE), *([_SWITCH_ON] if message.agree else [])]
    who = message.who
    member = info.roster.find(who)
    if member is None:
        return model, ()
    wish = saves.Wish(info.table, member.device)
    match message:
        case Propose() | Reply(agree=True) if not book.has_room_for(member.device, ctx):
            return model, [Notify(ctx.say(FULL, n=MAX_FRIENDS))]
        case Propose() | Reply(agree=True) if who in model.requests:
            model, granting = _grant(model, who, model.requests[who], ctx)
            return model, [saves.put(wish, True, ctx), *granting]
        case Propose() if who not in model.waiting:
            model = replace(model, waiting=model.waiting | {who}, put_off=model.put_off - {who})
            asking = [Notify(ctx.say(ASKED, name=member.label)), After(_ASK_AGAIN_AFTER, Unanswered(who))]
            return model, [saves.put(wish, True, ctx), _offer(who), *asking]
        case Offered(_, offer):
            model = replace(model, offers={**model.offers, who: offer})
            return model, [NOTES.ask(Note(Request(offer.public)), to=who)]
        case Unanswered():
            return replace(model, waiting=model.waiting - {who}), ()
        case Reply(agree=False):
            model = replace(_answered(model, who), put_off=model.put_off | {who})
            return model, [NOTES.ask(Note(NotNow()), to=who), After(_PUT_OFF_FOR, HearAgain(who))]
        case HearAgain():
            return replace(model, put_off=model.put_off - {who}), ()
        case Agreed(_, secret, consent, asked=False):
            given = {**model.given, consent.offer: secret}
            return replace(model, given=given), [NOTES.ask(Note(consent), to=who)]
        case Agreed(_, secret, consent):
            model, adding = _add(
                model, Friend(member.device, member.label, secret, asked=True), who, info, ctx
            )
            return model, [NOTES.ask(Note(Done(consent.offer)), to=who), *adding]
    return model, ()


def observe(
    model: Befriending, before: TableInfo | None, info: TableInfo, events: Sequence[Event], ctx: Context
) -> Step[Befriending]:
    met = info.arrivals(before if before and before.connected else None) if info.connected else []
    effects = [_offer(member.id) for member in met if saves.has(saves.Wish(info.table, member.device), ctx)]
    for event in events:
        if (asked := NOTES.asked(event)) and isinstance(event, Asked) and event.side.to:
            effects.append(NOTES.announce(replace(asked[1], sender=asked[0]), to=event.side.to))
        note = NOTES.heard(event)
        if note and note.sender != info.me and (member := info.roster.find(note.sender)):
            model, more = _hear(model, note, member, info, ctx)
            effects += more
    return model, effects


def _hear(model: Befriending, note: Note, member: Member, info: TableInfo, ctx: Context) -> Step[Befriending]:
    who, wish = member.id, saves.Wish(info.table, member.device)
    match note.body:
        case Request() as request if request in model.granted:
            pass
        case Request() if who in model.offers and info.me > who:
            # Both have asked. Only one may answer, or they would end up with two different secrets.
            return model, [NOTES.ask(Note(Request(model.offers[who].public)), to=who)]
        case Request() as request if (
            who in model.offers or saves.has(wish, ctx) or book.has(member.device, ctx)
        ):
            return _grant(model, who, request, ctx)
        case Request() as request:
            news = info.in_game and who not in model.requests and who not in model.put_off
            notices = [Notify(ctx.say(WANTS_IN_GAME, name=member.label))] if news else []
            return replace(model, requests={**model.requests, who: request}), notices
        case Consent() as consent if who in model.offers:
            return model, [_open(who, consent, model.offers[who])]
        case Done(offer) if offer in model.given:
            return _add(
                model, Friend(member.device, member.label, model.given[offer], asked=False), who, info, ctx
            )
        case NotNow():
            return model, [saves.put(wish, False, ctx)]
    return model, ()


def _add(model: Befriending, friend: Friend, who: str, info: TableInfo, ctx: Context) -> Step[Befriending]:
    offers = {other: offer for other, offer in model.offers.items() if other != who}
    model = replace(_answered(model, who), offers=offers, waiting=model.waiting - {who})
    is_new = not book.has(friend.device, ctx)
    welcome, unsaved = _welcome(friend, info, ctx), Notify(ctx.say(NOT_SAVED, name=friend.name))
    offer_later = info.in_game and is_new and not book.is_reachable(ctx)
    return model, [
        *([Save(saves.OFFER_DUE, True)] if offer_later else []),
        saves.put(saves.Wish(info.table, friend.device), False, ctx),
        *book.add(friend, ctx, (lambda written: welcome if written else unsaved) if is_new else None),
    ]


def _answered(model: Befriending, who: str) -> Befriending:
    return replace(model, requests={other: each for other, each in model.requests.items() if other != who})


def _welcome(friend: Friend, info: TableInfo, ctx: Context) -> Notify | Ask:
    news = ctx.say(ADDED, name=friend.name)
    if book.is_reachable(ctx) or book.friends(ctx) or info.in_game:
        return Notify(news)
    return Ask(news, ctx.say(book.BE_REACHABLE), _SWITCH_ON, ctx.say(book.REACHABLE_HINT))


def _offer(who: str) -> Effect:
    async def work(crypto: Crypto) -> Offered:
        return Offered(who, await crypto.offer())

    return WithCrypto(work)


def _grant(model: Befriending, who: str, request: Request, ctx: Context) -> Step[Befriending]:
    secret = ctx.rng.randbytes(16).hex()

    async def work(crypto: Crypto) -> Agreed:
        return Agreed(who, secret, await friends.consent(crypto, request, secret), asked=False)

    # Our own request, if any, is withdrawn: a consent to it would bring a second secret.
    offers = {other: offer for other, offer in model.offers.items() if other != who}
    model = replace(_answered(model, who), offers=offers, granted=model.granted | {request})
    return model, [WithCrypto(work)]


def _open(who: str, consent: Consent, offer: Offer) -> Effect:
    async def work(_crypto: Crypto) -> Agreed:
        return Agreed(who, await friends.secret_of(consent, offer), consent, asked=True)

    return WithCrypto(work)
