"""The host's side of joining by six digits (net.finding.pairing): showing a code, and letting people in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from net.finding import pairing
from net.finding.pairing import Commit, Decision, HostOffer, Meeting, Queued, Reveal
from net.secure.crypto import Crypto, Offer
from net.table.roster import clean_name
from net.wire.limits import MAX_MEMBERS
from ui.core.effects import After, Announce, Cue, Effect, Notify, Sound
from ui.core.node import Child, Node, h
from ui.core.node import Message as AnyMessage
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.friends.effects import Heard, Post, Subscribe, WithCrypto
from ui.kit.widgets import button
from ui.table.shared import check_word, texts

SHOW = Text("Показать код из шести цифр", "Show a six-digit code")
HOW = Text(
    "На другом устройстве откройте «Игротеку», нажмите «Войти» и наберите этот код. Не закрывайте это окно.",
    "On the other device open Igroteka, press “Join” and type this code. Keep this window open.",
)
SAME_WORD = Text("{name}: на том экране то же слово?", "{name}: does their screen show this word?")
EXPIRED = Text(
    "Код больше не действует. Можно показать новый.", "The code has expired. You can show a new one."
)
OVERUSED = Text(
    "По коду стучались слишком часто, и он отменён. Покажите новый.",
    "The code was tried too often, and has been withdrawn. Show a new one.",
)

CLOSE = Subscribe("digits", ())

_LOOK_EVERY = 5.0


@dataclass(frozen=True)
class Request:
    """`via` is the relay that brought the guest's last letter. `tried`: it holds one of the tries."""

    name: str
    heard_at: float
    via: str | None
    tried: bool = False
    own: Offer | None = None
    guest_offer: str | None = None
    decision: Decision | None = None

    def is_waiting(self, ctx: Context) -> bool:
        return self.decision is None and ctx.now - max(self.heard_at, ctx.shown_at) < pairing.SILENCE


@dataclass(frozen=True)
class Code:
    """Once it is no longer `shown`, it only repeats its decisions for a while, in case one was lost.

    A `standing` one is on a big screen, where another takes its place when it runs out.
    """

    digits: str
    until: float
    shown: bool = True
    meeting: Meeting | None = None
    requests: Mapping[str, Request] = field(default_factory=dict)  # by commitment
    standing: bool = False


@dataclass(frozen=True)
class Knock:
    """A request whose word can be compared."""

    commitment: str
    name: str
    guest_offer: str
    host_offer: str


@dataclass(frozen=True)
class Show:
    standing: bool = False


@dataclass(frozen=True)
class Listening:
    digits: str
    meeting: Meeting


@dataclass(frozen=True)
class Look:
    digits: str


@dataclass(frozen=True)
class Offered:
    commitment: str
    own: Offer


@dataclass(frozen=True)
class LetIn:
    commitment: str
    link_code: str


@dataclass(frozen=True)
class Decided:
    decision: Decision


Message = Show | Listening | Look | Offered | LetIn | Decided


def update(code: Code | None, message: Message, ctx: Context) -> Step[Code | None]:
    if isinstance(message, Show):
        return _show(ctx, standing=message.standing)
    if code is None:
        return None, ()
    match message:
        case Listening(digits, meeting) if digits == code.digits:
            return replace(code, meeting=meeting), [Subscribe("digits", (meeting,))]
        case Look(digits) if digits == code.digits:
            looked, effects = _look(code, ctx)
            return looked, [*effects, After(_LOOK_EVERY, message)]
        case Offered(commitment, own) if request := code.requests.get(commitment):
            return _answer(code, commitment, replace(request, own=own))
        case LetIn(commitment, link_code):
            return code, _grant(code.requests.get(commitment), link_code)
        case Decided(decision):
            code, telling = _decide(code, decision)
            return _hand_out_tries(code, ctx, *telling)
    return code, ()


def hear(code: Code, heard: Heard, ctx: Context) -> Step[Code | None]:
    """A guest repeats itself until it has a decision, so every letter gets the latest answer again."""
    match heard.letter:
        case Commit(commitment) if request := code.requests.get(commitment):
            return _answer(code, commitment, replace(request, heard_at=ctx.now, via=heard.via))
        case Commit(commitment, name) if code.shown and len(_queue(code)) < MAX_MEMBERS:
            request = Request(clean_name(name), ctx.now, heard.via)
            code, offering = _hand_out_tries(_with(code, commitment, request), ctx)
            return (code, offering) if code.requests[commitment].tried else _answer(code, commitment, request)
        case Reveal(offer) if (request := code.requests.get(pairing.commitment(offer))) and request.own:
            revealed = replace(request, heard_at=ctx.now, via=heard.via, guest_offer=offer)
            code, effects = _answer(code, pairing.commitment(offer), revealed)
            news = [Sound(Cue.BELL), Announce(ctx.say(texts.WANTS_IN, name=request.name))]
            return code, effects if request.guest_offer or request.decision else [*effects, *news]
    return code, ()


