"""The editor of one list: a component for a page or a dialog.

A parent calls `start`, forwards each `Message` to `update`, draws `view` and `keep_button`, and closes the
editor once `Editor.kept` is set. It may close it at any other time too: the next `start` resumes the draft.
"""

from dataclasses import dataclass, replace
from functools import partial

from engine.words import lists
from engine.words.lists.reading import MAX_BYTES, MAX_ENTRIES, BadList, Cell, Reading
from engine.words.lists.verdicts import judge
from ui.core.effects import After, Announce, Ask, LoadPack, Notify, PickFile, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.kit.widgets import alert, button, text_field
from ui.words.lists import choices, drafts, preview, saves, texts
from ui.words.lists.choices import Choices, Toggle
from ui.words.lists.messages import (
    DropLong,
    FileChosen,
    FileTaken,
    Keep,
    Named,
    Paused,
    ReadAhead,
    ReadersLoaded,
    Replaced,
    Resumed,
    Typed,
    Unfold,
    Written,
)
from ui.words.lists.messages import Message as Message
from ui.words.lists.preview import ShowMore
from ui.words.lists.saves import LISTS, MAX_NAME, Draft, Edit, WordList

FILE_READERS = "files.pack"

_PAUSE_IN_TYPING = 0.3
_READ_AHEAD = 1000
# A browser lays out all of a field's text, at every key, so a long text shows only its top.
_LONG_TEXT, _TOP = 20_000, 5000  # characters
# A draft is stored at every keystroke. Longer ones come from files, which are still there.
_LONGEST_DRAFT = 100_000


@dataclass(frozen=True)
class Editor:
    original: str  # the name of the list being edited, or "" for a new one
    unchanged: Draft
    draft: Draft
    reading: Reading | None = None
    cards: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # the cards that are not struck out
    refusal: BadList | None = None
    more: tuple[str, ...] = ()
    opening: str = ""  # the name of a file that is about to be read
    file_name: str = ""  # the name that a file gave the list, and so the next file may change
    folded: str = ""  # the end of the draft's text, which is not in the field
    name_taken: bool = False
    problem: str = ""
    unwritten: WordList | None = None  # what the storage has just refused
    kept: WordList | None = None
    opened: tuple[str, ...] = ()  # the words of `unchanged`
    began: tuple[str, ...] = ()  # the list's words when the draft was begun, which may be long before
    stored: Edit | None = None
    resumed: bool = False  # the draft was begun earlier, perhaps in a tab that is still at it


def start(ctx: Context, original: WordList | None = None) -> Editor:
    words = original.words if original else ()
    unchanged = Draft(original.name if original else "", "\n".join([*words, ""]))
    editor = Editor(unchanged.name, unchanged, unchanged, opened=words, began=words)
    if edits := drafts.of(editor.original, ctx):
        return _resume(editor, edits[0])
    return _fold(_judged(editor, Reading(words))) if original else editor


def update(editor: Editor, message: Message, ctx: Context) -> Step[Editor]:
    draft = editor.draft
    match message:
        case Named(name):
            return _change(editor, replace(draft, name=name[:MAX_NAME]), ctx)
        case Typed(top):
            text = top + editor.folded
            # An emptied field starts afresh: its ticks and strikes belonged to the old text.
            typed = Draft(draft.name, text, draft.choices if text.strip() else Choices())
            editor, effects = _change(editor, typed, ctx)
            return editor, [*effects, After(_PAUSE_IN_TYPING, Paused(text))]
        case Paused(text):
            return _read(editor) if text == draft.text else editor, ()
        case ReadAhead(first):
            some = editor.words[first : first + _READ_AHEAD]
            for word in some:
                judge(word)
            return editor, [After(0.05, ReadAhead(first + _READ_AHEAD))] if some else ()
        case FileChosen(name):
            return replace(editor, opening=name), [LoadPack(FILE_READERS, partial(ReadersLoaded, message))]
        case ReadersLoaded(file, loaded):
            return _open_file(replace(editor, opening=""), file, loaded, ctx)
        case Replaced(new):
            editor, effects = _change(editor, new, ctx)
            return _read(editor if new.text == draft.text else _fold(editor)), effects
        case FileTaken():
            return _take_file(editor, message, ctx)
        case Unfold():
            return replace(editor, folded=""), ()
        case Resumed(edit):
            return _resume(editor, edit) if edit else Editor("", editor.unchanged, editor.unchanged), ()
        case Toggle():
            return update(
                editor, Replaced(replace(draft, choices=choices.toggled(draft.choices, message))), ctx
            )
        case DropLong():
            long = {item.text for item in choices.too_long(editor.reading or Reading(()), draft.choices)}
            without = replace(draft.choices, struck=draft.choices.struck | long)
            return update(editor, Replaced(replace(draft, choices=without)), ctx)
        case ShowMore(part):
            return replace(editor, more=(*editor.more, part)), ()
        case Keep(even_unwritten):
            return _keep(_read(editor), even_unwritten, ctx)
        case Written():
            return _after_writing(editor, message, ctx)


