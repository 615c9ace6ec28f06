"""One person's place at the word game: a component that a table or a single device embeds.

The parent calls `observe` with every new view, forwards each `Message` to `update`, and takes the `Act`
effects to the rules, calling `refused` when they say no.
"""

import math
from dataclasses import dataclass, replace

from engine.codenames import deck
from engine.codenames.actions import Action, ChooseWords, Mark, SetPaused, SetTimers
from engine.codenames.settings import ADULT_PACK, MAX_SOURCES, Settings, WordChoice
from engine.codenames.turns import Marker
from engine.codenames.view import AgeGate, Lobby, Permit, Playing, View
from ui import common
from ui.codenames import clue_form, lobby, menu, news, options, packs, play, recap, rules, status, texts
from ui.codenames import dealer as dealers
from ui.codenames.clue_form import ClueForm
from ui.codenames.people import Act, Do, People
from ui.codenames.saved import LAST_SETTINGS, USED_WORDS
from ui.codenames.sheets import CLOSE, Sheet, Show
from ui.effects import After, Announce, Cue, Effect, Notify, Save, Sound
from ui.node import Child, Node
from ui.screen import Context, Step
from ui.text import Text
from ui.widgets import dialog, icon_button
from ui.wordlists import editor as editors

__all__ = ["Act", "Desk", "Message", "observe", "refused", "tools", "update", "view"]

TEN_SECONDS = Text("Осталось десять секунд", "Ten seconds left")

_CLOCK_SLACK = 0.02  # a timer that fires a hair early would show the same second twice


@dataclass(frozen=True)
class Desk:
    seen_at: float = 0.0
    beat: int = 0  # tells the current countdown's timer from an outdated one
    form: ClueForm = ClueForm()
    chosen: int | None = None
    sheet: Sheet | None = None
    dealer: dealers.Dealer = dealers.Dealer()
    editor: editors.Editor | None = None


@dataclass(frozen=True)
class Beat:
    serial: int


Message = (
    Do
    | Show
    | Beat
    | play.Tapped
    | lobby.Deal
    | options.NewList
    | clue_form.Message
    | dealers.Message
    | editors.Message
)


def observe(model: Desk, old: View | None, new: View, people: People, ctx: Context) -> Step[Desk]:
    model = replace(model, seen_at=ctx.now, beat=model.beat + 1)
    effects: list[Effect] = [*_next_beat(model, new, people, ctx), *_remember(old, new, ctx)]
    if old is None or _turn_is_over(old, new):
        model = replace(model, form=clue_form.blank(new))
    if old is None or type(old.stage) is not type(new.stage):
        model = replace(model, sheet=None, editor=None)
    if not (isinstance(new.stage, Playing) and Permit.OPEN in new.may) or (
        model.chosen is not None and new.stage.cards[model.chosen].opened
    ):
        model = replace(model, chosen=None)
    if old is not None:
        effects += news.between(old, new, people, ctx)
    elif Permit.SET_UP in new.may and new.step == 0:
        effects += _recall_settings(new, ctx)
    return _stock_up(model, effects, new, ctx)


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
        case Beat(serial):
            return model, _beat(model, view, people, ctx) if serial == model.beat else ()
        case play.Tapped(card):
            return _tap(model, card, view)
        case lobby.Deal():
            return model, dealers.deal(model.dealer, view, ctx)
        case options.NewList():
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
        body = play.draw(seen, people, model.form, model.chosen, _time_left(model, seen, people, ctx), ctx)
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
    sheet = model.sheet
    if model.editor:
        keep = editors.keep_button(ctx)
        return dialog(
            ctx,
            ctx.say(options.NEW_LIST),
            editors.view(model.editor, ctx),
            close=Show(Sheet.WORDS),
            actions=keep,
        )
    if sheet is Sheet.MENU:
        return menu.menu(seen, people, ctx)
    if sheet is Sheet.RULES:
        return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=CLOSE)
    if sheet is Sheet.RECAP:
        return dialog(ctx, ctx.say(texts.RECAP), recap.recap(seen, people, ctx), close=CLOSE)
    if sheet is Sheet.WORDS and Permit.SET_UP in seen.may:
        return options.words_dialog(seen.settings.words, dealers.tally(model.dealer, seen, ctx), ctx)
    if sheet in menu.BOT_SHEETS and Permit.SEAT_BOTS in seen.may:
        return menu.bot_dialog(menu.BOT_SHEETS[sheet], seen, ctx)
    if sheet in menu.CAPTAIN_SHEETS and Permit.APPOINT in seen.may:
        return menu.captain_dialog(menu.CAPTAIN_SHEETS[sheet], seen, people, ctx)
    return None