def withdraw(code: Code | None, ctx: Context) -> Step[Code | None]:
    """Whoever is still waiting is told no."""
    if code is None or not code.requests:
        return None, [CLOSE] if code else ()
    effects: list[Effect] = []
    for commitment in code.requests:
        code, telling = _decide(code, Decision(commitment, None))
        effects += telling
    return replace(code, shown=False, until=ctx.now + pairing.PATIENCE) if code.shown else code, effects


def view(code: Code | None, link_code: str, ctx: Context) -> Child:
    if code is None:
        return button(ctx.say(SHOW), Show(), look="quiet", sign="tv", data_action="show-digits")
    requests = [question(knock, link_code, ctx) for knock in knocks(code, ctx)]
    return h(".stack", written(code), requests or h("p.hint", ctx.say(HOW)), key="digits")


def written(code: Code) -> Node:
    return h("p.join-digits", f"{code.digits[:3]} {code.digits[3:]}", data_digits=code.digits, role="status")


def knocks(code: Code, ctx: Context) -> tuple[Knock, ...]:
    return tuple(
        Knock(commitment, each.name, each.guest_offer, each.own.public)
        for commitment, each in code.requests.items()
        if each.is_waiting(ctx) and each.own and each.guest_offer
    )


def _show(ctx: Context, *, standing: bool) -> Step[Code | None]:
    digits = pairing.new_digits(ctx.rng)

    async def listen(crypto: Crypto) -> Listening:
        return Listening(digits, await pairing.meeting(crypto, digits, hosting=True))

    code = Code(digits, ctx.now + pairing.LIFETIME, standing=standing)
    return code, [WithCrypto(listen), After(_LOOK_EVERY, Look(digits))]


def _look(code: Code, ctx: Context) -> Step[Code | None]:
    if not code.shown:
        return (code, ()) if ctx.now < code.until else (None, [CLOSE])
    tries = _tries(code)
    overused = len(tries) >= pairing.MAX_TRIES and not any(each.is_waiting(ctx) for each in tries)
    if code.standing:
        if overused or (ctx.now >= code.until and not any(each.is_waiting(ctx) for each in tries)):
            return _show(ctx, standing=True)
    elif overused or ctx.now >= code.until:
        withdrawn, effects = withdraw(code, ctx)
        return withdrawn, [*effects, Notify(ctx.say(OVERUSED if overused else EXPIRED))]
    kept = {key: each for key, each in code.requests.items() if each.tried or each.is_waiting(ctx)}
    return replace(code, requests=kept), ()


def _tries(code: Code) -> list[Request]:
    return [
        each for each in code.requests.values() if each.tried and not (each.decision and each.decision.sealed)
    ]


def _queue(code: Code) -> list[str]:
    return [commitment for commitment, each in code.requests.items() if not (each.tried or each.decision)]


def _hand_out_tries(code: Code, ctx: Context, *first: Effect) -> Step[Code]:
    effects = list(first)
    waiting = [commitment for commitment in _queue(code) if code.requests[commitment].is_waiting(ctx)]
    for commitment in waiting[: pairing.MAX_TRIES - len(_tries(code))]:
        code = _with(code, commitment, replace(code.requests[commitment], tried=True))
        effects.append(WithCrypto(partial(_offer, commitment)))
    return code, effects


async def _offer(commitment: str, crypto: Crypto) -> Offered:
    return Offered(commitment, await crypto.offer())


def _decide(code: Code, decision: Decision) -> Step[Code]:
    """The first decision stands. Nobody is asking for it just now, so it goes by other relays too."""
    request = code.requests.get(decision.commitment)
    if request is None or request.decision:
        return code, ()
    code, posts = _answer(code, decision.commitment, replace(request, decision=decision))
    return code, [*posts, *(replace(post, via=None) for post in posts)]


def _answer(code: Code, commitment: str, request: Request) -> tuple[Code, Sequence[Post]]:
    offer = HostOffer(commitment, request.own.public) if request.own else Queued(commitment)
    posts = [Post("digits", code.meeting, request.decision or offer, request.via)] if code.meeting else []
    return _with(code, commitment, request), posts


def _with(code: Code, commitment: str, request: Request) -> Code:
    return replace(code, requests={**code.requests, commitment: request})


def _grant(request: Request | None, link_code: str) -> list[Effect]:
    if request is None or request.own is None or request.guest_offer is None:
        return []
    own, guest_offer = request.own, request.guest_offer

    async def seal(_crypto: Crypto) -> Decided:
        return Decided(await pairing.grant(own, guest_offer, link_code))

    return [WithCrypto(seal)]


def question(
    knock: Knock, link_code: str, ctx: Context, send: Callable[[LetIn | Decided], AnyMessage] = lambda it: it
) -> Node:
    commitment = knock.commitment
    return h(
        ".join-request",
        h("p", ctx.say(SAME_WORD, name=knock.name)),
        check_word.view(knock.guest_offer, knock.host_offer, ctx),
        h(
            ".row",
            button(
                ctx.say(texts.DECLINE),
                send(Decided(Decision(commitment, None))),
                look="quiet",
                data_action="refuse-digits",
            ),
            button(
                ctx.say(texts.LET_IN),
                send(LetIn(commitment, link_code)),
                look="primary",
                data_action="accept-digits",
                data_next=False,
            ),
        ),
        key=commitment,
    )
