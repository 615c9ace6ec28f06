"""«Лжец» as the catalogue offers it."""

from bots.liars_dice.player import DiceBot
from engine.liars_dice.refusals import BidRefusal
from ui.core.text import Text
from ui.play.contract import Board, Frame, Game

REFUSALS = {
    BidRefusal.GAME_OVER: Text("Партия уже закончилась.", "The game is over."),
    BidRefusal.ROUND_NOT_OVER: Text("Раунд ещё идёт.", "The round is still on."),
    BidRefusal.NOT_YOUR_TURN: Text("Сейчас ходит другой игрок.", "It is someone else's turn."),
    BidRefusal.NOTHING_TO_CHALLENGE: Text("Заявок ещё не было.", "There is no bid to challenge yet."),
    BidRefusal.TOO_MANY_DICE: Text("Столько костей в игре нет.", "There are not that many dice in play."),
    BidRefusal.BID_TOO_LOW: Text("Нужно больше костей или грань старше", "Bid more dice, or a higher face"),
    BidRefusal.OPENING_TOO_LOW: Text(
        "В первой заявке костей не меньше, чем игроков.",
        "Open with at least as many dice as there are players.",
    ),
}

ROLE = Text(
    "Вы видите только свои кости. В свой ход повышайте заявку или обвиняйте во лжи.",
    "You see only your own dice. On your turn, raise the bid or call it a lie.",
)

GAME = Game(
    Board(lambda *_: Frame(None, "dice-game")),
    lambda *_: None,
    lambda _ctx: None,
    ROLE,
    refusals=dict(REFUSALS.items()),
    bot=DiceBot(),
)
