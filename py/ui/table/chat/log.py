"""The chat as this member sees it: the lines, what they have read, and what they are writing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from net.table.events import Event
from net.table.roster import clean_name
from ui.core.effects import After, Announce, Cue, Effect, Save, Sound
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.table.chat import delivery
from ui.table.chat.saves import LOG, MAX_TEXT, Line, Log, Sent
from ui.table.shared.info import TableInfo

MAX_WAITING = 10

KNOWS_MORE = Text(
    "Сейчас вы знаете больше других, поэтому чат подождёт.",
    "You know more than the others just now, so the chat must wait.",
)
TOO_LONG = Text("Слишком длинно: не больше {n} знаков.", "Too long: {n} characters at most.")
TOO_MANY = Text("Подождите, пока уйдут прежние сообщения.", "Wait until your earlier messages have gone.")

_FRESH_FOR = 6.0


@dataclass(frozen=True)
class Chat:
    log: Log
    open: bool = False
    draft: str = ""
    problem: str = ""
    fresh: Line | None = None  # has just come, and is shown though the chat is closed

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
class Fade:
    line: Line


Message = Show | Edit | Send | Fade


def start(info: TableInfo, ctx: Context) -> Chat:
    log = ctx.load(LOG)
    if log is None or log.table != info.table:
        return Chat(Log(info.table))
    # A TV in another tab shares the save, and must not send the player's lines as its own.
    return Chat(replace(log, outbox=()) if info.is_display(info.me) else log)


def obstacle(info: TableInfo) -> Text | None:
    return KNOWS_MORE if info.me in info.standing.may_not_chat else None


def update(chat: Chat, message: Message, info: TableInfo, ctx: Context) -> Step[Chat]:
    match message:
        case Show(shown):
            return _with_log(replace(chat, open=shown, fresh=None), chat.log, ctx)
        case Edit(text):
            return replace(chat, draft=text, problem=""), ()
        case Send() if not obstacle(info) and (text := clean_name(chat.draft)):
            if len(text) > MAX_TEXT:
                return replace(chat, problem=ctx.say(TOO_LONG, n=MAX_TEXT)), ()
            if len(chat.log.outbox) >= MAX_WAITING:
                return replace(chat, problem=ctx.say(TOO_MANY)), ()
            # The earlier ones go along, in case the host dropped them as part of a flood.
            outbox = (*chat.log.outbox, Sent(ctx.rng.randbytes(4).hex(), text))
            chat, saving = _with_log(
                replace(chat, draft="", problem=""), replace(chat.log, outbox=outbox), ctx
            )
            return chat, [*saving, *delivery.send(outbox, info)]
        case Fade(line) if line == chat.fresh:
            return replace(chat, fresh=None), ()
    return chat, ()


def observe(
    chat: Chat, before: TableInfo | None, info: TableInfo, events: Sequence[Event], ctx: Context
) -> Step[Chat]:
    log, sending = delivery.observe(chat.log, before, info, events)
    if log is chat.log:
        return chat, sending
    known, telling = {line.id for line in chat.log.lines}, list[Effect]()
    new = [line for line in log.lines if line.id not in known and line.author != info.me]
    if new and not (chat.open or info.is_display(info.me)):
        telling.append(Sound(Cue.TAP))
        if not ctx.site.wide:  # a docked chat is a live region, and in plain sight
            chat = replace(chat, fresh=new[-1])
            telling += [Announce(f"{new[-1].name}: {new[-1].text}"), After(_FRESH_FOR, Fade(new[-1]))]
    chat, saving = _with_log(chat, log, ctx)
    return chat, [*saving, *sending, *telling]


def _with_log(chat: Chat, log: Log, ctx: Context) -> Step[Chat]:
    if chat.open or ctx.site.wide:
        log = replace(log, read=delivery.last_number(log))
    return replace(chat, log=log), [] if log == chat.log else [Save(LOG, log)]
