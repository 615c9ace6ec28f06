"""Skips the drawing of a part that most taps leave as it was."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from ui.core.screen import Context

P = ParamSpec("P")
T = TypeVar("T")

_KEPT = 24


def reused(draw: Callable[P, T]) -> Callable[P, T]:
    """Equal arguments give the very same nodes again, which the diff passes over.

    Of its Context, `draw` may read the preferences and the site: no storage, no time, and so no `dialog`.
    """
    drawn: deque[tuple[object, T]] = deque(maxlen=_KEPT)

    @wraps(draw)
    def draw_once(*args: P.args, **kwargs: P.kwargs) -> T:
        key = [(arg.preferences, arg.site) if isinstance(arg, Context) else arg for arg in args], kwargs
        for known, nodes in reversed(drawn):
            if known == key:
                return nodes
        drawn.append((key, draw(*args, **kwargs)))
        return drawn[-1][1]

    return draw_once
