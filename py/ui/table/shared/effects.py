"""What the table's screen asks of the browser, and what it hears back."""

from dataclasses import dataclass
from typing import Literal

from net.finding.invitation import Invitation
from net.finding.servers import Servers
from net.table.commands import Command, Join
from net.table.events import Event, Snapshot
from ui.core.effects import Effect
from ui.core.screen import Quiet
from ui.core.storage import Trouble

OtherTab = Literal["ask", "replace", "sit_beside"]


@dataclass(frozen=True)
class CreateTable(Effect):
    """Make a new table and host it. Answered with `Created`, and then as `JoinTable` is."""

    game: str
    join: Join
    password: str
    servers: Servers


@dataclass(frozen=True)
class JoinTable(Effect):
    """Join a table, or return to it. Answered with `Unable` or `OpenElsewhere`, or with `News` from then on.

    `other_tab` says what to do if another tab of this browser sits there.
    """

    join: Join
    invitation: Invitation
    other_tab: OtherTab = "ask"


@dataclass(frozen=True)
class Prepare(Effect):
    """While a form is filled in, get ready to sit down to this game. No relay is contacted."""

    game: str


@dataclass(frozen=True)
class Dispatch(Effect):
    command: Command


@dataclass(frozen=True)
class Disconnect(Effect):
    """The seat stays ours."""


@dataclass(frozen=True)
class ForgetDevice(Effect):
    """Erase the device's keys, and with them every seat that they hold."""


@dataclass(frozen=True)
class Created:
    invitation: Invitation


@dataclass(frozen=True)
class OpenElsewhere:
    pass


@dataclass(frozen=True)
class Unable:
    reason: Literal["insecure", "no_files", "bad_servers", "failed"]


@dataclass(frozen=True)
class News(Quiet):
    snapshot: Snapshot
    events: tuple[Event, ...] = ()
    troubles: tuple[Trouble, ...] = ()
