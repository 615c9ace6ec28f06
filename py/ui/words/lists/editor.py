"""The editor of one list: a component for a page or a dialog.

A parent calls `start`, forwards each `Message` to `update`, draws `view` and `keep_button`, and closes the
editor once `Editor.kept` is set. It may close it at any other time too: the next `start` resumes the draft.
"""

from dataclasses import dataclass, replace
from itertools import chain, count

from engine.codenames import wordlist
from engine.codenames.wordlist import BadList, Reading
from ui.core.effects import After, Announce, Ask, Effect, Notify, PickFile, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.kit.widgets import alert, button, text_field
from ui.words.lists import preview, saves, texts
from ui.words.lists.saves import DRAFTS, LISTS, MAX_NAME, Draft, WordList

_PAUSE_IN_TYPING = 0.3
_SHOWN_AT_FIRST = 40
_SHOWN_MORE = 200
# A draft is stored at every keystroke. Longer ones come from files, which are still there.
_LONGEST_DRAFT = 100_000


@dataclass(frozen=True)
class Editor:
    original: str  # the name of the list being edited, or "" for a new one
    unchanged: Draft
    draft: Draft
    outcome: Reading | BadList | None
    shown: int = _SHOWN_AT_FIRST
    name_taken: bool = False
    problem: str = ""
    kept: WordList | None = None


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Paused:
    text: str


@dataclass(frozen=True)
class FileChosen:
    name: str
    data: bytes


@dataclass(frozen=True)
class Replaced:
    draft: Draft


@dataclass(frozen=True)
class DropLong:
    pass


@dataclass(frozen=True)
class ShowMore:
    pass


@dataclass(frozen=True)
class Keep:
    pass


Message = Named | Typed | Paused | FileChosen | Replaced | DropLong | ShowMore | Keep


def start(ctx: Context, original: WordList | None = None) -> Editor:
    unchanged = Draft(original.name, wordlist.write(original.words)) if original else Draft("", "")
    draft = (ctx.load(DRAFTS) or {}).get(unchanged.name, unchanged)
    return Editor(unchanged.name, unchanged, draft, _outcome(draft.text))


def update(editor: Editor, message: Message, ctx: Context) -> Step[Editor]:
    match message:
        case Named(name):
            return _change(editor, replace(editor.draft, name=name[:MAX_NAME]), ctx)
        case Typed(text):
            editor, effects = _change(editor, replace(editor.draft, text=text), ctx)
            return editor, [*effects, After(_PAUSE_IN_TYPING, Paused(text))]
        case Paused(text):
            return replace(editor, outcome=_outcome(text)) if text == editor.draft.text else editor, ()
        case FileChosen(name, data):
            return _open_file(editor, name, data, ctx)
        case Replaced(draft):
            return _change(replace(editor, outcome=_outcome(draft.text)), draft, ctx)
        case DropLong():
            refusal = _outcome(editor.draft.text)
            if not isinstance(refusal, BadList) or not refusal.rest:
                return editor, ()
            return update(editor, Replaced(replace(editor.draft, text=wordlist.write(refusal.rest))), ctx)
        case ShowMore():
            return replace(editor, shown=editor.shown + _SHOWN_MORE), ()
        case Keep():
            return _keep(editor, ctx)


def store_draft(original: str, draft: Draft | None, ctx: Context) -> Effect:
    others = {name: other for name, other in (ctx.load(DRAFTS) or {}).items() if name != original}
    return Save(DRAFTS, others | {original: draft} if draft else others)


def _outcome(text: str) -> Reading | BadList | None:
    try:
        return wordlist.read(text) if text.strip() else None
    except BadList as refusal:
        return refusal


def _change(editor: Editor, draft: Draft, ctx: Context) -> Step[Editor]:
    worth_storing = draft != editor.unchanged and len(draft.text) <= _LONGEST_DRAFT
    effect = store_draft(editor.original, draft if worth_storing else None, ctx)
    return replace(editor, draft=draft, name_taken=False, problem=""), [effect]


