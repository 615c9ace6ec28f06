"""Phrases that several parts of the word game share."""

from collections.abc import Mapping

from engine.codenames.cards import Colour, Team
from engine.codenames.players import Style
from engine.codenames.refusals import TeamRefusal
from ui.core.text import Plural, Text
from ui.words import board
from ui.words import texts as word_texts

TEAMS = {Team.RED: Text("Красные", "Red"), Team.BLUE: Text("Синие", "Blue")}
# After «ход», «капитан», «победа».
OF_TEAM = {Team.RED: Text("красных", "Red"), Team.BLUE: Text("синих", "Blue")}
COLOURS = {colour: board.COLOURS[colour.value] for colour in Colour}
STYLES = {Style.CAREFUL: Text("Осторожный", "Careful"), Style.BOLD: Text("Смелый", "Bold")}

CAPTAIN = Text("Капитан", "Captain")
OPERATIVE = Text("Оперативник", "Operative")
NEW_GAME = Text("Новая игра", "New game")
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
    TeamRefusal.CAPTAIN_TAKEN: Text("Место капитана уже занято.", "The captain's seat is taken."),
    TeamRefusal.TABLE_FULL: Text("Все десять мест заняты.", "All ten seats are taken."),
    TeamRefusal.SEATS_FIXED: Text(
        "Во время игры команду и роль не меняют.", "Teams and roles cannot change during a game."
    ),
    TeamRefusal.SAW_KEY: Text("Кто видел ключ, тот не отгадывает.", "Whoever has seen the key cannot guess."),
    TeamRefusal.NO_KEY: Text(
        "Продолжить партию может только капитан.", "Only a captain can carry the game on."
    ),
    TeamRefusal.TOO_FEW_PLAYERS: Text(
        "Нужны хотя бы четыре игрока на связи.", "At least four players must be connected."
    ),
    TeamRefusal.TEAM_TOO_SMALL: Text(
        "В каждой команде нужны хотя бы двое.", "Each team needs at least two players."
    ),
}
