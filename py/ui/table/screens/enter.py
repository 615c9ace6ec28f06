"""`/join`: getting to a table without following a link, by pasting one or by typing the host's six digits."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from base.errors import Malformed
from net.finding import invitation as invitations
from net.finding import pairing
from net.finding.invitation import Invitation
from net.finding.pairing import Decision, HostOffer, Queued
from net.secure.crypto import Crypto
from net.table.roster import clean_name
from ui.core.effects import After, Go
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.friends.effects import Heard, Online, Subscribe, WithCrypto
from ui.kit import common
from ui.kit.widgets import alert, button, page, switch, text_field
from ui.table.invite import asking
from ui.table.invite.asking import Attempt
from ui.table.screens import fields, join, notices
from ui.table.screens.model import route_of
from ui.table.shared import check_word, texts

TITLE = Text("Войти за стол", "Join a table")
FIELD = Text("Ссылка или код из шести цифр", "A link, or a six-digit code")
FIELD_HINT = Text(
    "Код покажет хозяин стола: он в окне «Позвать».", "The host can show a code: it is under “Invite”."
)
NEITHER = Text(
    "Нужна ссылка-приглашение целиком или шесть цифр.", "That needs a whole invitation link, or six digits."
)
LOOKING = Text("Ищем стол…", "Looking for the table…")
COMPARE = Text(
    "У хозяина стола должно появиться то же слово. Назовите его и ждите, пока вас пустят.",
    "The host should see this same word. Say it to them, and wait to be let in.",
)
NO_ANSWER = Text(
    "По этому коду никто не отвечает. Проверьте цифры: код действует, только пока хозяин его показывает.",
    "Nobody answers to this code. Check the digits: a code works only while the host is showing it.",
)
QUEUED = Text("Стол найден. Ждём своей очереди…", "Found the table. Waiting for your turn…")
HOST_GONE = Text(
    "Код верный, но хозяин стола перестал отвечать. Попросите его показать код ещё раз.",
    "The code was right, but the host has stopped answering. Ask them to show a code again.",
)
OFFLINE = Text("Нет связи с ретрансляторами.", "No relay is responding.")
DECLINED = Text("Хозяин стола вас не пустил.", "The host did not let you in.")

_LOOK_EVERY = 1.0
_IN_A_LINK = re.compile(r"(?:table(?:/|%2f)|^)([a-z2-7]{56,})", re.IGNORECASE)
_CLOSE = Subscribe("digits", ())


@dataclass(frozen=True)
class Form:
    """`serial` rises with each try, and tells its answers from those of one that was given up."""

    name: str
    typed: str = ""
    display: bool = False
    problem: str = ""
    name_problem: str = ""
    trying: bool = False
    serial: int = 0
    attempt: Attempt | None = None


@dataclass(frozen=True)
class Change:
    form: Form


@dataclass(frozen=True)
class Submit:
    pass


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class Ready:
    serial: int
    attempt: Attempt


@dataclass(frozen=True)
class Look:
    serial: int


@dataclass(frozen=True)
class Granted:
    invitation: Invitation


Message = Change | Submit | Cancel | Ready | Look | Granted | Heard | Online


def update(form: Form, message: Message, ctx: Context) -> Step[Form]:
    match message:
        case Change(changed):
            return replace(changed, problem="", name_problem=""), ()
        case Submit():
            return (form, ()) if form.trying else _submit(form, ctx)
        case Cancel():
            return _give_up(form, "")
        case Ready(serial, attempt):
            if not form.trying or serial != form.serial:
                return form, ()
            form, effects = _ask(form, attempt, ctx)
            return form, [Subscribe("digits", (attempt.meeting,)), *effects, After(_LOOK_EVERY, Look(serial))]
        case Look(serial):
            if form.attempt is None or serial != form.serial:
                return form, ()
            if form.attempt.silence(ctx) >= pairing.PATIENCE:
                return _give_up(form, _why_silent(form.attempt, ctx))
            form, effects = _ask(form, form.attempt, ctx)
            return form, [*effects, After(_LOOK_EVERY, message)]
        case Heard():
            return _hear(form, form.attempt, message, ctx) if form.attempt else (form, ())
        case Online(online):
            offline = f"{ctx.say(OFFLINE)} {ctx.say(texts.NO_RELAYS_ADVICE)}"
            return (form, ()) if online or not form.trying else _give_up(form, offline)
        case Granted(invitation):
            return form, [Go(route_of(invitation, display=form.display), replace=True)] if form.trying else ()
        case _:
            assert_never(message)


def view(form: Form, ctx: Context) -> Node:
    if ctx.site.single_file:
        return notices.whole_page(notices.UNABLE["single_file"], ctx)
    return page(ctx, ctx.say(TITLE), _waiting(form.attempt, ctx) if form.trying else _form(form, ctx))


def _submit(form: Form, ctx: Context) -> Step[Form]:
    digits = re.sub(r"[\s-]", "", form.typed)
    invitation = _linked(form.typed)
    if invitation is None and not re.fullmatch(f"[0-9]{{{pairing.DIGITS}}}", digits):
        return replace(form, problem=ctx.say(NEITHER)), ()
    if not form.display and (problem := fields.name_problem(form.name, ctx)):
        return replace(form, name_problem=problem), ()
    remember = [] if form.display else [fields.remember_name(clean_name(form.name), ctx)]
    if invitation:
        display = form.display or re.search(r"[a-z2-7]{56}/tv\b", form.typed, re.IGNORECASE) is not None
        return form, [*remember, Go(route_of(invitation, display=display), replace=True)]

    name = ctx.say(join.DISPLAY_NAME) if form.display else clean_name(form.name)

    async def prepare(crypto: Crypto) -> Ready:
        meeting = await pairing.meeting(crypto, digits, hosting=False)
        return Ready(form.serial + 1, Attempt(meeting, await crypto.offer(), name, ctx.now))

    return replace(form, trying=True, serial=form.serial + 1), [*remember, WithCrypto(prepare)]


def _linked(typed: str) -> Invitation | None:
    """The link may come with the whole message that it stood in."""
    found = _IN_A_LINK.search(typed.strip())
    try:
        return invitations.parse(found[1]) if found else None
    except Malformed:
        return None


def _ask(form: Form, attempt: Attempt, ctx: Context) -> Step[Form]:
    attempt, posts = asking.ask(attempt, ctx)
    return replace(form, attempt=attempt), posts


def _hear(form: Form, attempt: Attempt, heard: Heard, ctx: Context) -> Step[Form]:
    letter = heard.letter
    if not isinstance(letter, HostOffer | Queued | Decision) or letter.commitment != attempt.commitment:
        return form, ()
    if not isinstance(letter, Decision):
        return _ask(form, asking.hear(attempt, letter, heard.via, ctx), ctx)
    if letter.sealed is None:
        return _give_up(form, ctx.say(DECLINED))
    return form, [WithCrypto(partial(_unseal, attempt, letter.sealed))]


async def _unseal(attempt: Attempt, sealed: str, _crypto: Crypto) -> Granted:
    return Granted(await pairing.granted(attempt.own, attempt.host_offer or "", sealed))


def _why_silent(attempt: Attempt, ctx: Context) -> str:
    return ctx.say(HOST_GONE if attempt.found else NO_ANSWER)


def _give_up(form: Form, problem: str) -> Step[Form]:
    return replace(form, trying=False, attempt=None, problem=problem), [_CLOSE]


def _form(form: Form, ctx: Context) -> Node:
    return h(
        "form.stack",
        text_field(
            ctx.say(FIELD),
            form.typed,
            lambda typed: Change(replace(form, typed=typed)),
            problem=form.problem,
            hint=ctx.say(FIELD_HINT),
            name="code",
            maxlength=2 * invitations.MAX_CODE,
            autocapitalize="none",
            spellcheck="false",
            autofocus=True,
        ),
        not form.display
        and fields.name_field(
            form.name, lambda name: Change(replace(form, name=name)), form.name_problem, ctx, focus=False
        ),
        switch(
            ctx.say(join.AS_DISPLAY),
            form.display,
            Change(replace(form, display=not form.display)),
            hint=ctx.say(join.DISPLAY_HINT),
        ),
        h(".dock", button(ctx.say(texts.ENTER), None, look="primary", data_action="enter")),
        submit=Submit(),
    )


def _waiting(attempt: Attempt | None, ctx: Context) -> Node:
    words: Child = h("p", ctx.say(QUEUED if attempt and attempt.found else LOOKING))
    if attempt and attempt.host_offer:
        words = [check_word.view(attempt.own.public, attempt.host_offer, ctx), h("p", ctx.say(COMPARE))]
    doubt = alert(_why_silent(attempt, ctx)) if attempt and attempt.is_in_doubt(ctx) else None
    cancel = button(ctx.say(common.CANCEL), Cancel(), look="quiet")
    return h(".panel.on-paper.join-request", h(".stack", words, role="status"), doubt, cancel)


SCREEN = Screen[Form](
    TITLE,
    lambda _path, ctx: (Form(ctx.preferences.name), ()),
    update,
    view,
    close=lambda _form, _ctx: [_CLOSE],
)
