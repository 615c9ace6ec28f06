"""«Напарники» as the catalogue offers it."""

from bots.partners.player import PartnerBot
from engine.partners.moves import PartnerRefusal, View
from ui.core.text import Text
from ui.games.partners import rules
from ui.play.contract import Board, Frame, Game
from ui.words import texts
from ui.words.dealing import Words

ROLE = Text(
    "Подсказывайте напарнику агентов со своего ключа, а по его подсказке открывайте карты.",
    "Give your partner clues to the agents on your key, and open cards from their clues.",
)
REFUSALS = {
    **texts.REFUSALS,
    PartnerRefusal.CARD_SPENT: Text("Эту карту уже открывали.", "That card has been opened already."),
    PartnerRefusal.GUESS_FIRST: Text("Сначала откройте хотя бы одну карту.", "Open at least one card first."),
}

GAME = Game[None, View](
    Board(lambda *_: Frame(None, "partners")),
    lambda *_: None,
    rules.article,
    ROLE,
    refusals=REFUSALS,
    bot=PartnerBot(),
    words=Words(lambda view: view.game.words),
)