def _tap(model: Desk, card: int, seen: View) -> Step[Desk]:
    """A tap marks a card and makes it the one to open; another takes the mark off."""
    if not isinstance(seen.stage, Playing):
        return model, ()
    if card == model.chosen:
        return replace(model, chosen=None), [Act(Mark(card, False), seen.step)]
    marked = Marker(card, seen.you.id) in seen.stage.markers
    return replace(model, chosen=card), [
        Sound(Cue.TAP),
        *([] if marked else [Act(Mark(card, True), seen.step)]),
    ]


def _turn_is_over(old: View, new: View) -> bool:
    """For the clue being typed: it stays through anything but a given clue or another board."""
    return (
        not isinstance(new.stage, Playing)
        or not isinstance(old.stage, Playing)
        or (Permit.GIVE_CLUE in old.may and new.stage.turn.clue is not None)
    )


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


def _recall_settings(seen: View, ctx: Context) -> list[Effect]:
    """A new table starts as this device's last one was set, but never with the 18+ pack."""
    if (seen.settings.words, seen.settings.timers) != (Settings().words, Settings().timers):
        return []
    for_bots = any(player.bot for player in seen.players)
    english = ctx.preferences.language == "en" and not for_bots
    last = ctx.load(LAST_SETTINGS) or Settings(
        WordChoice(frozenset({packs.ENGLISH})) if english else WordChoice()
    )
    words = replace(
        last.words, packs=last.words.packs - {ADULT_PACK} - ({packs.ENGLISH} if for_bots else set())
    )
    actions: list[Action] = [
        ChooseWords(words if words.packs or words.lists else WordChoice()),
        SetTimers(last.timers),
    ]
    return [Act(action, seen.step) for action in actions] if last != Settings() else []


def _remember(old: View | None, new: View, ctx: Context) -> list[Effect]:
    effects: list[Effect] = []
    if old and old.settings != new.settings and Permit.SET_TIMERS in new.may:
        effects.append(Save(LAST_SETTINGS, Settings(new.settings.words, new.settings.timers)))
    if isinstance(new.stage, Playing) and not (old and isinstance(old.stage, Playing)):
        words = [card.word for card in new.stage.cards]
        effects.append(Save(USED_WORDS, deck.remember(ctx.load(USED_WORDS) or (), words)))
    return effects


def _ticking(seen: View, people: People) -> bool:
    return isinstance(seen.stage, Playing) and seen.stage.ticking and not people.frozen


def _time_left(model: Desk, seen: View, people: People, ctx: Context) -> float | None:
    if not isinstance(seen.stage, Playing) or seen.stage.time_left is None:
        return None
    return max(0.0, seen.stage.time_left - (ctx.now - model.seen_at if _ticking(seen, people) else 0))


def _next_beat(model: Desk, seen: View, people: People, ctx: Context) -> list[Effect]:
    left = _time_left(model, seen, people, ctx)
    return (
        [After((left % 1 or 1) + _CLOCK_SLACK, Beat(model.beat))] if left and _ticking(seen, people) else []
    )


def _beat(model: Desk, seen: View, people: People, ctx: Context) -> list[Effect]:
    effects = _next_beat(model, seen, people, ctx)
    seconds = math.ceil(_time_left(model, seen, people, ctx) or 0)
    if effects and seconds <= status.LAST_SECONDS and seen.may & {Permit.GIVE_CLUE, Permit.OPEN}:
        effects.append(Sound(Cue.TICK))
        if seconds == status.LAST_SECONDS:
            effects.append(Announce(ctx.say(TEN_SECONDS)))
    return effects
