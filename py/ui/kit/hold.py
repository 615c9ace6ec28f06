"""A secret that shows only while its control is held down."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from ui.core.effects import After
from ui.core.node import Child, Node
from ui.core.screen import Step
from ui.kit.widgets import Look, button

_HOLD_SECONDS = 0.4  # so that a brush of the hand shows nothing


@dataclass(frozen=True)
class Holding:
    """`shown` names the secret on show. `press` counts presses and releases."""

    shown: str | None = None
    press: int = 0


@dataclass(frozen=True)
class Pressed:
    secret: str
    down: bool


@dataclass(frozen=True)
class HeldLong:
    secret: str
    press: int


Message = Pressed | HeldLong


def update(holding: Holding, message: Message) -> Step[Holding]:
    if isinstance(message, HeldLong):
        return Holding(message.secret, holding.press) if message.press == holding.press else holding, ()
    holding = let_go(holding)
    return holding, [After(_HOLD_SECONDS, HeldLong(message.secret, holding.press))] if message.down else ()


def let_go(holding: Holding) -> Holding:
    """Call it when the control goes away, since no release will come from it."""
    return Holding(None, holding.press + 1)


def control(label: Child, secret: str, *, look: Look = "quiet", **attributes: Any) -> Node:
    return button(label, None, look=look, hold=partial(Pressed, secret), type="button", **attributes)
