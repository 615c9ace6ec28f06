"""What a game's screen is told of the people, who are the table's business and not the rules'."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from base.game import bot_number
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.qr import qr_code

SCAN = Text("Наведите камеру, чтобы сесть за стол", "Point your camera here to join")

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
class Slots:
    """The table's own pieces, for the game to place. They are filled in for `view`, never for `update`."""

    head: Child = None  # at the top of the lobby
    score: Child = None  # the evening's, for a result
    beside: Mapping[str, Child] = field(default_factory=dict)  # by a person's name
    faces: Callable[[Iterable[str]], Child] = lambda _who: None  # those of these people who are on camera


@dataclass(frozen=True)
class People:
    """`frozen` means that the host is out of reach; `local`, that everyone shares this device."""

    labels: Mapping[str, str] = field(default_factory=dict)
    here: frozenset[str] = frozenset()  # who is at this screen
    microphones: frozenset[str] = frozenset()  # who has theirs on
    speaking: frozenset[str] = frozenset()
    invitation: str = ""
    frozen: bool = False
    local: bool = False
    slots: Slots = Slots()
    bot_names: Sequence[Text] = _BOT_NAMES  # a game may have characters of its own

    def name(self, who: str, ctx: Context) -> str:
        """Empty for someone who has left the table, or who has no name on this device."""
        number, bots = bot_number(who), self.bot_names
        return ctx.say(bots[(number - 1) % len(bots)]) if number else self.labels.get(who, "")


def scan_to_join(invitation: str, ctx: Context) -> Node | None:
    """For a TV."""
    if not invitation:
        return None
    return h("figure.code-invitation", qr_code(invitation, ctx.say(SCAN)), h("figcaption", ctx.say(SCAN)))
