"""What people, bots and teams are called, and what a table adds to them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from base.game import bot_number
from engine.room.room import Person
from ui.core.node import Child, Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.qr import qr_code

PLAYER = Text("Игрок {number}", "Player {number}")
GONE = Text("Ушедший игрок", "Someone who left")
AND = Text("{names} и {last}", "{names} and {last}")

SCAN = Text("Наведите камеру, чтобы сесть за стол", "Point your camera here to join")
TEAM_NAMES = (
    Text("Красные", "Red"),
    Text("Синие", "Blue"),
    Text("Зелёные", "Green"),
    Text("Жёлтые", "Yellow"),
    Text("Белые", "White"),
    Text("Чёрные", "Black"),
)
TEAM_COLOURS = ("red", "blue", "green", "yellow", "white", "black")
_TEAM_SIGNS = ("red", "blue", "agent", "star", "neutral", "assassin")


@dataclass(frozen=True)
class Table:
    """What a table adds to a scene. Its nodes and `faces` are there for `view`, never for `update`."""

    invitation: str = ""
    frozen: bool = False  # the host is out of reach
    microphones: frozenset[str] = frozenset()  # who has theirs on
    speaking: frozenset[str] = frozenset()
    head: Child = None  # the lobby's invitation
    warning: Child = None  # for the leader to read before a start
    beside: Mapping[str, Child] = field(default_factory=dict)  # by a person's name
    faces: Callable[[Iterable[str]], Child] = lambda _who: None  # those of these people who are on camera


@reused
def names(people: Sequence[Person], ctx: Context) -> Mapping[str, str]:
    """As they are shown: none is blank, and namesakes are numbered."""
    shown: dict[str, str] = {}
    humans = [(number, each) for number, each in enumerate((it for it in people if not bot_number(it.id)), 1)]
    for number, person in sorted(humans, key=lambda each: each[1].gone):
        label = name = " ".join(person.name.split()) or ctx.say(PLAYER, number=number)
        copy = 1
        while label.casefold() in map(str.casefold, shown.values()):
            copy += 1
            label = f"{name} ({copy})"
        shown[person.id] = label
    return shown


def listed(names: Iterable[str], ctx: Context) -> str:
    *others, last = [*names] or [""]
    return ctx.say(AND, names=", ".join(others), last=last) if others else last


def scan_to_join(invitation: str, ctx: Context) -> Node:
    return h("figure.code-invitation", qr_code(invitation, ctx.say(SCAN)), h("figcaption", ctx.say(SCAN)))


def team_badge(team: int, name: str) -> Node:
    """Colour is never the only sign."""
    return h("span.team-badge", icon(_TEAM_SIGNS[team]), name, data_colour=TEAM_COLOURS[team])
