"""A lobby's words: the line that sums them up, the dialog that changes them, and the editor of a new list."""

from dataclasses import dataclass, field, replace
from typing import assert_never

from engine.words.choice import MAX_SOURCES, ChooseWords, WordChoice
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.widgets import button, dialog
from ui.play.contract import Act
from ui.words import choice, own, texts
from ui.words import dealer as dealers
from ui.words.dealer import Dealer, Wanted
from ui.words.lists import editor as editors

CHANGE = Text("Выбрать", "Choose")


@dataclass(frozen=True)
class Picker:
    dealer: Dealer = field(default_factory=Dealer)
    shown: bool = False
    editor: editors.Editor | None = None
    checked: tuple[WordChoice, bool] | None = None  # the last choice looked up, and whether a list was lost


@dataclass(frozen=True)
class Show:
    shown: bool


Message = Show | choice.NewList | dealers.Message | editors.Message


def observe(picker: Picker, wanted: Wanted, ctx: Context) -> Step[Picker]:
    """Call it with every new view. Only a device that may choose the words fetches them."""
    if not wanted.choosing:
        return Picker(picker.dealer), ()
    dealer, fetches = dealers.refresh(picker.dealer, wanted, ctx)
    if wanted.fixed:
        return replace(picker, dealer=dealer, checked=None), fetches
    checked = wanted.words, own.is_any_lost(wanted.words, ctx)
    corrections = own.correct(wanted.words, wanted.for_bots, ctx) if checked != picker.checked else []
    return replace(picker, dealer=dealer, checked=checked), [*fetches, *corrections]


def update(picker: Picker, message: Message, wanted: Wanted, ctx: Context) -> Step[Picker]:
    if isinstance(message, dealers.Message):
        dealer, effects = dealers.update(picker.dealer, message)
        picker, fetches = observe(replace(picker, dealer=dealer), wanted, ctx)
        return picker, [*effects, *fetches]
    if isinstance(message, editors.Message):
        return _edit_list(picker, message, wanted, ctx)
    match message:
        case Show(shown):
            return observe(Picker(picker.dealer, shown), wanted, ctx)
        case choice.NewList():
            return replace(picker, editor=editors.start(ctx)), ()
        case _:
            assert_never(message)


def line(picker: Picker, wanted: Wanted, ctx: Context) -> Node:
    return h(
        ".lobby-words",
        h(
            "",
            h("h2.label", ctx.say(texts.WORDS)),
            h("p", choice.summary(wanted.words, ctx)),
            h("p.hint", dealers.tally(picker.dealer, wanted, ctx)) if wanted.choosing else None,
        ),
        button(ctx.say(CHANGE), Show(True), data_action="words") if wanted.choosing else None,
    )


def sheet(picker: Picker, wanted: Wanted, ctx: Context) -> Node | None:
    if picker.editor:
        editor, keep = editors.view(picker.editor, ctx), editors.keep_button(ctx)
        return dialog(ctx, ctx.say(choice.NEW_LIST), editor, close=Show(True), actions=keep)
    if picker.shown:
        tally, own_range = dealers.tally(picker.dealer, wanted, ctx), dealers.own_range(picker.dealer)
        return choice.words_dialog(wanted.words, tally, own_range, Show(False), ctx)
    return None


def _edit_list(picker: Picker, message: editors.Message, wanted: Wanted, ctx: Context) -> Step[Picker]:
    if picker.editor is None:
        return picker, ()
    editor, effects = editors.update(picker.editor, message, ctx)
    if editor.kept is None:
        return replace(picker, editor=editor), effects
    words = wanted.words
    chosen = replace(words, lists=frozenset([editor.kept.name, *sorted(words.lists)][:MAX_SOURCES]))
    dealer, fetches = dealers.refresh(picker.dealer, replace(wanted, words=chosen), ctx)
    return replace(picker, dealer=dealer, editor=None), [*effects, *fetches, Act(ChooseWords(chosen))]
