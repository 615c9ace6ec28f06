"""What one screen remembers during a match, and how it answers a tap or a change at the table."""

from dataclasses import dataclass, replace
from typing import Literal

from bots.liars_dice.coach import Advice, advise
from engine.liars_dice import pace
from engine.liars_dice.bids import Bid, Challenge, NextRound
from engine.liars_dice.played import CupsClosed, CupsOpen, Hurry, Seen
from engine.liars_dice.table import View
from engine.room.room import Moment
from ui.core.effects import After, Announce, Cue, Effect, Notify, Sound
from ui.core.screen import Context, Quiet, Step
from ui.games.liars_dice import cast, coaching, master_file, narration, record, review, texts
from ui.games.liars_dice.controls import Build
from ui.games.liars_dice.seats import Peek
from ui.play.contract import Act
from ui.play.scene import Scene

_SECONDS_TO_CONFIRM = 3  # after which a move that the host has not answered may be sent again


@dataclass(frozen=True)
class Turn:
    """What is forgotten with each move."""

    draft: Bid | None = None  # None until the steppers are touched
    # No move is taken while the cups shake, so a late tap on «Продолжить» cannot become a bid.
    busy: Literal["shaking", "sending"] | None = None
    joined: bool = False  # this screen opened on it, and did not see it come about
    wants_advice: bool = False
    advice: Advice | None = None


@dataclass(frozen=True)
class Model:
    turn: Turn = Turn()
    peeking: bool = False
    verdicts: review.Verdicts = review.Verdicts()
    reviewing: bool = False


@dataclass(frozen=True)
class Elapsed(Quiet):
    """The turn is no longer busy."""

    since: Moment


@dataclass(frozen=True)
class Proceed:
    """Cut the present pause short."""


@dataclass(frozen=True)
class AskAdvice:
    pass


@dataclass(frozen=True)
class ShowReview:
    shown: bool


Message = Bid | Challenge | Build | Peek | Elapsed | Proceed | AskAdvice | ShowReview | review.Message


def may_move(model: Model, scene: Scene[Seen]) -> bool:
    return scene.my_move and not (model.turn.busy or scene.view.played.stand_in)


def just_out(seen: View) -> bool:
    """Whether the showdown on the table took this seat's last die, and the others play on."""
    return bool(seen.showdown and seen.hand and not seen.counts[seen.seat] and seen.winner is None)


def waits(model: Model, scene: Scene[Seen]) -> bool:
    """At a showdown that it was reopened on; and a lone person who is out chooses whether to watch."""
    reopened = model.turn.joined and isinstance(scene.view.played.phase, CupsOpen)
    return model.reviewing or reopened or (cast.is_solo(scene) and just_out(cast.seen(scene)))


def observe(model: Model, before: Scene[Seen] | None, scene: Scene[Seen], ctx: Context) -> Step[Model]:
    if before and before.moment == scene.moment:
        return model, [Sound(Cue.LIFT)] if scene.lifted and not before.lifted else ()
    phase, seen = scene.view.played.phase, cast.seen(scene)
    live = not scene.elsewhere and (before is not None or not (seen.bids or seen.rounds))
    effects = _news(seen, model, scene, ctx) if live and scene.sight.in_game else []
    if live and isinstance(phase, CupsOpen) and cast.is_solo(scene):  # so one tab alone counts it
        effects.append(record.after_showdown(seen, scene.view.played.options, ctx))
    if isinstance(phase, CupsClosed) and not (phase.bids or phase.stand_in):
        effects.append(After(pace.SHAKE_SECONDS, Elapsed(scene.moment)))
        return replace(model, turn=Turn(busy="shaking")), effects
    return replace(model, turn=Turn(joined=before is None)), effects


def update(model: Model, message: Message, scene: Scene[Seen], ctx: Context) -> Step[Model]:
    played, turn = scene.view.played, model.turn
    match message:
        case Bid() | Challenge() if may_move(model, scene):
            confirmation = After(_SECONDS_TO_CONFIRM, Elapsed(scene.moment))
            return replace(model, turn=replace(turn, busy="sending")), [Act(message), confirmation]
        case Elapsed(since) if since == scene.moment:
            return replace(model, turn=replace(turn, busy=None)), ()
        case Build(bid):
            return replace(model, turn=replace(turn, draft=bid, advice=None)), ()
        case Peek():
            peeking = not model.peeking or turn.busy == "shaking"
            return replace(model, peeking=peeking), narration.peek(cast.seen(scene), peeking, ctx)
        case Proceed():
            here = sorted(played.pace_setters.intersection(scene.here))
            if isinstance(played.phase, CupsOpen):
                return model, [Act(NextRound(), who) for who in here if who not in played.phase.ready]
            return model, [Act(Hurry(), who) for who in here[:1] if played.mover and not played.people_in]
        case ShowReview(shown):
            verdicts, effects = review.start(model.verdicts, scene) if shown else (model.verdicts, ())
            return replace(model, verdicts=verdicts, reviewing=shown), effects
        case AskAdvice():
            download, effects = master_file.fetch(model.verdicts.download)
            model = replace(model, turn=replace(turn, wants_advice=True))
            return _advise(model, replace(model.verdicts, download=download), [*effects], scene, ctx)
    if isinstance(message, review.Message):
        verdicts, effects = review.update(model.verdicts, message, played)
        return _advise(model, verdicts, [*effects], scene, ctx)
    return model, ()


def _news(seen: View, model: Model, scene: Scene[Seen], ctx: Context) -> list[Effect]:
    phase, players = scene.view.played.phase, cast.of(scene, ctx)
    if isinstance(phase, CupsClosed) and phase.stand_in and seen.turn is not None:
        return [Notify(texts.deed(texts.STAND_IN[phase.stand_in], players[seen.turn], ctx))]
    return narration.change(seen, players, model.peeking and not scene.covered, ctx)


def _advise(
    model: Model, verdicts: review.Verdicts, effects: list[Effect], scene: Scene[Seen], ctx: Context
) -> Step[Model]:
    """If advice is wanted, and the master is here."""
    master, turn = verdicts.download.master, model.turn
    if master and turn.wants_advice and scene.my_move:
        advice = advise(cast.seen(scene), master)
        draft = advice.move if isinstance(advice.move, Bid) else turn.draft
        turn = replace(turn, advice=advice, draft=draft, wants_advice=False)
        effects.append(Announce(": ".join(coaching.advice(advice, ctx))))
    return replace(model, turn=turn, verdicts=verdicts), effects
