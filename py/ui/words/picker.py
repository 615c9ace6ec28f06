"""A lobby's words: the line that sums them up, the dialog that changes them, and the editor of a new list."""

from dataclasses import dataclass, replace

from engine.words.choice import MAX_SOURCES, WordChoice
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.widgets import button, dialog
from ui.words import choice, own, texts
from ui.words import dealer as dealers
from ui.words.dealer import Dealer, Wanted
from ui.words.lists import editor as editors

CHANGE = Text("Выбрать", "Choose")


@dataclass(frozen=True)
class Picker:
    shown: bool = False
    editor: editors.Editor | None = None


@dataclass(frozen=True)
class Show:
    shown: bool


Message = Show | choice.NewList | editors.Message


def update(picker: Picker, message: Message, words: WordChoice, ctx: Context) -> Step[Picker]:
    if isinstance(message, Show):
        return Picker(message.shown), ()
    if isinstance(message, choice.NewList):
        return replace(picker, editor=editors.start(ctx)), ()
    if picker.editor is None:
        return picker, ()
    editor, effects = editors.update(picker.editor, message, ctx)
    if editor.kept is None:
        return replace(picker, editor=editor), effects
    lists = [editor.kept, *own.present(words, ctx)][:MAX_SOURCES]
    return replace(picker, editor=None), [*effects, choice.choose(own.with_lists(words, lists))]


def line(dealer: Dealer | None, wanted: Wanted, ctx: Context) -> Node:
    """Only the device that deals has a `dealer`."""
    return h(
        ".lobby-words",
        h(
            "",
            h("h2.label", ctx.say(texts.WORDS)),
            h("p", choice.summary(wanted.words, ctx)),
            h("p.hint", dealers.tally(dealer, wanted, ctx)) if dealer else None,
        ),
        button(ctx.say(CHANGE), Show(True), data_action="words") if dealer else None,
        key="words",
    )


def sheet(picker: Picker, dealer: Dealer, words: WordChoice, wanted: Wanted, ctx: Context) -> Node | None:
    if picker.editor:
        editor, keep = editors.view(picker.editor, ctx), editors.keep_button(ctx)
        return dialog(ctx, ctx.say(choice.NEW_LIST), editor, close=Show(True), actions=keep)
    if not picker.shown:
        return None
    tally, shown = dealers.tally(dealer, wanted, ctx), words if wanted.deck.pack else wanted.words
    shown = replace(shown, levels=words.levels)  # a game's own level is not to become the room's
    return choice.words_dialog(shown, wanted.deck, tally, dealers.own_range(dealer), Show(False), ctx)
