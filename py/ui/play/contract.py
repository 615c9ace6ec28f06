"""The screen's side of the game contract: a view and the people go in, and actions come out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, Generic, TypeVar

from base.evening import Moment
from base.game import Action, Bot, Standing
from ui.core.effects import Relayed
from ui.core.node import Child
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.play.people import People

M = TypeVar("M")
V = TypeVar("V")


@dataclass(frozen=True)
class Act(Relayed):
    """A move. A control sends it, or `update` returns it; the table or the local runner takes it from there.

    On one device `who` says whose move it is; without it, the first person's whom the rules allow.
    """

    action: Action
    who: str | None = None


@dataclass(frozen=True)
class BotAct(Relayed):
    who: str
    action: Action
    seen: Moment


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a game's screen is given. Times left in `view` and `standing` count from `at`."""

    view: V
    standing: Standing
    moment: Moment
    people: People
    at: float
    stopped_at: float | None = None  # since when the clock has stood still, though the game is not paused
    own_views: Mapping[str, V] = field(default_factory=dict)  # on one device: each person's, secrets and all
    elsewhere: bool = False  # on one device: another tab made this change

    def time_left(self, now: float) -> float | None:
        """On the clock that runs, if one does."""
        left = self.standing.time_left
        return (
            None
            if left is None
            else max(0.0, left - ((now if self.stopped_at is None else self.stopped_at) - self.at))
        )


@dataclass(frozen=True)
class Frame:
    """What a game draws. The table or the local runner puts its own header and banners around it."""

    body: Child
    kind: str  # the page's CSS class
    tools: Child = None
    title: str = ""  # in place of the game's name
    places_faces: bool = False  # it places the players' faces itself, so a table adds no strip of them
    has_exit: bool = False  # on one device: its `tools` have a way out, so the header needs none


@dataclass(frozen=True)
class PlayerScreen(Generic[M, V]):
    """One person's screen, for a table, a TV and one device alike.

    `observe` gets each new scene with the one before, which is None at first. `update` gets the `messages`.
    """

    start: M
    messages: UnionType | type
    observe: Callable[[M, Scene[V] | None, Scene[V], Context], Step[M]]
    update: Callable[[M, Any, Scene[V], Context], Step[M]]
    view: Callable[[M, Scene[V], Context], Frame]
    acted: Callable[[M, Action], M] = lambda model, _action: model
    """Sees each of this screen's moves on its way out, to close a dialog, say."""
    refused: Callable[[M, str, str], M | None] = lambda _model, _reason, _text: None
    """Shows a refusal's text in a place of its own; with None, it is shown as a notice."""


@dataclass(frozen=True)
class Game(Generic[M, V]):
    screen: PlayerScreen[M, V]
    refusals: Mapping[str, Text]  # beyond those that every game has
    bot: Bot[V, Action] | None = None
