"""The settings page's panels for the player's data: export, import, saves set aside, and erasing it all."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from base.errors import Malformed, Refused
from base.saves import Format
from ui.core.effects import Ask, Copy, Download, Erase, Notify, PickFile, ReplaceSaves, RestartOtherTabs
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.storage import aside_of
from ui.core.text import Text
from ui.kit.widgets import alert, button, folded, switch, text_field
from ui.pages import backup, formats, merging
from ui.pages import data_texts as texts
from ui.pages.backup import BadFile
from ui.play import catalogue
from ui.table.shared.effects import ForgetDevice


@dataclass(frozen=True)
class Offer:
    """A save that was set aside, and cannot come back without replacing another."""

    place: Format[Any]
    key: str
    text: str
    title: Text


@dataclass(frozen=True)
class Model:
    offers: tuple[Offer, ...]
    problem: str | None = None
    with_friends: bool = False
    uncopied: str = ""  # an export that the clipboard refused
    pasted: str = ""


@dataclass(frozen=True)
class WithFriends:
    on: bool


@dataclass(frozen=True)
class Export:
    as_text: bool = False


@dataclass(frozen=True)
class Copied:
    text: str
    worked: bool


@dataclass(frozen=True)
class Pasted:
    text: str


@dataclass(frozen=True)
class Picked:
    name: str
    data: bytes


@dataclass(frozen=True)
class Import:
    saves: Mapping[str, str]
    offer: Offer | None = None  # where they come from, if not from a file
    agreed: str | None = None  # what the question said would happen


@dataclass(frozen=True)
class Discard:
    offer: Offer


@dataclass(frozen=True)
class EraseAll:
    pass


@dataclass(frozen=True)
class Imported:
    stored: bool


Message = WithFriends | Export | Copied | Pasted | Picked | Import | Discard | EraseAll | Imported


def start(ctx: Context) -> Model:
    return Model(tuple(_offers(ctx)))


def _offers(ctx: Context) -> Iterator[Offer]:
    for place, text in ctx.storage.aside().items():
        if saved := formats.find(aside_of(place) or ""):
            ctx.load(saved)  # which brings back all that needs no choice
            with suppress(Malformed):
                game = saved.game_in(saved.load(text))
                title = catalogue.box(game).title if game else formats.title(saved.key)
                if ctx.load(aside := replace(saved, key=place)) is not None:
                    yield Offer(aside, saved.key, text, title)


def update(model: Model, message: Message, ctx: Context) -> Step[Model]:
    model = replace(model, problem=None)
    match message:
        case WithFriends(on):
            return replace(model, with_friends=on, uncopied=""), ()
        case Export(as_text):
            text = backup.write(backup.exported(ctx.storage.everything(), with_friends=model.with_friends))
            return model, [Copy(text, partial(Copied, text)) if as_text else Download(backup.FILE_NAME, text)]
        case Copied(text, worked):
            notices = [Notify(ctx.say(texts.COPIED))] if worked else []
            return replace(model, uncopied="" if worked else text), notices
        case Pasted(text):
            return replace(model, pasted=text), ()
        case Picked(_, data):
            try:
                return _import(model, Import(backup.read(data)), ctx)
            except Refused as refusal:
                return replace(model, problem=refusal.reason), ()
        case Import():
            return _import(model, message, ctx)
        case Discard(offer):
            others = tuple(each for each in model.offers if each != offer)
            return replace(model, offers=others), [Erase(offer.place)]
        case EraseAll():
            done = Notify(ctx.say(texts.ERASED))
            return Model(()), [ReplaceSaves({}, lambda _: done), ForgetDevice(), RestartOtherTabs()]
        case Imported(stored):
            return (
                (start(ctx), [Notify(ctx.say(texts.IMPORTED))])
                if stored
                else (replace(model, problem="no_room"), ())
            )


def _stored_without(offer: Offer | None, ctx: Context) -> dict[str, str]:
    gone = (offer.place.key, offer.text) if offer else None
    return dict(item for item in ctx.storage.everything().items() if item != gone)


def _import(model: Model, wish: Import, ctx: Context) -> Step[Model]:
    """Worked out again after the yes, since another tab may have saved something while the question stood."""
    merge = merging.merge(_stored_without(wish.offer, ctx), wish.saves)
    if not merge.taken and (merge.damaged or merge.newer):
        return replace(model, problem=BadFile.NEWER if merge.newer else BadFile.UNREADABLE), ()
    if wish.offer and merge.too_many:
        return replace(model, problem="no_room"), ()
    detail = "\n".join(_consequences(merge, ctx))
    if wish.agreed == detail:
        return model, [ReplaceSaves(merge.saves, Imported)]
    yes = replace(wish, agreed=detail)
    if wish.offer:
        question = ctx.say(texts.RESTORE_QUESTION, what=ctx.say(wish.offer.title))
        return model, [Ask(question, ctx.say(texts.RESTORE), yes, detail)]
    detail = f"{detail}\n{ctx.say(texts.IMPORT_DETAIL)}".strip()
    return model, [Ask(ctx.say(texts.IMPORT_QUESTION), ctx.say(texts.LOAD), yes, detail)]


def _consequences(merge: merging.Merge, ctx: Context) -> Iterator[str]:
    kept = merge.games_kept - merge.games_lost  # a game may have two saves, for two ways to play
    for note, games in {texts.GAME_LOST: merge.games_lost, texts.GAME_KEPT: kept}.items():
        yield from (ctx.say(note, game=ctx.say(catalogue.box(game).title)) for game in sorted(games))
    yield from (ctx.say(texts.RENAMED, old=old, new=new) for old, new in merge.renamed.items())
    for note, keys in {
        texts.REPLACED: merge.replaced,
        texts.DAMAGED: merge.damaged,
        texts.NEWER: merge.newer,
        texts.TOO_MANY: merge.too_many,
    }.items():
        if titles := dict.fromkeys(ctx.say(formats.title(key)) for key in keys):
            yield ctx.say(note, what=", ".join(titles))


def view(model: Model, ctx: Context) -> Child:
    say = ctx.say
    pick = PickFile(".json,application/json", backup.MAX_BYTES, Picked)
    erase = Ask(say(texts.ERASE_QUESTION), say(texts.ERASE), EraseAll(), say(texts.ERASE_DETAIL))
    toggle = WithFriends(not model.with_friends)
    friends = switch(say(texts.WITH_FRIENDS), model.with_friends, toggle, hint=say(texts.WITH_FRIENDS_HINT))
    panel = h(
        "section.panel",
        h("h2", say(texts.DATA)),
        h("p.hint", say(texts.DATA_HINT)),
        friends if any(map(ctx.storage.has, backup.FRIENDS)) else None,
        h(
            ".row",
            button(say(texts.EXPORT), Export(), sign="download"),
            button(say(texts.IMPORT), pick, sign="upload"),
        ),
        key="data",
    )
    return [
        _set_aside(model.offers, ctx) if model.offers else None,
        panel,
        _as_text(model, ctx),
        alert(f"{say(texts.PROBLEMS[model.problem])} {say(texts.UNCHANGED)}") if model.problem else None,
        # Narrow and on the left, where its question will have «Отмена».
        h("", button(say(texts.ERASE), erase, look="quiet"), key="erase"),
    ]


def _as_text(model: Model, ctx: Context) -> Node:
    say = ctx.say
    by_hand = text_field(say(texts.COPY_BY_HAND), model.uncopied, Pasted, rows=3, readonly=True)
    picked = Picked("", backup.unwrapped(model.pasted))
    return folded(
        say(texts.AS_TEXT),
        say(texts.AS_TEXT_HINT),
        button(say(texts.COPY), Export(as_text=True), sign="copy"),
        h("", by_hand, key="uncopied") if model.uncopied else None,
        text_field(say(texts.PASTE), model.pasted, Pasted, rows=3, spellcheck="false"),
        button(say(texts.IMPORT_TEXT), picked, sign="upload", disabled=not model.pasted.strip()),
    )


def _set_aside(offers: tuple[Offer, ...], ctx: Context) -> Node:
    def row(offer: Offer) -> Node:
        title = ctx.say(offer.title)
        discard = Ask(ctx.say(texts.DISCARD_QUESTION, what=title), ctx.say(texts.DISCARD), Discard(offer))
        buttons = [
            button(ctx.say(texts.RESTORE), Import({offer.key: offer.text}, offer)),
            button(ctx.say(texts.DISCARD), discard, look="quiet"),
        ]
        return h("fieldset.field", h("legend.label", title), h(".row", buttons), key=offer.place.key)

    heading = [h("h2", ctx.say(texts.ASIDE)), h("p.hint", ctx.say(texts.ASIDE_HINT))]
    return h("section.panel", heading, [row(offer) for offer in offers], key="aside")
