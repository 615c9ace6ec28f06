"""The friends that this device keeps, and whether it waits for their invitations."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from base.codec import Length
from base.saves import Format
from net.finding.friends import MAX_FRIENDS, Friend
from ui.core.effects import Effect, Erase, Save, Tell
from ui.core.node import Message, Node
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import switch


def _merge(own: tuple[Friend, ...], imported: tuple[Friend, ...]) -> tuple[Friend, ...]:
    """A friendship has one secret, and this device's is the one in use."""
    known = {friend.device for friend in own}
    return (*own, *(friend for friend in imported if friend.device not in known))


FRIENDS = Format[tuple[Friend, ...]](
    "friends", Annotated[tuple[Friend, ...], Length(0, MAX_FRIENDS)], merge=_merge
)
# Stored only while «Быть на связи» is on: the save's presence starts the background screen of this name.
REACHABLE = Format[bool]("reachable", bool)

BE_REACHABLE = Text("Быть на связи", "Be reachable")
REACHABLE_HINT = Text(
    "Пока «Игротека» открыта, друзья могут позвать вас за стол. Для этого она держит связь с "
    "ретрансляторами.",
    "While Igroteka is open, friends can invite you to a table. For that it stays connected to relays.",
)


@dataclass(frozen=True)
class Refresh:
    """Tells the background screen that one of the two saves has changed."""


@dataclass(frozen=True)
class SetReachable:
    on: bool


def friends(ctx: Context) -> tuple[Friend, ...]:
    return ctx.load(FRIENDS) or ()


def is_reachable(ctx: Context) -> bool:
    return bool(ctx.load(REACHABLE))


def has(device: str, ctx: Context) -> bool:
    return any(friend.device == device for friend in friends(ctx))


def has_room_for(device: str, ctx: Context) -> bool:
    return len(_others(device, ctx)) < MAX_FRIENDS


def add(friend: Friend, ctx: Context, told: Callable[[bool], Message] | None = None) -> list[Effect]:
    """`told` gets whether the write succeeded."""
    return _keep((friend, *_others(friend.device, ctx))[:MAX_FRIENDS], ctx, told)


def remove(device: str, ctx: Context) -> list[Effect]:
    return _keep(_others(device, ctx), ctx)


def reachable_switch(ctx: Context) -> Node:
    on = is_reachable(ctx)
    toggle = Tell(REACHABLE.key, SetReachable(not on))
    return switch(ctx.say(BE_REACHABLE), on, toggle, hint=ctx.say(REACHABLE_HINT))


def _others(device: str, ctx: Context) -> tuple[Friend, ...]:
    return tuple(friend for friend in friends(ctx) if friend.device != device)


def _keep(
    kept: tuple[Friend, ...], ctx: Context, told: Callable[[bool], Message] | None = None
) -> list[Effect]:
    save = Save(FRIENDS, kept, told) if kept else Erase(FRIENDS)
    return [save, Tell(REACHABLE.key, Refresh())] if is_reachable(ctx) else [save]
