"""«Напарники» as the catalogue offers it."""

from bots.partners.player import PartnerBot
from engine.partners.game import ALLOWANCES
from engine.partners.moves import Options, PartnerRefusal
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import ladder, recap, result, rules, saves, status, texts
from ui.games.partners.board import BOARD
from ui.games.partners.feats import RECORDS
from ui.kit.widgets import choice
from ui.play.contract import Act, Game
from ui.words import texts as word_texts
from ui.words.dealing import Words
from ui.words.released import recall

ROLE = Text(
    "Подсказывайте напарнику агентов со своего ключа, а по его подсказке открывайте карты.",
    "Give your partner clues to the agents on your key, and open cards from their clues.",
)
DIFFICULTY = Text("Ходов на партию", "Turns in a game")
HARDER = Text("Чем меньше ходов, тем труднее.", "The fewer the turns, the harder it is.")
REFUSALS = {
    **word_texts.REFUSALS,
    PartnerRefusal.CARD_SPENT: Text("Эту карту уже открывали.", "That card has been opened already."),
    PartnerRefusal.GUESS_FIRST: Text("Сначала откройте карту.", "Open a card first."),
    PartnerRefusal.CLUE_FOR_TOO_FEW: Text("В этой миссии число — от 2.", "In this mission, 2 or more."),
    PartnerRefusal.CLUE_NOT_SHORT: Text("Для этой миссии слишком длинно.", "Too long for this mission."),
}


def _options(options: Options, ctx: Context) -> Node | None:
    if options.mission:
        return None
    return choice(
        ctx.say(DIFFICULTY),
        [(each, str(each)) for each in ALLOWANCES],
        options.allowance,
        lambda allowance: Act(Options(allowance)),
        hint=ctx.say(HARDER),
    )


def _summary(options: Options, ctx: Context) -> str:
    mission = options.mission
    return ladder.title(mission, ctx) if mission else ctx.say(texts.TURN_COUNT, n=options.allowance)


GAME = Game(
    BOARD,
    lambda scene, ctx: [h(".pair-result.stack", result.facts(scene, ctx)), recap.view(scene, ctx)],
    rules.article,
    ROLE,
    _options,
    summary=_summary,
    links=lambda scene, ctx: [ladder.view(scene, ctx), RECORDS.in_lobby(scene, ctx)],
    headline=result.headline,
    suspense=None,
    refusals=REFUSALS,
    secret=Text("Ключ", "Key"),
    secret_action="key",
    team_names=texts.SIDE_NAMES,
    bot=PartnerBot(),
    events=status.events,
    records=RECORDS,
    words=Words(lambda view: view.game.words),
    recall=recall(saves.LAST_SETTINGS, lambda last: Options(last.allowance)),
)
