"""The rules, in a minute."""

from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.telephone import box, paper
from ui.kit.icons import icon
from ui.kit.widgets import lesson

WRITE = Text("Напишите фразу", "Write a phrase")
WRITE_RULE = Text(
    "Каждый начинает альбом: своей фразой или одной из трёх готовых. На одном устройстве альбом общий.",
    "Everyone starts an album, with their own phrase or one of three. One device has a single album.",
)
PASS = Text("Передайте дальше", "Pass it on")
PASS_RULE = Text(
    "Следующий видит только последнюю страницу: фразу он рисует, а рисунок подписывает. Дважды альбом "
    "ни к кому не попадает. Кого нет, того пропускают. Если включён таймер, сдаётся то, что успели.",
    "The next person sees only the last page: they draw a phrase, or describe a drawing. Nobody gets an "
    "album twice, and whoever is away is skipped. With a timer, what is on the page is handed in.",
)
WRITERS = Text(
    "Не можете рисовать? Нажмите «Не рисую», и вам достанутся только подписи.",
    "Cannot draw? Press “No drawing”, and you will only be asked for phrases.",
)
OPEN = Text("Смотрите, что вышло", "See what became of it")
OPEN_RULE = Text(
    "Альбом листает тот, кто его начал, или хозяин стола. Дарите сердечки любым страницам, кроме своих. "
    "Побеждает тот, у кого их больше; при равенстве победа общая.",
    "An album’s owner, or the host, turns its pages. Give a heart to any page but your own. "
    "Most hearts wins, and a tie shares the win.",
)
BEFORE, AFTER = Text("Довольный кот", "A happy cat"), Text("Сова без клюва", "An owl with no beak")


def article(ctx: Context) -> Child:
    cat = h("svg.phone-picture", box.CAT, viewBox="-30 -30 60 60")
    before, after = (paper.page(ctx.say(phrase), ctx) for phrase in (BEFORE, AFTER))
    return [
        lesson(ctx.say(WRITE), ctx.say(WRITE_RULE), picture=before),
        lesson(ctx.say(PASS), ctx.say(PASS_RULE), ctx.say(WRITERS), picture=[cat, icon("arrow"), after]),
        lesson(ctx.say(OPEN), ctx.say(OPEN_RULE)),
    ]
