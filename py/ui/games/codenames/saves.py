"""What a device keeps of «Скрытый код»."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from base.authority import first_saved_game
from base.saves import Format
from engine.codenames.settings import Settings
from engine.codenames.view import Over
from ui.play import local
from ui.words.last_settings import follow_lists


@dataclass(frozen=True)
class LastResult:
    stage: Over
    labels: Mapping[str, str]
    adult: bool = False


def _wrap_room(room: Any) -> Any:
    """Version 1 was the bare room."""
    people = {player["id"]: "" for player in room["players"] if not player.get("bot")}
    return {"people": people, "game": first_saved_game("codenames", room)}


LAST_SETTINGS = Format[Settings]("code-settings", Settings, follow=follow_lists)
DEVICE_GAME = local.save_format("code-device", _wrap_room)
SOLO_GAME = local.save_format("code-solo", _wrap_room)
LAST_RESULT = Format[LastResult]("code-last-result", LastResult)
