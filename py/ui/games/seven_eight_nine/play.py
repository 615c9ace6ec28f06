"""A game, from the first roll to the rematch."""

from dataclasses import dataclass, replace
from typing import assert_never

from engine.seven_eight_nine import game as rules
from engine.seven_eight_nine.game import Game, Outcome, Over, Playing, Roll, View
from ui.core.effects import After, Announce, Bookmark, Cue, Effect, KeepAwake, Save, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.seven_eight_nine import cloth, result, texts
from ui.games.seven_eight_nine.box import BOX
from ui.games.seven_eight_nine.saves import SITTING, TASKS, Sitting, last_set_up
from ui.kit import dice
from ui.kit.widgets import button, confetti, link

ROUND = Text("Раунд {round}/{rounds}", "Round {round}/{rounds}")
ROLL = Text("Бросить кости", "Roll the dice")
ROLLER = Text("Ходит {name}", "{name} to roll")
ROLLED = Text(
    "{name}: {first} и {second}, в сумме {total}. {outcome}. В банке: {bank}.",
    "{name}: {first} and {second}, {total} in all. {outcome}. In the bank: {bank}.",
)

FLIGHT_SECONDS = 0.6


@dataclass(frozen=True)
class Model:
    """While the dice are `flying` the roll is already saved, but the table shows the moment before it."""

    sitting: Sitting
    flying: bool = False
    at_result: bool = False


@dataclass(frozen=True)
class Landed:
    game: Game


@dataclass(frozen=True)
class ShowResult:
    pass


@dataclass(frozen=True)
class Tick:
    index: int


@dataclass(frozen=True)
class Restart:
    pass


Message = Roll | Landed | ShowResult | Tick | Restart


def open_(_path: str, ctx: Context) -> Step[Model]:
    set_up = last_set_up(ctx)
    sitting = ctx.load(SITTING) or Sitting(set_up.names, rules.start(len(set_up.names), set_up.rounds))
    # The group may have just come back from writing more tasks.
    sitting = result.deal(sitting, ctx.load(TASKS) or (), ctx.rng)
    over = isinstance(rules.view(sitting.game).phase, Over)
    return Model(sitting, at_result=over), [*_keep(sitting), KeepAwake(True)]


def update(model: Model, message: Message, ctx: Context) -> Step[Model]:
    sitting = model.sitting
    seen = rules.view(sitting.game)
    match message:
        case Roll():
            if model.flying or isinstance(seen.phase, Over):
                return model, ()
            game = rules.apply(sitting.game, seen.phase.turn, message, ctx)
            sitting = result.deal(replace(sitting, game=game), ctx.load(TASKS) or (), ctx.rng)
            return Model(sitting, flying=True), [
                *_keep(sitting),
                Sound(Cue.ROLL),
                After(FLIGHT_SECONDS, Landed(game)),
            ]
        case Landed(game):
            if game != sitting.game:
                return model, ()
            return replace(model, flying=False), _tell_roll(seen, texts.labels(sitting.names, ctx), ctx)
        case ShowResult():
            if not isinstance(seen.phase, Over):
                return model, ()
            news = result.headline(seen.phase, texts.labels(sitting.names, ctx), ctx)
            return replace(model, at_result=True), [Sound(Cue.WIN), Announce(news)]
        case Tick(index):
            dealt = tuple(
                replace(card, done=not card.done) if at == index else card
                for at, card in enumerate(sitting.dealt)
            )
            sitting = replace(sitting, dealt=dealt)
            return replace(model, sitting=sitting), [*_keep(sitting), Sound(Cue.TAP)]
        case Restart():
            over = isinstance(seen.phase, Over)
            game = rules.rematch(sitting.game) if over else replace(sitting.game, rolls=())
            sitting = Sitting(sitting.names, game)
            return Model(sitting), _keep(sitting)
        case _:
            assert_never(message)


def _keep(sitting: Sitting) -> list[Effect]:
    return [Save(SITTING, sitting), Bookmark("/789/play" if sitting.unfinished else None)]


def _tell_roll(seen: View, names: list[str], ctx: Context) -> list[Effect]:
    throw = seen.last
    assert throw is not None
    name, (first, second) = names[throw.player], throw.dice
    outcome = texts.outcome(throw, name, ctx)
    told = ctx.say(
        ROLLED, name=name, first=first, second=second, total=first + second, outcome=outcome, bank=seen.bank
    )
    effects: list[Effect] = [Announce(told)]
    if isinstance(seen.phase, Playing):
        effects.append(Announce(ctx.say(ROLLER, name=names[seen.phase.turn])))
    if throw.outcome is Outcome.ADD:
        effects.append(Sound(Cue.TAP))
    elif throw.outcome is not Outcome.PASS:
        effects.append(Sound(Cue.BAD if throw.taken else Cue.GOOD))
    return effects


def view(model: Model, ctx: Context) -> Node:
    game = model.sitting.game
    names = texts.labels(model.sitting.names, ctx)
    seen = rules.view(replace(game, rolls=game.rolls[:-1]) if model.flying else game)
    if model.at_result and isinstance(seen.phase, Over):
        title = ctx.say(dice.TO_RESULT)
        kind, body = "dice-result", _result(model.sitting, seen.phase, names, ctx)
    else:
        number = seen.phase.round if isinstance(seen.phase, Playing) else seen.rounds
        title = ctx.say(ROUND, round=number, rounds=seen.rounds)
        kind, body = "seven-table", _table(model, seen, names, ctx)
    restart = result.minding_tasks(model.sitting, Restart(), ctx)
    return dice.game_page(
        ctx, title, body, kind=kind, rules="/789/rules", restart=restart, running=model.sitting.running
    )


def _table(model: Model, seen: View, names: list[str], ctx: Context) -> Child:
    rolls = model.sitting.game.rolls
    if isinstance(seen.phase, Playing):
        label = [ctx.say(ROLL), " ", h("small", ctx.say(ROLLER, name=names[seen.phase.turn]))]
        action = button(label, Roll(), look="primary", aria_busy=model.flying, data_action="roll")
    else:
        action = button(ctx.say(dice.TO_RESULT), ShowResult(), look="primary", data_action="proceed")
    return [
        cloth.players(seen, names, ctx),
        h(
            ".seven-middle",
            cloth.throw(seen, rolls[-1] if model.flying else None, len(rolls)),
            cloth.bank(seen, ctx),
            cloth.call(seen, names, model.flying, ctx),
            click=Roll(),  # people tap the dice themselves
        ),
        cloth.printed_rules(seen.last.outcome if seen.last and not model.flying else None, ctx),
        h(".dice-moves", action),
    ]


def _result(sitting: Sitting, over: Over, names: list[str], ctx: Context) -> Child:
    rematch = result.minding_tasks(sitting, Restart(), ctx)
    return [
        confetti(),
        h(".dice-triumph", dice.rosette(), h("h2", result.headline(over, names, ctx))),
        result.standings(sitting, over, names, Tick, ctx),
        dice.result_buttons(ctx, link(ctx.say(texts.OUR_TASKS), "/789/tasks"), "/789", rematch),
    ]


SCREEN = Screen[Model](BOX.title, open_, update, view)
