"""One side's key on its own phone."""

from ui.core.text import Text
from ui.words import key_screen

TITLE = Text("Ваш ключ", "Your key")
HINT = Text(
    "Подсказывайте зелёных агентов и не показывайте экран напарнику. Найденных отмечайте касанием.",
    "Give clues for the green agents, and keep this screen from your partner. Tap those that are found.",
)

SCREEN = key_screen.screen(TITLE, HINT)
