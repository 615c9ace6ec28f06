"""The player's screen as people share it on one device: fixed seats, and a key shown on demand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import isclose
from typing import assert_never

from base.saves import Format
from engine.codenames.actions import NewGame
from engine.codenames.players import Role
from engine.codenames.view import AgeGate, Lobby, Playing, View
from ui.core.effects import After, Effect
from ui.core.screen import Context, Screen, Step
from ui.games.codenames import memory, play, player_screen
from ui.games.codenames.game import GAME
from ui.games.codenames.local import drawing
from ui.games.codenames.local import lineup as lineups
from ui.games.codenames.local.drawing import Arrange, Scanned, ShowCode
from ui.games.codenames.local.lineup import Lineup
from ui.kit import hold
from ui.play import local
from ui.play.contract import Frame, Game, PlayerScreen, Scene
from ui.play.people import Slots
from ui.words import age

_SECONDS_TO_DRAW = 0.05


@dataclass(frozen=True)
class Model:
    lineup: Lineup
    player: player_screen.Model = field(default_factory=player_screen.Model)
    seating: bool = False  # the moves that fill the seats are on their way
    recalled: bool = False
    key: hold.Holding = hold.Holding()
    showing_code: bool = False
    scanning: bool = False  # a new board waits until the captains have its key
    code_ready: bool = False


@dataclass(frozen=True)
class MakeCode:
    """A QR code takes as long to make as five taps, so the screen is drawn first."""


Message = Arrange | MakeCode | Scanned | ShowCode | hold.Message | player_screen.Message


def screen(
    route: str, saved: Format[local.LocalGame], choices: Sequence[tuple[str, ...]]
) -> Screen[local.Runner]:
    """`choices` are the seats that people may take here."""
    inner = player_screen.SCREEN

    def refused(model: Model, reason: str, text: str) -> Model | None:
        player = inner.refused(model.player, reason, text)
        return replace(model, player=player) if player else None

    shared = PlayerScreen[Model, View](
        Model(Lineup(choices[0])),
        Message,
        partial(_observe, choices),
        _update,
        _view,
        lambda model, action: replace(model, player=inner.acted(model.player, action)),
        refused,
    )
    mode = local.Mode(
        "codenames",
        Game(shared, GAME.refusals, GAME.bot),
        route,
        saved,
        people=lambda _ctx: dict.fromkeys(choices[0], ""),
        shown=lineups.shared_view,
        waits=_waits,
        after_result=NewGame(),
    )
    return local.screen(mode)


def _waits(model: Model, scene: Scene[View]) -> bool:
    covered = model.showing_code or model.scanning or model.player.sheet is not None
    return covered or isinstance(scene.view.stage, AgeGate)


def _observe(
    choices: Sequence[tuple[str, ...]], model: Model, old: Scene[View] | None, new: Scene[View], ctx: Context
) -> Step[Model]:
    seen = new.view
    player, effects = player_screen.observe(model.player, old, new, ctx)
    model = replace(model, player=player)
    if not isinstance(seen.stage, Playing):  # or the next board would open with its key on show
        model = replace(model, key=hold.let_go(model.key), showing_code=False)
    unplayed = isinstance(seen.stage, Playing) and not new.standing.moves and seen.settings.spoken_clues
    dealt = _is_new_board(old, new)
    model = replace(model, scanning=unplayed and (model.scanning or dealt))
    if unplayed and dealt:
        model, effects = replace(model, code_ready=False), [*effects, After(_SECONDS_TO_DRAW, MakeCode())]
    fits = lineups.is_seated(seen) and lineups.of(seen).people in choices
    if fits:
        model = replace(model, lineup=lineups.of(seen), seating=False)
    answers = {who: view.you.adult for who, view in new.own_views.items()}
    more: Sequence[Effect] = age.for_everyone_here(answers, just_opened=old is None)
    if old is None and (isinstance(seen.stage, Lobby) or not fits):
        people = lineups.of(seen).people
        model, more = _arrange(
            model, replace(lineups.of(seen), people=people if people in choices else choices[0])
        )
    elif not fits and not model.seating:
        model, more = replace(model, seating=True), lineups.seating(model.lineup, seen)
    elif fits and not model.recalled:
        model = replace(model, recalled=True)
        more = memory.recall(seen, ctx) if isinstance(seen.stage, Lobby) else more
    return model, [*effects, *more]


def _is_new_board(old: Scene[View] | None, new: Scene[View]) -> bool:
    """A saved board counts too if its clock has yet to start: the page was closed on the key's code."""
    if old is None:
        left, whole = new.standing.time_left, new.view.settings.timers.clue
        return bool(left and whole and isclose(left, whole))
    return not new.elsewhere and memory.board_of(old.view) != memory.board_of(new.view)


def _arrange(model: Model, lineup: Lineup) -> Step[Model]:
    return replace(model, lineup=lineup), [local.SetPeople(dict.fromkeys(lineup.people, ""), afresh=True)]


def _update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    if isinstance(message, player_screen.Message):
        player, effects = player_screen.update(model.player, message, scene, ctx)
        return replace(model, player=player), effects
    if isinstance(message, hold.Message):
        key, effects = hold.update(model.key, message)
        return replace(model, key=key), effects
    match message:
        case Arrange(lineup):
            return _arrange(model, lineup)
        case MakeCode():
            return replace(model, code_ready=True), ()
        case Scanned():
            return replace(model, scanning=False), ()
        case ShowCode(on):
            return replace(model, showing_code=on and isinstance(scene.view.stage, Playing)), ()
        case _:
            assert_never(message)


def _view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    seen, lineup = scene.view, model.lineup
    stages = (view.stage for view in scene.own_views.values() if view.you.role is Role.CAPTAIN)
    key = next((stage.cards for stage in stages if isinstance(stage, Playing)), None)
    if key and model.key.shown and isinstance(seen.stage, Playing):
        seen = replace(seen, stage=replace(seen.stage, cards=key))
    in_lobby = isinstance(seen.stage, Lobby)
    people = replace(scene.people, slots=Slots(head=in_lobby and drawing.setup(lineup, ctx)))
    key_controls = drawing.key_controls(ctx) if len(lineup.people) > 1 else None
    scanning = model.scanning and not model.key.shown
    scan = drawing.scan_first(key, ctx, ready=model.code_ready) if key and scanning else None
    extras = play.Extras(key_controls, scan)
    frame = player_screen.view(model.player, replace(scene, view=seen, people=people), ctx, extras)
    code = drawing.key_code(key, ctx) if key and model.showing_code else None
    return replace(frame, body=[frame.body, code], kind="column" if in_lobby else frame.kind)
