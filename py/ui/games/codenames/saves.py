"""What a device keeps of «Скрытый код»."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from base.saves import Format
from engine.codenames import released
from engine.codenames.options import Timers
from engine.codenames.view import View
from engine.room.released import first_saved_game
from ui.play import company
from ui.words.released import Settings, settings_format


@dataclass(frozen=True)
class LastSettings(Settings):
    """Only earlier releases wrote these, and the last result."""

    timers: Timers = Timers()
    spoken_clues: bool = False


@dataclass(frozen=True)
class LastResult:
    view: View
    labels: Mapping[str, str]
    adult: bool = False


def _wrap_room(room: Any) -> Any:
    """Version 1 was the bare room."""
    people = {player["id"]: "" for player in room["players"] if not player.get("bot")}
    return {"people": people, "game": first_saved_game("codenames", room)}


def _as_a_view(old: Any) -> Any:
    return {"view": released.view(old), "labels": old["labels"], "adult": old.get("adult", False)}


LAST_SETTINGS = settings_format("code-settings", LastSettings)
LAST_RESULT = Format[LastResult]("code-last-result", LastResult, (_as_a_view,))
DEVICE_GAME = company.match_format("code-device", _wrap_room, company.share_the_room)
SOLO_GAME = company.match_format("code-solo", _wrap_room, company.share_the_room)
