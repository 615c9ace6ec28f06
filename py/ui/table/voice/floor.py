"""Who is on the air, and who may be. Senders and listeners both apply these rules."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated

from base.codec import Length
from net.table.roster import MemberId, Roster
from net.wire.limits import MAX_MEMBERS
from ui.table.shared.info import Channel, TableInfo
from ui.table.voice import outside
from ui.table.voice.effects import Source

Members = Annotated[frozenset[MemberId], Length(0, MAX_MEMBERS)]


@dataclass(frozen=True)
class Floor:
    """The host keeps it, and every member holds a copy, so it outlives a change of host."""

    microphones: Members = frozenset()
    cameras: Members = frozenset()
    muted: Members = frozenset()
    quiet_captains: bool = False
    hidden_captains: bool = False  # their cameras too, since a face gives as much away
    link: str = ""  # to a call in another app

    def __post_init__(self) -> None:
        if self.link and not outside.is_link(self.link):
            raise ValueError("not an https link")

    def sources(self, who: str) -> frozenset[Source]:
        lists: dict[Source, frozenset[str]] = {"microphone": self.microphones, "camera": self.cameras}
        return frozenset(source for source, members in lists.items() if who in members)

    def with_sources(self, who: str, sources: Collection[Source]) -> "Floor":
        return replace(
            self,
            microphones=_including(self.microphones, who, "microphone" in sources),
            cameras=_including(self.cameras, who, "camera" in sources),
        )

    def with_muted(self, who: str, muted: bool) -> "Floor":
        return replace(self, muted=_including(self.muted, who, muted))

    def among(self, roster: Roster) -> "Floor":
        ids = {member.id for member in roster.members}
        return replace(
            self, microphones=self.microphones & ids, cameras=self.cameras & ids, muted=self.muted & ids
        )


SOURCES = Channel[frozenset[Source]]("sources", frozenset[Source])
FLOOR = Channel[Floor]("floor", Floor)


class Bar(Enum):
    ONLOOKER = auto()
    MUTED = auto()
    CAPTAIN = auto()


def bar(who: str, source: Source, floor: Floor, info: TableInfo) -> Bar | None:
    """Why `who` may not use `source` just now."""
    if source == "microphone" and who in floor.muted:
        return Bar.MUTED
    if info.in_game and not info.takes_part(who):
        return Bar.ONLOOKER
    hushing = floor.quiet_captains if source == "microphone" else floor.hidden_captains
    return Bar.CAPTAIN if hushing and who in info.standing.may_be_hushed else None


def on_air(source: Source, floor: Floor, info: TableInfo) -> list[str]:
    """The others who have `source` on, and may."""
    if info.together:
        return []
    return [
        member.id
        for member in info.others
        if source in floor.sources(member.id) and not bar(member.id, source, floor, info)
    ]


def _including(members: frozenset[str], who: str, included: bool) -> frozenset[str]:
    return members | {who} if included else members - {who}
