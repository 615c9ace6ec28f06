"""«Скрытый код» as the catalogue offers it."""

from bots.codenames.player import CodenamesBot
from engine.codenames.view import View
from ui.core.text import Text
from ui.games.codenames import rules, texts
from ui.games.codenames.board import faces
from ui.play.contract import Board, Frame, Game
from ui.words.board import board
from ui.words.dealing import Words

ROLE = Text(
    "Капитан подсказывает одним словом и числом, а оперативники открывают карты своей команды.",
    "A captain gives one word and a number, and the operatives open their team's cards.",
)

GAME = Game[None, View](
    Board(lambda _model, scene, ctx: Frame(board(faces(scene.view.cards), ctx), "code")),
    lambda scene, ctx: board(faces(scene.view.cards), ctx),
    rules.article,
    ROLE,
    refusals=texts.REFUSALS,
    bot=CodenamesBot(),
    words=Words(lambda view: view.words),
)