def _open_file(editor: Editor, name: str, data: bytes, ctx: Context) -> Step[Editor]:
    outcome: Reading | BadList
    try:
        text = "\n".join(wordlist.decode(data).splitlines())
    except BadList as refusal:
        text, outcome = "", refusal
    else:
        outcome = _outcome(text) or BadList("empty")
    # A long entry can be mended in the field; any other fault leaves the field as it was.
    if isinstance(outcome, BadList) and outcome.fault != "too-long":
        problem = ctx.say(texts.FILE_PROBLEM, name=name, problem=preview.explain(outcome, ctx))
        return replace(editor, problem=problem), ()
    draft = Draft(editor.draft.name or (name.rpartition(".")[0] or name)[:MAX_NAME], text)
    if editor.draft.text.strip():
        return editor, [Ask(ctx.say(texts.REPLACE_QUESTION), ctx.say(texts.REPLACE), Replaced(draft))]
    return _change(replace(editor, outcome=outcome), draft, ctx)


def _keep(editor: Editor, ctx: Context) -> Step[Editor]:
    outcome = _outcome(editor.draft.text) or BadList("empty")
    editor = replace(editor, outcome=outcome, problem="")
    if isinstance(outcome, BadList):
        return editor, [Announce(preview.explain(outcome, ctx))]
    lists = ctx.load(LISTS) or ()
    name = " ".join(editor.draft.name.split()) or _free_name(editor, ctx)
    if saves.find(lists, name) not in (None, saves.find(lists, editor.original)):
        return replace(editor, name_taken=True), ()
    kept = WordList(name, outcome.words)
    lists = saves.put(lists, kept, in_place_of=editor.original)
    if not saves.fit(lists):
        return replace(editor, problem=ctx.say(texts.NO_ROOM)), ()
    notice = Notify(ctx.say(texts.KEPT, name=name))
    return replace(editor, kept=kept), [store_draft(editor.original, None, ctx), Save(LISTS, lists), notice]


def _free_name(editor: Editor, ctx: Context) -> str:
    """What the list is called if the player leaves its name empty."""
    lists, stem = ctx.load(LISTS) or (), ctx.say(texts.DEFAULT_NAME)
    names = chain([stem], (f"{stem} {number}" for number in count(2)))
    return editor.original or next(name for name in names if not saves.find(lists, name))


def view(editor: Editor, ctx: Context) -> Node:
    outcome = editor.outcome
    refusal = outcome if isinstance(outcome, BadList) else None
    reading = outcome if isinstance(outcome, Reading) else None
    return h(
        ".stack.lists-editor",
        text_field(
            ctx.say(texts.NAME),
            editor.draft.name,
            Named,
            problem=ctx.say(texts.NAME_TAKEN) if editor.name_taken else "",
            placeholder=_free_name(editor, ctx),
            maxlength=MAX_NAME,
            name="list-name",
        ),
        text_field(
            ctx.say(texts.TEXT),
            editor.draft.text,
            Typed,
            problem=preview.explain(refusal, ctx) if refusal else "",
            hint=ctx.say(texts.TEXT_HINT),
            rows=5,
            placeholder=ctx.say(texts.EXAMPLE),
            autocapitalize="none",
            spellcheck="false",
            name="list-words",
        ),
        alert(editor.problem),
        _tools(editor, ctx, can_drop_long=bool(refusal and refusal.rest)),
        h(".lists-status", preview.summary(reading, ctx) if reading else None, role="status"),
        preview.details(reading, editor.shown, ShowMore(), ctx) if reading else None,
    )


def keep_button(ctx: Context) -> Node:
    return button(ctx.say(texts.KEEP), Keep(), look="primary", sign="check", data_action="keep-list")


def _tools(editor: Editor, ctx: Context, *, can_drop_long: bool) -> Node:
    # Any file may be chosen: a greyed-out document would leave the player wondering why.
    pick = PickFile("", wordlist.MAX_BYTES, FileChosen)
    discard = Ask(ctx.say(texts.DISCARD_QUESTION), ctx.say(texts.DISCARD), Replaced(editor.unchanged))
    changed = editor.draft != editor.unchanged
    return h(
        ".row",
        button(ctx.say(texts.DROP_LONG), DropLong(), key="drop-long") if can_drop_long else None,
        button(ctx.say(texts.CHOOSE_FILE), pick, sign="upload", key="file", data_action="choose-file"),
        button(ctx.say(texts.DISCARD), discard, look="quiet", key="discard") if changed else None,
    )
