"""What the sheet asks of the page. Each stroke comes back as the `edit` of its `[data-drawing]`."""

from collections.abc import Callable
from dataclasses import dataclass

from ui.core.effects import Effect
from ui.core.node import Message


@dataclass(frozen=True)
class TakePen(Effect):
    """`then` gets whether the script that follows the finger could be loaded."""

    then: Callable[[bool], Message]


@dataclass(frozen=True)
class LiftPen(Effect):
    """End the stroke that is under way, if one is, and after it send `then`."""

    then: Message
