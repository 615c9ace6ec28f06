"""What the connection check asks of the browser, and what it hears back."""

from dataclasses import dataclass
from typing import Literal

from net.finding.servers import Servers
from ui.core.effects import Effect

Kind = Literal["relay", "webrtc", "stun", "turn"]
Flaw = Literal["freezes", "drops"]
Microphone = Literal["heard", "silent", "denied", "missing"]


@dataclass(frozen=True)
class Probe:
    kind: Kind
    url: str = ""


@dataclass(frozen=True)
class ProbeServers(Effect):
    """Answered with `Unable`, or with `Probing` and then one `Probed` for each, within half a minute."""

    own: Servers


@dataclass(frozen=True)
class ProbeMicrophone(Effect):
    pass


@dataclass(frozen=True)
class Probing:
    probes: tuple[Probe, ...]


@dataclass(frozen=True)
class Probed:
    """`seconds` is None if there was no answer. A relay may answer, and still have a `flaw`."""

    probe: Probe
    seconds: float | None
    flaw: Flaw | None = None


@dataclass(frozen=True)
class Listened:
    result: Microphone
