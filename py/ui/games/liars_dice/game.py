"""«Лжец» as the catalogue offers it."""

from bots.liars_dice.player import DiceBot
from engine.liars_dice.refusals import BidRefusal
from ui.core.text import Text
from ui.games.liars_dice import controls, player_screen
from ui.play import lobby
from ui.play.contract import Game
from ui.play.tasks import showing

REFUSALS = {
    **lobby.REFUSALS,
    **showing.REFUSALS,
    BidRefusal.GAME_OVER: Text("Партия уже закончилась.", "The game is over."),
    BidRefusal.ROUND_NOT_OVER: Text("Раунд ещё идёт.", "The round is still on."),
    BidRefusal.NOT_YOUR_TURN: Text("Сейчас ходит другой игрок.", "It is someone else's turn."),
    BidRefusal.NOTHING_TO_CHALLENGE: Text("Заявок ещё не было.", "There is no bid to challenge yet."),
    BidRefusal.TOO_MANY_DICE: Text("Столько костей в игре нет.", "There are not that many dice in play."),
    BidRefusal.BID_TOO_LOW: controls.TOO_LOW,
    BidRefusal.OPENING_TOO_LOW: Text(
        "В первой заявке костей не меньше, чем игроков.",
        "Open with at least as many dice as there are players.",
    ),
}

GAME = Game(player_screen.SCREEN, REFUSALS, DiceBot())