def _resume(editor: Editor, edit: Edit) -> Editor:
    began = editor.opened if edit.began is None else edit.began
    editor = replace(editor, draft=edit.draft, began=began, stored=edit, name_taken=False, problem="")
    return _fold(_read(replace(editor, resumed=True)))


def _change(editor: Editor, draft: Draft, ctx: Context) -> Step[Editor]:
    changed = draft != editor.unchanged
    began = editor.began if changed else editor.opened
    edit = Edit(editor.original, began, draft) if changed and len(draft.text) <= _LONGEST_DRAFT else None
    effect = drafts.swap([editor.stored], edit, ctx)
    editor = replace(editor, draft=draft, began=began, stored=edit)
    return replace(editor, name_taken=False, problem="", unwritten=None), [effect]


def _fold(editor: Editor) -> Editor:
    text = editor.draft.text
    cut = text.find("\n", _TOP, -1) if len(text) > _LONG_TEXT else -1
    return replace(editor, folded=text[cut:] if cut > 0 else "")


def _read(editor: Editor) -> Editor:
    blank = replace(editor, reading=None, cards=(), words=(), refusal=None)
    if not editor.draft.text.strip():
        return blank
    try:
        kept = frozenset((*editor.opened, *editor.began))
        return _judged(editor, lists.preview(editor.draft.text, editor.draft.choices.flipped, kept))
    except BadList as refusal:
        return replace(blank, refusal=refusal)


def _judged(editor: Editor, reading: Reading) -> Editor:
    """The reading stays on show beside a fault that a tap can mend."""
    chosen = editor.draft.choices
    cards = choices.cards(reading, chosen)
    words = tuple(word for word in cards if word not in chosen.struck) if chosen.struck else cards
    refusal = BadList("empty") if not words else BadList("too-many") if len(words) > MAX_ENTRIES else None
    if long := choices.too_long(reading, chosen):
        refusal = BadList("too-long", cell=Cell(long[0].line, long[0].text))
    return replace(editor, reading=reading, cards=cards, words=words, refusal=refusal)


def _open_file(editor: Editor, file: FileChosen, loaded: bool, ctx: Context) -> Step[Editor]:
    """A file that is no list leaves the field as it was."""

    def refuse(problem: str) -> Step[Editor]:
        return replace(editor, problem=ctx.say(texts.FILE_PROBLEM, name=file.name, problem=problem)), ()

    if not loaded:
        return refuse(ctx.say(texts.NO_READERS))
    try:
        text = "\n".join(lists.decode(file.data).splitlines())
        reading = lists.preview(text)
    except BadList as refusal:
        return refuse(preview.explain(refusal, ctx))
    if not (reading.words or reading.dropped):
        return refuse(preview.explain(BadList("empty"), ctx))
    taken = FileTaken((file.name.rpartition(".")[0] or file.name)[:MAX_NAME], text)
    if editor.draft.text.strip():
        return editor, [Ask(ctx.say(texts.REPLACE_QUESTION), ctx.say(texts.REPLACE), taken)]
    return _take_file(editor, taken, ctx, reading)


def _take_file(editor: Editor, file: FileTaken, ctx: Context, reading: Reading | None = None) -> Step[Editor]:
    name = editor.draft.name
    if name in ("", editor.file_name):
        name, editor = file.name, replace(editor, file_name=file.name)
    editor, effects = _change(editor, Draft(name, file.text), ctx)
    return _fold(_judged(editor, reading) if reading else _read(editor)), effects


def _keep(editor: Editor, even_unwritten: bool, ctx: Context) -> Step[Editor]:
    editor = replace(editor, problem="", unwritten=None)
    if editor.refusal or not editor.words:
        refusal = editor.refusal or BadList("empty")
        return replace(editor, refusal=refusal), [Announce(preview.explain(refusal, ctx))]
    # Another tab may have changed the list since it was opened, or renamed it, or deleted it.
    before, present = ctx.load(LISTS) or (), drafts.present(editor.original, ctx)
    name = " ".join(editor.draft.name.split()) or _free_name(editor, ctx)
    if present and name == editor.original:
        name = present.name
    if saves.find(before, name) not in (None, present):
        return replace(editor, name_taken=True), ()
    words = drafts.joined(editor.began, editor.words, present.words) if present else editor.words
    if len(words) > MAX_ENTRIES:
        return replace(editor, refusal=BadList("too-many")), ()
    editor, new = replace(editor, original=present.name if present else ""), WordList(name, words)
    after = saves.put(before, new, in_place_of=editor.original)
    if not saves.fit(after):
        return replace(editor, problem=ctx.say(texts.NO_ROOM)), ()
    return editor, [Save(LISTS, after, partial(Written, new, None if even_unwritten else before))]


