"""The privacy page. Keep it true: docs/tables.md has the details behind it."""

from ui.core.effects import Return
from ui.core.node import Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import lesson, page

SECTIONS = {
    Text("Мы о вас ничего не знаем", "We know nothing about you"): Text(
        "У «Игротеки» нет аккаунтов, рекламы, счётчиков и своего сервера. Хостинг, с которого загружается "
        "страница, видит ваш IP-адрес, как любой сайт.",
        "Igroteka has no accounts, ads, analytics or server of its own. The web host that serves the page "
        "sees your IP address, as any site does.",
    ),
    Text("Всё хранится у вас", "Everything stays with you"): Text(
        "Имя, партии, списки слов, рекорды и друзья лежат в этом браузере. В настройках их можно сохранить "
        "в файл или стереть. Игры на одном устройстве ничего никуда не отправляют.",
        "Your name, games, word lists, records and friends are kept in this browser. The settings page "
        "exports or erases them. Games on one device send nothing anywhere.",
    ),
    Text("За столом", "At a table"): Text(
        "Устройства находят друг друга через чужие открытые серверы-ретрансляторы. Эти серверы и другие "
        "игроки видят ваш IP-адрес. Ходы и чат зашифрованы: ретрансляторы их не прочтут. Стол ведёт "
        "устройство хозяина, поэтому на нём все секреты игры и через него идёт чат. Постучаться "
        "за стол может любой, у кого есть ссылка; в ней же записаны игра и имя того, кто зовёт.",
        "Devices find each other through public relays that others run. Those servers and the other players "
        "see your IP address. Moves and chat are encrypted, so relays cannot read them. The host's device "
        "runs the table, so it holds the game's secrets and chat passes through it. Anyone with the link "
        "can ask to join, and can read in it the game and the name of whoever sent it.",
    ),
    Text("Голос, видео и друзья", "Voice, video and friends"): Text(
        "Микрофон и камера выключены, пока вы их не включите; игра ничего не записывает. Пока включено "
        "«Быть на связи», открытая страница держит соединение с ретрансляторами, чтобы получать приглашения.",
        "The microphone and camera are off until you turn them on, and the game records nothing. While you "
        "are set as reachable, the open page stays connected to the relays to receive invitations.",
    ),
}
LICENCES = Text("Лицензии и благодарности", "Licences and credits")


def view(_path: str, ctx: Context) -> Node:
    return page(
        ctx,
        ctx.say(common.PRIVACY),
        [lesson(ctx.say(heading), ctx.say(text)) for heading, text in SECTIONS.items()],
        None if ctx.site.single_file else h("a.button.quiet", ctx.say(LICENCES), href="licenses.txt"),
        back=Return("/", anywhere=True),
    )


SCREEN = still(common.PRIVACY, view)
