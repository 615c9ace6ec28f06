"""A game on one device, with its clock stopped, and what a captain's phone has marked on its key."""

from dataclasses import dataclass

from base.saves import Format
from engine.codenames.room import Room


@dataclass(frozen=True)
class KeyMarks:
    """`board` is a checksum of the key's link, so that the next board starts unmarked."""

    board: int
    opened: frozenset[int] = frozenset()


DEVICE_GAME = Format[Room]("code-device", Room)
SOLO_GAME = Format[Room]("code-solo", Room)
KEY_MARKS = Format[KeyMarks]("code-key-marks", KeyMarks)
