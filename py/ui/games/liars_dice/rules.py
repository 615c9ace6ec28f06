"""The rules page. Its examples are counted by the engine, so they cannot disagree with it."""

from collections.abc import Iterable

from engine.liars_dice.bids import FACES, Bid
from engine.liars_dice.scoring import Cup, cup_score
from engine.liars_dice.table import Showdown
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, showdown, texts
from ui.kit import dice
from ui.kit.icons import icon
from ui.kit.widgets import bullets, lesson

CUPS = Text("Пять костей под стаканом", "Five dice under a cup")
CUPS_RULE = Text(
    "Каждый видит только свои кости. По очереди игроки делают заявки обо всех костях сразу: "
    "«4 пятёрки» значит «на столе не меньше четырёх пятёрок».",
    "Everyone sees only their own dice. Players take turns to bid on all the dice at once: "
    "“4 fives” means “there are at least four fives on the table”.",
)
RAISE = Text("Повышайте…", "Raise…")
RAISE_RULE = Text(
    "Назовите больше костей любой грани или столько же, но старшей. Самая старшая — единица: после неё "
    "растёт только количество. Заявить больше костей, чем в игре, нельзя.",
    "Name more dice of any face, or as many of a higher face. The one is highest, so after it only the "
    "quantity can rise. You cannot bid more dice than are in play.",
)
CHALLENGE = Text("…или обвиняйте", "…or challenge")
CHALLENGE_RULE = Text(
    "Если вы не верите последней заявке, все поднимают стаканы. Верна — кость теряете вы, ложна — "
    "её автор. Проигравший начинает новый раунд. Побеждает последний, у кого остались кости.",
    "If you doubt the last bid, everyone lifts their cup. If it is true you lose a die; if not, the bidder "
    "does. The loser opens the next round. The last player with dice wins.",
)
WILDS = Text("Единицы — джокеры", "Ones are wild")
WILDS_RULE = Text(
    "Они идут в счёт любой грани, даже если в этом раунде уже заявляли единицы. "
    "В заявке на единицы считаются только они сами.",
    "They count as any face, even after a bid on ones in the same round. For a bid on ones, only ones count.",
)
PARTY_RULE = Text(
    "Включается перед партией. Стакан, в котором подошли все кости, даёт бонус: +2, если они одинаковые, "
    "и +1, если грань смешана с джокерами. Бонус получает и стакан с одной костью. "
    "На рисунке заявлены четвёрки.",
    "Switch it on before a match. A cup in which every die counts earns a bonus: +2 if they are all alike, "
    "+1 if it mixes the face with wilds. A cup of one die earns it too. In the picture the bid is on fours.",
)
ADVICE = Text("Как выигрывать", "How to win")
TIPS = (
    Text(
        "Чужая кость подходит в одном случае из трёх, а для единиц — из шести. Две свои пятёрки и девять "
        "чужих костей — это около пяти пятёрок.",
        "A hidden die matches one time in three, or one in six for ones. Two fives of your own and nine "
        "hidden dice make about five fives.",
    ),
    Text(
        "Скачок обычно говорит о сильной руке, а самое малое повышение — о том, что сказать нечего.",
        "A jump usually shows a strong hand; the smallest raise, that there was nothing better to say.",
    ),
    Text(
        "На единицы переходите, когда у вас их много, а количество ещё невелико: "
        "соседу придётся его поднять.",
        "Move to ones when you hold several and the quantity is still low: the next player has to raise it.",
    ),
    Text(
        "Блефуйте с опорой: хотя бы с одной подходящей костью.",
        "Bluff with some support: at least one die that counts.",
    ),
    Text(
        "Если заявка не набирается, даже когда подходят все чужие кости, обвиняйте. "
        "При вечеринковом подсчёте не забудьте о бонусах: они меняют и это, и все шансы.",
        "Challenge a bid that falls short even if every hidden die helps. "
        "With party scoring, count the bonuses too: they change this test and all the odds.",
    ),
)
SETTLED = (
    Text("Кто начинает партию, решает жребий.", "The first opener is chosen at random."),
    Text(
        "В первой заявке раунда костей не меньше, чем осталось игроков. "
        "Исключение — единицы: можно заявить и одну.",
        "A round's first bid names at least as many dice as there are players left. "
        "The exception is ones: you may bid a single one.",
    ),
    Text("Один стакан даёт не больше одного бонуса.", "A cup earns at most one bonus."),
    Text("Если проигравший выбыл, раунд начинает следующий.", "If the loser is out, the next player opens."),
    Text(
        "Выбыв, вы сразу узнаёте своё место и можете досмотреть партию или начать новую.",
        "Once out, you see your place, and may watch the rest or start again.",
    ),
)
TOGETHER = Text("С друзьями", "With friends")
WITH_PEOPLE = (
    Text(
        "Играют от 2 до 6, люди и боты вперемешку. На одном телефоне каждый открывает свой стакан сам.",
        "2 to 6 play, people and bots in any mix. On one phone each person lifts their own cup.",
    ),
    Text(
        "Зрители, телевизор и выбывшие видят заявки и вскрытия, но не закрытые стаканы.",
        "Spectators, the TV and those who are out see bids and showdowns, never a closed cup.",
    ),
    Text(
        "Вскрытие кончается само или когда «Продолжить» нажали все люди, у кого остались кости.",
        "A showdown ends by itself, or once every person still in has pressed “Continue”.",
    ),
    Text(
        "Если время на ход вышло, один ход делает бот. Если игрока не дождаться, бота зовёт хозяин.",
        "If a turn's time runs out, a bot makes that one move. The host can also call it for anyone slow.",
    ),
    Text(
        "Ушедший выбывает. Если кто-то ушёл или пропал хозяин стола, начатый раунд перебрасывают.",
        "Whoever leaves is out. If someone leaves, or the host is lost, the open round is rolled again.",
    ),
    Text(
        "В игре на задания каждая потерянная кость — задание. Победитель свои не выполняет.",
        "When you play for tasks, each lost die is a task. The winner is let off.",
    ),
)

