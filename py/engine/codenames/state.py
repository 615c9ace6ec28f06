"""Everything the host knows. Secret: it holds the key."""

from dataclasses import dataclass

from engine.codenames.game import Finished, Game
from engine.codenames.players import Players
from engine.codenames.settings import Settings


@dataclass(frozen=True)
class Room:
    """With no `game`, everyone is in the lobby."""

    settings: Settings = Settings()
    players: Players = ()
    host: str = ""
    game: Game | Finished | None = None
    step: int = 0
