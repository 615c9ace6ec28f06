"""«Скрытый код» as the catalogue offers it."""

from bots.codenames.player import CodenamesBot
from engine.codenames.options import Options
from engine.codenames.view import View
from ui.core.text import Text
from ui.games.codenames import hand, news, options, play, result, rules, status, texts
from ui.games.codenames.feats import RECORDS
from ui.games.codenames.saves import LAST_SETTINGS
from ui.play.contract import Board, Game
from ui.words.dealing import Words
from ui.words.released import recall

ROLE = Text(
    "Капитан подсказывает одним словом и числом, а оперативники открывают карты своей команды.",
    "A captain gives one word and a number, and the operatives open their team's cards.",
)


GAME = Game[hand.Hand, View](
    Board(
        play.view,
        hand.Hand(),
        hand.Message,
        hand.observe,
        hand.update,
        hand.acted,
        hand.refused,
        waits=lambda model, _scene: model.scanning or model.sheet is not None,
    ),
    result.view,
    rules.article,
    ROLE,
    options.view,
    options.summary,
    links=lambda scene, ctx: [RECORDS.in_lobby(scene, ctx), result.released(scene, ctx)],
    headline=lambda scene, ctx: status.outcome(scene.view, ctx)[0],
    suspense=3.0,
    refusals=texts.REFUSALS,
    secret=Text("Ключ", "Key"),
    secret_action="key",
    bot=CodenamesBot(),
    events=news.events,
    records=RECORDS,
    words=Words(lambda view: view.words),
    recall=recall(LAST_SETTINGS, lambda last: Options(last.timers)),
)
