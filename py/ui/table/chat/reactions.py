"""Drawn reactions, which show on their sender's face for a moment. Whoever may not chat may not react."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from net.table.events import Event
from net.table.roster import MemberId
from ui.core.effects import After, Announce, Effect
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.table.shared.info import Channel, TableInfo

Kind = Literal["like", "laugh", "wow", "puzzled", "love"]

REACTIONS = Text("Реакции", "Reactions")
NAMES: dict[Kind, Text] = {
    "like": Text("Здорово", "Nice one"),
    "laugh": Text("Смешно", "Funny"),
    "wow": Text("Вот это да", "Wow"),
    "puzzled": Text("Хм", "Hmm"),
    "love": Text("Обожаю", "Love it"),
}

_SHOWN_FOR = 4.0
_AT_MOST_EVERY = 1.5  # each costs the host a publication on a relay

_HEAD = "M16 3a13 13 0 1 0 0 26 13 13 0 0 0 0-26z"
# On a 32-unit grid: a coloured shape, lines on it, and what is inked in.
_DRAWINGS: dict[Kind, tuple[str, str, str]] = {
    "like": (
        "M3 14h7l5.5-11c3 0 4.3 2 3.8 4.8L18.5 12H26c2 0 3.3 1.7 3 3.5l-2 9c-.4 1.6-1.5 2.5-3 2.5H3z",
        "M10 14v13M24 17h4.5M23.5 22h4",
        "",
    ),
    "laugh": (_HEAD, "M8.5 13q2.5-4 5 0M18.5 13q2.5-4 5 0", "M9.5 17.5h13a6.5 7 0 0 1-13 0z"),
    "wow": (
        _HEAD,
        "M11.5 12.5v1.5M20.5 12.5v1.5M9 9.5q2-2 4.5-1.5M23 9.5q-2-2-4.5-1.5",
        "M16 18a2.5 3.3 0 1 0 0 6.6 2.5 3.3 0 0 0 0-6.6z",
    ),
    "puzzled": (_HEAD, "M11.5 14v1.5M20.5 13v1.5M9 11h5M18 9q2.5-2 5 .5M11.5 22.5l9-2", ""),
    "love": (
        "M16 28C8 22 3 17.5 3 11.5a6.8 6.8 0 0 1 13-2.8 6.8 6.8 0 0 1 13 2.8c0 6-5 10.5-13 16.5z",
        "M7 11.5a3 3 0 0 1 3-3",
        "",
    ),
}

REACT = Channel[Kind]("react", Kind)
REACTED = Channel[tuple[str, Kind]]("reacted", tuple[MemberId, Kind])


@dataclass(frozen=True)
class Shown:
    kind: Kind
    since: float


@dataclass(frozen=True)
class React:
    kind: Kind


@dataclass(frozen=True)
class Expire:
    who: str
    shown: Shown


@dataclass(frozen=True)
class Reactions:
    showing: Mapping[str, Shown] = field(default_factory=dict)  # by member
    sent_at: float | None = None


Message = React | Expire


def may_react(info: TableInfo) -> bool:
    return info.connected and info.me not in info.standing.may_not_chat


def update(model: Reactions, message: Message, info: TableInfo, ctx: Context) -> Step[Reactions]:
    match message:
        case React(kind) if may_react(info):
            if model.sent_at is None or ctx.now - model.sent_at >= _AT_MOST_EVERY:
                return replace(model, sent_at=ctx.now), [REACT.ask(kind)]
        case Expire(who, shown) if model.showing.get(who) == shown:
            return replace(model, showing={each: it for each, it in model.showing.items() if each != who}), ()
    return model, ()


def observe(model: Reactions, info: TableInfo, events: Sequence[Event], ctx: Context) -> Step[Reactions]:
    effects: list[Effect] = []
    for event in events:
        if (asked := REACT.asked(event)) and asked[0] not in info.standing.may_not_chat:
            effects.append(REACTED.announce(asked))
        elif heard := REACTED.heard(event):
            who, shown = heard[0], Shown(heard[1], ctx.now)
            model = replace(model, showing={**model.showing, who: shown})
            words = f"{info.label(who)}: {ctx.say(NAMES[shown.kind])}"
            effects += [After(_SHOWN_FOR, Expire(who, shown)), Announce(words)]
    return model, effects


def buttons(info: TableInfo, ctx: Context) -> Node:
    each = [
        h(
            "button.tool",
            _drawing(kind),
            type="button",
            click=React(kind),
            disabled=not may_react(info),
            aria_label=ctx.say(name),
            title=ctx.say(name),
            data_reaction=kind,
        )
        for kind, name in NAMES.items()
    ]
    return h(".reactions", each, role="group", aria_label=ctx.say(REACTIONS))


def stickers(model: Reactions, ctx: Context) -> dict[str, Node]:
    """By member."""
    return {
        who: h("span.sticker", _drawing(it.kind), key=it, role="img", aria_label=ctx.say(NAMES[it.kind]))
        for who, it in model.showing.items()
    }


@cache
def _drawing(kind: Kind) -> Node:
    shape, lines, inked = _DRAWINGS[kind]
    paths = h("path.reaction-shape", d=shape), h("path", d=lines), inked and h("path.reaction-ink", d=inked)
    return h(
        "svg.reaction",
        [path for path in paths if path],
        viewBox="0 0 32 32",
        data_kind=kind,
        aria_hidden=True,
    )