def _after_writing(editor: Editor, outcome: Written, ctx: Context) -> Step[Editor]:
    new = outcome.new
    if not outcome.written and outcome.before is not None:
        return replace(editor, problem=ctx.say(texts.NOT_WRITTEN), unwritten=new), [
            Save(LISTS, outcome.before)
        ]
    effects = [drafts.swap([editor.stored], None, ctx)] if outcome.written else []
    if editor.original not in ("", new.name):
        effects.append(
            Save(saves.RENAMES, saves.renamed(ctx.load(saves.RENAMES) or {}, editor.original, new.name))
        )
    kept = texts.KEPT if new.words == editor.words else texts.KEPT_WITH_OTHERS
    notice = Notify(ctx.say(kept if outcome.written else texts.KEPT_FOR_NOW, name=new.name))
    return replace(editor, kept=new), [*effects, notice]


def _free_name(editor: Editor, ctx: Context) -> str:
    """What the list is called if the player leaves its name empty."""
    return editor.original or saves.free_name(ctx.load(LISTS) or (), ctx.say(texts.DEFAULT_NAME))


def view(editor: Editor, ctx: Context) -> Node:
    reading, draft = editor.reading, editor.draft
    status = preview.summary(len(editor.words), ctx) if reading and editor.words else None
    below = editor.folded.rstrip().count("\n")
    return h(
        ".stack.lists-editor",
        text_field(
            ctx.say(texts.NAME),
            draft.name,
            Named,
            problem=ctx.say(texts.NAME_TAKEN) if editor.name_taken else "",
            placeholder=_free_name(editor, ctx),
            maxlength=MAX_NAME,
            name="list-name",
        ),
        text_field(
            ctx.say(texts.TEXT),
            draft.text.removesuffix(editor.folded),
            Typed,
            problem=preview.explain(editor.refusal, ctx) if editor.refusal else "",
            hint=ctx.say(texts.ONLY_THE_TOP, n=below) if below else ctx.say(texts.TEXT_HINT),
            rows=5,
            placeholder=ctx.say(texts.EXAMPLE),
            autocapitalize="none",
            spellcheck="false",
            name="list-words",
        ),
        alert(editor.problem),
        _tools(editor, ctx),
        h(
            ".lists-status",
            ctx.say(texts.OPENING, name=editor.opening) if editor.opening else status,
            role="status",
        ),
        preview.details(reading, draft.choices, editor.cards, editor.more, ctx) if reading else None,
    )


def keep_button(ctx: Context) -> Node:
    return button(ctx.say(texts.KEEP), Keep(), look="primary", sign="check", data_action="keep-list")


def _tools(editor: Editor, ctx: Context) -> Node:
    if editor.unwritten:
        return h(
            ".row",
            button(
                ctx.say(texts.DOWNLOAD), saves.download(editor.unwritten), sign="download", key="download"
            ),
            button(ctx.say(texts.KEEP_FOR_NOW), Keep(even_unwritten=True), look="quiet", key="for-now"),
        )
    # Any file may be chosen: a greyed-out document would leave the player wondering why.
    pick = PickFile("", MAX_BYTES, FileChosen)
    discard = Ask(ctx.say(texts.DISCARD_QUESTION), ctx.say(texts.DISCARD), Replaced(editor.unchanged))
    has_long = editor.refusal and editor.refusal.fault == "too-long"
    changed = editor.draft != editor.unchanged
    may_wait = editor.resumed and editor.stored and not editor.unchanged.name
    return h(
        ".row",
        button(ctx.say(texts.UNFOLD), Unfold(), key="unfold") if editor.folded else None,
        button(ctx.say(texts.DROP_LONG), DropLong(), key="drop-long") if has_long else None,
        button(ctx.say(texts.CHOOSE_FILE), pick, sign="upload", key="file", data_action="choose-file"),
        button(ctx.say(texts.DISCARD), discard, look="quiet", key="discard") if changed else None,
        button(ctx.say(texts.ANOTHER), Resumed(None), look="quiet", key="another") if may_wait else None,
        _other_drafts(editor, ctx) if editor.stored or not changed else None,
    )


def _other_drafts(editor: Editor, ctx: Context) -> list[Node]:
    return [
        button(ctx.say(texts.OTHER_DRAFT, glimpse=drafts.glimpse(edit)), Resumed(edit), look="quiet")
        for edit in drafts.of(editor.original, ctx)
        if edit != editor.stored
    ]
