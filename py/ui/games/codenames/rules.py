"""The rules of the word game, for its page and for a dialog at the table."""

from engine.codenames.cards import Card, Colour
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.games.codenames.board import face
from ui.kit.widgets import bullets, lesson
from ui.words.board import specimen

GOAL = Text("Найдите своих агентов первыми", "Find your agents first")
GOAL_TEXT = Text(
    "На поле 25 слов. За девятью прячутся агенты команды, которая ходит первой, за восемью — агенты "
    "соперника. Ещё семь — мирные жители, и одно — убийца. Кто есть кто, видят только два капитана.",
    "There are 25 words. Nine hide the agents of the team that starts, eight those of the other team. "
    "Seven more are bystanders, and one is the assassin. Only the two captains see who is who.",
)
CLUE = Text("Капитан даёт подсказку", "The captain gives a clue")
CLUE_TEXT = Text(
    "Одно слово и число: сколько своих карт оно связывает. Больше капитан ничего не говорит и не показывает.",
    "One word, and a number that says how many of the team's cards it links. Beyond that the captain says "
    "nothing.",
)
EXAMPLE = Text("Океан", "Ocean")
EXAMPLE_WORDS = (Text("кит", "whale"), Text("волна", "wave"), Text("мост", "bridge"), Text("тень", "shadow"))
GUESS = Text("Оперативники открывают карты", "Operatives open cards")
GUESS_TEXT = Text(
    "Коснитесь карты, чтобы отметить её для всех, и нажмите «Открыть». Попыток — на одну больше, чем число "
    "в подсказке. Закончить ход можно в любой момент.",
    "Tap a card to mark it for everyone, then press Open. You have one guess more than the clue's number, "
    "and may end the turn at any moment.",
)
OUTCOMES = (
    Text("Свой агент: можно открывать дальше.", "Your own agent: you may go on."),
    Text("Мирный житель: ход переходит.", "A bystander: the turn passes."),
    Text(
        "Чужой агент: ход переходит, а агент засчитан сопернику.",
        "Their agent: the turn passes, and it counts for them.",
    ),
    Text("Убийца: команда сразу проигрывает.", "The assassin: your team loses at once."),
)
ADVICE = Text("Советы", "Advice")
TIPS = (
    Text(
        "Прежде чем дать подсказку, примерьте её к убийце.",
        "Before you give a clue, try it against the assassin.",
    ),
    Text("Два верных слова лучше четырёх сомнительных.", "Two sure words beat four doubtful ones."),
    Text(
        "Лишняя попытка нужна для слов из прошлых подсказок. Не уверены — заканчивайте ход.",
        "The extra guess is for words left from earlier clues. When unsure, end the turn.",
    ),
    Text(
        "Ноль значит «этого избегайте», бесконечность — «доберите старое». С ними попыток сколько угодно.",
        "Zero says “avoid this”, and infinity “catch up on old clues”. Both lift the limit on guesses.",
    ),
)
FINE_PRINT = Text("Тонкости", "The fine print")
DETAILS = (
    Text(
        "В подсказке можно ставить дефис; пробелы, цифры и знаки — нельзя. Она не должна совпадать с "
        "закрытой картой: регистр, «ё», ударения, вид тире и похожие латинские буквы не в счёт, а «й» и «и» "
        "— разные буквы. Отклонённая подсказка хода не отнимает. Об однокоренном слове капитана только "
        "предупредят.",
        "A clue may hold hyphens, but no spaces, digits or symbols. It may not be a closed card's word, "
        "whatever its case, accents, dashes or lookalike letters. A refused clue costs nothing. A word that "
        "only shares a root gets the captain a private warning.",
    ),
    Text(
        "Играют от 4 до 10 человек, в команде — не меньше двух. Место капитана получает тот, кто попросил "
        "первым. Остальные смотрят и могут сесть оперативниками, пока есть места. В конце партии ключ видят "
        "все.",
        "Four to ten people play, at least two a team. The first to ask for a captain's seat gets it. The "
        "rest watch, and may sit down as operatives while there is room. At the end everyone sees the key.",
    ),
    Text(
        "Когда время вышло, ход переходит. Свой агент добавляет 15 секунд. После четырёх пропущенных ходов "
        "подряд игра встаёт на паузу; пауза останавливает часы и ходы. Изменённый таймер идёт заново.",
        "When time runs out the turn passes; each of your own agents adds 15 seconds. Four missed turns in "
        "a row pause the game, which stops clocks and moves. A timer that is changed starts afresh.",
    ),
    Text(
        "Место остаётся за тем, у кого пропала связь; хозяин стола может разрешить боту ходить за него. Если "
        "капитан ушёл, игра встаёт на паузу, капитаном становится тот из команды, кто пришёл раньше, а "
        "подсказка остаётся. В неполную команду садится бот, а если слова не русские, она ждёт замену. "
        "Команду и роль во время игры не меняют; кто видел ключ, не отгадывает.",
        "Someone who loses their connection keeps their seat, and the host may let a bot move for them. If a "
        "captain leaves, the game pauses, the team's earliest member takes over, and the clue stands. A team "
        "that is short gets a bot, or waits for a player if the words are not Russian. Nobody changes team "
        "or role in a game; whoever has seen the key cannot guess.",
    ),
    Text(
        "Сложность слов — это то, насколько они знакомы. На поле нужно не меньше 25 слов, и они не "
        "повторяются, пока не кончатся выбранные. Для набора 18+ возраст подтверждают все, даже зрители и "
        "опоздавшие.",
        "A word's difficulty is how familiar it is. A board needs 25 words, and none comes back until the "
        "chosen ones are used up. For the 18+ pack everyone confirms their age, spectators and latecomers "
        "too.",
    ),
)


def article(ctx: Context) -> Child:
    def cards(*shown: tuple[Colour | None, bool]) -> Node:
        words = map(ctx.say, EXAMPLE_WORDS)
        return h(
            ".specimens",
            [specimen(face(Card(word, *look))) for word, look in zip(words, shown, strict=False)],
        )

    legend = [specimen(face(Card(ctx.say(name), colour, False))) for colour, name in texts.COLOURS.items()]
    clue = h("p.specimen-clue", ctx.say(EXAMPLE), " · ", h("b", "2"))
    red, neutral = Colour.RED, Colour.NEUTRAL
    return [
        lesson(ctx.say(GOAL), ctx.say(GOAL_TEXT), picture=h(".specimens", legend)),
        lesson(
            ctx.say(CLUE),
            ctx.say(CLUE_TEXT),
            picture=[clue, cards((red, False), (red, False), (neutral, False), (Colour.ASSASSIN, False))],
        ),
        lesson(
            ctx.say(GUESS),
            ctx.say(GUESS_TEXT),
            bullets(ctx, OUTCOMES),
            picture=cards((red, True), (red, True), (None, False), (None, False)),
        ),
        lesson(ctx.say(ADVICE), bullets(ctx, TIPS)),
        lesson(ctx.say(FINE_PRINT), bullets(ctx, DETAILS)),
    ]
