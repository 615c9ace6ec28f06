"""The lines of a chat. The host numbers them, and holds back those of a captain whose team is to move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from base import codec
from base.codec import Length
from base.evening import Count
from base.saves import Format, keep_own
from net.events import Event
from net.limits import MAX_NAME, MAX_SIDE_BODY
from net.roster import MemberId, clean_name
from ui.core.effects import After, Announce, Cue, Effect, Notify, Save, Sound
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.table.shared.info import Channel, TableInfo

MAX_TEXT = 300
LINES_KEPT = 100

CAPTAIN_WAITS = Text(
    "Во время хода своей команды капитан в чат не пишет.",
    "A captain cannot write during their own team's turn.",
)
NO_HOST = Text("Нет связи с хозяином стола.", "The host cannot be reached.")
TOO_LONG = Text("Слишком длинно: не больше {n} знаков.", "Too long: {n} characters at most.")
NOT_SENT = Text(
    "Сообщение не дошло и вернулось в поле ввода.", "The message did not get through. It is back in the box."
)

_DELIVER_WITHIN = 10.0
_LINES_REPEATED = 20

Words = Annotated[str, Length(1, MAX_TEXT)]


@dataclass(frozen=True)
class Line:
    """`name` is kept with the line, because its author may leave."""

    number: Count
    author: MemberId
    name: Annotated[str, Length(1, MAX_NAME + 3)]
    text: Words


Lines = Annotated[tuple[Line, ...], Length(0, LINES_KEPT)]


@dataclass(frozen=True)
class Log:
    table: str
    lines: Lines = ()
    read: Count = 0


LOG = Format[Log]("chat", Log, merge=keep_own)  # of the last table at which anyone wrote
SAY = Channel[str]("say", Words)
SAID = Channel[tuple[Line, ...]]("said", Lines)


@dataclass(frozen=True)
class Sent:
    serial: int
    text: str


@dataclass(frozen=True)
class Chat:
    log: Log
    open: bool = False
    draft: str = ""
    problem: str = ""
    unconfirmed: tuple[Sent, ...] = ()
    serial: int = 0

    def unread(self, me: str) -> int:
        return sum(line.number > self.log.read and line.author != me for line in self.log.lines)


@dataclass(frozen=True)
class Show:
    open: bool


@dataclass(frozen=True)
class Edit:
    text: str


@dataclass(frozen=True)
class Send:
    pass


@dataclass(frozen=True)
class Overdue:
    sent: Sent


Message = Show | Edit | Send | Overdue


def start(info: TableInfo, ctx: Context) -> Chat:
    log = ctx.load(LOG)
    return Chat(log if log and log.table == info.table else Log(info.table))


def obstacle(info: TableInfo) -> Text | None:
    if info.me in info.standing.may_not_chat:
        return CAPTAIN_WAITS
    return None if info.connected else NO_HOST


def update(chat: Chat, message: Message, info: TableInfo, ctx: Context) -> Step[Chat]:
    match message:
        case Show(shown):
            return _with_lines(replace(chat, open=shown), ())
        case Edit(text):
            return replace(chat, draft=text, problem=""), ()
        case Send() if not obstacle(info) and (text := clean_name(chat.draft)):
            if len(text) > MAX_TEXT:
                return replace(chat, problem=ctx.say(TOO_LONG, n=MAX_TEXT)), ()
            sent = Sent(chat.serial + 1, text)
            chat = replace(chat, draft="", unconfirmed=(*chat.unconfirmed, sent), serial=sent.serial)
            return chat, [SAY.ask(text), After(_DELIVER_WITHIN, Overdue(sent))]
        case Overdue(sent) if sent in chat.unconfirmed:
            waiting = tuple(other for other in chat.unconfirmed if other != sent)
            draft = f"{chat.draft} {sent.text}".strip()
            return replace(chat, draft=draft, unconfirmed=waiting), [Notify(ctx.say(NOT_SENT))]
    return chat, ()


def observe(
    chat: Chat, before: TableInfo | None, info: TableInfo, events: Sequence[Event], ctx: Context
) -> Step[Chat]:
    effects: list[Effect] = []
    heard = [line for event in events for line in SAID.heard(event) or ()]
    if info.hosting:
        recent = chat.log.lines[-_LINES_REPEATED:]
        for member in info.arrivals(before):
            effects += [SAID.announce(batch, to=member.id) for batch in _batches(recent)]
        accepted = _accept(events, chat.log, info)
        effects += map(SAID.announce, _batches(accepted))
        heard += accepted
    new = [line for line in dict.fromkeys(heard) if line not in chat.log.lines]
    if not new:
        return chat, effects
    unconfirmed = list(chat.unconfirmed)
    for line in new:
        if line.author == info.me and (sent := next((s for s in unconfirmed if s.text == line.text), None)):
            unconfirmed.remove(sent)
    if new[-1].author != info.me and not chat.open:
        effects += [Sound(Cue.TAP), Announce(f"{new[-1].name}: {new[-1].text}")]
    chat, saving = _with_lines(replace(chat, unconfirmed=tuple(unconfirmed)), new)
    return chat, [*effects, *saving]


def _accept(events: Sequence[Event], log: Log, info: TableInfo) -> list[Line]:
    accepted: list[Line] = []
    for who, typed in filter(None, map(SAY.asked, events)):
        name, text = info.label(who), clean_name(typed)[:MAX_TEXT]
        if name and text and who not in info.standing.may_not_chat:
            accepted.append(Line(_last_number(log.lines) + len(accepted) + 1, who, name, text))
    return accepted


def _batches(lines: Iterable[Line]) -> list[tuple[Line, ...]]:
    batches: list[tuple[Line, ...]] = []
    for line in lines:
        if batches and len(codec.dumps(Lines, (*batches[-1], line))) <= MAX_SIDE_BODY:
            batches[-1] += (line,)
        else:
            batches.append((line,))
    return batches


def _with_lines(chat: Chat, new: Sequence[Line]) -> Step[Chat]:
    lines = tuple(sorted([*chat.log.lines, *new], key=lambda line: line.number)[-LINES_KEPT:])
    log = replace(chat.log, lines=lines, read=_last_number(lines) if chat.open else chat.log.read)
    return replace(chat, log=log), [] if log == chat.log else [Save(LOG, log)]


def _last_number(lines: Sequence[Line]) -> int:
    return lines[-1].number if lines else 0
