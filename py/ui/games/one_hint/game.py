"""«Один намёк» as the catalogue offers it: its options, and its result with every word and its hints."""

from functools import partial

from bots.one_hint.player import HintBot
from engine.one_hint.table import WORDS, Options, Round, Table, score
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.one_hint import rules, slips, status
from ui.games.one_hint.board import BOARD
from ui.games.one_hint.saves import BEST, LAST_SETTINGS
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import switch
from ui.play.contract import Act, Game
from ui.play.records import Feat, Records
from ui.play.scene import Scene
from ui.words import released
from ui.words.dealing import Words

ROLE = Text(
    "Пишите намёк, какого не напишут другие, а в свой черёд отгадывайте слово.",
    "Write a hint that nobody else will, and guess the word when your turn comes.",
)
HARD = Text("Намёки потруднее", "Harder hints")
HARD_HINT = Text("Боты не пишут самое очевидное", "Bots keep the obvious ones back")
GUESSED = Text("Отгадано слов", "Words guessed")
# By the least score that earns them.
TITLES = {
    13: Text("Телепаты", "Mind readers"),
    11: Text("С полуслова", "On one wavelength"),
    9: Text("Знатоки намёков", "Masters of the hint"),
    7: Text("Дружная компания", "Good company"),
    4: Text("Ещё притираемся", "Still warming up"),
    0: Text("Кто в лес, кто по дрова", "Crossed wires"),
}


def _headline(scene: Scene[Table], ctx: Context) -> str:
    points = score(scene.view.past)
    title = next(text for least, text in TITLES.items() if points >= least)
    return f"{ctx.say(common.OUT_OF, n=points, of=WORDS)}. {ctx.say(title)}"


def _result(scene: Scene[Table], ctx: Context) -> Child:
    rounds, last = scene.view.past, None if scene.is_past else status.last_answer(scene, ctx)
    return [slips.marks(rounds, ctx), last, h("ol.hint-rounds", (_row(it, scene, ctx) for it in rounds))]


def _row(each: Round, scene: Scene[Table], ctx: Context) -> Node:
    name = partial(scene.name, ctx=ctx)
    hints = [h("s" if it.struck else "span", it.word, " ", h("small", name(it.by))) for it in each.hints]
    guess = f"{name(each.guesser)}: {each.answer or ctx.say(status.OUTCOMES['passed'])}"
    head = h("p", each.outcome and icon(slips.SIGNS[each.outcome]), h("b", each.word), h("span.hint", guess))
    return h("li", head, h("p", hints), data_outcome=each.outcome)


_SCORE = Feat[Table](
    "hint-score",
    GUESSED,
    lambda scene: (score(scene.view.past),),
    in_headline=True,
    released=lambda ctx: (ctx.load(BEST) or 0,),
)
# A verdict can add a word to a match, but none to its first half.
RECORDS = Records[Table](lambda _scene: [_SCORE], lambda table: [it.word for it in table.past[: WORDS // 2]])

GAME = Game(
    BOARD,
    _result,
    rules.article,
    ROLE,
    lambda options, ctx: switch(
        ctx.say(HARD), options.hard, Act(Options(not options.hard)), hint=ctx.say(HARD_HINT)
    ),
    summary=lambda options, ctx: ctx.say(HARD) if options.hard else "",
    links=RECORDS.in_lobby,
    headline=_headline,
    refusals=status.REFUSALS,
    bot=HintBot(),
    events=status.events,
    records=RECORDS,
    words=Words(lambda table: (*table.out, *(each.word for each in table.rounds))),
    recall=released.recall(LAST_SETTINGS),
)
