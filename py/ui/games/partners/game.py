"""«Напарники» as the catalogue offers it."""

from bots.partners.player import PartnerBot
from engine.partners.room import PartnerRefusal
from ui.core.text import Text
from ui.games.partners import player_screen
from ui.play import lobby
from ui.play.contract import Game
from ui.words import texts

REFUSALS = {
    **lobby.REFUSALS,
    **texts.REFUSALS,
    PartnerRefusal.CARD_SPENT: Text("Эту карту уже открывали.", "That card has been opened already."),
    PartnerRefusal.GUESS_FIRST: Text("Сначала откройте хотя бы одну карту.", "Open at least one card first."),
    PartnerRefusal.SAW_OTHER_KEY: Text(
        "Кто видел ключ, не меняет сторону.", "Whoever has seen a key stays on its side."
    ),
}

GAME = Game(player_screen.SCREEN, REFUSALS, PartnerBot())
