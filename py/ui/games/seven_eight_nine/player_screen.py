"""One screen of «Семь-восемь-девять», from the lobby to the rematch."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, assert_never

from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import Outcome, Playing, Roll
from engine.seven_eight_nine.room import LIMITS, NewGame, Played, SetRounds, Start, View
from engine.tasks import AddTasks
from ui.core.effects import After, Announce, Cue, Effect, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.seven_eight_nine import cloth, result, rules, texts
from ui.kit import common, dice
from ui.kit.widgets import button, dialog, icon_button
from ui.play import lobby
from ui.play.contract import Act, Frame, PlayerScreen, Scene
from ui.play.tasks import sheet as task_sheets
from ui.play.tasks import showing
from ui.play.tasks.saves import TASKS

ROLE_LINE = Text(
    "В свой ход бросайте кости: 7 кладёт задание в банк, на 8 и 9 вы берёте из него.",
    "Roll on your turn: a 7 puts a task in the bank, and on an 8 or a 9 you take from it.",
)
ROUND = Text("Раунд {round}/{rounds}", "Round {round}/{rounds}")
ROLL = Text("Бросить кости", "Roll the dice")
ROLLER = Text("Ходит {name}", "{name} to roll")
ROLL_FOR = Text("{name} не на связи: бросьте вы", "{name} is away: roll for them")
ROLLER_AWAY = Text(
    "{name} не на связи. Бросить может хозяин стола.", "{name} is away. The host can roll for them."
)
ROLLED = Text(
    "{name}: {first} и {second}, в сумме {total}. {outcome}. В банке: {bank}.",
    "{name}: {first} and {second}, {total} in all. {outcome}. In the bank: {bank}.",
)

FLIGHT_SECONDS = 0.6
_SECONDS_BEFORE_RESULT = 3.0  # at a table, where a TV has nobody to press for it


@dataclass(frozen=True)
class Model:
    """While the dice are `flying` the roll is already saved, but the table shows the moment before it."""

    flying: bool = False
    at_result: bool = False
    dialog: Literal["rules", "previous"] | None = None
    tasks: task_sheets.Sheet = field(default_factory=task_sheets.Sheet)


@dataclass(frozen=True)
class Landed:
    step: int


@dataclass(frozen=True)
class ShowResult:
    step: int


@dataclass(frozen=True)
class Show:
    """Opens the rules or the last result; None closes either."""

    what: Literal["rules", "previous"] | None


@dataclass(frozen=True)
class Restart:
    pass


Message = Roll | Landed | ShowResult | Show | Restart | task_sheets.Message


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    room, over = scene.view.room, scene.standing.phase == "over"
    if before is None or before.moment.match != scene.moment.match or scene.elsewhere:
        own = ctx.load(TASKS) or ()  # the group may have just come back from writing more
        fresh = (
            [Act(AddTasks(own, instead=True))]
            if before is None and scene.people.local and own != room.tasks.own
            else []
        )
        return replace(model, flying=False, at_result=over), fresh
    if len(scene.standing.moves) > len(before.standing.moves):
        return replace(model, flying=True), [Sound(Cue.ROLL), After(FLIGHT_SECONDS, Landed(room.step))]
    name = partial(scene.people.display_name, ctx=ctx)
    return replace(model, at_result=model.at_result and over), showing.news(
        before.view.room.tasks, room.tasks, name, ctx
    )


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    room = scene.view.room
    if isinstance(message, task_sheets.Message):
        sheet, effects = task_sheets.update(model.tasks, message, room.tasks, scene.people, ctx)
        return replace(model, tasks=sheet), effects
    match message:
        case Roll():
            return model, [Act(message)] if _may_roll(scene) and not model.flying else ()
        case Landed(step):
            if not (model.flying and room.current) or step != room.step:
                return model, ()
            return replace(model, flying=False), _tell_roll(room.current, scene, ctx)
        case ShowResult(step):
            if model.at_result or step != room.step or not room.current:
                return model, ()
            news = result.headline(room.current, scene.people, ctx)
            return replace(model, flying=False, at_result=True), [Sound(Cue.WIN), Announce(news)]
        case Show(what):
            return replace(model, dialog=what), ()
        case Restart():
            return model, [Act(NewGame()), Act(Start())]
        case _:
            assert_never(message)


def view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    room, played = scene.view.room, scene.view.room.current
    if played is None:
        frame = Frame(_lobby(scene, ctx), "column.lobby-page", places_faces=True)
    elif model.at_result:
        frame = Frame(result.view(played, scene, ctx), "dice-game.dice-result", title=ctx.say(dice.TO_RESULT))
    else:
        frame = _table(model.flying, played, scene, ctx)
    dialogs = task_sheets.view(model.tasks, room.tasks, ctx) or _dialog(model, scene, ctx)
    return replace(frame, body=[frame.body, dialogs], tools=_tools(scene, ctx), has_exit=scene.people.local)


def _may_roll(scene: Scene[View]) -> bool:
    return not scene.people.frozen and any(map(scene.view.room.may_roll, scene.people.here))


def _tell_roll(played: Played, scene: Scene[View], ctx: Context) -> list[Effect]:
    throw, people = played.table.last, scene.people
    if throw is None:
        return []
    name, (first, second) = people.display_name(played.ids[throw.player], ctx), throw.dice
    outcome, bank = texts.outcome(throw, name, ctx), played.table.bank
    effects: list[Effect] = [
        Announce(
            ctx.say(
                ROLLED,
                name=name,
                first=first,
                second=second,
                total=first + second,
                outcome=outcome,
                bank=bank,
            )
        )
    ]
    if played.roller:
        effects.append(Announce(ctx.say(ROLLER, name=people.display_name(played.roller, ctx))))
    if throw.outcome is Outcome.ADD:
        effects.append(Sound(Cue.TAP))
    elif throw.outcome is not Outcome.PASS:
        effects.append(Sound(Cue.BAD if throw.taken else Cue.GOOD))
    if not people.local and played.roller in people.here:
        effects.append(Sound(Cue.TURN, FLIGHT_SECONDS))
    elif not people.local and played.roller is None:
        effects.append(After(_SECONDS_BEFORE_RESULT, ShowResult(scene.view.room.step)))
    return effects


def _lobby(scene: Scene[View], ctx: Context) -> Node:
    room, people = scene.view.room, scene.people
    hosting = lobby.is_host(room.seating, people)
    return lobby.view(
        room.seating,
        LIMITS,
        people,
        ctx,
        start=lambda _fill: Act(Start()),
        role=ROLE_LINE,
        summary=ctx.say(texts.ROUND_COUNT, n=room.rounds),
        settings=cloth.rounds(room.rounds, lambda rounds: Act(SetRounds(rounds)), ctx) if hosting else None,
        notice=None
        if scene.view.you in room.seating.members.displays
        else task_sheets.offer(room.tasks, hosting, ctx),
    )


def _table(flying: bool, played: Played, scene: Scene[View], ctx: Context) -> Frame:
    game, people = played.game, scene.people
    seen = games.view(replace(game, rolls=game.rolls[:-1])) if flying else played.table
    names = [people.display_name(who, ctx) for who in played.ids]
    number = seen.phase.round if isinstance(seen.phase, Playing) else seen.rounds
    round_ = ctx.say(ROUND, round=number, rounds=seen.rounds)
    body = [
        cloth.players(seen, names, ctx),
        h(
            ".seven-middle",
            None if people.local else h("p.seven-round", round_),  # a table's header may have no room for it
            cloth.throw(seen, game.rolls[-1] if flying else None, len(game.rolls)),
            cloth.bank(seen, ctx),
            cloth.call(seen, names, flying, ctx),
            click=Roll(),  # people tap the dice themselves
        ),
        cloth.printed_rules(seen.last.outcome if seen.last and not flying else None, ctx),
        h(".dice-moves", _move(flying, seen, played, scene, ctx)),
    ]
    return Frame(body, "dice-game.seven-table", title=round_ if people.local else "7-8-9")


def _move(flying: bool, seen: games.View, played: Played, scene: Scene[View], ctx: Context) -> Node:
    room, people = scene.view.room, scene.people
    if not isinstance(seen.phase, Playing):
        return button(ctx.say(dice.TO_RESULT), ShowResult(room.step), look="primary", data_action="proceed")
    roller = played.ids[seen.phase.turn]
    name, away = people.display_name(roller, ctx), roller in room.seating.absent
    if roller not in people.here and not (away and lobby.is_host(room.seating, people)):
        return h("p.seven-waiting", ctx.say(ROLLER_AWAY if away else ROLLER, name=name), role="status")
    label = [ctx.say(ROLL), " ", h("small", ctx.say(ROLL_FOR if away else ROLLER, name=name))]
    return button(label, Roll(), look="primary", aria_busy=flying, disabled=people.frozen, data_action="roll")


def _tools(scene: Scene[View], ctx: Context) -> Child:
    room, played = scene.view.room, scene.view.room.current
    running = bool(played and played.roller and played.game.rolls)
    fresh = room.previous is not None and not (played and played.game.rolls)
    previous = fresh and icon_button("cup", ctx.say(lobby.PREVIOUS), Show("previous"), data_action="previous")
    if scene.people.local:
        restart = showing.minding(room.tasks, Restart(), ctx)
        return [previous, dice.tools(ctx, rules="/789/rules", restart=restart, running=running)]
    may_end = scene.standing.in_game and lobby.is_host(room.seating, scene.people)
    return [
        previous or icon_button("help", ctx.say(common.RULES), Show("rules")),
        may_end and lobby.end_button(NewGame(), ctx),
    ]


def _dialog(model: Model, scene: Scene[View], ctx: Context) -> Node | None:
    previous = scene.view.room.previous
    if model.dialog == "rules":
        return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=Show(None))
    if model.dialog == "previous" and previous:
        standings = result.standings(previous, scene.people, ctx, live=False, exhausted=False)
        return dialog(ctx, ctx.say(lobby.PREVIOUS), standings, close=Show(None))
    return None


SCREEN = PlayerScreen[Model, View](Model(), Message, observe, update, view)
