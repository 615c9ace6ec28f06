"""Why the table itself, and not its game, may refuse a command."""

from enum import auto

from base.errors import Reason


class TableRefusal(Reason):
    HOST_AWAY = auto()
    HOST_IS_BACK = auto()
    NOT_AN_HEIR = auto()
    GONE = auto()
    SEAT_IN_USE = auto()
    SECOND_SEAT = auto()
    NO_ROOM = auto()
    TOO_FAST = auto()
    TOO_LARGE = auto()
