"""The figures on opened cards: agents, a bystander and the assassin, as flat silhouettes."""

from collections.abc import Mapping
from functools import cache

from ui.core.node import Node, h

_SHOULDERS = "M6 48c1-9 7-13 13-14l5 7 5-7c6 1 12 5 13 14z"
_HEAD = "M16 19h16v5c0 6-4 9-8 9s-8-3-8-9z"
# Each is a silhouette, and the details that are cut out of it.
_FIGURES: Mapping[str, tuple[str, str]] = {
    "red": (
        f"M16 14l2-10 6 2 6-2 2 10 9 2v2H7v-2z{_HEAD}{_SHOULDERS}",
        "M17.5 22h5.5v3.5h-5.5zM25 22h5.5v3.5H25zM16.5 12h15v1.5h-15z",
    ),
    "blue": (
        f"M13 14c0-6 6-9 13-9s12 4 11 8l-4 5H15zM15 19l-3 13h6zM33 19l3 13h-6z{_HEAD}{_SHOULDERS}",
        "M17 22h14l-1 4h-4.5L24 24l-1.5 2H18z",
    ),
    "agent": (
        f"M15 14c0-7 4-10 9-10s9 3 9 10l6 2v2H9v-2z{_HEAD}{_SHOULDERS}",
        "M17.5 22h5.5v3.5h-5.5zM25 22h5.5v3.5H25zM33 39l3 3-3 3-3-3z",
    ),
    "neutral": (
        "M24 10a10 11 0 1 0 0 22 10 11 0 0 0 0-22zM7 48c1-10 8-14 17-14s16 4 17 14z",
        "M19 19h2.5v2.5H19zM26.5 19H29v2.5h-2.5zM21 25.5h6V27h-6z",
    ),
    "assassin": (
        "M24 3c9 5 13 14 12 27l8 18H4l8-18C11 17 15 8 24 3z",
        "M24 13c6 3 8 9 7 14l-7 7-7-7c-1-5 1-11 7-14z",
    ),
}


@cache
def portrait(kind: str) -> Node:
    figure, details = _FIGURES[kind]
    return h("svg.portrait", h("path", d=figure), h("path.portrait-details", d=details), viewBox="0 0 48 48")
