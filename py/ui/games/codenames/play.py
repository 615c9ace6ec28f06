"""The game in progress: the board between the teams, with the controls under it."""

from collections.abc import Callable

from base.game import HOST
from engine.codenames.actions import (
    EndTurn,
    Forfeit,
    Open,
    SetPaused,
)
from engine.codenames.cards import Team
from engine.codenames.view import View
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import key_code, menu, status, teams, texts
from ui.games.codenames.board import faces
from ui.games.codenames.hand import Hand, Noted, Sheet, Tapped, Unfold, has_move
from ui.games.codenames.recap import guesser
from ui.kit import common
from ui.kit.widgets import button, icon_button
from ui.play import cover
from ui.play.contract import Act, Frame, ShowResult
from ui.play.scene import Scene
from ui.play.texts import RESULTS
from ui.words import clue_form
from ui.words.board import board
from ui.words.texts import END_TURN, OPEN, PICK, UNKNOWN, YOU_WATCH

KEEP_QUIET = Text(
    "Капитан молчит: ни слов, ни жестов, ни намёков.", "Captains keep quiet: no words, gestures or hints."
)
YOU_GUESS = Text(
    "Вы оперативник {team}. Пока ждёте, помечайте карты: это видно только вам.",
    "You are guessing for {team}. While you wait, tap cards to note them for yourself.",
)
HOST_RESUMES = Text("Игру продолжит хозяин стола.", "The host will resume the game.")
FIND_A_PLAYER = Text("Найти замену", "Find a player")
FORFEIT = Text("Засчитать поражение", "Count it as a loss")


def view(hand: Hand, scene: Scene[View], ctx: Context) -> Frame:
    game, display = scene.view, not scene.here
    scan = (
        key_code.scan_first(scene, ctx, ready=hand.code_ready) if hand.scanning and not scene.lifted else None
    )
    onlookers = scene.invitation(ctx) if display else teams.onlookers(scene, ctx)
    table = h(
        ".code-table",
        status.view(scene, ctx),
        # The panels are shown after the board but come first, so that Tab leads from a card to the controls.
        h(
            ".code-middle",
            [teams.panel(team, scene, ctx) for team in Team],
            onlookers,
            _board(hand, scene, ctx),
            scan,
        ),
        None if display else h(".code-controls", _controls(hand, scene, ctx, scanning=bool(scan))),
        key="table",
        classes={
            "display": display,
            "doomed": game.assassinated,
            "scanning": scan,
            "no-onlookers": not onlookers,
        },
        data_stage="over" if game.is_over else "guess" if game.turn.clue else "clue",
    )
    pause = icon_button("pause", ctx.say(status.PAUSED), Act(SetPaused(True), HOST), data_action="pause")
    tools = [
        pause if scene.hosting and game.is_live else None,
        icon_button("menu", ctx.say(menu.MENU), Unfold(Sheet.MENU), data_action="game-menu"),
    ]
    return Frame(
        [table, menu.sheet(hand.sheet, scene, ctx)], "code", tools, places_covers=True, has_menu=True
    )


def _board(hand: Hand, scene: Scene[View], ctx: Context) -> Node:
    game, me, name = scene.view, scene.view.player(scene.me), guesser(scene, ctx)
    if has_move(scene) and game.has_key:
        return board(faces(game.cards), ctx, tap=clue_form.Counted, chosen=hand.form.counted)
    marks: dict[int, tuple[str, ...]] = {}
    for marker in game.markers:
        marks[marker.card] = (*marks.get(marker.card, ()), name(marker.by))
    tap: Callable[[int], Message] | None = None
    if status.speaks_here(scene) or (has_move(scene) and game.turn.clue):
        tap = None if scene.frozen else Tapped
    elif me and not (me.captain or scene.covered or game.is_over):
        tap = Noted
    chosen = set() if hand.chosen is None else {hand.chosen}
    return board(faces(game.cards), ctx, tap=tap, chosen=chosen, marks=marks, noted=hand.noted)


def _controls(hand: Hand, scene: Scene[View], ctx: Context, *, scanning: bool) -> Child:
    game = scene.view
    key = h(".code-key", cover.view(scene, ctx), key_code.opener(ctx), key="key") if scene.covered else None
    if game.is_over:
        return button(ctx.say(RESULTS), ShowResult(scene.moment.match), look="quiet", data_guarded=True)
    if scanning or (key and not scene.me):
        return key
    if game.pause:
        return [_paused(scene, ctx), key]
    if not has_move(scene):
        return [_note(_waiting(scene, ctx)), key]
    if game.turn.clue:
        return [_guessing(game, hand.chosen, scene.frozen, ctx), key]
    may_speak = status.speaks_here(scene) or (game.may_be_spoken and scene.is_heard(scene.me))
    return clue_form.view(hand.form, ctx, may_speak=may_speak, frozen=scene.frozen, beside=key)


def _guessing(game: View, chosen: int | None, frozen: bool, ctx: Context) -> Node:
    return h(
        ".move-buttons",
        button(
            ctx.say(END_TURN),
            Act(EndTurn()),
            look="quiet",
            disabled=frozen,
            data_action="end-turn",
            data_guarded=True,
        ),
        button(
            ctx.say(PICK) if chosen is None else ctx.say(OPEN, word=game.cards[chosen].word),
            None if chosen is None else Act(Open(chosen)),
            look="primary",
            disabled=frozen or chosen is None,
            data_action="open",
        ),
    )


def _paused(scene: Scene[View], ctx: Context) -> Node:
    if not scene.hosting:
        return _note(ctx.say(HOST_RESUMES))
    if scene.view.short_teams:
        forfeit = button(
            ctx.say(FORFEIT), Act(Forfeit(), HOST), look="quiet", data_action="forfeit", data_guarded=True
        )
        return h(".move-buttons", forfeit, button(ctx.say(FIND_A_PLAYER), Unfold(Sheet.MENU)))
    resume = Act(SetPaused(False), HOST)
    return button(ctx.say(common.CONTINUE), resume, look="primary", sign="play", data_action="resume")


def _waiting(scene: Scene[View], ctx: Context) -> str:
    me, turn = scene.view.player(scene.me), scene.view.turn
    if me is None:
        return ctx.say(YOU_WATCH)
    if turn.clue and turn.clue.word in turn.unknown and me.captain:
        return ctx.say(UNKNOWN, word=turn.clue.word)
    return (
        ctx.say(KEEP_QUIET)
        if me.captain or scene.covered
        else ctx.say(YOU_GUESS, team=ctx.say(texts.OF_TEAM[me.team]))
    )


def _note(text: str) -> Node:
    return h("p.board-note", text)
