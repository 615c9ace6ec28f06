"""What the device remembers about calls."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from base.codec import Between
from base.saves import Format, unite_by_key
from ui.table.voice.effects import Source
from ui.table.voice.floor import Floor

# From a kind of gear to the id of the device that the player picked.
GEAR = Format[Mapping[str, str]]("voice-gear", Mapping[str, str], merge=unite_by_key, private=True)

Percent = Annotated[int, Between(0, 100)]


@dataclass(frozen=True)
class Left:
    """A seat's call as it was left, for a reload to go on from."""

    table: str
    member: str
    unix_time: float
    wished: frozenset[Source] = frozenset()
    floor: Floor = field(default_factory=Floor)
    volumes: Mapping[str, Percent] = field(default_factory=dict)


# Version 2 only adds fields to the floor.
CALLS = Format[tuple[Left, ...]]("voice-calls", tuple[Left, ...], (lambda calls: calls,), private=True)
