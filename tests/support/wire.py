"""Fingerprints of all that peers send each other. `python -m tests.support.wire` records them afresh."""

import argparse
import dataclasses
import pkgutil
from enum import Enum
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import ui.table
from engine.room.actions import RoomAction
from engine.room.sight import Result
from net.secure import session, stream
from net.secure.handshake import VERSION, Hail
from net.wire.messages import ToGuest, ToHost
from ui.play import catalogue
from ui.table.shared.info import Channel

RECORDS = Path(__file__).parents[1] / "net/wire"
PARTS = ("table", *catalogue.NAMES)


def shape(hint):
    """What the codec makes of a type: its fields, tags, bounds and choices, but no module or comment."""
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        hints = get_type_hints(hint, include_extras=True)
        return {field.name: shape(hints[field.name]) for field in dataclasses.fields(hint) if field.init}
    if isinstance(hint, type) and issubclass(hint, Enum):
        return sorted(repr(member.value) for member in hint)
    if hasattr(hint, "__supertype__"):
        return shape(hint.__supertype__)
    if (origin := get_origin(hint)) is None:
        return hint.__name__ if isinstance(hint, type) else repr(hint)
    kind, args = origin.__name__.removesuffix("Type"), get_args(hint)
    if kind == "Union" and sum(map(dataclasses.is_dataclass, args)) > 1:
        return {each.__name__: shape(each) for each in sorted(args, key=lambda each: each.__name__)}
    parts = [shape(each) for each in args]
    return [kind, *(sorted(parts, key=repr) if kind in ("Union", "Literal") else parts)]


def fingerprint(part):
    if part == "table":
        framing = [session.HEADER.format, stream._FRAME.format, stream._MESSAGE.format]
        described = [framing, *map(shape, (Hail, ToHost, ToGuest, RoomAction, Result)), _side_channels()]
    else:
        rules = catalogue.rules(part)
        formats = (rules.options, rules.views, rules.state)  # a hand-over passes the state
        described = [shape(rules.actions), *((each.version, shape(each.hint)) for each in formats)]
    return sha256(repr(described).encode()).hexdigest()[:16]


def recorded(part):
    """The version and the fingerprint, or None for a new game."""
    path = RECORDS / f"{part}.txt"
    version, _, print_ = path.read_text().strip().partition(" ") if path.exists() else ("", "", "")
    return (int(version), print_) if version else None


def record(part, *, unreleased=False):
    old, new = recorded(part), fingerprint(part)
    if old and old[0] == VERSION and old[1] != new and not unreleased:
        raise SystemExit(f"The wire of {part} has changed: raise VERSION in net/secure/handshake.py first.")
    (RECORDS / f"{part}.txt").write_text(f"{VERSION} {new}\n")


def _side_channels():
    modules = (import_module(each.name) for each in pkgutil.walk_packages(ui.table.__path__, "ui.table."))
    channels = (each for module in modules for each in vars(module).values() if isinstance(each, Channel))
    return sorted({each.kind: repr(shape(each.hint)) for each in channels}.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="no player has this VERSION yet")
    for each in PARTS:
        record(each, unreleased=parser.parse_args().unreleased)
