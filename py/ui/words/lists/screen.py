"""The device's own lists at /lists, a new one at /lists/new, and the first of them at /lists/1."""

from dataclasses import dataclass
from functools import partial

from ui.core.effects import After, Ask, Go, Notify, Return, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import icon_button, link, page
from ui.words.lists import drafts, editor, saves, texts
from ui.words.lists.editor import Editor
from ui.words.lists.messages import ReadAhead
from ui.words.lists.saves import LISTS, RENAMES, WordList
from ui.words.texts import WORD_COUNT

_TO_LISTS = Return("/lists")
_WORDS_IN_A_GLIMPSE = 12


@dataclass(frozen=True)
class Export:
    kept: WordList


@dataclass(frozen=True)
class Delete:
    name: str


@dataclass(frozen=True)
class Deleted:
    name: str
    written: bool


def open_screen(path: str, ctx: Context) -> Step[Editor | None]:
    by_path = {str(number): kept for number, kept in enumerate(ctx.load(LISTS) or (), 1)}
    if path == "new" or path in by_path:
        return editor.start(ctx, by_path.get(path)), [After(0.05, ReadAhead())]
    return None, [Go("/lists", replace=True)] if path else ()


def update(
    model: Editor | None, message: Export | Delete | Deleted | editor.Message, ctx: Context
) -> Step[Editor | None]:
    match message:
        case Export(kept):
            return model, [saves.download(kept)]
        case Delete(name):
            rest = tuple(kept for kept in ctx.load(LISTS) or () if kept.name != name)
            renames = Save(RENAMES, saves.renamed(ctx.load(RENAMES) or {}, name, None))
            return model, [
                Save(LISTS, rest, partial(Deleted, name)),
                drafts.swap(drafts.of(name, ctx), None, ctx),
                renames,
            ]
        case Deleted(name, written):
            return model, [Notify(ctx.say(texts.DELETED if written else texts.DELETED_FOR_NOW, name=name))]
        case _ if model and not model.kept:
            model, effects = editor.update(model, message, ctx)
            return model, [*effects, _TO_LISTS] if model.kept else effects
        case _:
            return model, ()


def view(model: Editor | None, ctx: Context) -> Node:
    if model:
        title = model.original or ctx.say(texts.NEW)
        return page(ctx, title, editor.view(model, ctx), back=_TO_LISTS, dock=editor.keep_button(ctx))
    lists = ctx.load(LISTS) or ()
    return page(
        ctx,
        ctx.say(common.OWN_WORDS),
        _shelf(lists, ctx) if lists else _welcome(ctx),
        h("p.hint", ctx.say(texts.WHERE)),
        back=Return("/", anywhere=True),
        dock=link(
            ctx.say(texts.RESUME if drafts.of("", ctx) else texts.NEW),
            "/lists/new",
            look="primary",
            sign="plus",
        ),
    )


def _welcome(ctx: Context) -> Node:
    cards = [h("li", h("span", word)) for word in ctx.say(texts.EXAMPLE).splitlines()]
    return h(".stack", h("ul.lists-cards.lists-fan", cards, aria_hidden=True), h("p", ctx.say(texts.INTRO)))


def _shelf(lists: saves.Lists, ctx: Context) -> Node:
    return h(
        "ul.stack.lists-shelf",
        [_box(number, kept, bool(drafts.of(kept.name, ctx)), ctx) for number, kept in enumerate(lists, 1)],
    )


def _box(number: int, kept: WordList, has_draft: bool, ctx: Context) -> Node:
    name = kept.name
    delete = ctx.say(texts.DELETE_NAMED, name=name)
    ask = Ask(f"{delete}?", ctx.say(texts.DELETE), Delete(name), ctx.say(texts.DELETE_DETAIL))
    facts = [ctx.say(WORD_COUNT, n=len(kept.words)), *([ctx.say(texts.UNSAVED)] if has_draft else [])]
    return h(
        "li.panel.on-paper.lists-box",
        h(
            "a",
            h("h2", name, " ", icon("edit")),
            h("p", " · ".join(facts)),
            h("p.hint", ", ".join(kept.words[:_WORDS_IN_A_GLIMPSE])),
            href=f"#/lists/{number}",
            title=ctx.say(texts.EDIT, name=name),
        ),
        icon_button("download", ctx.say(texts.EXPORT, name=name), Export(kept)),
        icon_button("trash", delete, ask),
        key=name,
    )


SCREEN = Screen(common.OWN_WORDS, open_screen, update, view)
