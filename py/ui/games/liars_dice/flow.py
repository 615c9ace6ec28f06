"""A match against the computer, move by move: the model and its update."""

from dataclasses import dataclass, replace
from typing import assert_never

from bots.liars_dice import Level, Master, choose
from bots.liars_dice.coach import Advice, advise
from engine.liars_dice import match as rules
from engine.liars_dice.bids import Action, Bid, Challenge, NextRound
from engine.liars_dice.match import Match
from ui.core.effects import After, Announce, Bookmark, Cue, Effect, KeepAwake, Save, Sound
from ui.core.screen import Context, Step
from ui.games.liars_dice import board, coaching, master_file, narration, record, texts
from ui.games.liars_dice.board import Peek
from ui.games.liars_dice.controls import Build
from ui.games.liars_dice.master_file import Arrived
from ui.games.liars_dice.saves import SITTING, Sitting, last_set_up
from ui.games.liars_dice.texts import YOU

SHAKE_SECONDS = 0.9
THINK_SECONDS = 1.2
READ_SECONDS = 4.5
SPECTATOR_PACE = 0.5  # the pauses are shorter once the person only watches


@dataclass(frozen=True)
class Model:
    sitting: Sitting
    lifted: bool = False
    draft: Bid | None = None  # None until the steppers are touched
    # No move is taken while the cups shake, so a late tap on «Продолжить» cannot become a bid.
    shaking: bool = False
    at_result: bool = False
    master: Master | None = None
    master_failed: bool = False
    wants_advice: bool = False
    advice: Advice | None = None

    @property
    def dice_in_sight(self) -> bool:
        """A lifted cup comes down to be shaken, and then rises by itself."""
        return self.lifted and not self.shaking


@dataclass(frozen=True)
class Due:
    """The pause that began at `match` is over."""

    match: Match


@dataclass(frozen=True)
class Settled:
    match: Match


@dataclass(frozen=True)
class Proceed:
    """Cut the present pause short."""


@dataclass(frozen=True)
class AskAdvice:
    pass


@dataclass(frozen=True)
class Retry:
    pass


@dataclass(frozen=True)
class Restart:
    pass


Message = Bid | Challenge | Build | Peek | Due | Settled | Proceed | AskAdvice | Arrived | Retry | Restart


def open_(_path: str, ctx: Context) -> Step[Model]:
    if sitting := ctx.load(SITTING):
        model = Model(sitting, at_result=sitting.seen.winner is not None)
        effects = [] if model.at_result else _pause(model)
    else:
        set_up = last_set_up(ctx)
        sitting = Sitting(set_up.level, rules.start(set_up.opponents + 1, set_up.party, ctx))
        model, effects = _advance(Model(sitting), sitting.match, ctx)
    if sitting.level is Level.MASTER:
        effects.append(master_file.FETCH)
    return model, [*effects, _bookmark(sitting), KeepAwake(True)]


def update(model: Model, message: Message, ctx: Context) -> Step[Model]:
    match = model.sitting.match
    match message:
        case Bid() | Challenge():
            return _act(model, YOU, message, ctx)
        case Build(bid):
            return replace(model, draft=bid, advice=None), ()
        case Peek():
            lifted = not model.dice_in_sight
            return replace(model, lifted=lifted), narration.peek(model.sitting.seen, lifted, ctx)
        case Due(moment):
            return _go_on(model, ctx) if moment is match else (model, ())
        case Settled(moment):
            return _settle(model) if moment is match else (model, ())
        case Proceed():
            return _go_on(model, ctx)
        case AskAdvice():
            model = replace(model, wants_advice=True, master_failed=False)
            return _advise(model, ctx) if model.master else (model, [master_file.FETCH])
        case Arrived(master):
            return _welcome(model, master or model.master, ctx)
        case Retry():
            return replace(model, master_failed=False), [master_file.FETCH]
        case Restart():
            fresh = rules.start(len(model.sitting.seen.counts), match.party, ctx)
            return _advance(replace(model, at_result=False), fresh, ctx)
        case _:
            assert_never(message)


def awaits_master(model: Model) -> bool:
    """Whether an opponent's move is held up by the master's data."""
    sitting = model.sitting
    return sitting.level is Level.MASTER and model.master is None and sitting.seen.turn not in (YOU, None)


def _go_on(model: Model, ctx: Context) -> Step[Model]:
    """Whatever comes next without the person: an opponent's move, the next round or the result."""
    seen = model.sitting.seen
    if seen.winner is not None:
        fanfare = [
            Sound(Cue.WIN if seen.winner == YOU else Cue.LOSE),
            Announce(texts.deed(texts.WINS, seen.winner, ctx)),
        ]
        return replace(model, at_result=True), () if model.at_result else fanfare
    if seen.turn is None:
        return _act(model, YOU, NextRound(), ctx)
    if seen.turn == YOU or awaits_master(model):
        return model, ()
    move = choose(model.sitting.level, rules.view(model.sitting.match, seen.turn), ctx.rng, model.master)
    return _act(model, seen.turn, move, ctx)


def _act(model: Model, seat: int, action: Action, ctx: Context) -> Step[Model]:
    model, effects = _advance(model, rules.apply(model.sitting.match, seat, action, ctx), ctx)
    if isinstance(action, Challenge):
        effects.append(record.after_showdown(model.sitting.seen, model.sitting.level, ctx))
    return model, effects


def _advance(model: Model, match: Match, ctx: Context) -> tuple[Model, list[Effect]]:
    sitting = replace(model.sitting, match=match)
    seen = sitting.seen
    model = replace(
        model, sitting=sitting, shaking=not seen.bids, draft=None, wants_advice=False, advice=None
    )
    return model, [
        Save(SITTING, sitting),
        _bookmark(sitting),
        *narration.change(seen, model.lifted, ctx),
        *_pause(model),
    ]


def _settle(model: Model) -> Step[Model]:
    model = replace(model, shaking=False)
    return model, [Sound(Cue.TURN)] if model.sitting.seen.turn == YOU else _pause(model)


def _pause(model: Model) -> list[Effect]:
    """The timer that moves the match on, unless it is for the person to do so."""
    match, seen = model.sitting.match, model.sitting.seen
    pace = 1 if seen.hand else SPECTATOR_PACE
    if model.shaking:
        return [After(SHAKE_SECONDS, Settled(match))]
    if seen.showdown:
        just_out = bool(seen.hand) and not seen.counts[YOU] and seen.winner is None
        seconds = board.verdict_time(seen.showdown) + READ_SECONDS * pace
        return [] if just_out else [After(seconds, Due(match))]
    return [] if seen.turn == YOU else [After(THINK_SECONDS * pace, Due(match))]


def _welcome(model: Model, master: Master | None, ctx: Context) -> Step[Model]:
    held_up = awaits_master(model) and not model.shaking
    model = replace(model, master=master, master_failed=master is None)
    if model.wants_advice:
        return _advise(model, ctx)
    return model, _pause(model) if held_up and master else ()


def _advise(model: Model, ctx: Context) -> Step[Model]:
    if model.master is None:
        return model, ()
    advice = advise(model.sitting.seen, model.master)
    draft = advice.move if isinstance(advice.move, Bid) else model.draft
    move, reason = coaching.advice(advice, ctx)
    return replace(model, advice=advice, draft=draft, wants_advice=False), [Announce(f"{move}: {reason}")]


def _bookmark(sitting: Sitting) -> Bookmark:
    return Bookmark("/liar/play" if sitting.running else None)
