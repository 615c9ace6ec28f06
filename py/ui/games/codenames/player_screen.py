"""One person's screen in «Скрытый код»: the lobby, the board and the game's dialogs."""

from dataclasses import dataclass, field, replace
from typing import assert_never

from base.game import Action
from engine.codenames.actions import Mark, SetPaused, Setting, Start
from engine.codenames.turns import Marker
from engine.codenames.view import AgeGate, Lobby, Permit, Playing, View
from ui.core.effects import Cue, Effect, Sound
from ui.core.node import Child, Node
from ui.core.screen import Context, Step
from ui.games.codenames import clue_form, lobby, memory, menu, news, play, recap, rules, status, texts
from ui.games.codenames.clue_form import ClueForm
from ui.games.codenames.sheets import CLOSE, AnySheet, BotFor, CaptainFor, Sheet, Show
from ui.kit import common
from ui.kit.widgets import dialog, icon_button
from ui.play.contract import Act, Frame, PlayerScreen, Scene
from ui.play.people import People
from ui.words import dealer
from ui.words import picker as pickers


@dataclass(frozen=True)
class Model:
    """`chosen` is the card that an operative tapped last."""

    form: ClueForm = ClueForm()
    chosen: int | None = None
    sheet: AnySheet | None = None
    picker: pickers.Picker = field(default_factory=pickers.Picker)


Message = Show | play.Tapped | lobby.Deal | clue_form.Message | pickers.Message


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    old, new = before.view if before else None, scene.view
    if old and _same_board(old, new):
        form = clue_form.observe(model.form, old, new)
        model = replace(model, form=form, chosen=_still_chosen(model.chosen, old, new))
    else:
        model = Model(clue_form.blank(new), picker=model.picker)
    effects = memory.remember(old, new, ctx)
    if old:
        effects += news.between(old, new, scene.people, ctx)
    elif memory.is_untouched(new) and not scene.people.local:
        effects += memory.recall(new, ctx)
    picker, fetches = pickers.observe(model.picker, lobby.wanted(new), ctx)
    return replace(model, picker=picker), [*effects, *fetches]


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    seen = scene.view
    if isinstance(message, clue_form.Message):
        form, effects = clue_form.update(model.form, message, seen, ctx)
        return replace(model, form=form), effects
    if isinstance(message, pickers.Message):
        picker, effects = pickers.update(model.picker, message, lobby.wanted(seen), ctx)
        return replace(model, picker=picker), effects
    match message:
        case Show(sheet):
            return replace(model, sheet=sheet), ()
        case play.Tapped(card):
            return _tap(model, card, seen)
        case lobby.Deal():
            return model, dealer.deal(model.picker.dealer, lobby.wanted(seen), Start, ctx)
        case _:
            assert_never(message)


def view(model: Model, scene: Scene[View], ctx: Context, beside_board: Child = None) -> Frame:
    seen, people = scene.view, scene.people
    if isinstance(seen.stage, Lobby):
        body = lobby.view(seen, model.picker, people, ctx)
    elif isinstance(seen.stage, AgeGate):
        body = lobby.age_question(seen, people, ctx)
    else:
        body = play.view(scene, model.form, model.chosen, beside_board, ctx)
    sheet = pickers.sheet(model.picker, lobby.wanted(seen), ctx) or _sheet(model, seen, people, ctx)
    return Frame([body, sheet], "code", _tools(seen, ctx))


def _acted(model: Model, action: Action) -> Model:
    return model if isinstance(action, Setting) else replace(model, sheet=None)


def _refused(model: Model, reason: str, text: str) -> Model | None:
    return replace(model, form=replace(model.form, problem=text)) if reason.startswith("clue_") else None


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
        case Sheet.RECAP:
            return dialog(ctx, ctx.say(texts.RECAP), recap.recap(seen, people, ctx), close=CLOSE)
        case BotFor(team) if Permit.SEAT_BOTS in seen.may:
            return menu.bot_dialog(team, seen, ctx)
        case CaptainFor(team) if Permit.APPOINT in seen.may:
            return menu.captain_dialog(team, seen, people, ctx)
    return None


def _tap(model: Model, card: int, seen: View) -> Step[Model]:
    """A tap marks a card and makes it the one to open; another takes the mark off."""
    if not isinstance(seen.stage, Playing):
        return model, ()
    if card == model.chosen:
        return replace(model, chosen=None), [Act(Mark(card, False))]
    effects: list[Effect] = [Sound(Cue.TAP)]
    if Marker(card, seen.you.id) not in seen.stage.markers:
        effects.append(Act(Mark(card, True)))
    return replace(model, chosen=card), effects


def _same_board(old: View, new: View) -> bool:
    return type(old.stage) is type(new.stage) and memory.board_of(old) == memory.board_of(new)


def _still_chosen(card: int | None, old: View, new: View) -> int | None:
    """A choice lasts while the card can be opened, and never into another turn."""
    if card is None or not (isinstance(old.stage, Playing) and isinstance(new.stage, Playing)):
        return None
    same_turn = len(old.stage.past) == len(new.stage.past)
    return card if same_turn and Permit.OPEN in new.may and not new.stage.cards[card].opened else None


SCREEN = PlayerScreen[Model, View](Model(), Message, observe, update, view, _acted, _refused)
