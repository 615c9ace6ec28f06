"""What the screen says of a round, and the last word that people have on its verdict."""

from collections.abc import Mapping

from base.game import bot_number
from engine.one_hint.table import WORDS, HintRefusal, Judge, Round, Table, used_up
from engine.words.likeness import near_miss
from engine.words.refusals import WordRefusal
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button
from ui.play import remarks
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.words import texts as word_texts

YOU_GUESS = Text("Вы отгадываете", "You are guessing")
GUESSES = Text("Отгадывает {name}", "{name} is guessing")
WRITES = Text("Пишет {name}", "{name} writes")
CHECKS = Text("Намёки сверяют: {names}", "Checking the hints: {names}")
LOOK_AWAY = Text("{name} не смотрит.", "{name} does not look.")
WRITE_ONE = Text(
    "Напишите намёк, до которого не додумаются другие.", "Write a hint that the others will not think of."
)
WRITE_TWO = Text(
    "Напишите два намёка, до которых не додумаются другие.",
    "Write two hints that the others will not think of.",
)
CHECK = Text(
    "Одинаковые вычеркнуты. Коснитесь намёка, чтобы вычеркнуть или вернуть.",
    "Matching hints are struck out. Tap one to strike it out or restore it.",
)
NOTHING_LEFT = Text("Все намёки сгорели.", "Every hint was struck out.")
ONE_TRY = Text("Одна попытка.", "One try.")
BURNS = Text(
    "Одна попытка. Ошибка сожжёт и следующее слово.", "One try. A wrong answer also loses the next word."
)
OUTCOMES = {
    "right": Text("Верно!", "Right!"),
    "wrong": Text("Мимо", "Wrong"),
    "passed": Text("Пас", "Passed"),
}
BURNT = Text("Мимо: сгорает и следующее слово", "Wrong: the next word is lost too")
NEAR_MISS = Text("Почти! Засчитаем?", "One letter off! Shall we count it?")
ANSWERED = Text("Ответ: {answer}", "The answer: {answer}")
ACCEPT = Text("Засчитать", "Count it")
REJECT = Text("Не засчитывать", "Do not count it")

REFUSALS: Mapping[str, Text] = {
    **word_texts.REFUSALS,
    WordRefusal.CLUE_ON_BOARD: Text("Это и есть загаданное слово.", "That is the secret word itself."),
    HintRefusal.SAME_ROOT: Text(
        "Корень тот же. Возьмите другое слово.", "That shares its root. Try another word."
    ),
    HintRefusal.SAME_TWICE: Text("Нужны два разных намёка.", "The two hints must differ."),
}


def words(current: Round, scene: Scene[Table], ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first. Neither holds a secret."""
    is_last, guesser = used_up(scene.view.past) == WORDS - 1, scene.name(current.guesser, ctx)
    if current.outcome:
        heading = OUTCOMES[current.outcome]
        if current.outcome == "wrong":
            heading = NEAR_MISS if near_miss(current.answer, current.word) else heading if is_last else BURNT
        return ctx.say(heading), current.answer and ctx.say(ANSWERED, answer=current.answer)
    awaited, shared = scene.standing.awaited, len(scene.here) > 1
    due = [who for who in scene.here if who in awaited]
    title = ctx.say(YOU_GUESS) if scene.here == (current.guesser,) else ctx.say(GUESSES, name=guesser)
    look_away = ctx.say(LOOK_AWAY, name=guesser) if current.guesser in scene.here else ""
    if current.stage == "guessing":
        if all(hint.struck for hint in current.hints):
            return title, ctx.say(NOTHING_LEFT)
        return title, ctx.say(ONE_TRY if is_last else BURNS) if due else ""
    if current.stage == "checking":
        checkers = ctx.say(CHECKS, names=scene.names(due or awaited, ctx))
        return (checkers, ctx.say(CHECK) if scene.my_move else look_away) if due else (title, checkers)
    if not due:
        return title, ctx.say(word_texts.STILL_WRITING, names=scene.names(awaited, ctx))
    writer = ctx.say(WRITES, name=scene.name(scene.me or due[0], ctx))
    task = ctx.say(WRITE_TWO if current.each > 1 else WRITE_ONE)
    return writer if shared else title, task if scene.my_move else look_away


def events(table: Table) -> list[remarks.Event]:
    """A bot answers for its own guess. For a person's, the bots whose hints were read take turns."""
    found: list[remarks.Event] = []
    for each in table.rounds:
        bots = sorted({hint.by for hint in each.hints if bot_number(hint.by) and not hint.struck})
        if speakers := [each.guesser] if bot_number(each.guesser) else bots:
            who = speakers[len(found) % len(speakers)]
            found.append(remarks.Event(who, "hit" if each.outcome == "right" else "miss"))
    return found


def overturn(scene: Scene[Table], ctx: Context) -> Node | None:
    """The last answer's verdict, for any player, until the next word has one."""
    rounds, who = scene.view.rounds, next((who for who in scene.here if who in scene.standing.seated), None)
    if not (rounds and rounds[-1].answer and who) or scene.frozen:
        return None
    right = rounds[-1].outcome == "wrong"
    label, name = (ctx.say(ACCEPT), "accept") if right else (ctx.say(REJECT), "reject")
    return button(label, Act(Judge(right), who), look="quiet", key=name, data_action=name, data_guarded=True)


def last_answer(scene: Scene[Table], ctx: Context) -> Node | None:
    control = overturn(scene, ctx)
    last = scene.view.rounds[-1] if control else None
    return h(".hint-last", h("p", h("b", last.word), f" — {last.answer}"), control) if last else None
