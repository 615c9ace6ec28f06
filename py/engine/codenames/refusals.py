"""The refusals that only «Скрытый код» gives."""

from enum import auto

from base.errors import Reason


class TeamRefusal(Reason):
    NO_CLUE_YET = auto()
    PAUSED = auto()
    ALREADY_OPEN = auto()
    CAPTAIN_TAKEN = auto()
    TABLE_FULL = auto()
    SEATS_FIXED = auto()
    SAW_KEY = auto()
    NO_KEY = auto()
    TOO_FEW_PLAYERS = auto()
    TEAM_TOO_SMALL = auto()
