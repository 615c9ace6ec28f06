"""The table during a game. A roll is saved at once, and shown when its dice have landed."""

from dataclasses import dataclass

from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import Outcome, Playing, Roll, View
from engine.seven_eight_nine.table import Table
from ui.core.effects import After, Announce, Cue, Effect, Sound
from ui.core.node import Child, h
from ui.core.screen import Context, Quiet, Step
from ui.core.text import Text
from ui.games.seven_eight_nine import cloth
from ui.kit.widgets import button
from ui.play import texts
from ui.play.contract import Act, Board, Frame, ShowResult
from ui.play.scene import Scene

ROUND = Text("Раунд {round}/{rounds}", "Round {round}/{rounds}")
ROLL = Text("Бросить кости", "Roll the dice")
ROLLER = Text("Ходит {name}", "{name} to roll")
ROLLED = Text(
    "{name}: {dice[0]} и {dice[1]}, в сумме {total}. {outcome}. В банке: {bank}.",
    "{name}: {dice[0]} and {dice[1]}, {total} in all. {outcome}. In the bank: {bank}.",
)

FLIGHT_SECONDS = 0.6


@dataclass(frozen=True)
class Landed(Quiet):
    step: int


# The model is the table as it was before the roll, for as long as the dice are flying.
Flying = View | None


def observe(flying: Flying, before: Scene[Table] | None, scene: Scene[Table], _ctx: Context) -> Step[Flying]:
    if before is None or scene.elsewhere or before.moment == scene.moment:
        return None if scene.elsewhere else flying, ()
    was = games.view(before.view.game)
    if was.throws == games.view(scene.view.game).throws:  # someone has left
        return None, ()
    return was, [Sound(Cue.ROLL), After(FLIGHT_SECONDS, Landed(scene.moment.step))]


def update(flying: Flying, message: Roll | Landed, scene: Scene[Table], ctx: Context) -> Step[Flying]:
    if isinstance(message, Roll):
        return flying, [Act(message)] if scene.my_move and not flying else ()
    return (None, _tell_roll(scene, ctx)) if flying and message.step == scene.moment.step else (flying, ())


def view(flying: Flying, scene: Scene[Table], ctx: Context) -> Frame:
    latest, names = games.view(scene.view.game), [scene.name(who, ctx) for who in scene.view.ids]
    seen = flying or latest
    number = seen.phase.round if isinstance(seen.phase, Playing) else seen.rounds
    body = [
        cloth.players(seen, names, scene.view.game.left, ctx),
        h(
            ".seven-middle",
            h("p.seven-round", ctx.say(ROUND, round=number, rounds=seen.rounds)),
            cloth.throw(latest, flying is not None),
            cloth.bank(seen, ctx),
            cloth.call(seen, names, flying is not None, ctx),
            click=Roll(),  # people tap the dice themselves
        ),
        cloth.printed_rules(seen.last.outcome if seen.last and not flying else None, ctx),
        h(".dice-moves", _move(seen, flying is not None, scene, ctx)),
    ]
    return Frame(body, "dice-game.seven-table", title="7-8-9")


def _move(seen: View, flying: bool, scene: Scene[Table], ctx: Context) -> Child:
    if not isinstance(seen.phase, Playing):
        return bool(scene.here) and button(
            ctx.say(texts.RESULTS), ShowResult(scene.moment.match), look="primary", data_action="proceed"
        )
    roller = scene.view.ids[seen.phase.turn]
    whose = ctx.say(ROLLER, name=scene.name(roller, ctx))
    if roller not in scene.here:
        return h("p.seven-waiting", whose, role="status")
    label = [ctx.say(ROLL), " ", h("small", whose)]
    return button(label, Roll(), look="primary", aria_busy=flying, disabled=scene.frozen, data_action="roll")


def _tell_roll(scene: Scene[Table], ctx: Context) -> list[Effect]:
    seen = games.view(scene.view.game)
    assert seen.last
    throw, name = seen.last, scene.name(scene.view.ids[seen.last.player], ctx)
    outcome = cloth.outcome(throw, name, ctx)
    told = ctx.say(ROLLED, name=name, dice=throw.dice, total=sum(throw.dice), outcome=outcome, bank=seen.bank)
    turn = [Announce(ctx.say(ROLLER, name=scene.name(who, ctx))) for who in scene.standing.awaited]
    cue = Cue.TAP if throw.outcome is Outcome.ADD else Cue.BAD if throw.taken else Cue.GOOD
    return [Announce(told), *turn, *([] if throw.outcome is Outcome.PASS else [Sound(cue)])]


BOARD = Board[Flying, Table](view, None, Roll | Landed, observe, update)
