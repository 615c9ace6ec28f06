"""What one screen remembers during a match, and how it answers a tap or a change at the table."""

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from engine.liars_dice.room import CupsClosed, CupsOpen, Hurry, NewGame, Played, RoomView, Start

from bots.liars_dice.coach import Advice, advise
from engine.liars_dice import pace
from engine.liars_dice.bids import Bid, Challenge, NextRound
from engine.liars_dice.table import NO_SEAT, View
from ui.core.effects import After, Announce, Cue, Effect, Notify, Sound
from ui.core.screen import Context, Step
from ui.games.liars_dice import cast as casts
from ui.games.liars_dice import coaching, master_file, narration, review, texts
from ui.games.liars_dice.controls import Build
from ui.games.liars_dice.master_file import Download
from ui.games.liars_dice.seats import Peek
from ui.kit import hold
from ui.play.contract import Act, Scene
from ui.play.tasks import sheet as task_sheets
from ui.play.tasks import showing

_SECONDS_TO_CONFIRM = 3  # after which a move that the host has not answered may be sent again

Dialog = Literal["rules", "review"]


@dataclass(frozen=True)
class Turn:
    """What is forgotten with each move."""

    draft: Bid | None = None  # None until the steppers are touched
    # No move is taken while the cups shake, so a late tap on «Продолжить» cannot become a bid.
    shaking: bool = False
    sent: bool = False
    overdue: bool = False  # the master should have moved by now
    joined: bool = False  # this screen opened on it, and did not see it come about
    wants_advice: bool = False
    advice: Advice | None = None


@dataclass(frozen=True)
class Model:
    solo: bool = False
    turn: Turn = Turn()
    lifted: bool = False
    holding: hold.Holding = hold.Holding()  # on one phone: whose cup is held open
    dialog: Dialog | None = None
    download: Download = Download()
    verdicts: review.Verdicts = review.Verdicts()
    tasks: task_sheets.Sheet = field(default_factory=task_sheets.Sheet)

    @property
    def dice_in_sight(self) -> bool:
        """A lifted cup comes down to be shaken, and then rises by itself."""
        return (self.lifted or self.holding.shown is not None) and not self.turn.shaking


@dataclass(frozen=True)
class Elapsed:
    """The pause of this `kind`, which began at `step`, is over."""

    kind: Literal["shake", "confirmation", "patience"]
    step: int


@dataclass(frozen=True)
class Proceed:
    """Cut the present pause short."""


@dataclass(frozen=True)
class AskAdvice:
    pass


@dataclass(frozen=True)
class Show:
    what: Dialog | None


@dataclass(frozen=True)
class Restart:
    pass


_Own = Bid | Challenge | Build | Peek | Elapsed | Proceed | AskAdvice | Show | Restart
Message = _Own | hold.Message | master_file.Message | review.Message | task_sheets.Message


def is_passed_round(scene: Scene[RoomView]) -> bool:
    return scene.people.local and scene.view.you not in scene.people.here


def seen(model: Model, scene: Scene[RoomView], match: Played) -> View:
    """The table from the viewer's seat. A phone that is passed round faces the next person to speak."""
    if not is_passed_round(scene):
        return scene.view.table or match.seen_from(NO_SEAT)
    public = match.seen_from(NO_SEAT)
    speaker = public.showdown.challenger if public.showdown else public.turn or 0
    counts = (public.showdown or public).counts
    order = ((speaker + step) % len(counts) for step in range(len(counts)))
    seat = next((seat for seat in order if counts[seat] and not match.seats[seat].bot), NO_SEAT)
    held = seat != NO_SEAT and model.holding.shown == match.ids[seat]
    return match.seen_from(seat, scene.own_views[match.ids[seat]].hand if held else ())


def may_move(model: Model, scene: Scene[RoomView]) -> bool:
    match, people = scene.view.room.match, scene.people
    ours = match is not None and match.mover in people.here and not match.stand_in
    return ours and not (model.turn.shaking or model.turn.sent or people.frozen)


def waits(model: Model, scene: Scene[RoomView]) -> bool:
    """On one device, the game stands still behind a dialog, and at a showdown that it was reopened on."""
    match = scene.view.room.match
    reopened = model.turn.joined and match is not None and isinstance(match.phase, CupsOpen)
    return reopened or model.dialog is not None or model.tasks.shown


def observe(
    model: Model, before: Scene[RoomView] | None, scene: Scene[RoomView], ctx: Context
) -> Step[Model]:
    room, match = scene.view.room, scene.view.room.match
    if before and _position(before) == _position(scene):
        news = showing.news(
            before.view.room.tasks, room.tasks, lambda who: scene.people.display_name(who, ctx), ctx
        )
        return model, news
    dialog = None if model.dialog == "review" and _interrupts(before, scene) else model.dialog
    model = replace(
        model, turn=Turn(joined=before is None), holding=hold.let_go(model.holding), dialog=dialog
    )
    if match is None:
        return model, ()
    effects = _news(model, scene, match, ctx) if before and not scene.elsewhere else []
    if isinstance(match.phase, CupsClosed) and not (match.phase.bids or match.phase.stand_in):
        model = replace(model, turn=Turn(shaking=True))
        effects.append(After(pace.SHAKE_SECONDS, Elapsed("shake", room.step)))
    if match.settings.level == "master" and match.mover in room.seating.bot_ids:
        effects.append(After(master_file.SLOW_SECONDS, Elapsed("patience", room.step)))
    return model, effects


