"""One screen of «Напарники», from the lobby to the rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from engine.partners.game import Game
from engine.partners.room import GiveClue, Mark, NewGame, SetAllowance, Settings, Start, View
from ui.core.effects import Cue, Effect, Notify, Sound
from ui.core.node import Child, Node
from ui.core.screen import Context, Step
from ui.games.partners import lobby, play, recap, result, rules, saves, status
from ui.games.partners.play import Hand
from ui.kit import common
from ui.kit.widgets import dialog, icon_button
from ui.play.contract import Act, Frame, PlayerScreen, Scene
from ui.play.lobby import PREVIOUS, end_button, is_host
from ui.words import clue_form, dealer, memory, own
from ui.words import picker as pickers
from ui.words.clue_form import ClueForm
from ui.words.last_settings import LastSettings

Dialog = Literal["rules", "previous"] | None

_LAST = LastSettings(saves.LAST_SETTINGS, Settings(), lambda settings: [SetAllowance(settings.allowance)])


@dataclass(frozen=True)
class Model:
    hand: Hand = Hand()
    shown_key: int | None = None  # in a result
    dialog: Dialog = None
    picker: pickers.Picker = field(default_factory=pickers.Picker)
    dealing: bool = False  # the game starts as soon as the words, and a bot's lexicon, have come


@dataclass(frozen=True)
class Show:
    dialog: Dialog


Message = Show | play.Tapped | lobby.Deal | result.ShowKey | clue_form.Message | pickers.Message


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    seen, people = scene.view, scene.people
    game, old = seen.room.game, before.view.room.game if before else None
    blank = ClueForm(number=None if len(people.here) > 1 else 1)  # a spoken clue carries its own number
    if not (before and old and game) or before.moment.match != scene.moment.match:
        model = replace(model, hand=Hand(blank), shown_key=None, dealing=model.dealing and not game)
    else:
        # A clue that a bot did not know leaves the same cards to be hinted at.
        retry = bool(game.turns) and game.turns[-1].void
        same_clue = (game.turns_used, seen.key) == (old.turns_used, before.view.key)
        form = model.hand.form if same_clue else blank
        form = replace(form, word="") if retry and old.turn else form
        same_guess = (game.guesses, game.turns_used) == (old.guesses, old.turns_used)
        model = replace(model, hand=Hand(form, model.hand.picked if same_guess else None))
    picker, fetches = pickers.observe(model.picker, _wanted(model, scene), ctx)
    news = status.news(before.view, seen, people, ctx) if before else []
    effects = [*_remember(before, scene, ctx), *news, *fetches]
    return _deal_if_due(replace(model, picker=picker), effects, scene, ctx)


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    game = scene.view.room.playing
    if isinstance(message, pickers.Message):
        picker, effects = pickers.update(model.picker, message, _wanted(model, scene), ctx)
        return _deal_if_due(replace(model, picker=picker), effects, scene, ctx)
    if isinstance(message, clue_form.Message | play.Tapped):
        hand, effects = _play(model.hand, message, game, scene, ctx) if game else (model.hand, ())
        return replace(model, hand=hand), effects
    match message:
        case Show(shown):
            return replace(model, dialog=shown), ()
        case result.ShowKey(side):
            return replace(model, shown_key=side), ()
        case lobby.Deal() if game:  # a second tap
            return model, ()
        case lobby.Deal() if own.is_any_lost(scene.view.room.settings.words, ctx):
            return model, dealer.about_lost_lists(_wanted(model, scene), ctx)
        case lobby.Deal():
            model = replace(model, dealing=True)
            wanted = _wanted(model, scene)
            if wanted.for_bots and (change := dealer.words_for_bots(wanted.words, ctx)):
                return model, change
            picker = replace(model.picker, dealer=dealer.afresh(model.picker.dealer))
            picker, fetches = pickers.observe(picker, wanted, ctx)
            delay = dealer.explain_delay(picker.dealer, wanted, ctx) if scene.view.room.game else []
            return _deal_if_due(replace(model, picker=picker), [*delay, *fetches], scene, ctx)
        case _:
            assert_never(message)


def view(model: Model, scene: Scene[View], ctx: Context, extras: play.Extras | None = None) -> Frame:
    seen, people, game = scene.view, scene.people, scene.view.room.game
    wanted = _wanted(model, scene)
    if game is None:
        kind = "column" if people.local else "column.lobby-page"
        frame = Frame(lobby.view(seen, model.picker, wanted, people, ctx), kind, places_faces=True)
    elif seen.gated:
        frame = Frame(lobby.age_question(seen, people, ctx), "column")
    elif game.reveal:
        frame = Frame(result.view(seen, game, model.shown_key, people, ctx), "partners")
    else:
        frame = Frame(play.view(seen, game, model.hand, extras or play.Extras(), people, ctx), "partners")
    sheet = pickers.sheet(model.picker, wanted, ctx) or _dialog(model.dialog, scene, ctx)
    return replace(frame, body=[frame.body, sheet], tools=_tools(scene, ctx))


def _wanted(model: Model, scene: Scene[View]) -> dealer.Wanted:
    return lobby.wanted(scene.view, scene.people, dealing=model.dealing)


def _deal_if_due(model: Model, effects: Sequence[Effect], scene: Scene[View], ctx: Context) -> Step[Model]:
    if not model.dealing:
        return model, effects
    wanted, stock = _wanted(model, scene), model.picker.dealer
    if dealer.is_loading(stock, wanted):
        return model, effects
    obstacle = lobby.obstacle(scene.view, model.picker, wanted, ctx)
    deal = [Notify(obstacle)] if obstacle else dealer.deal(stock, wanted, Start, ctx)
    model = replace(model, dealing=False)
    picker, fetches = pickers.observe(model.picker, _wanted(model, scene), ctx)
    return replace(model, picker=picker), [*effects, *fetches, *deal]


def _play(
    hand: Hand, message: clue_form.Message | play.Tapped, game: Game, scene: Scene[View], ctx: Context
) -> Step[Hand]:
    if not isinstance(message, play.Tapped):
        form, effects = clue_form.update(hand.form, message, game.closed_words, GiveClue, ctx)
        return replace(hand, form=form), effects
    picked = None if message.card == hand.picked else message.card
    if game.giver is not None:  # at one device, the first tap says that the clue has been given
        hand, effects = _play(hand, clue_form.Submitted(may_speak=True), game, scene, ctx)
        return replace(hand, picked=picked if effects else None), effects
    return replace(hand, picked=picked), [
        Sound(Cue.TAP),
        *([] if scene.people.local else [Act(Mark(picked))]),
    ]


def _remember(before: Scene[View] | None, scene: Scene[View], ctx: Context) -> list[Effect]:
    """The words seen, the best result, and the settings for this device's next table."""
    room, people, game = scene.view.room, scene.people, scene.view.room.game
    old = before.view.room if before else None
    effects: list[Effect] = []
    if game and not scene.view.gated and not (old and old.game and old.game.words == game.words):
        effects.append(memory.remember(game.words, ctx))
    if game and game.reveal and play.sides_here(game, people):
        effects += saves.record(game, ctx)
    if is_host(room.seating, people):
        earlier, solo = old.settings if old else None, people.local and len(people.here) == 1
        effects += _LAST.observe(earlier, room.settings, ctx, unplayed=not room.step, for_bots=solo)
    return effects


