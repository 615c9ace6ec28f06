"""A game on one device, with its clock stopped."""

from base.saves import Format
from engine.codenames.room import Room

DEVICE_GAME = Format[Room]("code-device", Room)
SOLO_GAME = Format[Room]("code-solo", Room)
