"""One screen made of several, each at its own path."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ui.core.effects import Effect
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text


class Section(NamedTuple):
    screen: Screen[Any]
    model: Any


def sections(title: Text, by_path: Mapping[str, Screen[Any]]) -> Screen[Section]:
    """Each section opens afresh, so they share only what they save. An unknown path opens the one at ""."""

    def open_(path: str, ctx: Context) -> Step[Section]:
        screen = by_path.get(path, by_path[""])
        model, effects = screen.open(path, ctx)
        return Section(screen, model), effects

    def update(section: Section, message: object, ctx: Context) -> Step[Section]:
        model, effects = section.screen.update(section.model, message, ctx)
        return Section(section.screen, model), effects

    def view(section: Section, ctx: Context) -> Node:
        return section.screen.view(section.model, ctx)

    def close(section: Section, ctx: Context) -> Sequence[Effect]:
        return section.screen.close(section.model, ctx) if section.screen.close else ()

    return Screen(title, open_, update, view, close=close)
