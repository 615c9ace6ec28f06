"""The lines of a chat, as they travel and as the device keeps them."""

from dataclasses import dataclass
from typing import Annotated, Any

from base.codec import Length
from base.saves import Format
from engine.room.room import Count
from net.table.roster import MemberId
from net.wire.limits import MAX_NAME

MAX_TEXT = 300
LINES_KEPT = 100

LineId = Annotated[str, Length(1, 16)]
Words = Annotated[str, Length(1, MAX_TEXT)]


@dataclass(frozen=True)
class Sent:
    """A line on its way to the host. Its author picks the `id`, so a line sent twice is taken once."""

    id: LineId
    text: Words


@dataclass(frozen=True)
class Line:
    """`name` is kept with the line, because its author may leave."""

    number: Count
    author: MemberId
    name: Annotated[str, Length(1, MAX_NAME + 3)]
    text: Words
    id: LineId


Lines = Annotated[tuple[Line, ...], Length(0, LINES_KEPT)]


@dataclass(frozen=True)
class Log:
    table: str
    lines: Lines = ()
    read: Count = 0
    outbox: tuple[Sent, ...] = ()  # own lines that the host has not confirmed


def _add_ids(log: Any) -> Any:
    return {**log, "lines": [{**line, "id": str(line["number"])} for line in log.get("lines", ())]}


LOG = Format[Log]("chat", Log, (_add_ids,), private=True)  # of the last table at which anyone wrote
