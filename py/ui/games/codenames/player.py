"""One person's place at the word game: a component that a table or a single device embeds.

The parent calls `observe` with every new view, forwards each `Message` to `update`, and takes the `Act`
effects to the rules, calling `refused` when they say no.
"""

from dataclasses import dataclass, replace

from engine.codenames.actions import ChooseWords, Mark, SetPaused, SetTimers
from engine.codenames.settings import MAX_SOURCES
from engine.codenames.turns import Marker
from engine.codenames.view import AgeGate, Lobby, Permit, Playing, View
from ui.core.effects import Cue, Effect, Notify, ScrollToTop, Sound
from ui.core.node import Child, Node
from ui.core.screen import Context, Step
from ui.games.codenames import clue_form, lobby, memory, menu, news, play, recap, rules, status, texts
from ui.games.codenames import countdown as countdowns
from ui.games.codenames.clue_form import ClueForm
from ui.games.codenames.people import Act, Do, People
from ui.games.codenames.sheets import CLOSE, AnySheet, BotFor, CaptainFor, Sheet, Show
from ui.kit import common
from ui.kit.widgets import dialog, icon_button
from ui.words import choice
from ui.words import dealer as dealers
from ui.words.lists import editor as editors

__all__ = ["Act", "Desk", "Message", "Move", "observe", "refused", "tools", "update", "view"]


@dataclass(frozen=True)
class Desk:
    """`chosen` is the card that an operative tapped last."""

    countdown: countdowns.Countdown = countdowns.Countdown()
    form: ClueForm = ClueForm()
    chosen: int | None = None
    sheet: AnySheet | None = None
    dealer: dealers.Dealer = dealers.Dealer()
    editor: editors.Editor | None = None


# The messages that answer what is on the board.
Move = Do | play.Tapped | lobby.Deal | clue_form.Submitted
Message = (
    Move | Show | countdowns.Beat | choice.NewList | clue_form.Message | dealers.Message | editors.Message
)


def observe(model: Desk, old: View | None, new: View, people: People, ctx: Context) -> Step[Desk]:
    if old and _same_scene(old, new):
        form = clue_form.observe(model.form, old, new)
        model = replace(model, form=form, chosen=_still_chosen(model.chosen, old, new))
    else:
        model = Desk(model.countdown, clue_form.blank(new), dealer=model.dealer)
    countdown, beats = countdowns.observe(model.countdown, new, people, ctx)
    effects = [*beats, *memory.remember(old, new, ctx)]
    effects += news.between(old, new, people, ctx) if old else memory.recall(new, ctx)
    if old and memory.board_of(old) != memory.board_of(new):
        effects.append(ScrollToTop())
    return _stock_up(replace(model, countdown=countdown), effects, new, ctx)


def update(model: Desk, message: Message, view: View, people: People, ctx: Context) -> Step[Desk]:
    if isinstance(message, clue_form.Message):
        form, effects = clue_form.update(model.form, message, view, ctx)
        return replace(model, form=form), effects
    if isinstance(message, dealers.Message):
        dealer, effects = dealers.update(model.dealer, message)
        return _stock_up(replace(model, dealer=dealer), [*effects], view, ctx)
    if isinstance(message, editors.Message):
        return _edit_list(model, message, view, ctx)
    match message:
        case Do(action):
            stays_open = isinstance(action, ChooseWords | SetTimers)
            return replace(model, sheet=model.sheet if stays_open else None), [Act(action, view.step)]
        case Show(sheet):
            return replace(model, sheet=sheet, editor=None), ()
        case countdowns.Beat():
            countdown, effects = countdowns.update(model.countdown, message, view, people, ctx)
            return replace(model, countdown=countdown), effects
        case play.Tapped(card):
            return _tap(model, card, view)
        case lobby.Deal():
            return model, dealers.deal(model.dealer, view, ctx)
        case choice.NewList():
            return replace(model, editor=editors.start(ctx)), ()


def refused(model: Desk, reason: str, ctx: Context) -> Step[Desk]:
    text = ctx.say(texts.reason(reason))
    if reason.startswith("clue_"):
        return replace(model, form=replace(model.form, problem=text)), ()
    return model, [Notify(text)]


