"""The settings page."""

from dataclasses import dataclass, replace

from base.errors import Refused
from ui.core.effects import Ask, Download, Notify, PickFile, ReplaceSaves, Return, Save
from ui.core.node import Node, h
from ui.core.preferences import MAX_NAME, PREFERENCES
from ui.core.screen import Context, Screen, Step
from ui.core.text import Language, Text
from ui.kit import common
from ui.kit.widgets import alert, button, choice, link, page, sound_switch, text_field
from ui.pages import backup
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
    "Партии, списки и рекорды из файла заменят те, что есть здесь. Чего в файле нет, то останется.",
    "The file's games, lists and records replace the ones here. Anything not in the file is kept.",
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
class Imported:
    stored: bool


@dataclass(frozen=True)
class EraseAll:
    pass


Message = Export | Picked | Imported | EraseAll


def update(_model: Model, message: Message, ctx: Context) -> Step[Model]:
    match message:
        case Export():
            return Model(), [Download(backup.FILE_NAME, backup.write(ctx.storage.everything()))]
        case Picked(_, data):
            try:
                saves = backup.read(data)
            except Refused as refusal:
                return Model(refusal.reason), ()
            merge = ReplaceSaves(ctx.storage.everything() | saves, Imported)
            return Model(), [Ask(ctx.say(IMPORT_QUESTION), ctx.say(LOAD), merge, ctx.say(IMPORT_DETAIL))]
        case Imported(stored):
            return (Model(), [Notify(ctx.say(IMPORTED))]) if stored else (Model("no_room"), ())
        case EraseAll():
            done = Notify(ctx.say(ERASED))
            return Model(), [ReplaceSaves({}, lambda _: done), ForgetDevice()]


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
            button(ctx.say(ERASE), erase, look="quiet", sign="trash"),
        ),
        h(
            ".row",
            link(ctx.say(common.OWN_WORDS), "/lists", sign="edit"),
            link(ctx.say(common.PRIVACY), "/privacy", sign="lock"),
        ),
        back=Return("/", anywhere=True),
    )


SCREEN = Screen(common.SETTINGS, lambda _path, _ctx: (Model(), ()), update, view)
