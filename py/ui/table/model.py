"""What the screen remembers while it is at a table."""

from dataclasses import dataclass, field
from typing import Any

from engine.codenames.view import View
from net.events import Snapshot
from net.link import Invitation
from ui.codenames.bot_turns import BotTurns
from ui.codenames.desk import Desk
from ui.screen import Context

TV = "tv"


def route_of(invitation: Invitation, *, display: bool = False) -> str:
    return f"/table/{invitation.code}" + (f"/{TV}" if display else "")


@dataclass(frozen=True)
class Table:
    invitation: Invitation
    display: bool = False
    snapshot: Snapshot[Any, View] = field(default_factory=Snapshot)
    desk: Desk = field(default_factory=Desk)
    bots: BotTurns = field(default_factory=BotTurns)
    password: str = ""
    menu_open: bool = False
    new_name: str | None = None  # while the name is being changed
    name_problem: str = ""

    @property
    def route(self) -> str:
        return route_of(self.invitation, display=self.display)

    def link(self, ctx: Context, *, display: bool = False) -> str:
        return f"{ctx.address}#{route_of(self.invitation, display=display)}"


@dataclass(frozen=True)
class ShowMenu:
    open: bool


@dataclass(frozen=True)
class EditPassword:
    text: str


@dataclass(frozen=True)
class SendPassword:
    pass


@dataclass(frozen=True)
class EditName:
    text: str | None


@dataclass(frozen=True)
class SendName:
    pass


@dataclass(frozen=True)
class Copied:
    worked: bool


@dataclass(frozen=True)
class BecomeDisplay:
    pass
