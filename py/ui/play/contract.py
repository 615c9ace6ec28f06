"""The screen's side of the game contract. A game brings its board, options, result and rules page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from base.game import Action, Bot
from engine.room.room import Moment
from ui.core.effects import Effect, Relayed
from ui.core.node import Child
from ui.core.screen import Context, Quiet, Step
from ui.core.text import Text
from ui.play import people
from ui.play.records import Records
from ui.play.remarks import Event
from ui.play.scene import Scene

M = TypeVar("M")
V = TypeVar("V")


@dataclass(frozen=True)
class Act(Relayed, Quiet):
    """A move, made as `who`, or else as the scene's `me`. A control sends it, or `update` returns it."""

    action: Action
    who: str = ""
    parcel: str | None = None


@dataclass(frozen=True)
class BotAct(Relayed, Quiet):
    who: str
    action: Action
    seen: Moment


@dataclass(frozen=True)
class Show(Relayed):
    """Opens one of the shell's dialogs; None closes it."""

    dialog: Literal["rules", "previous"] | None


@dataclass(frozen=True)
class Begin(Relayed):
    """Start a match as soon as its words are there. During a match or after it, start again."""


@dataclass(frozen=True)
class ShowResult(Relayed, Quiet):
    """Cut the game's `suspense` short."""

    match: int


@dataclass(frozen=True)
class Frame:
    """What is drawn under the header. The shell adds its own tools, and the covers."""

    body: Child
    kind: str  # the page's CSS class
    tools: Child = None
    title: str = ""  # in place of the game's name
    places_faces: bool = False  # so a table adds no strip of them
    places_covers: bool = False
    has_menu: bool = False  # with the rules, the last result and the end of the match in it


@dataclass(frozen=True)
class Board(Generic[M, V]):
    """The screen of a match. It starts afresh with each, and is never shown a lobby or the 18+ question.

    `observe` gets each new scene with the one before, which is None at first. `update` gets the `messages`.
    """

    view: Callable[[M, Scene[V], Context], Frame]
    start: Any = None
    messages: UnionType | type | tuple[()] = ()
    observe: Callable[[M, Scene[V] | None, Scene[V], Context], Step[M]] = lambda model, *_: (model, ())
    update: Callable[[M, Any, Scene[V], Context], Step[M]] = lambda model, *_: (model, ())
    acted: Callable[[M, Action], M] = lambda model, _action: model
    """Sees each of this screen's moves on its way out, to close a dialog, say."""
    refused: Callable[[M, str, str], M | None] = lambda _model, _reason, _text: None
    """Shows a refusal's text in a place of its own; with None, it is shown as a notice."""
    waits: Callable[[M, Scene[V]], bool] = lambda _model, _scene: False
    """Whether clocks and bots should stand still, where nobody else is waiting for them."""
    has_clock: Callable[[Scene[V]], bool] = lambda _scene: True
    """Whether it shows the scene's time left, and so must be drawn each second."""


class Dealing(Protocol):
    """A word game's stock of words: `ui.words.dealing.Words`."""

    def handles(self, message: object) -> bool: ...
    def observe(self, scene: Scene[Any], ctx: Context) -> Step[Self]: ...
    def update(self, message: Any, scene: Scene[Any], ctx: Context) -> Step[Self]: ...
    def begin(self, scene: Scene[Any], ctx: Context) -> Step[Self]: ...
    def obstacle(self, scene: Scene[Any], ctx: Context) -> str: ...
    def line(self, scene: Scene[Any], ctx: Context) -> Child: ...
    def sheet(self, scene: Scene[Any], ctx: Context) -> Child: ...


@dataclass(frozen=True, eq=False)
class Game(Generic[M, V]):
    board: Board[M, V]
    result: Callable[[Scene[V], Context], Child]
    """Under the headline, on the result's page and in the dialog of the last result."""
    rules: Callable[[Context], Child]
    role: Text  # in a lobby: what a player will do
    options: Callable[[Any, Context], Child] = lambda _options, _ctx: None
    """The host's controls. Each sends `Act(options)` with the new ones."""
    summary: Callable[[Any, Context], str] = lambda _options, _ctx: ""
    links: Callable[[Scene[V], Context], Child] = lambda _scene, _ctx: None
    """In the lobby: the game's other pages and its records."""
    headline: Callable[[Scene[V], Context], str] | None = None  # if not simply who has won
    suspense: float | None = 0.0
    """For how long the board stays once the match is over. With None it draws the result itself."""
    refusals: Mapping[str, Text] = field(default_factory=dict)  # beyond those that every game has
    secret: Text = Text("Подсмотреть", "Look")  # on a cover
    secret_action: str = "peek"  # the cover's `data-action`
    team_names: Sequence[Text] = people.TEAM_NAMES
    bot: Bot[V, Action] | None = None
    events: Callable[[V], Sequence[Event]] | None = None
    """What has befallen its bots so far, for them to remark on. Every view gives the same ones."""
    records: Records[V] | None = None
    restarts: bool = False  # on one device, its header can start the match again
    words: Dealing | None = None
    recall: Callable[[Scene[V], Context], Sequence[Effect]] = lambda _scene, _ctx: ()
    """Sets a first lobby from the settings that an earlier release stored for it."""
