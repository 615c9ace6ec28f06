"""How to put the site on an iPhone's home screen, and why. Safari never offers it."""

from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon

TITLE = Text("Добавьте «Игротеку» на экран «Домой»", "Add Igroteka to your Home Screen")
WHY = Text(
    "Если неделю не заходить на сайт, Safari может стереть партии, списки слов и друзей. "
    "С экрана «Домой» они не пропадут, а игры откроются во весь экран и без интернета.",
    "After a week without a visit, Safari may erase your games, word lists and friends. "
    "On the Home Screen they are kept, and the games open full screen and offline.",
)
STEPS = (
    Text(
        "Откройте эту страницу в Safari, а не в мессенджере.", "Open this page in Safari, not in a messenger."
    ),
    Text(
        "Нажмите «Поделиться»: это квадрат со стрелкой, иногда он спрятан в меню «…».",
        "Tap Share: the square with an arrow, sometimes inside the “…” menu.",
    ),
    Text("Выберите «На экран „Домой“».", "Choose “Add to Home Screen”."),
)
OWN_STORAGE = Text(
    "Там всё начнётся с чистого листа. Чтобы перенести партии, нажмите в настройках «Сохранить в файл» здесь "
    "и «Загрузить из файла» там. Ссылки от друзей по-прежнему будут открываться в браузере.",
    "It starts empty there. To take your games along, use Export in the settings here, and Import there. "
    "Links from friends will still open in the browser.",
)


def advice(ctx: Context) -> Node | None:
    if not ctx.site.installs_by_hand:
        return None
    return h(
        "details.install",
        h("summary", icon("share"), ctx.say(TITLE)),
        h("p", ctx.say(WHY)),
        h("ol", [h("li", ctx.say(step)) for step in STEPS]),
        h("p.hint", ctx.say(OWN_STORAGE)),
        key="install",
    )
