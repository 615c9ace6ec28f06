"""The room as this device shows it: the lobby, a game's board with its clock and bots, and the result.

A table and the one-device runner each hold one. They call `observe` with every new scene, pass on what it
`handles`, and take each `Act` and `BotAct` to the authority.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from base.game import Refusal
from engine.room.actions import AddPerson, Dismiss, Sit, Start, Watch
from ui.core.effects import After, Cue, Effect, Notify, ScrollToTop, Sound
from ui.core.node import Child
from ui.core.screen import Context, Step
from ui.kit import common
from ui.kit.widgets import dialog, icon_button, language_choice, sound_button
from ui.play import (
    absence,
    age,
    bots,
    catalogue,
    countdown,
    cover,
    lobby,
    memory,
    podium,
    remarks,
    result,
    seats,
    texts,
)
from ui.play.contract import Act, Begin, Dealing, Frame, Game, Show, ShowResult
from ui.play.people import Table
from ui.play.scene import Scene
from ui.play.tasks import sheet as task_sheets
from ui.play.tasks import showing

Message = (
    Show
    | Begin
    | ShowResult
    | cover.Lift
    | seats.Message
    | task_sheets.Message
    | bots.Message
    | countdown.Beat
)


@dataclass(frozen=True)
class Shell:
    game: Game[Any, Any]
    scene: Scene[Any]
    board: Any
    words: Dealing | None
    driver: bots.Driver = field(compare=False)
    clock: countdown.Countdown = field(default=countdown.Countdown(), compare=False)
    ticks: int = 0  # of a clock that is on the screen, so that each is drawn
    dialog: str | None = None
    seating: seats.Seating = field(default_factory=seats.Seating)
    tasks: task_sheets.Sheet = field(default_factory=task_sheets.Sheet)
    at_result: bool = False
    lifted_at: float = 0.0
    earlier: tuple[Game[Any, Any], ...] = ()  # whose timers and downloads may yet answer

    @property
    def shows_board(self) -> bool:
        return bool(self.scene.sight.views) and not (self.at_result and self.game.suspense is not None)

    @property
    def waits(self) -> bool:
        """Whether nobody at this screen is looking at the match."""
        busy = self.dialog is not None or self.tasks.shown or self.scene.sight.is_gated
        return busy or (self.shows_board and self.game.board.waits(self.board, self.scene))


def observe(old: Shell | None, scene: Scene[Any], bot_views: Mapping[str, Any], ctx: Context) -> Step[Shell]:
    game, last = catalogue.game(scene.room.game), old.scene if old else None
    shell = old if old and old.game is game else _open(old, game, scene)
    lifted = cover.still_lifted(last, scene) if last and _is_uncovered(shell, ctx) else None
    scene = replace(scene, lifted=lifted)
    shell, showing_match = _follow(shell, last, scene, ctx)
    words, dealing = shell.words.observe(scene, ctx) if shell.words else (None, ())
    clock, beats = countdown.observe(shell.clock, scene, ctx)
    driver, thinking = bots.observe(shell.driver, bot_views, scene.moment)
    effects = [*showing_match, *memory.observe(game, last, scene, ctx), *dealing, *beats, *thinking]
    if last and last.moment.match != scene.moment.match and (last.sight.match or scene.sight.match):
        effects.append(ScrollToTop())
    if last and not (scene.sight.match or scene.elsewhere):
        effects += _between_matches(last, scene, ctx)
    return replace(shell, words=words, clock=clock, driver=driver), effects


def handles(shell: Shell, message: object) -> bool:
    return isinstance(message, Message) or any(
        isinstance(message, game.board.messages) or (game.words and game.words.handles(message))
        for game in (shell.game, *shell.earlier)
    )


def update(shell: Shell, message: Any, ctx: Context) -> Step[Shell]:
    if shell.scene.lifted and not _is_uncovered(shell, ctx):
        shell = _follow(shell, shell.scene, replace(shell.scene, lifted=None), ctx)[0]
    scene = shell.scene
    effects: Sequence[Effect]
    match message:
        case Show(shown):
            return replace(shell, dialog=shown), ()
        case Begin():
            return _begin(shell, ctx)
        case ShowResult(match) if (
            match == scene.moment.match and scene.sight.phase == "over" and not shell.at_result
        ):
            return replace(shell, at_result=True), result.fanfare(scene, ctx)
        case cover.Lift(who) if who is None or scene.standing.secrets.get(who) in scene.covered:
            return _follow(replace(shell, lifted_at=ctx.now), scene, replace(scene, lifted=who), ctx)
    if isinstance(message, bots.Message):
        driver, effects = bots.update(shell.driver, message, ctx)
        return replace(shell, driver=driver), effects
    if isinstance(message, countdown.Beat):
        clock, effects = countdown.update(shell.clock, message, scene, ctx)
        ticked = (
            clock.second != shell.clock.second and shell.shows_board and shell.game.board.has_clock(scene)
        )
        return replace(shell, clock=clock, ticks=shell.ticks + ticked), effects
    if isinstance(message, seats.Message):
        seating, effects = seats.update(shell.seating, message, scene)
        return replace(shell, seating=seating), effects
    if isinstance(message, task_sheets.Message):
        tasks, effects = task_sheets.update(shell.tasks, message, scene, ctx)
        return replace(shell, tasks=tasks), effects
    if shell.words and shell.words.handles(message):
        words, effects = shell.words.update(message, scene, ctx)
        return replace(shell, words=words), effects
    if scene.sight.views and isinstance(message, shell.game.board.messages):
        board, effects = shell.game.board.update(shell.board, message, scene, ctx)
        return replace(shell, board=board), effects
    return shell, ()


def stop_bots(shell: Shell) -> Shell:
    return replace(shell, driver=replace(shell.driver, turns={}))


def acted(shell: Shell, act: Act) -> Shell:
    if isinstance(act.action, Sit | Watch | Dismiss):
        shell = replace(shell, seating=replace(shell.seating, moving=None))
    if isinstance(act.action, AddPerson) and not act.action.name:
        shell = replace(shell, seating=replace(shell.seating, known=frozenset(shell.scene.here)))
    return replace(shell, board=shell.game.board.acted(shell.board, act.action))


def refused(shell: Shell, reason: str, ctx: Context) -> Step[Shell]:
    text = ctx.say({**texts.REFUSALS, **shell.game.refusals}.get(reason, texts.REFUSALS[Refusal.NOT_NOW]))
    board = shell.game.board.refused(shell.board, reason, text) if shell.shows_board else None
    return (shell, [Notify(text)]) if board is None else (replace(shell, board=board), ())


def view(shell: Shell, table: Table | None, ctx: Context) -> Frame:
    game, scene = shell.game, shell.scene
    if table or (scene.lifted and not _is_uncovered(shell, ctx)):
        scene = replace(scene, table=table, lifted=scene.lifted if _is_uncovered(shell, ctx) else None)
    if scene.sight.match is None and scene.room.podium:
        frame = podium.page(scene, ctx)
    elif scene.sight.match is None:
        body = [
            lobby.view(game, shell.words, shell.seating, scene, ctx),
            seats.sheet(shell.seating, scene, ctx),
        ]
        frame = Frame(body, "column.lobby-page", places_faces=True)
    elif scene.sight.is_gated:
        frame = Frame(age.question(scene, ctx), "column")
    elif shell.shows_board:
        frame = game.board.view(shell.board, scene, ctx)
        covers = None if frame.places_covers else cover.view(scene, ctx)
        frame = replace(frame, body=[absence.view(scene, ctx), frame.body, covers])
    else:
        frame = result.page(scene, ctx)
    sound = None if scene.table else sound_button(ctx)  # a table has it in its menu
    tools = frame.tools if frame.has_menu else [frame.tools or sound, _tools(game, scene, ctx)]
    remark = game.events and shell.shows_board and remarks.in_passing(game.events(scene.view), scene, ctx)
    above, within = (remark, None) if scene.here else (None, remark)  # a TV has no header
    return replace(frame, body=[frame.body, within, _dialog(shell, scene, ctx)], tools=[tools, above])


def _open(old: Shell | None, game: Game[Any, Any], scene: Scene[Any]) -> Shell:
    if old is None:
        return Shell(game, scene, game.board.start, game.words, bots.Driver(game.bot))
    # The serials go on, so that the last game's timers stay outdated.
    driver, earlier = bots.Driver(game.bot, serial=old.driver.serial), tuple({*old.earlier, old.game})
    return replace(old, game=game, board=game.board.start, words=game.words, driver=driver, earlier=earlier)


def _is_uncovered(shell: Shell, ctx: Context) -> bool:
    """A hidden page puts the cover back."""
    return not ctx.site.hidden and ctx.shown_at <= shell.lifted_at


def _follow(shell: Shell, last: Scene[Any] | None, scene: Scene[Any], ctx: Context) -> Step[Shell]:
    """Show the board its new scene, and tell of what has happened in the match."""
    game, over = shell.game, scene.sight.phase == "over"
    before = last if last and last.moment.is_in_match_of(scene.moment) and last.sight.views else None
    if last and (last.moment.match, last.sight.phase) != (scene.moment.match, scene.sight.phase):
        shell = replace(shell, dialog="rules" if shell.dialog == "rules" else None, seating=seats.Seating())
    if not scene.sight.views:
        return replace(shell, scene=scene, board=game.board.start, at_result=False), ()
    board, own = game.board.observe(shell.board if before else game.board.start, before, scene, ctx)
    effects, at_result = list(own), over and (shell.at_result or before is None or scene.elsewhere)
    effects += game.records.observe(before, scene, ctx) if game.records else []
    if before and not scene.elsewhere:
        effects += [*absence.news(before, scene, ctx), *showing.news(before, scene, ctx)]
        if over and before.sight.in_game:
            at_result = not game.suspense
            effects += (
                result.fanfare(scene, ctx)
                if at_result
                else [After(game.suspense or 0, ShowResult(scene.moment.match))]
            )
    if last and _is_called(scene) and not (before and _is_called(before)):
        effects.append(Sound(Cue.TURN))
    return replace(shell, scene=scene, board=board, at_result=at_result), effects


def _between_matches(last: Scene[Any], scene: Scene[Any], ctx: Context) -> list[Effect]:
    if scene.room.podium != last.room.podium:
        return [ScrollToTop(), *(podium.fanfare(ctx) if scene.room.podium else ())]
    pops_in = not scene.here and len(scene.room.company) > len(last.room.company)
    return [Sound(Cue.GOOD)] if pops_in else []


def _is_called(scene: Scene[Any]) -> bool:
    """Whether this device has a move to make, while others have moves of their own."""
    standing = scene.standing
    return not standing.awaited.isdisjoint(scene.here) and not standing.seated.issubset(scene.here)


def _begin(shell: Shell, ctx: Context) -> Step[Shell]:
    scene, names = shell.scene, seats.unsent(shell.seating, shell.scene)
    if reason := lobby.obstacle(scene, ctx):
        return shell, [Notify(reason)]
    if shell.words is None:
        return shell, [*names, Act(Start(again=scene.sight.match is not None))]
    words, effects = shell.words.begin(scene, ctx)
    return replace(shell, words=words), [*names, *effects]


def _tools(game: Game[Any, Any], scene: Scene[Any], ctx: Context) -> Child:
    """A phone's header has room for two. The last result gives way to the rules after the first move."""
    sight = scene.sight
    if sight.room.podium and sight.match is None:
        return None
    previous = result.has_previous(scene) and scene.here and sight.moment.step == 0 and sight.phase != "over"
    restarts = game.restarts and sight.in_game and scene.table is None
    return [
        result.previous_button(ctx) if previous else None,
        not (previous and sight.match)
        and icon_button("help", ctx.say(common.RULES), Show("rules"), data_action="rules"),
        restarts
        and icon_button(
            "restart", ctx.say(common.RESTART), result.ask_to_restart(ctx), data_action="restart"
        ),
        sight.in_game
        and scene.hosting
        and icon_button(
            "close" if restarts else "restart",
            ctx.say(result.END),
            result.ask_to_end(ctx),
            data_action="end-game",
        ),
    ]


def _dialog(shell: Shell, scene: Scene[Any], ctx: Context) -> Child:
    if shell.dialog == "rules":
        return dialog(
            ctx, ctx.say(common.RULES), shell.game.rules(ctx), language_choice(ctx), close=Show(None)
        )
    if shell.dialog == "previous":
        return result.previous_dialog(scene, ctx)
    return task_sheets.view(shell.tasks, scene.room.tasks, ctx) or (
        shell.words.sheet(scene, ctx) if shell.words else None
    )
