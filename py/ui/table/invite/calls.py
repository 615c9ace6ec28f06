"""The invitation dialog's state: which friends have been called, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from net.finding.friends import Call, Friend, Receipt, Verdict
from ui.core.effects import After, Copy, Effect, Notify
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.friends.effects import Heard, Online, Post, Subscribe
from ui.table.invite import digits
from ui.table.shared import texts

Outcome = Verdict | Literal["sending", "lost"]

NEWS: dict[Outcome, Text] = {
    "accepted": Text("{name} идёт за стол", "{name} is coming"),
    "declined": Text("{name} сейчас не может", "{name} cannot come now"),
}

_ATTEMPTS = 4
_BETWEEN_ATTEMPTS = 3.0
_AWAIT_ANSWER = 120.0
_HANG_UP = Subscribe("inviting", ())


@dataclass(frozen=True)
class Attempt:
    friend: Friend
    call: Call
    outcome: Outcome = "sending"


@dataclass(frozen=True)
class Inviting:
    open: bool = False
    attempts: Mapping[str, Attempt] = field(default_factory=dict)  # by the friend's device
    last_call: str | None = None  # set while the line is open
    code: digits.Code | None = None
    knocks: tuple[digits.Knock, ...] = ()  # at a big screen's digits, as its leader was last told


@dataclass(frozen=True)
class Show:
    open: bool


@dataclass(frozen=True)
class Invite:
    friend: Friend
    code: str


@dataclass(frozen=True)
class Retry:
    attempt: Attempt
    made: int


@dataclass(frozen=True)
class StopWaiting:
    call: str


@dataclass(frozen=True)
class Shared:
    link: str
    worked: bool


Message = Show | Invite | Retry | StopWaiting | Shared | Heard | Online | digits.Message


def update(model: Inviting, message: Message, ctx: Context) -> Step[Inviting]:
    if isinstance(message, digits.Message):
        shown_code, effects = digits.update(model.code, message, ctx)
        return replace(model, code=shown_code), effects
    match message:
        case Show(shown) if model.code and model.code.standing:
            return replace(model, open=shown), ()
        case Show(shown):
            shown_code, effects = digits.withdraw(model.code, ctx)
            return replace(model, open=shown, code=shown_code), effects
        case Heard(meeting) if model.code and meeting == model.code.meeting:
            shown_code, effects = digits.hear(model.code, message, ctx)
            return replace(model, code=shown_code), effects
        case Shared(link, worked=False):
            return model, [copy(link, ctx)]
        case Invite(friend, code):
            attempt = Attempt(friend, Call(ctx.rng.randbytes(8).hex(), code, ctx.unix_time))
            model = replace(_with(model, attempt), last_call=attempt.call.id)
            watch = Subscribe("inviting", tuple(each.friend for each in model.attempts.values()))
            return model, [watch, *_post(attempt, 0), After(_AWAIT_ANSWER, StopWaiting(attempt.call.id))]
        case Retry(attempt, made) if attempt in model.attempts.values():
            if made < _ATTEMPTS:
                return model, _post(attempt, made)
            return _with(model, replace(attempt, outcome="lost")), ()
        case Heard(Friend() as friend, Receipt() as receipt) if friend.device in model.attempts:
            return _hear(model, model.attempts[friend.device], receipt, ctx)
        case StopWaiting(call) if call == model.last_call:
            return replace(model, last_call=None), [_HANG_UP]
    return model, ()


def copy(link: str, ctx: Context) -> Effect:
    return Copy(link, lambda worked: Notify(ctx.say(texts.COPIED if worked else texts.NOT_COPIED)))


def close(model: Inviting) -> list[Effect]:
    return [*([_HANG_UP] if model.last_call else []), *([digits.CLOSE] if model.code else [])]


def _post(attempt: Attempt, made: int) -> list[Effect]:
    return [
        Post("inviting", attempt.friend, attempt.call),
        After(_BETWEEN_ATTEMPTS, Retry(attempt, made + 1)),
    ]


def _hear(model: Inviting, attempt: Attempt, receipt: Receipt, ctx: Context) -> Step[Inviting]:
    if receipt.id != attempt.call.id or attempt.outcome in NEWS:  # an answer is final
        return model, ()
    news = NEWS.get(receipt.verdict)
    telling = [Notify(ctx.say(news, name=attempt.friend.name))] if news and not model.open else []
    return _with(model, replace(attempt, outcome=receipt.verdict)), telling


def _with(model: Inviting, attempt: Attempt) -> Inviting:
    return replace(model, attempts={**model.attempts, attempt.friend.device: attempt})
