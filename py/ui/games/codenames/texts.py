"""Phrases that several parts of the word game share."""

from collections.abc import Mapping

from engine.codenames.actions import TeamRefusal
from engine.codenames.cards import Colour, Team
from engine.codenames.options import Style
from ui.core.text import Plural, Text
from ui.words import board
from ui.words import texts as word_texts

TEAMS = {Team.RED: Text("Красные", "Red"), Team.BLUE: Text("Синие", "Blue")}
# After «ход», «капитан», «победа».
OF_TEAM = {Team.RED: Text("красных", "Red"), Team.BLUE: Text("синих", "Blue")}
COLOURS = {colour: board.COLOURS[colour.value] for colour in Colour}
STYLES = {Style.CAREFUL: Text("Осторожный", "Careful"), Style.BOLD: Text("Смелый", "Bold")}

CAPTAIN = Text("Капитан", "Captain")
RECAP = Text("Ход партии", "Turn by turn")
AGENTS_LEFT = Plural(
    ("остался {n} агент", "осталось {n} агента", "осталось {n} агентов"),
    ("{n} agent left", "{n} agents left"),
)
REFUSALS: Mapping[str, Text] = {
    **word_texts.REFUSALS,
    TeamRefusal.NO_CLUE_YET: Text("Дождитесь подсказки.", "Wait for the clue."),
    TeamRefusal.PAUSED: Text("Игра на паузе.", "The game is paused."),
    TeamRefusal.ALREADY_OPEN: Text("Эта карта уже открыта.", "That card is already open."),
    TeamRefusal.SEATS_FIXED: Text(
        "Во время игры команду и роль не меняют.", "Teams and roles cannot change during a game."
    ),
    TeamRefusal.SAW_KEY: Text("Кто видел ключ, тот не отгадывает.", "Whoever has seen the key cannot guess."),
}
