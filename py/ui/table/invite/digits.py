"""The host's side of joining by six digits (net.finding.pairing): showing a code, and letting people in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import assert_never

from net.finding import pairing
from net.finding.pairing import Commit, Decision, HostOffer, Meeting, Reveal
from net.secure.crypto import Crypto, Offer
from net.table.roster import clean_name
from ui.core.effects import After, Announce, Cue, Effect, Notify, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.friends.effects import Post, Subscribe, WithCrypto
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


@dataclass(frozen=True)
class Request:
    name: str
    own: Offer | None = None
    guest_offer: str | None = None
    decision: Decision | None = None


@dataclass(frozen=True)
class Code:
    digits: str
    meeting: Meeting | None = None
    requests: Mapping[str, Request] = field(default_factory=dict)  # by commitment


@dataclass(frozen=True)
class Show:
    pass


@dataclass(frozen=True)
class Listening:
    digits: str
    meeting: Meeting


@dataclass(frozen=True)
class Expired:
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


Message = Show | Listening | Expired | Offered | LetIn | Decided


def update(code: Code | None, message: Message, ctx: Context) -> Step[Code | None]:
    if isinstance(message, Show):
        return _show(pairing.new_digits(ctx.rng))
    if code is None:
        return None, ()
    match message:
        case Listening(digits, meeting):
            return (
                (replace(code, meeting=meeting), [Subscribe("digits", (meeting,))])
                if digits == code.digits
                else (code, ())
            )
        case Expired(digits):
            return (None, [CLOSE, Notify(ctx.say(EXPIRED))]) if digits == code.digits else (code, ())
        case Offered(commitment, own):
            request = code.requests.get(commitment)
            return _answer(code, commitment, replace(request, own=own)) if request else (code, ())
        case LetIn(commitment, link_code):
            return code, _grant(code.requests.get(commitment), link_code)
        case Decided(decision):
            request = code.requests.get(decision.commitment)
            return (
                _answer(code, decision.commitment, replace(request, decision=decision))
                if request
                else (code, ())
            )
        case _:
            assert_never(message)


def hear(code: Code, letter: object, ctx: Context) -> Step[Code | None]:
    """A guest repeats itself until it is answered, so every letter gets the latest answer again."""
    match letter:
        case Commit(commitment) if commitment in code.requests:
            return _answer(code, commitment, code.requests[commitment])
        case Commit() if len(code.requests) >= pairing.MAX_REQUESTS:
            return None, [CLOSE, Notify(ctx.say(OVERUSED))]
        case Commit(commitment, name):

            async def offer(crypto: Crypto) -> Offered:
                return Offered(commitment, await crypto.offer())

            return replace(code, requests={**code.requests, commitment: Request(clean_name(name))}), [
                WithCrypto(offer)
            ]
        case Reveal(offer_text) if (
            request := code.requests.get(pairing.commitment(offer_text))
        ) and request.own:
            changed, effects = _answer(
                code, pairing.commitment(offer_text), replace(request, guest_offer=offer_text)
            )
            news = [Sound(Cue.TURN), Announce(ctx.say(texts.WANTS_IN, name=request.name))]
            return changed, effects if request.guest_offer else [*effects, *news]
    return code, ()


def view(code: Code | None, link_code: str, ctx: Context) -> Child:
    if code is None:
        return button(ctx.say(SHOW), Show(), look="quiet", sign="tv", data_action="show-digits")
    requests = [
        _request(commitment, request, link_code, ctx) for commitment, request in code.requests.items()
    ]
    digits = h(
        "p.join-digits", f"{code.digits[:3]} {code.digits[3:]}", data_digits=code.digits, role="status"
    )
    return h(".stack", digits, requests if any(requests) else h("p.hint", ctx.say(HOW)), key="digits")


def _show(digits: str) -> Step[Code | None]:
    async def listen(crypto: Crypto) -> Listening:
        return Listening(digits, await pairing.meeting(crypto, digits, hosting=True))

    return Code(digits), [WithCrypto(listen), After(pairing.LIFETIME, Expired(digits))]


def _answer(code: Code, commitment: str, request: Request) -> Step[Code | None]:
    letter = request.decision or (HostOffer(commitment, request.own.public) if request.own else None)
    posts = [Post("digits", code.meeting, letter)] if code.meeting and letter else []
    return replace(code, requests={**code.requests, commitment: request}), posts


def _grant(request: Request | None, link_code: str) -> list[Effect]:
    if request is None or request.own is None or request.guest_offer is None:
        return []
    own, guest_offer = request.own, request.guest_offer

    async def seal(_crypto: Crypto) -> Decided:
        return Decided(await pairing.grant(own, guest_offer, link_code))

    return [WithCrypto(seal)]


def _request(commitment: str, request: Request, link_code: str, ctx: Context) -> Node | None:
    if request.decision or request.own is None or request.guest_offer is None:
        return None
    return h(
        ".join-request",
        h("p", ctx.say(SAME_WORD, name=request.name)),
        check_word.view(request.guest_offer, request.own.public, ctx),
        h(
            ".row",
            button(
                ctx.say(texts.DECLINE),
                Decided(Decision(commitment, None)),
                look="quiet",
                data_action="refuse-digits",
            ),
            button(
                ctx.say(texts.LET_IN),
                LetIn(commitment, link_code),
                look="primary",
                data_action="accept-digits",
                data_next=False,
            ),
        ),
        key=commitment,
    )