def view(model: Desk, seen: View, people: People, ctx: Context) -> Child:
    if isinstance(seen.stage, Lobby):
        body = lobby.draw(seen, model.dealer, people, ctx)
    elif isinstance(seen.stage, AgeGate):
        body = lobby.age_question(seen, people, ctx)
    else:
        time_left = countdowns.time_left(model.countdown, seen, people, ctx)
        body = play.draw(seen, people, model.form, model.chosen, time_left, ctx)
    return [body, _sheet(model, seen, people, ctx)]


def tools(model: Desk, seen: View, ctx: Context) -> Child:
    """The game's buttons for the page's header."""
    if isinstance(seen.stage, Lobby):
        return icon_button("help", ctx.say(common.RULES), Show(Sheet.RULES))
    pause = icon_button("pause", ctx.say(status.PAUSED), Do(SetPaused(True)), data_action="pause")
    return [
        pause if Permit.PAUSE in seen.may else None,
        icon_button("menu", ctx.say(menu.MENU), Show(Sheet.MENU), data_action="game-menu"),
    ]


def _sheet(model: Desk, seen: View, people: People, ctx: Context) -> Node | None:
    if model.editor:
        keep = editors.keep_button(ctx)
        return dialog(
            ctx,
            ctx.say(choice.NEW_LIST),
            editors.view(model.editor, ctx),
            close=Show(Sheet.WORDS),
            actions=keep,
        )
    match model.sheet:
        case Sheet.MENU:
            return menu.menu(seen, people, ctx)
        case Sheet.RULES:
            return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=CLOSE)
        case Sheet.RECAP:
            return dialog(ctx, ctx.say(texts.RECAP), recap.recap(seen, people, ctx), close=CLOSE)
        case Sheet.WORDS if Permit.SET_UP in seen.may:
            return choice.words_dialog(seen.settings.words, dealers.tally(model.dealer, seen, ctx), ctx)
        case BotFor(team) if Permit.SEAT_BOTS in seen.may:
            return menu.bot_dialog(team, seen, ctx)
        case CaptainFor(team) if Permit.APPOINT in seen.may:
            return menu.captain_dialog(team, seen, people, ctx)
    return None


def _tap(model: Desk, card: int, seen: View) -> Step[Desk]:
    """A tap marks a card and makes it the one to open; another takes the mark off."""
    if not isinstance(seen.stage, Playing):
        return model, ()
    if card == model.chosen:
        return replace(model, chosen=None), [Act(Mark(card, False), seen.step)]
    effects: list[Effect] = [Sound(Cue.TAP)]
    if Marker(card, seen.you.id) not in seen.stage.markers:
        effects.append(Act(Mark(card, True), seen.step))
    return replace(model, chosen=card), effects


def _same_scene(old: View, new: View) -> bool:
    return type(old.stage) is type(new.stage) and memory.board_of(old) == memory.board_of(new)


def _still_chosen(card: int | None, old: View, new: View) -> int | None:
    """A choice lasts while the card can be opened, and never into another turn."""
    if card is None or not (isinstance(old.stage, Playing) and isinstance(new.stage, Playing)):
        return None
    same_turn = len(old.stage.past) == len(new.stage.past)
    return card if same_turn and Permit.OPEN in new.may and not new.stage.cards[card].opened else None


def _edit_list(model: Desk, message: editors.Message, seen: View, ctx: Context) -> Step[Desk]:
    if model.editor is None:
        return model, ()
    editor, effects = editors.update(model.editor, message, ctx)
    if editor.kept is None:
        return replace(model, editor=editor), effects
    words = seen.settings.words
    chosen = replace(words, lists=frozenset([editor.kept.name, *sorted(words.lists)][:MAX_SOURCES]))
    return replace(model, editor=None), [*effects, Act(ChooseWords(chosen), seen.step)]


def _stock_up(model: Desk, effects: list[Effect], seen: View, ctx: Context) -> Step[Desk]:
    if Permit.SET_UP not in seen.may:
        return model, effects
    dealer, fetches = dealers.refresh(model.dealer, seen, ctx)
    return replace(model, dealer=dealer), [*effects, *fetches]
