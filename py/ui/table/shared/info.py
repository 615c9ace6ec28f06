"""What voice, chat and friends know of the table, and how they talk across it.

A member's side message reaches the host's screen alone. Whatever a guest hears, the host has sent.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from base import codec
from base.errors import Malformed
from net.table.commands import Forward, Side
from net.table.events import Asked, Event
from net.table.roster import Member, Roster
from net.table.standing import TableStanding
from ui.core.effects import Effect
from ui.play.people import TEAM_COLOURS
from ui.table.shared.effects import Dispatch

T = TypeVar("T")


@dataclass(frozen=True)
class TableInfo:
    """`connected` is false while the host cannot be heard; `by_relay`, while there is no direct way."""

    table: str
    me: str
    roster: Roster
    game: str
    standing: TableStanding
    hosting: bool = False
    connected: bool = True
    by_relay: bool = False
    session: str = ""  # with the host; side messages in flight are lost when it changes
    leader: str = ""
    together: bool = False  # in one real room, so there is no call and no chat
    inks: Mapping[str, int] = field(default_factory=dict)  # of the avatars
    match: int = 0  # its number in the evening

    @property
    def position(self) -> tuple[object, ...]:
        """It differs after any step of play. Steps alone will not do: each match counts them from zero."""
        return self.game, self.match, self.standing.phase, self.standing.step

    @property
    def others(self) -> list[Member]:
        return [member for member in self.roster.members if member.present and member.id != self.me]

    @property
    def in_game(self) -> bool:
        return self.standing.in_game

    def is_display(self, who: str) -> bool:
        member = self.roster.find(who)
        return member is not None and member.display

    def takes_part(self, who: str) -> bool:
        """A display stands for the players who sit round it."""
        return who in self.standing.seated or self.is_display(who)

    def label(self, who: str) -> str:
        member = self.roster.find(who)
        return member.label if member else ""

    def colour(self, who: str) -> str | None:
        """Their team's."""
        team = self.standing.team.get(who)
        return None if team is None else TEAM_COLOURS[team]

    def resumes(self, before: "TableInfo | None") -> bool:
        """Whether this member has just reached a host, and so may have missed side messages, either way."""
        was = before and (before.connected, before.hosting, before.roster.host, before.session)
        return self.connected and was != (True, self.hosting, self.roster.host, self.session)

    def arrivals(self, before: "TableInfo | None") -> list[Member]:
        """Who has come, come back or reloaded. To a new host, that is everyone."""
        continues = before and before.hosting == self.hosting
        known = {member.address for member in before.others} if before and continues else set()
        return [member for member in self.others if member.address not in known]


@dataclass(frozen=True)
class Channel(Generic[T]):
    """One kind of side message. A malformed one is dropped."""

    kind: str
    hint: Any

    def ask(self, value: T, *, to: str | None = None) -> Effect:
        return Dispatch(Side(self.kind, codec.dumps(self.hint, value), to))

    def announce(self, value: T, *, to: str | None = None) -> Effect:
        """For the host alone."""
        return Dispatch(Forward(Side(self.kind, codec.dumps(self.hint, value), to)))

    def asked(self, event: Event) -> tuple[str, T] | None:
        """Who asked the host, and what."""
        if isinstance(event, Asked) and event.side.sender and (value := self.heard(event.side)) is not None:
            return event.side.sender, value
        return None

    def heard(self, event: Event) -> T | None:
        if not isinstance(event, Side) or event.kind != self.kind:
            return None
        try:
            value: T = codec.loads(self.hint, event.body)
        except Malformed:
            return None
        return value
