"""The call as this member sees it, and what they can do to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ui.core.screen import Quiet
from ui.table.voice.bridges import Bridges, Reach
from ui.table.voice.effects import Failed, Gear, Plan, Report, Source
from ui.table.voice.floor import Floor

FULL_VOLUME = 100


@dataclass(frozen=True)
class Call:
    wished: frozenset[Source] = frozenset()
    floor: Floor = field(default_factory=Floor)
    volumes: Mapping[str, int] = field(default_factory=dict)
    listening: bool = True
    report: Report = field(default_factory=Report)
    failure: Failed | None = None
    last_speaker: str = ""  # among the others
    bridges: Bridges = ()
    reaches: Mapping[str, Reach] = field(default_factory=dict)  # what the members have told this host
    sheet_open: bool = False
    enlarged: str | None = None
    fills_screen: bool = False
    link_draft: str = ""
    link_refused: bool = False
    plan: Plan | None = None  # the last one that the browser was given
    told: frozenset[Source] | None = None  # what the host was told, until the floor shows it
    told_reach: Reach = field(default_factory=Reach)
    pulsing: bool = False

    @property
    def live(self) -> frozenset[Source]:
        return self.wished & self.report.live


@dataclass(frozen=True)
class Switch:
    source: Source
    on: bool


@dataclass(frozen=True)
class Choose:
    gear: Gear
    device: str


@dataclass(frozen=True)
class SetVolume:
    who: str
    percent: int


@dataclass(frozen=True)
class Listen:
    on: bool


@dataclass(frozen=True)
class Mute:
    who: str
    muted: bool


@dataclass(frozen=True)
class QuietCaptains:
    on: bool
    cameras_too: bool = False


@dataclass(frozen=True)
class EditLink:
    text: str


@dataclass(frozen=True)
class PinLink:
    pass


@dataclass(frozen=True)
class UnpinLink:
    pass


@dataclass(frozen=True)
class ShowSheet:
    open: bool


@dataclass(frozen=True)
class Enlarge:
    who: str | None


@dataclass(frozen=True)
class FillScreen:
    on: bool


@dataclass(frozen=True)
class Pulse(Quiet):
    pass


Message = (
    Switch
    | Choose
    | SetVolume
    | Listen
    | Mute
    | QuietCaptains
    | EditLink
    | PinLink
    | UnpinLink
    | ShowSheet
    | Enlarge
    | FillScreen
    | Pulse
    | Report
    | Failed
)
