"""The games in the box. Each is found by its name, and its parts are imported when first needed.

| Module | Names | Holds |
| `ui.games.<name>.box` | `BOX` | the lid, the routes and the saves; light, since the home screen reads it |
| `ui.games.<name>.game` | `GAME` | the board, the options, the result and the bot |
| `engine.<name>.rules` | `RULES` | the rules, for the authority alone |
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from base.errors import Malformed
from base.game import AnyRules
from ui.play.box import Box

if TYPE_CHECKING:  # it imports the room, which the home screen does without
    from ui.play.contract import Game

NAMES = (
    "codenames",
    "explain",
    "telephone",
    "one_hint",
    "partners",
    "liars_dice",
    "seven_eight_nine",
)


@cache
def box(name: str) -> Box:
    found: Box = _part("ui.games.{}.box", name).BOX
    return found


@cache
def game(name: str) -> "Game[Any, Any]":
    found: Game[Any, Any] = _part("ui.games.{}.game", name).GAME
    return found


@cache
def rules(name: str) -> AnyRules:
    found: AnyRules = _part("engine.{}.rules", name).RULES
    return found


def boxes() -> list[Box]:
    return [box(name) for name in NAMES]


def _part(module: str, name: str) -> Any:
    if name not in NAMES:  # names also come from saves, links and other peers
        raise Malformed("no such game")
    return import_module(module.format(name))
