"""What the call asks of the browser, and what it hears back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ui.core.effects import Effect
from ui.core.screen import Quiet
from ui.table.voice.budget import Share

Source = Literal["microphone", "camera"]
Gear = Literal["microphone", "camera", "speaker"]
Failure = Literal["denied", "missing", "busy", "lost"]


@dataclass(frozen=True)
class Plan:
    """All that should be true of the call. Anyone not named in it is sent nothing, and is not played."""

    me: str = ""
    capture: frozenset[Source] = frozenset()
    chosen: Mapping[str, str] = field(default_factory=dict)  # from a kind of gear to a device's id
    send: Mapping[str, Share] = field(default_factory=dict)  # every member to stay connected to
    volumes: Mapping[str, float] = field(default_factory=dict)
    pictures: frozenset[str] = frozenset()
    # Whose voice goes on each extra lane of the connection to a listener, and comes on that from a carrier.
    carry: Mapping[str, tuple[str | None, ...]] = field(default_factory=dict)
    carried_by: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Tune(Effect):
    """Answered with a `Report` whenever it changes, and with `Failed`."""

    plan: Plan


@dataclass(frozen=True)
class Unblock(Effect):
    """Try the sound again. It works only in answer to a tap."""


@dataclass(frozen=True)
class HangUp(Effect):
    pass


@dataclass(frozen=True)
class Device:
    gear: Gear
    id: str
    label: str


@dataclass(frozen=True)
class Report(Quiet):
    live: frozenset[Source] = frozenset()
    speaking: frozenset[str] = frozenset()
    unreached: frozenset[str] = frozenset()
    blocked: bool = False
    strained: bool = False
    devices: tuple[Device, ...] = ()
    reached: frozenset[str] = frozenset()
    has_volume: bool = True  # without it a voice can only be on or off


@dataclass(frozen=True)
class Failed:
    source: Source
    reason: Failure
