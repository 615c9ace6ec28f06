"""The game in progress and its end: the board between the teams, with the controls under it."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.codenames.actions import Abandon, EndTurn, Open, SetPaused
from engine.codenames.cards import Team
from engine.codenames.players import Role
from engine.codenames.view import Over, Permit, Playing, View
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import clues, result, status, teams, texts
from ui.games.codenames.board import faces
from ui.games.codenames.sheets import Sheet, Show
from ui.kit import common
from ui.kit.widgets import button, confetti
from ui.play.contract import Act, Scene
from ui.play.people import People, scan_to_join
from ui.words import clue_form
from ui.words.board import board
from ui.words.clue_form import ClueForm
from ui.words.texts import END_TURN, OPEN, PICK, UNKNOWN, YOU_WATCH

KEEP_QUIET = Text(
    "Капитан молчит: ни слов, ни жестов, ни намёков.", "Captains keep quiet: no words, gestures or hints."
)
YOU_GUESS = Text(
    "Вы оперативник {team}. Пока ждёте, помечайте карты: это видно только вам.",
    "You are guessing for {team}. While you wait, tap cards to note them for yourself.",
)
SIT_FOR = {
    Team.RED: Text("Играть за красных", "Play for Red"),
    Team.BLUE: Text("Играть за синих", "Play for Blue"),
}
HOST_RESUMES = Text("Игру продолжит хозяин стола.", "The host will resume the game.")
FIND_A_PLAYER = Text("Найти замену", "Find a player")
ABANDON = Text("Закончить без победителя", "End with no winner")
ABANDON_QUESTION = Text("Закончить партию?", "End this game?")
ABANDON_DETAIL = Text(
    "Ключ откроется всем, победителя не будет.", "Everyone will see the key, and nobody wins."
)
END = Text("Закончить", "End it")


@dataclass(frozen=True)
class Tapped:
    card: int


@dataclass(frozen=True)
class Noted:
    """A waiting operative marks a card for themselves alone, or takes the mark off."""

    card: int


@dataclass(frozen=True)
class Hand:
    """What this player has begun and not yet played. `chosen` is the card that an operative tapped last."""

    form: ClueForm = ClueForm()
    chosen: int | None = None
    noted: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Extras:
    """What a game on one device adds."""

    beside_board: Child = None
    over_board: Child = None


def abandon_button(ctx: Context) -> Node:
    ask = Ask(ctx.say(ABANDON_QUESTION), ctx.say(END), Act(Abandon()), ctx.say(ABANDON_DETAIL))
    return button(ctx.say(ABANDON), ask, look="quiet")


def view(scene: Scene[View], hand: Hand, extras: Extras, ctx: Context) -> Node:
    seen, people, stage = scene.view, scene.people, scene.view.stage
    assert isinstance(stage, Playing | Over)
    display = seen.you.role is Role.DISPLAY
    controls = None if display else _controls(seen, people, hand.form, hand.chosen, extras, ctx)
    running = scene.time_left(ctx.now)
    time_left = stage.time_left if running is None and isinstance(stage, Playing) else running
    panels = (
        result.panels(seen, stage, people, ctx) if isinstance(stage, Over) else _panels(seen, people, ctx)
    )
    return h(
        ".code-table",
        status.view(seen, people, time_left, ctx),
        # The panels are shown after the board but come first, so that Tab leads from a card to the controls.
        h(".code-middle", panels, _board(seen, people, hand, ctx), extras.over_board),
        None if display else h(".code-controls", controls),
        confetti() if isinstance(stage, Over) and celebrates(seen, stage) else None,
        key="table",
        classes={
            "display": display,
            "doomed": isinstance(stage, Over) and stage.assassinated,
            "scanning": extras.over_board,
            "no-onlookers": not display and all(player.seated for player in seen.players),
            "unplayed": people.local and teams.have_nothing_to_show(seen),
        },
        data_stage="over" if isinstance(stage, Over) else "guess" if stage.turn.clue else "clue",
    )


def _panels(seen: View, people: People, ctx: Context) -> Child:
    display = seen.you.role is Role.DISPLAY
    return [
        [teams.team_panel(team, seen, people, ctx) for team in Team],
        scan_to_join(people.invitation, ctx) if display else teams.onlookers(seen, people, ctx),
    ]


def celebrates(seen: View, stage: Over) -> bool:
    """Winners do, and onlookers with them, unless the game was only lost."""
    if seen.you.seated:
        return seen.you.team is stage.winner
    return stage.winner is not None and not stage.assassinated


def _board(seen: View, people: People, hand: Hand, ctx: Context) -> Node:
    stage = seen.stage
    if isinstance(stage, Over):
        return board(faces(stage.cards), ctx)
    assert isinstance(stage, Playing)
    marks: dict[int, tuple[str, ...]] = {}
    for marker in stage.markers:
        marks[marker.card] = (*marks.get(marker.card, ()), people.name(marker.by, ctx))
    if Permit.GIVE_CLUE in seen.may and seen.you.role is Role.CAPTAIN:
        return board(faces(stage.cards), ctx, tap=clue_form.Counted, chosen=hand.form.counted)
    tap: Callable[[int], Message] | None = None
    if Permit.MARK in seen.may or Permit.SAY_CLUE in seen.may:
        tap = None if people.frozen else Tapped
    elif seen.you.role is Role.OPERATIVE:
        tap = Noted
    chosen = set() if hand.chosen is None else {hand.chosen}
    return board(faces(stage.cards), ctx, tap=tap, chosen=chosen, marks=marks, noted=hand.noted)


def _controls(
    seen: View, people: People, form: ClueForm, chosen: int | None, extras: Extras, ctx: Context
) -> Child:
    stage, may, beside_board = seen.stage, seen.may, extras.beside_board
    if isinstance(stage, Over):
        return result.buttons(seen, people, ctx)
    assert isinstance(stage, Playing)
    if Permit.GIVE_CLUE in may:
        return clue_form.view(
            form,
            ctx,
            may_speak=clues.may_speak(seen, people),
            frozen=people.frozen,
            beside=beside_board,
            look="paper" if extras.over_board else "primary",
        )
    if Permit.OPEN in may:
        return [_guessing(stage, chosen, people.frozen, ctx), beside_board]
    if seen.seats:
        seats = [
            button(ctx.say(SIT_FOR[seat.team]), Act(seat), disabled=people.frozen) for seat in seen.seats
        ]
        return [h(".move-buttons", seats), _paused(seen, ctx) if stage.pause else _note(ctx.say(YOU_WATCH))]
    return [_paused(seen, ctx) if stage.pause else _waiting(seen, stage, ctx), beside_board]


def _guessing(stage: Playing, chosen: int | None, frozen: bool, ctx: Context) -> Node:
    return h(
        ".move-buttons",
        button(ctx.say(END_TURN), Act(EndTurn()), look="quiet", disabled=frozen, data_action="end-turn"),
        button(
            ctx.say(PICK) if chosen is None else ctx.say(OPEN, word=stage.cards[chosen].word),
            None if chosen is None else Act(Open(chosen)),
            look="primary",
            disabled=frozen or chosen is None,
            data_action="open",
        ),
    )


def _paused(seen: View, ctx: Context) -> Node:
    if Permit.RESUME in seen.may:
        return button(
            ctx.say(common.CONTINUE), Act(SetPaused(False)), look="primary", sign="play", data_action="resume"
        )
    if Permit.ABANDON in seen.may:
        return h(".move-buttons", abandon_button(ctx), button(ctx.say(FIND_A_PLAYER), Show(Sheet.MENU)))
    return _note(ctx.say(HOST_RESUMES))


def _waiting(seen: View, stage: Playing, ctx: Context) -> Node:
    you = seen.you
    if you.role is Role.CAPTAIN:
        turn = stage.turn
        unknown = turn.clue and turn.clue.word in turn.unknown
        return _note(ctx.say(UNKNOWN, word=turn.unknown[-1]) if unknown else ctx.say(KEEP_QUIET))
    return _note(
        ctx.say(YOU_GUESS, team=ctx.say(texts.OF_TEAM[you.team]))
        if you.seated and you.team
        else ctx.say(YOU_WATCH)
    )


def _note(text: str) -> Node:
    return h("p.board-note", text)