def update(model: Model, message: Message, scene: Scene[RoomView], ctx: Context) -> Step[Model]:
    room, match = scene.view.room, scene.view.room.match
    if isinstance(message, task_sheets.Message):
        sheet, effects = task_sheets.update(model.tasks, message, room.tasks, scene.people, ctx)
        return replace(model, tasks=sheet), effects
    if isinstance(message, hold.Message):
        holding, effects = hold.update(model.holding, message)
        return replace(model, holding=holding), effects
    if isinstance(message, master_file.Message):
        return _consult(replace(model, download=master_file.update(model.download, message)), scene, ctx)
    if isinstance(message, review.Message):
        return _review(model, message.seat, scene, ctx)
    match message:
        case Show("review") if room.to_review:
            seat = review.first_seat(room.to_review, scene.people.here)
            return _review(replace(model, dialog="review"), seat, scene, ctx)
        case Show(what):
            return replace(model, dialog=what), ()
        case Restart():
            return model, [Act(NewGame()), Act(Start())]
        case Elapsed():
            return _elapsed(model, message, scene, ctx) if message.step == room.step else (model, ())
        case _:
            return _play(model, message, scene, match, ctx) if match else (model, ())


def _play(
    model: Model,
    message: Bid | Challenge | Build | Peek | Proceed | AskAdvice,
    scene: Scene[RoomView],
    match: Played,
    ctx: Context,
) -> Step[Model]:
    room, turn = scene.view.room, model.turn
    match message:
        case Bid() | Challenge():
            if turn.shaking or turn.sent:
                return model, ()
            if scene.people.local:
                return model, [Act(message, match.mover)]
            confirmation = After(_SECONDS_TO_CONFIRM, Elapsed("confirmation", room.step))
            return replace(model, turn=replace(turn, sent=True)), [Act(message), confirmation]
        case Build(bid):
            return replace(model, turn=replace(turn, draft=bid, advice=None)), ()
        case Peek():
            lifted = not model.dice_in_sight
            return replace(model, lifted=lifted), narration.peek(seen(model, scene, match), lifted, ctx)
        case Proceed():
            here = sorted(room.pace_setters & scene.people.here)
            if isinstance(match.phase, CupsOpen):
                return model, [Act(NextRound(), who) for who in here if who not in match.phase.ready]
            return model, [Act(Hurry(), who) for who in here[:1] if match.mover and not match.people_in]
        case AskAdvice():
            download, fetching = master_file.fetch(model.download)
            model = replace(model, download=download, turn=replace(turn, wants_advice=True))
            model, advising = _consult(model, scene, ctx)
            return model, [*fetching, *advising]
        case _:
            assert_never(message)


def _position(scene: Scene[RoomView]) -> object:
    """A takeover rolls the open round again at the same step."""
    match = scene.view.room.match
    phase = match.phase if match and isinstance(match.phase, CupsClosed) else None
    return scene.moment, scene.view.hand, phase and (phase.bids, phase.rerolled)


def _interrupts(before: Scene[RoomView] | None, scene: Scene[RoomView]) -> bool:
    """A review stays open until it is the reader's move, or its match gives way to another."""
    old, new = before.view.room.to_review if before else None, scene.view.room.to_review
    return not (old and new and old.lines == new.lines) or bool(scene.standing.awaited & scene.people.here)


def _news(model: Model, scene: Scene[RoomView], match: Played, ctx: Context) -> list[Effect]:
    view, cast, phase = seen(model, scene, match), casts.of(match, scene, ctx), match.phase
    if scene.standing.phase == "over" and view.winner is not None:
        return narration.result(view.winner, cast, ctx)
    if isinstance(phase, CupsClosed) and phase.stand_in and view.turn is not None:
        return [Notify(texts.deed(texts.STAND_IN[phase.stand_in], cast[view.turn], ctx))]
    return narration.change(view, cast, model.lifted, ctx)


def _elapsed(model: Model, pause: Elapsed, scene: Scene[RoomView], ctx: Context) -> Step[Model]:
    match pause.kind:
        case "shake":
            model = replace(model, turn=replace(model.turn, shaking=False))
            return model, [Sound(Cue.TURN)] * may_move(model, scene)
        case "confirmation":
            return replace(model, turn=replace(model.turn, sent=False)), ()
        case "patience":
            if scene.people.frozen or (scene.people.local and (ctx.covered or waits(model, scene))):
                return model, [After(master_file.SLOW_SECONDS, pause)]
            return replace(model, turn=replace(model.turn, overdue=True)), ()
        case _:
            assert_never(pause.kind)


def _review(model: Model, seat: int, scene: Scene[RoomView], ctx: Context) -> Step[Model]:
    download, effects = master_file.fetch(model.download) if seat != NO_SEAT else (model.download, ())
    model, _ = _consult(replace(model, download=download, verdicts=review.Verdicts(seat)), scene, ctx)
    return model, effects


def _consult(model: Model, scene: Scene[RoomView], ctx: Context) -> Step[Model]:
    """Ask the master what is waiting to be asked, if the master is here."""
    master, view, played = model.download.master, scene.view.table, scene.view.room.to_review
    if master and played and model.dialog == "review":
        model = replace(model, verdicts=review.judged(model.verdicts, played, master))
    if not (master and view and model.turn.wants_advice and view.turn == view.seat):
        return model, ()
    advice = advise(view, master)
    draft = advice.move if isinstance(advice.move, Bid) else model.turn.draft
    move, reason = coaching.advice(advice, ctx)
    turn = replace(model.turn, advice=advice, draft=draft, wants_advice=False)
    return replace(model, turn=turn), [Announce(f"{move}: {reason}")]
