"""The settings page."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from base.errors import Refused
from ui.core.effects import Ask, Download, Notify, PickFile, ReplaceSaves, RestartOtherTabs, Return, Save
from ui.core.node import Node, h
from ui.core.preferences import MAX_NAME, PREFERENCES
from ui.core.screen import Context, Screen, Step
from ui.core.text import Language, Text
from ui.kit import common
from ui.kit.widgets import alert, button, choice, link, page, sound_switch, text_field
from ui.pages import backup, formats, merging
from ui.pages.backup import BadFile
from ui.table.shared.effects import ForgetDevice

NAME_HINT = Text("Так вас увидят за столом.", "Others see it at a table.")
LANGUAGE = Text("Язык", "Language")
LANGUAGES: dict[Language, str] = {"ru": "Русский", "en": "English"}
DATA = Text("Ваши данные", "Your data")
DATA_HINT = Text(
    "Партии, списки слов, задания и рекорды хранятся только в этом браузере. Сохраните их в файл, чтобы "
    "перенести на другое устройство.",
    "Games, word lists, tasks and records live in this browser alone. Export them to a file to move them to "
    "another device.",
)
EXPORT = Text("Сохранить в файл", "Export")
IMPORT = Text("Загрузить из файла", "Import")
IMPORT_QUESTION = Text("Загрузить данные из файла?", "Import this file?")
IMPORT_DETAIL = Text(
    "Списки слов, задания и друзья из файла добавятся к вашим. Чего в файле нет, то останется.",
    "The file's word lists, tasks and friends are added to yours. Anything not in the file is kept.",
)
REPLACED = Text("Будет заменено данными из файла: {what}.", "The file's data will replace yours for: {what}.")
DAMAGED = Text("Повреждено в файле и не загрузится: {what}.", "Damaged in the file, and left out: {what}.")
NEWER = Text("Из более новой версии и не загрузится: {what}.", "From a newer version, and left out: {what}.")
TOO_MANY = Text(
    "Не поместится рядом с вашими и не загрузится: {what}.", "Too much to add to yours, and left out: {what}."
)
LOAD = Text("Загрузить", "Import")
IMPORTED = Text("Данные загружены.", "Your data has been imported.")
ERASE = Text("Стереть всё", "Erase everything")
ERASE_QUESTION = Text("Стереть все данные?", "Erase all your data?")
ERASE_DETAIL = Text(
    "Пропадут партии, списки слов, задания, рекорды, друзья и места за столами. Вернуть их будет нельзя.",
    "Games, word lists, tasks, records, friends and seats at tables will be gone for good.",
)
ERASED = Text("Всё стёрто.", "Everything has been erased.")
PROBLEMS = {
    "too_large": Text(
        "Файл больше 12 МБ: это не данные «Игротеки».",
        "The file is over 12 MB, so it is not an Igroteka export.",
    ),
    "unreadable": Text(
        "Это не данные «Игротеки», или файл повреждён.", "This is not an Igroteka export, or it is damaged."
    ),
    "newer": Text(
        "Файл из более новой версии. Сначала обновите игру.",
        "The file comes from a newer version. Update first.",
    ),
    "no_room": Text("В браузере не хватает места.", "The browser has no room for it."),
}
UNCHANGED = Text("Ничего не изменилось.", "Nothing was changed.")


@dataclass(frozen=True)
class Model:
    problem: str | None = None


@dataclass(frozen=True)
class Export:
    pass


@dataclass(frozen=True)
class Picked:
    name: str
    data: bytes


@dataclass(frozen=True)
class Import:
    saves: Mapping[str, str]
    replacing: frozenset[str]  # the keys that the question named


@dataclass(frozen=True)
class Imported:
    stored: bool


@dataclass(frozen=True)
class EraseAll:
    pass


Message = Export | Picked | Import | Imported | EraseAll


def update(_model: Model, message: Message, ctx: Context) -> Step[Model]:
    match message:
        case Export():
            return Model(), [Download(backup.FILE_NAME, backup.write(ctx.storage.everything()))]
        case Picked(_, data):
            try:
                saves = backup.read(data)
            except Refused as refusal:
                return Model(refusal.reason), ()
            return _ask_to_import(saves, ctx)
        case Import(saves, replacing):
            # Worked out again, since another tab may have saved something while the question stood.
            merge = merging.merge(ctx.storage.everything(), saves)
            if not replacing.issuperset(merge.replaced):
                return _ask_to_import(saves, ctx)
            return Model(), [ReplaceSaves(merge.saves, Imported)]
        case Imported(stored):
            return (Model(), [Notify(ctx.say(IMPORTED))]) if stored else (Model("no_room"), ())
        case EraseAll():
            done = Notify(ctx.say(ERASED))
            return Model(), [ReplaceSaves({}, lambda _: done), ForgetDevice(), RestartOtherTabs()]


def _ask_to_import(saves: Mapping[str, str], ctx: Context) -> Step[Model]:
    merge = merging.merge(ctx.storage.everything(), saves)
    if not merge.taken and (merge.damaged or merge.newer):
        return Model(BadFile.NEWER if merge.newer else BadFile.UNREADABLE), ()
    notes = {REPLACED: merge.replaced, DAMAGED: merge.damaged, NEWER: merge.newer, TOO_MANY: merge.too_many}
    detail = [ctx.say(IMPORT_DETAIL)]
    for note, keys in notes.items():
        titles = dict.fromkeys(ctx.say(formats.title(key)) for key in keys)
        detail += [ctx.say(note, what=", ".join(titles))] if titles else []
    yes = Import(saves, frozenset(merge.replaced))
    return Model(), [Ask(ctx.say(IMPORT_QUESTION), ctx.say(LOAD), yes, " ".join(detail))]


def view(model: Model, ctx: Context) -> Node:
    preferences = ctx.preferences
    languages = [(code, h("span", name, lang=code)) for code, name in LANGUAGES.items()]
    erase = Ask(ctx.say(ERASE_QUESTION), ctx.say(ERASE), EraseAll(), ctx.say(ERASE_DETAIL))
    return page(
        ctx,
        ctx.say(common.SETTINGS),
        text_field(
            ctx.say(common.YOUR_NAME),
            preferences.name,
            lambda name: Save(PREFERENCES, replace(preferences, name=name[:MAX_NAME])),
            hint=ctx.say(NAME_HINT),
            maxlength=MAX_NAME,
        ),
        choice(
            ctx.say(LANGUAGE),
            languages,
            preferences.language,
            lambda code: Save(PREFERENCES, replace(preferences, language=code)),
        ),
        sound_switch(ctx),
        h(
            "section.panel",
            h("h2", ctx.say(DATA)),
            h("p.hint", ctx.say(DATA_HINT)),
            h(
                ".row",
                button(ctx.say(EXPORT), Export(), sign="download"),
                button(
                    ctx.say(IMPORT),
                    PickFile(".json,application/json", backup.MAX_BYTES, Picked),
                    sign="upload",
                ),
            ),
            alert(f"{ctx.say(PROBLEMS[model.problem])} {ctx.say(UNCHANGED)}") if model.problem else None,
            # Narrow and on the left, where its question will have «Отмена».
            h("", button(ctx.say(ERASE), erase, look="quiet")),
        ),
        h(
            ".row",
            link(ctx.say(common.OWN_WORDS), "/lists", sign="edit"),
            link(ctx.say(common.PRIVACY), "/privacy", sign="lock"),
        ),
        back=Return("/", anywhere=True),
    )


SCREEN = Screen(common.SETTINGS, lambda _path, _ctx: (Model(), ()), update, view)