EXAMPLE = Showdown(cups=((2, 3, 5, 5, 6), (2, 3, 4, 4, 5)), opener=1, bids=(Bid(4, 5),), party=False)


def article(ctx: Context) -> Child:
    def bids(*chain: Bid) -> Node:
        steps = [
            [icon("arrow") if nth else None, pieces.small_bid(bid, ctx)] for nth, bid in enumerate(chain)
        ]
        return h(".dice-example.chain", steps)

    ladder = h(
        ".dice-example.ladder", [["<" if nth else None, dice.die(face)] for nth, face in enumerate(FACES)]
    )
    own = h(".dice-example", pieces.cup(0), map(dice.die, (2, 3, 5, 5, 6)))
    party = _counted([(4, 4, 4), (1, 4, 4), (1, 4, 5)], 4, party=True)
    return [
        lesson(ctx.say(CUPS), ctx.say(CUPS_RULE), picture=own),
        lesson(
            ctx.say(RAISE),
            ctx.say(RAISE_RULE),
            picture=[bids(Bid(2, 5), Bid(3, 3), Bid(3, 6), Bid(3, 1)), ladder],
        ),
        lesson(ctx.say(CHALLENGE), ctx.say(CHALLENGE_RULE), picture=showdown.gathered(EXAMPLE, ctx)),
        lesson(ctx.say(WILDS), ctx.say(WILDS_RULE), picture=_counted([(1, 2, 5, 5, 6)], 5, party=False)),
        lesson(ctx.say(texts.PARTY), ctx.say(PARTY_RULE), picture=party),
        lesson(ctx.say(ADVICE), bullets(ctx, TIPS)),
        lesson(ctx.say(dice.HOUSE_RULES), bullets(ctx, SETTLED)),
        lesson(ctx.say(TOGETHER), bullets(ctx, WITH_PEOPLE)),
    ]


def _counted(cups: Iterable[Cup], face: int, party: bool) -> Child:
    rows = [
        [h(".dice-example", pieces.opened(cup, face, party)), h("b", f"= {cup_score(cup, face, party)}")]
        for cup in cups
    ]
    return h(".liar-counted-cups", rows)
