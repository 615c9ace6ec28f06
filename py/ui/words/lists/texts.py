"""What the own lists' screens say."""

from engine.words.lists.reading import Doubt, Fault, Why
from ui.core.text import Plural, Text

INTRO = Text(
    "Семейные шутки, словечки с работы, тема урока — соберите свой список для игр со словами. "
    "Играйте только с ним или добавьте его к готовым наборам.",
    "Family jokes, office slang, a lesson's topic: make your own list for the word games. "
    "Use it on its own, or mix it with the packs.",
)
WHERE = Text(
    "Списки хранятся на этом устройстве. Выбрать их можно перед игрой, рядом с наборами слов.",
    "Lists are kept on this device. Choose them before a game, next to the packs.",
)
NEW = Text("Новый список", "New list")
RESUME = Text("Продолжить новый список", "Continue the new list")
EDIT = Text("Изменить список «{name}»", "Edit “{name}”")
EXPORT = Text("Скачать список «{name}»", "Download “{name}”")
DELETE_NAMED = Text("Удалить список «{name}»", "Delete “{name}”")
DELETE = Text("Удалить", "Delete")
DELETE_DETAIL = Text("Вернуть его будет нельзя.", "This cannot be undone.")
DELETED = Text("Список «{name}» удалён", "Deleted “{name}”")
DELETED_FOR_NOW = Text(
    "Браузер не дал стереть список «{name}»: после перезагрузки он может вернуться.",
    "The browser would not erase “{name}”: it may be back after a reload.",
)

NAME = Text("Название", "Name")
DEFAULT_NAME = Text("Мои слова", "My words")
NAME_TAKEN = Text("Список с таким названием уже есть.", "You already have a list with this name.")
TEXT = Text("Слова", "Words")
TEXT_HINT = Text(
    "В столбик или через запятую. Можно вставить из чата или заметок, выбрать файл TXT, CSV или Excel.",
    "One per line, or with commas. Paste from a chat or a note, or choose a TXT, CSV or Excel file.",
)
EXAMPLE = Text("бабушкин пирог\nВеликий Устюг\nсозвон", "granny's pie\nNew York\nstand-up")
CHOOSE_FILE = Text("Выбрать файл", "Choose a file")
REPLACE_QUESTION = Text(
    "Заменить слова в поле словами из файла?", "Replace these words with those in the file?"
)
REPLACE = Text("Заменить", "Replace")
FILE_PROBLEM = Text("«{name}». {problem}", "“{name}”. {problem}")
OPENING = Text("Открываем «{name}»…", "Opening “{name}”…")
NO_READERS = Text(
    "Чтобы впервые открыть файл, нужен интернет. Выберите файл ещё раз или вставьте слова в поле.",
    "Opening a file for the first time needs a connection. Choose it again, or paste the words.",
)
KEEP = Text("Сохранить", "Save")
KEPT = Text("Список «{name}» сохранён", "Saved “{name}”")
KEPT_WITH_OTHERS = Text(
    "Список «{name}» сохранён вместе с правками из другой вкладки",
    "Saved “{name}”, along with the changes made in another tab",
)
ANOTHER = Text("Отложить и начать другой", "Keep it and start another")
OTHER_DRAFT = Text("Другой черновик: {glimpse}", "Another draft: {glimpse}")
NOT_WRITTEN = Text(
    "Сохранить не удалось: память браузера заполнена или закрыта. Скачайте список, чтобы не потерять его.",
    "Could not save: the browser's storage is full or blocked. Download the list so as not to lose it.",
)
DOWNLOAD = Text("Скачать", "Download")
KEEP_FOR_NOW = Text("Играть без сохранения", "Play without saving")
KEPT_FOR_NOW = Text(
    "Список «{name}» доступен, пока открыта страница", "“{name}” will last until this page is closed"
)
DISCARD = Text("Сбросить", "Discard")
DISCARD_QUESTION = Text("Сбросить несохранённые изменения?", "Discard the unsaved changes?")
UNSAVED = Text("есть несохранённые изменения", "has unsaved changes")
NO_ROOM = Text(
    "Для этого списка не хватает места. Сократите его или удалите другой.",
    "There is no room for this list. Shorten it, or delete another.",
)

