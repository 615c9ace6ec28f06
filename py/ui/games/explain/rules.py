"""The rules page."""

from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.explain import box
from ui.kit.widgets import lesson

LESSONS = (
    (
        Text("Ход", "A turn"),
        Text(
            "Слово видит только тот, кто объясняет. Называть его, однокоренные и перевод нельзя. "
            "Угадали — смахните карточку вправо, это очко. Пропуск — влево, он отнимает очко, если это не "
            "выключено. То же делают кнопки и стрелки на клавиатуре.",
            "Only the explainer sees the word, and may not say it, its root or its translation. "
            "Swipe right when it is guessed, for a point. Swipe left to skip, which costs one unless that is "
            "switched off. The buttons and the arrow keys do the same.",
        ),
    ),
    (
        Text("Последнее слово", "The last word"),
        Text(
            "Когда время вышло, слово на экране объясняют без часов, и угадать его может любая команда. "
            "Потом все видят слова хода, и любой игрок может исправить отметку.",
            "When time runs out, the word in hand has no clock, and any team may guess it. "
            "Then the turn's words are listed, and any player may change a mark.",
        ),
    ),
    (
        Text("Кто побеждает", "Who wins"),
        Text(
            "Команды ходят по очереди, и каждый раз объясняет следующий игрок. Побеждает первая, что "
            "дошла до финиша, когда у всех поровну ходов. При ничьей играют ещё круг. Если каждый за себя, "
            "очко получают и тот, кто объяснил, и тот, кто угадал. А все вместе бьют свой рекорд.",
            "Teams take turns, with a new explainer each time. The first to the finish wins, once all have "
            "had as many turns, and a tie plays another round. When each plays for themselves, a word scores "
            "for its explainer and its guesser. All together, you play against your record.",
        ),
    ),
    (
        Text("«Покажи»", "Act it out"),
        Text(
            "Молча, одними жестами. Слова здесь такие, что их можно показать, а финиш втрое ближе.",
            "In silence, by gestures alone. The words are things that can be shown, "
            "and the finish is a third as far.",
        ),
    ),
    (
        Text("«Шляпа»", "The hat"),
        Text(
            "Каждый тайком кладёт в шляпу слова. Её опустошают трижды: словами, жестами и одним словом. "
            "Пропущенное слово возвращается в шляпу без штрафа, а оставшееся время переходит в следующий "
            "раунд. Побеждает тот, у кого больше слов.",
            "Everyone secretly puts words in the hat. It is emptied three times: in words, by gestures and "
            "with one word. A skipped word goes back at no cost, and time left carries into the next round. "
            "Most words wins.",
        ),
    ),
    (
        Text("С ботом", "With a bot"),
        Text(
            "Бот называет одну ассоциацию за другой. Напишите ответ в любой форме или скажите его вслух, "
            "откройте слово и отметьте сами. В партии три хода.",
            "The bot gives one association after another. Type the answer in any form, or say it aloud, show "
            "the word and mark it yourselves. A game has three turns.",
        ),
    ),
    (
        Text("Пауза", "A pause"),
        Text(
            "Пауза останавливает часы и прячет слово. Звонок или перезагрузка страницы — тоже пауза.",
            "A pause stops the clock and hides the word. A phone call or a reload is a pause too.",
        ),
    ),
)


def article(ctx: Context) -> Child:
    lessons = [lesson(ctx.say(heading), ctx.say(text)) for heading, text in LESSONS]
    return [h(".lesson-picture.explain-cover", box.picture()), h("p", ctx.say(box.BOX.pitch)), lessons]
