"""What the settings page says about the player's data."""

from ui.core.text import Text

DATA = Text("Ваши данные", "Your data")
DATA_HINT = Text(
    "Партии, списки слов, задания и рекорды хранятся только в этом браузере. Сохраните их в файл, чтобы "
    "перенести на другое устройство. Столы и чат в файл не попадают.",
    "Games, word lists, tasks and records live in this browser alone. Export them to a file to move them to "
    "another device. Tables and chat stay out of the file.",
)
EXPORT = Text("Сохранить в файл", "Export")
IMPORT = Text("Загрузить из файла", "Import")
WITH_FRIENDS = Text("Вместе с друзьями", "Include friends")
WITH_FRIENDS_HINT = Text(
    "Только для своих устройств: кто загрузит эти данные, будет получать приглашения ваших друзей.",
    "For your own devices only: whoever imports this will get your friends' invitations.",
)
AS_TEXT = Text("Перенести текстом", "Move it as text")
AS_TEXT_HINT = Text(
    "Если файл не скачивается, как в Telegram", "If the file will not download, as in Telegram"
)
COPY = Text("Скопировать данные", "Copy your data")
COPIED = Text(
    "Скопировано. Вставьте этот текст в настройках другого браузера.",
    "Copied. Paste it into the settings in the other browser.",
)
COPY_BY_HAND = Text("Выделите этот текст и скопируйте", "Select this text and copy it")
PASTE = Text("Вставьте скопированные данные", "Paste the copied data")
IMPORT_TEXT = Text("Загрузить из текста", "Import the text")
ASIDE = Text("Отложенные сохранения", "Saves set aside")
ASIDE_HINT = Text(
    "Их место заняли данные из другой вкладки или другой версии игры.",
    "Data from another tab, or another version of the game, has taken their place.",
)
RESTORE = Text("Вернуть", "Restore")
RESTORE_QUESTION = Text("Вернуть сохранение «{what}»?", "Restore the save “{what}”?")
DISCARD = Text("Удалить", "Delete")
DISCARD_QUESTION = Text("Удалить отложенное сохранение «{what}»?", "Delete the save “{what}” set aside?")
IMPORT_QUESTION = Text("Загрузить эти данные?", "Import this data?")
IMPORT_DETAIL = Text(
    "Списки слов и задания из файла добавятся к вашим. Чего в файле нет, то останется.",
    "The file's word lists and tasks are added to yours. Anything not in the file is kept.",
)
GAME_LOST = Text(
    "Партия «{game}», начатая здесь, пропадёт: её заменит другая.",
    "The game of {game} in progress here will be lost: another takes its place.",
)
GAME_KEPT = Text("Партия «{game}», начатая здесь, останется.", "The game of {game} in progress here is kept.")
RENAMED = Text(
    "У вас уже есть другой список «{old}». Тот, что из файла, будет называться «{new}».",
    "You already have a different list “{old}”. The one from the file will be called “{new}”.",
)
REPLACED = Text("Будут заменены ваши данные: {what}.", "Your data will be replaced for: {what}.")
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
