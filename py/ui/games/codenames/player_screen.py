"""One person's screen in «Скрытый код»: the lobby, the board and the game's dialogs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import assert_never

from base.game import Action
from engine.codenames.actions import FillWithBots, Mark, NewGame, Rematch, SetPaused, Setting, Start, SwapWord
from engine.codenames.turns import Marker
from engine.codenames.view import AgeGate, Lobby, Over, Permit, Playing, View
from ui.core.effects import Cue, Effect, Sound
from ui.core.node import Child, Node
from ui.core.screen import Context, Step
from ui.games.codenames import clues, lobby, memory, menu, news, play, recap, result, rules, status, texts
from ui.games.codenames.sheets import CLOSE, AnySheet, BotFor, CaptainFor, PlaceFor, Sheet, Show
from ui.kit import common
from ui.kit.widgets import dialog, icon_button
from ui.play.contract import Act, Frame, PlayerScreen, Scene
from ui.play.people import People
from ui.words import clue_form, dealer
from ui.words import picker as pickers


@dataclass(frozen=True)
class Model:
    hand: play.Hand = play.Hand()
    sheet: AnySheet | None = None
    picker: pickers.Picker = field(default_factory=pickers.Picker)
    dealing: bool = False  # the game starts as soon as the bots just seated know the words


Message = (
    Show
    | play.Tapped
    | play.Noted
    | lobby.Deal
    | result.Again
    | menu.Swap
    | clue_form.Message
    | pickers.Message
)


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    old, new, people = before.view if before else None, scene.view, scene.people
    if old and _same_board(old, new):
        form, chosen = (
            clues.observe(model.hand.form, old, new, people),
            _still_chosen(model.hand.chosen, old, new),
        )
        model = replace(model, hand=replace(model.hand, form=form, chosen=chosen))
    else:
        model = Model(
            play.Hand(clues.blank(new, people)),
            picker=model.picker,
            dealing=model.dealing and isinstance(new.stage, Lobby),
        )
    effects = memory.remember(old, new, people, ctx)
    if old:
        effects += news.between(old, new, people, ctx)
    picker, fetches = pickers.observe(model.picker, lobby.wanted(new), ctx)
    return _deal_if_due(replace(model, picker=picker), [*effects, *fetches], new, ctx)


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    seen, hand = scene.view, model.hand
    if isinstance(message, clue_form.Message):
        form, effects = clues.update(hand.form, message, seen, ctx)
        return replace(model, hand=replace(hand, form=form)), effects
    if isinstance(message, pickers.Message):
        picker, effects = pickers.update(model.picker, message, lobby.wanted(seen), ctx)
        return _deal_if_due(replace(model, picker=picker), effects, seen, ctx)
    deal = partial(dealer.deal, model.picker.dealer, lobby.wanted(seen), ctx=ctx)
    match message:
        case Show(sheet):
            return replace(model, sheet=sheet), ()
        case play.Tapped(card):
            hand, effects = _tap(hand, card, seen, ctx)
            return replace(model, hand=hand), effects
        case play.Noted(card):
            return replace(model, hand=replace(hand, noted=hand.noted ^ {card})), ()
        case lobby.Deal(fill) if fill:
            words = dealer.words_for_bots(seen.settings.words, ctx)
            return replace(model, dealing=True), [*words, Act(FillWithBots())]
        case lobby.Deal():
            return model, deal(Start)
        case result.Again() if scene.people.local:  # seats are fixed here, so nobody takes over as captain
            return replace(model, dealing=True), [Act(NewGame())]
        case result.Again():
            return model, deal(Rematch) or dealer.explain_delay(model.picker.dealer, lobby.wanted(seen), ctx)
        case menu.Swap(card):
            return model, dealer.swap(
                model.picker.dealer, memory.board_of(seen), partial(SwapWord, card), ctx
            )
        case _:
            assert_never(message)


def view(model: Model, scene: Scene[View], ctx: Context, extras: play.Extras | None = None) -> Frame:
    seen, people = scene.view, scene.people
    if isinstance(seen.stage, Lobby):
        body = lobby.view(seen, model.picker, people, ctx)
    elif isinstance(seen.stage, AgeGate):
        body = lobby.age_question(seen, people, ctx)
    else:
        body = play.view(scene, model.hand, extras or play.Extras(), ctx)
    sheet = pickers.sheet(model.picker, lobby.wanted(seen), ctx) or _sheet(model, seen, people, ctx)
    return Frame([body, sheet], "code", _tools(seen, ctx))


def _deal_if_due(model: Model, effects: Sequence[Effect], seen: View, ctx: Context) -> Step[Model]:
    if not (model.dealing and Permit.START in seen.may and model.picker.dealer.pool):
        return model, effects
    return replace(model, dealing=False), [
        *effects,
        *dealer.deal(model.picker.dealer, lobby.wanted(seen), Start, ctx),
    ]


def _acted(model: Model, action: Action) -> Model:
    return model if isinstance(action, Setting) else replace(model, sheet=None)


def _refused(model: Model, reason: str, text: str) -> Model | None:
    hand = replace(model.hand, form=replace(model.hand.form, problem=text))
    return replace(model, hand=hand) if reason.startswith("clue_") else None


def _tools(seen: View, ctx: Context) -> Child:
    if isinstance(seen.stage, Lobby):
        return icon_button("help", ctx.say(common.RULES), Show(Sheet.RULES))
    pause = icon_button("pause", ctx.say(status.PAUSED), Act(SetPaused(True)), data_action="pause")
    return [
        pause if Permit.PAUSE in seen.may else None,
        icon_button("menu", ctx.say(menu.MENU), Show(Sheet.MENU), data_action="game-menu"),
    ]


def _sheet(model: Model, seen: View, people: People, ctx: Context) -> Node | None:
    match model.sheet:
        case Sheet.MENU:
            return menu.menu(seen, people, ctx)
        case Sheet.RULES:
            return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=CLOSE)
        case Sheet.PREVIOUS:
            return menu.previous_dialog(ctx)
        case Sheet.SWAP if Permit.SWAP_WORD in seen.may and isinstance(seen.stage, Playing):
            return menu.swap_dialog(seen.stage, ctx)
        case PlaceFor(who) if Permit.SET_UP in seen.may:
            return menu.place_dialog(who, people, ctx)
        case Sheet.RECAP if isinstance(seen.stage, Playing | Over):
            return dialog(ctx, ctx.say(texts.RECAP), recap.recap(seen.stage, people, ctx), close=CLOSE)
        case BotFor(team) if Permit.SEAT_BOTS in seen.may:
            return menu.bot_dialog(team, seen, ctx)
        case CaptainFor(team) if Permit.APPOINT in seen.may:
            return menu.captain_dialog(team, seen, people, ctx)
    return None


def _tap(hand: play.Hand, card: int, seen: View, ctx: Context) -> Step[play.Hand]:
    """A tap marks a card and makes it the one to open; another takes the mark off."""
    if not isinstance(seen.stage, Playing):
        return hand, ()
    if card == hand.chosen:
        return replace(hand, chosen=None), [Act(Mark(card, False))]
    effects: list[Effect] = [Sound(Cue.TAP)]
    if seen.stage.turn.clue is None:  # on a shared screen, the first tap says that the clue has been given
        form, giving = clues.update(hand.form, clue_form.Submitted(may_speak=True), seen, ctx)
        if not giving:
            return replace(hand, form=form), ()
        effects += giving
    if Marker(card, seen.you.id) not in seen.stage.markers:
        effects.append(Act(Mark(card, True)))
    return replace(hand, chosen=card), effects


def _same_board(old: View, new: View) -> bool:
    return type(old.stage) is type(new.stage) and memory.board_of(old) == memory.board_of(new)


def _still_chosen(card: int | None, old: View, new: View) -> int | None:
    """A choice lasts while the card can be opened, and never into another turn."""
    if card is None or not (isinstance(old.stage, Playing) and isinstance(new.stage, Playing)):
        return None
    same_turn = len(old.stage.past) == len(new.stage.past)
    return card if same_turn and Permit.OPEN in new.may and not new.stage.cards[card].opened else None


SCREEN = PlayerScreen[Model, View](Model(), Message, observe, update, view, _acted, _refused)
