"""How a line reaches everyone, once.

A line waits in its author's outbox until the host, who numbers it, announces it. A side message is lost only
with its session, so nothing is repeated on a timer. Instead each new session begins with the member sending
their outbox and the ids of the lines that they have. The host answers with the lines that the member lacks,
and names those that it lacks itself, as a new host may. Their authors then send them again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from base import codec
from base.codec import Length
from engine.room.room import Count
from net.table.events import Event
from net.table.roster import clean_name
from net.wire.limits import MAX_SIDE_BODY
from ui.core.effects import Effect
from ui.core.screen import Step
from ui.table.chat.saves import LINES_KEPT, MAX_TEXT, Line, LineId, Lines, Log, Sent
from ui.table.shared.info import Channel, TableInfo

T = TypeVar("T")

Ids = Annotated[frozenset[LineId], Length(0, LINES_KEPT)]


@dataclass(frozen=True)
class Lacking:
    ids: Ids
    oldest: Count  # the host has dropped the lines before this one for their age


SAY = Channel[tuple[Sent, ...]]("say", tuple[Sent, ...])
SAID = Channel[tuple[Line, ...]]("said", Lines)
HAVE = Channel[frozenset[str]]("have", Ids)
LACKING = Channel[Lacking]("lacking", Lacking)
ROLL_CALL = Channel[bool]("roll-call", bool)


def send(outbox: Sequence[Sent], info: TableInfo) -> list[Effect]:
    if not info.connected or info.me in info.standing.may_not_chat:
        return []
    return [SAY.ask(batch) for batch in _batches(SAY, outbox)]


def observe(log: Log, before: TableInfo | None, info: TableInfo, events: Sequence[Event]) -> Step[Log]:
    effects: list[Effect] = []
    for event in events:
        log = _with_lines(log, SAID.heard(event) or ())
        if lacking := LACKING.heard(event):
            log, again = _take_back(log, lacking, info)
            effects += again
        if info.hosting:
            log, answers = _serve(log, event, info)
            effects += answers
    resumed = info.resumes(before)
    if info.hosting:
        effects += [ROLL_CALL.announce(True, to=who) for who in _returned(before, info) if log.lines]
    elif resumed or any(map(ROLL_CALL.heard, events)):
        effects.append(HAVE.ask(_ids(log.lines)))
    if resumed or (before and _may_have_been_refused(before, info)):
        effects += send(log.outbox, info)
    return log, effects


def last_number(log: Log) -> int:
    return log.lines[-1].number if log.lines else 0


def _serve(log: Log, event: Event, info: TableInfo) -> Step[Log]:
    if said := SAY.asked(event):
        return _accept(log, *said, info)
    if not (have := HAVE.asked(event)):
        return log, ()
    who, ids = have
    missed = [line for line in log.lines if line.id not in ids]
    answers = [SAID.announce(batch, to=who) for batch in _batches(SAID, missed)]
    if lacking := ids - _ids(log.lines):
        oldest = log.lines[0].number if len(log.lines) == LINES_KEPT else 0
        answers.append(LACKING.announce(Lacking(lacking, oldest), to=who))
    return log, answers


def _accept(log: Log, who: str, outbox: Sequence[Sent], info: TableInfo) -> Step[Log]:
    name, accepted = info.label(who), []
    for sent in outbox if name and who not in info.standing.may_not_chat else ():
        if (text := clean_name(sent.text)[:MAX_TEXT]) and sent.id not in _ids(log.lines):
            accepted.append(Line(last_number(log) + 1, who, name, text, sent.id))
            log = _with_lines(log, accepted[-1:])
    return log, [SAID.announce(batch) for batch in _batches(SAID, accepted)]


def _take_back(log: Log, lacking: Lacking, info: TableInfo) -> Step[Log]:
    wanted = lacking.ids - _ids(log.outbox)
    own = [
        Sent(line.id, line.text)
        for line in log.lines
        if line.id in wanted and line.author == info.me and line.number >= lacking.oldest
    ]
    return replace(log, outbox=(*own, *log.outbox)), send(own, info)


def _may_have_been_refused(before: TableInfo, info: TableInfo) -> bool:
    """The host drops the lines of someone who must keep quiet, and that turn may pass between two views."""
    return before.position != info.position or info.me in before.standing.may_not_chat


def _returned(before: TableInfo | None, info: TableInfo) -> list[str]:
    """Nothing is announced to a member who is away, and they may return in the same session."""
    away = {member.address for member in before.roster.members if not member.present} if before else set()
    return [member.id for member in info.others if member.address in away]


def _with_lines(log: Log, heard: Sequence[Line]) -> Log:
    if not heard:
        return log
    lines = {line.id: line for line in (*heard, *log.lines)}
    confirmed = _ids(heard)
    return replace(
        log,
        lines=tuple(sorted(lines.values(), key=lambda line: (line.number, line.id))[-LINES_KEPT:]),
        outbox=tuple(sent for sent in log.outbox if sent.id not in confirmed),
    )


def _ids(lines: Iterable[Line | Sent]) -> frozenset[str]:
    return frozenset(line.id for line in lines)


def _batches(channel: Channel[tuple[T, ...]], items: Iterable[T]) -> list[tuple[T, ...]]:
    batches: list[tuple[T, ...]] = []
    for item in items:
        if batches and len(codec.dumps(channel.hint, (*batches[-1], item))) <= MAX_SIDE_BODY:
            batches[-1] += (item,)
        else:
            batches.append((item,))
    return batches
