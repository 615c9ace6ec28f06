"""What a game's screen is told of the people, who are the table's business and not the rules'."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from base.game import bot_number
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.qr import qr_code

PLAYER = Text("Игрок {number}", "Player {number}")
GONE = Text("Ушедший игрок", "Someone who left")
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

    def display_name(self, who: str, ctx: Context) -> str:
        """As `name`, but never empty, and on one device never the same as another's."""
        if self.local and who in self.labels:
            return dict(zip(self.labels, display_names(self.labels.values(), ctx), strict=True))[who]
        return self.name(who, ctx) or ctx.say(GONE)


def display_names(typed_names: Iterable[str], ctx: Context) -> list[str]:
    """The names typed on one device, as they are shown: none is blank, and namesakes are numbered."""
    shown: list[str] = []
    for number, typed in enumerate(typed_names, 1):
        label = name = " ".join(typed.split()) or ctx.say(PLAYER, number=number)
        copy = 1
        while label.casefold() in map(str.casefold, shown):
            copy += 1
            label = f"{name} ({copy})"
        shown.append(label)
    return shown


def person_id(number: int) -> str:
    return f"person-{number}"


def first_people(ctx: Context, count: int = 2) -> dict[str, str]:
    """Who sits down at a device that has nothing saved: its owner, and others yet to be named."""
    return {person_id(number): "" if number else ctx.preferences.name for number in range(count)}


def scan_to_join(invitation: str, ctx: Context) -> Node | None:
    """For a TV."""
    if not invitation:
        return None
    return h("figure.code-invitation", qr_code(invitation, ctx.say(SCAN)), h("figcaption", ctx.say(SCAN)))
