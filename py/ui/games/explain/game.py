"""«Угадай слова» as the catalogue offers it, with its options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, get_args

from base.game import MAX_TEAMS
from bots.explain.player import Explainer
from engine.explain.actions import ExplainRefusal
from engine.explain.match import FEWEST_SLIPS, MOST_SLIPS, Options, Seconds, Target, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.explain import pieces, result, rules, texts
from ui.games.explain.board import BOARD
from ui.kit.widgets import chip, choice, stepper, switch
from ui.play.contract import Act, Game
from ui.play.remarks import Event
from ui.play.scene import Scene
from ui.words.dealing import Words

ROLE = Text(
    "В свой ход объясняйте слова с экрана, а в ход товарища по команде угадывайте вслух.",
    "On your turn, explain the words on your screen. On a teammate's, guess aloud.",
)
WAY = Text("Как играем", "How to play")
FORM = Text("Кто с кем", "Who plays whom")
BY_NUMBER = Text("По числу игроков", "By the number of players")
TEAMS = Text("Команд", "Teams")
TURN = Text("Ход, секунд", "Seconds in a turn")
TARGET = Text("Очков для победы", "Points to win")
PENALTY = Text("Пропуск отнимает очко", "A skip costs a point")
SLIPS = Text("Слов в шляпе на игрока", "Words in the hat for each player")
OWN_SLIPS = Text("Слова придумываем сами", "We write our own words")
REFUSALS = {
    ExplainRefusal.NO_WORDS: Text(
        "Слова кончились. Выберите другие в новой партии.", "No words are left. Choose others for a new game."
    ),
    ExplainRefusal.NOT_IN_THE_HAT: Text("Это слово уже снова в игре.", "That word is in play again already."),
}


def _setter(options: Options, name: str) -> Any:
    return lambda value: Act(replace(options, **{name: value}))


def _options(options: Options, ctx: Context) -> Child:
    def pick(label: Text, name: str, values: Iterable[int], shown: Any = str) -> Node:
        choices = [(value, shown(value)) for value in values]
        return choice(ctx.say(label), choices, getattr(options, name), _setter(options, name))

    forms = [
        chip(ctx.say(name), form == options.form, Act(replace(options, form=form)), data_form=form)
        for form, name in [(None, BY_NUMBER), *texts.FORMS.items()]
    ]
    fewer, more = (
        Act(replace(options, slips=n)) if FEWEST_SLIPS <= n <= MOST_SLIPS else None
        for n in (options.slips - 1, options.slips + 1)
    )
    hat = [
        h(
            ".field",
            h("span.label", ctx.say(SLIPS)),
            stepper(ctx, ctx.say(SLIPS), str(options.slips), fewer, more),
        ),
        switch(ctx.say(OWN_SLIPS), options.own_slips, Act(replace(options, own_slips=not options.own_slips))),
    ]
    race = [
        options.form not in ("together", "bot")
        and pick(TARGET, "target", get_args(Target), lambda n: str(replace(options, target=n).goal)),
        switch(ctx.say(PENALTY), options.penalty, Act(replace(options, penalty=not options.penalty))),
    ]
    return [
        h("fieldset.field", h("legend.label", ctx.say(FORM)), h(".chips", forms)),
        pick(TEAMS, "teams", range(2, MAX_TEAMS + 1)) if options.form in (None, "teams") else None,
        pick(TURN, "seconds", get_args(Seconds)),
        hat if options.way == "hat" and options.form != "bot" else race,
    ]


def _summary(options: Options, ctx: Context) -> str:
    form = [ctx.say(texts.FORMS[options.form])] if options.form else []
    return " · ".join([ctx.say(texts.WAYS[options.way]), *form, ctx.say(texts.SECONDS, n=options.seconds)])


def _ways(scene: Scene[View], ctx: Context) -> Child:
    """The three ways are what people choose between, so they are not folded away with the settings."""
    options, fitted = scene.sight.options, scene.sight.options.fitted(len(scene.room.willing))
    hint = ctx.say(texts.FORMS[fitted.form])
    if fitted.form in ("teams", "each") and fitted.way != "hat":
        hint += f". {ctx.say(pieces.GOAL, n=fitted.goal)}"
    ways = [(way, ctx.say(name)) for way, name in texts.WAYS.items()]
    fixed = fitted.form == "bot" or not scene.hosting
    picker = choice(ctx.say(WAY), ways, fitted.way, _setter(options, "way"), hint=hint, disabled=fixed)
    with_bot = Act(replace(options, form=None if fitted.form == "bot" else "bot"))
    is_pair = scene.hosting and len(scene.room.willing) == 2
    bot = switch(ctx.say(texts.FORMS["bot"]), fitted.form == "bot", with_bot) if is_pair else None
    return [picker, bot, result.RECORDS.in_lobby(scene, ctx)]


def _seen(view: View) -> list[str]:
    turns = filter(None, (view.match.last, view.match.turn))
    return [card.word for turn in turns for card in turn.cards if card.word]


def _events(view: View) -> list[Event]:
    """Of earlier turns a view keeps only totals. The bot regrets one skip a turn, the first."""
    match = view.match
    if not (match.bot and match.turn and match.turn.cards):
        return []
    hit, miss = Event(match.bot, "hit"), Event(match.bot, "miss")
    events = [hit] * match.counting(match.last).explained.get(match.bot, 0) + [miss] * match.number
    now = [miss if card.to is None else hit for card in match.turn.cards]
    return events + [event for at, event in enumerate(now) if event is hit or miss not in now[:at]]


GAME = Game(
    BOARD,
    result.view,
    rules.article,
    ROLE,
    _options,
    _summary,
    _ways,
    result.headline,
    refusals=dict(REFUSALS.items()),
    secret=Text("Открыть", "Open"),
    bot=Explainer(),
    events=_events,
    records=result.RECORDS,
    words=Words(_seen),
)
