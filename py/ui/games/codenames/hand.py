"""What the people at this screen have begun and not yet played, and which dialog is open."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from base.game import HOST, Action
from engine.codenames.actions import (
    GiveClue,
    Mark,
    SayClue,
    SetTimers,
)
from engine.codenames.cards import Team
from engine.codenames.options import Options, Timers
from engine.codenames.view import View
from ui.core.effects import After, Cue, Sound
from ui.core.screen import Context, Step
from ui.games.codenames import news, status
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.words import clue_form
from ui.words.clue_form import ClueForm

_SECONDS_TO_DRAW = 0.05


class Sheet(Enum):
    MENU = auto()
    RECAP = auto()
    SWAP = auto()
    KEY_CODE = auto()


@dataclass(frozen=True)
class Hand:
    """`chosen` is the card that an operative tapped last. A team as the `sheet` is to get a new captain."""

    form: ClueForm = ClueForm()
    chosen: int | None = None
    noted: frozenset[int] = frozenset()
    sheet: Sheet | Team | None = None
    scanning: bool = False  # a new board lies under its key's code
    code_ready: bool = False


@dataclass(frozen=True)
class Tapped:
    card: int


@dataclass(frozen=True)
class Noted:
    """A waiting operative marks a card for themselves alone, or takes the mark off."""

    card: int


@dataclass(frozen=True)
class Unfold:
    sheet: Sheet | Team | None


@dataclass(frozen=True)
class Retime:
    """For this match and the next."""

    timers: Timers


@dataclass(frozen=True)
class MakeCode:
    """A QR code takes as long to make as five taps, so the screen is drawn first."""


@dataclass(frozen=True)
class Scanned:
    pass


Message = Tapped | Noted | Unfold | Retime | MakeCode | Scanned | clue_form.Message
CLOSE = Unfold(None)


def has_move(scene: Scene[View]) -> bool:
    return scene.me in scene.standing.awaited


def observe(hand: Hand, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Hand]:
    game, effects = scene.view, news.between(before, scene, ctx)
    if before is None or before.view.words != game.words:
        scanning = game.is_unplayed and bool(scene.covered) and not scene.standing.private
        effects += [After(_SECONDS_TO_DRAW, MakeCode())] if scanning else []
        return Hand(_blank(scene), scanning=scanning), effects
    old, form = before.view, hand.form
    same_turn, given = len(old.past) == len(game.past), game.turn.clue and not old.turn.clue
    if (given and has_move(before)) or (scene.here[1:] and not same_turn):
        form = _blank(scene)
    closed = {place for place, card in enumerate(game.cards) if not card.opened}
    chosen = (
        hand.chosen if same_turn and has_move(scene) and game.turn.clue and hand.chosen in closed else None
    )
    if given and chosen is not None and not scene.elsewhere:  # the tap that stood for a spoken clue
        effects.append(Act(Mark(chosen, True)))
    return replace(
        hand,
        form=replace(form, counted=form.counted & closed),
        chosen=hand.chosen if same_turn and status.speaks_here(scene) else chosen,
        scanning=hand.scanning and game.is_unplayed and bool(scene.covered),
    ), effects


def update(hand: Hand, message: Message, scene: Scene[View], ctx: Context) -> Step[Hand]:
    match message:
        case Tapped(card):
            return _tap(hand, card, scene, ctx)
        case Noted(card):
            return replace(hand, noted=hand.noted ^ {card}), ()
        case Unfold(sheet):
            return replace(hand, sheet=sheet), ()
        case Retime(timers):
            return hand, [Act(SetTimers(timers), HOST), Act(replace(scene.sight.options, timers=timers))]
        case MakeCode():
            return replace(hand, code_ready=True), ()
        case Scanned():
            return replace(hand, scanning=False), ()
    form, effects = clue_form.update(hand.form, message, scene.view.closed_words, _give, ctx)
    return replace(hand, form=form), effects


def acted(hand: Hand, action: Action) -> Hand:
    return hand if isinstance(action, SetTimers | Options) else replace(hand, sheet=None)


def refused(hand: Hand, reason: str, text: str) -> Hand | None:
    return replace(hand, form=replace(hand.form, problem=text)) if reason.startswith("clue_") else None


def _blank(scene: Scene[View]) -> ClueForm:
    """A clue spoken at one screen carries its own number, so it sets no limit unless one is entered."""
    return ClueForm(number=None if scene.covered and scene.view.may_be_spoken else 1)


def _give(word: str | None, number: int | None, meant: tuple[int, ...]) -> GiveClue | SayClue:
    return SayClue(number, meant) if word is None else GiveClue(word, number, meant)


def _tap(hand: Hand, card: int, scene: Scene[View], ctx: Context) -> Step[Hand]:
    """A tap marks a card and makes it the one to open; another takes the mark off."""
    if scene.view.turn.clue is None:  # on a shared screen, the first tap says that the clue has been given
        hand, giving = update(hand, clue_form.Submitted(may_speak=True), scene, ctx)
        return (replace(hand, chosen=card), [Sound(Cue.TAP), *giving]) if giving else (hand, ())
    if card == hand.chosen:
        return replace(hand, chosen=None), [Act(Mark(card, False))]
    return replace(hand, chosen=card), [Sound(Cue.TAP), Act(Mark(card, True))]