READ = Plural(
    ("Прочитано {n} слово", "Прочитано {n} слова", "Прочитано {n} слов"), ("{n} word read", "{n} words read")
)
DROPPED = Text("Пропущено: {n}", "Left out: {n}")
DOUBTFUL = Text("Проверьте: {n}", "Please check: {n}")
CHANGED = Text("Исправлено: {n}", "Changed: {n}")
WAS = Text("было: {text}", "was: {text}")
COLUMNS = Text("Из каких столбцов брать слова", "Columns to take words from")
SHEETS = Text("С каких листов брать слова", "Sheets to take words from")
ONLY_THE_TOP = Plural(
    (
        "В поле только начало списка. Скрыта ещё {n} строка.",
        "В поле только начало списка. Скрыто ещё {n} строки.",
        "В поле только начало списка. Скрыто ещё {n} строк.",
    ),
    (
        "This is only the top of the list. {n} more line is hidden.",
        "This is only the top of the list. {n} more lines are hidden.",
    ),
)
UNFOLD = Text("Показать весь список", "Show the whole list")
TAP_TO_STRIKE = Text("Нажмите на слово, чтобы вычеркнуть его.", "Tap a word to strike it out.")
MORE = Text("Показать ещё", "Show more")
LINE = Text("строка {line}", "line {line}")
DROP_LONG = Text("Убрать длинные записи", "Remove the long entries")

# What a row's button says before and after its tap.
TOGGLES = {
    "struck": (Text("Вычеркнуть", "Strike out"), Text("Вернуть", "Take back")),
    "restored": (Text("Вернуть", "Take back"), Text("Убрать", "Leave out")),
    "as_written": (Text("Как было", "As it was"), Text("Исправить", "Change")),
}

DOUBTS: dict[Doubt, Text] = {
    "heading": Text("возможно, заголовок", "perhaps a heading"),
    "split": Text(
        "возможно, часть фразы; фразу возьмите в кавычки", "perhaps part of a phrase; quote a phrase"
    ),
    "garbled": Text("странные буквы", "odd letters"),
}

WHY: dict[Why, Text] = {
    "repeat": Text("повтор", "a repeat"),
    "heading": Text("заголовок", "a heading"),
    "note": Text("примечание", "a note"),
    "column": Text("столбец не отмечен", "an unticked column"),
    "sheet": Text("лист не отмечен", "an unticked sheet"),
    "no-letters": Text("нет букв", "no letters"),
    "link": Text("ссылка или адрес", "a link or an address"),
    "damaged": Text("испорченные символы", "damaged characters"),
    "too-long": Text("длиннее 30 символов", "over 30 characters"),
}

FAULTS: dict[Fault, Text] = {
    "too-big": Text(
        "Список больше 1 МБ. Оставьте в нём только слова или разделите на части.",
        "The list is over 1 MB. Keep only the words, or split it.",
    ),
    "too-many": Text(
        "В списке больше 20\xa0000 записей. Сократите его или разделите на части.",
        "The list has more than 20,000 entries. Shorten it, or split it.",
    ),
    "too-long": Text(
        "Строка {line}: запись «{entry}» длиннее 30 символов и не поместится на карточке. "
        "Сократите её или разделите запятыми.",
        "Line {line}: “{entry}” is over 30 characters and will not fit a card. "
        "Shorten it, or split it with commas.",
    ),
    "too-few": Text(
        "Слов мало: на поле нужно 25. Добавьте ещё {missing} или смешайте этот список с наборами.",
        "Too few words: a board needs 25. Add {missing} more, or mix this list with the packs.",
    ),
    "empty": Text("Здесь нет ни одного слова.", "There are no words here."),
    "big-workbook": Text(
        "В распакованном виде этот файл больше 16 МБ. Скопируйте из него слова и вставьте сюда.",
        "Unpacked, this file is over 16 MB. Copy its words and paste them here.",
    ),
    "document": Text(
        "Это документ Word или PDF, архив, старая или повреждённая таблица. "
        "Скопируйте слова и вставьте сюда или сохраните файл как TXT, CSV или XLSX.",
        "This is a Word or PDF document, an archive, or an old or damaged workbook. "
        "Copy its words and paste them here, or save it as TXT, CSV or XLSX.",
    ),
    "picture": Text(
        "Это картинка, а не список слов. Нужен текст: файл TXT или CSV.",
        "This is a picture, not a word list. Use text: a TXT or CSV file.",
    ),
    "binary": Text(
        "Это не текст, или его кодировка повреждена. Вставьте слова в поле или сохраните файл в UTF-8.",
        "This is not text, or its encoding is damaged. Paste the words here, or save the file as UTF-8.",
    ),
    "yaml": Text(
        "Это файл в формате YAML. Скопируйте из него только сами слова.",
        "This is a YAML file. Copy just the words from it.",
    ),
    "code": Text(
        "Это похоже на веб-страницу или код, а не на список слов. Скопируйте только сами слова.",
        "This looks like a web page or code, not a word list. Copy just the words.",
    ),
    "prose": Text(
        "Это похоже на связный текст, а не на список слов. Запишите слова в столбик или через запятую.",
        "This looks like running text, not a word list. Put one word per line, or use commas.",
    ),
}