def _refused(model: Model, reason: str, text: str) -> Model | None:
    hand = replace(model.hand, form=replace(model.hand.form, problem=text))
    return replace(model, hand=hand) if reason.startswith("clue_") else None


def _tools(scene: Scene[View], ctx: Context) -> Child:
    room = scene.view.room
    # The last result takes the place of the rules only at the start of a rematch, where the header is full.
    kept = room.previous is not None or scene.view.previous_gated
    recent = kept and not (room.game and room.game.guesses)
    return [
        recent and icon_button("cup", ctx.say(PREVIOUS), Show("previous"), data_action="previous"),
        not (recent and room.game)
        and icon_button("help", ctx.say(common.RULES), Show("rules"), data_action="rules"),
        room.playing is not None
        and is_host(room.seating, scene.people)
        and end_button(NewGame(), ctx, local=scene.people.local),
    ]


def _dialog(shown: Dialog, scene: Scene[View], ctx: Context) -> Node | None:
    previous, people = scene.view.room.previous, scene.people
    if shown == "rules":
        return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=Show(None))
    if shown == "previous" and scene.view.previous_gated:
        question = lobby.age_question(scene.view, people, ctx, starts=False)
        return dialog(ctx, ctx.say(PREVIOUS), question, close=Show(None))
    if shown == "previous" and previous:
        story = result.summary(previous, people, ctx), recap.view(previous, people, ctx)
        return dialog(ctx, ctx.say(PREVIOUS), story, close=Show(None))
    return None


SCREEN = PlayerScreen[Model, View](Model(), Message, observe, update, view, refused=_refused)
