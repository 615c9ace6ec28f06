"""What the game's screens are told about the people, who are the table's business and not the rules'."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.codenames.actions import Action
from engine.codenames.cards import Team
from engine.codenames.players import Player, find
from engine.codenames.seating import bot_number
from engine.codenames.view import View
from ui.core.effects import Effect
from ui.core.node import Child
from ui.core.screen import Context
from ui.core.text import Text

_BOT_NAMES = (
    Text("Винтик", "Bolt"),
    Text("Искра", "Spark"),
    Text("Байт", "Byte"),
    Text("Гайка", "Sprocket"),
    Text("Диод", "Diode"),
    Text("Клемма", "Relay"),
    Text("Тумблер", "Toggle"),
    Text("Линза", "Lens"),
    Text("Радар", "Radar"),
    Text("Пружина", "Coil"),
)


@dataclass(frozen=True)
class People:
    """`beside`, `under` and `head` are slots: by a player's name, below a team (None: the onlookers), and
    at the top of the lobby. `frozen` means that the host is away. `local` is a game on one device, where
    there are no seats to choose; `beside_board` holds its extra controls.
    """

    labels: Mapping[str, str] = field(default_factory=dict)
    speaking: frozenset[str] = frozenset()
    beside: Mapping[str, Child] = field(default_factory=dict)
    under: Mapping[Team | None, Child] = field(default_factory=dict)
    head: Child = None
    invitation: str = ""
    frozen: bool = False
    local: bool = False
    beside_board: Child = None

    def name(self, player: Player, ctx: Context) -> str:
        if player.bot:
            return ctx.say(_BOT_NAMES[(bot_number(player) - 1) % len(_BOT_NAMES)])
        return self.labels.get(player.id, "")

    def name_of(self, who: str, view: View, ctx: Context) -> str:
        return self.name(find(view.players, who) or Player(who), ctx)


@dataclass(frozen=True)
class Act(Effect):
    """A player's move. The screen that embeds the game takes it to the rules; it goes no further."""

    action: Action
    seen: int


@dataclass(frozen=True)
class Do:
    """The message of a control that stands for one action."""

    action: Action
