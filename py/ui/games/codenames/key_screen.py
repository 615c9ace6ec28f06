"""The key on a captain's phone."""

from ui.core.text import Text
from ui.words import key_screen

TITLE = Text("Ключ капитана", "The captain's key")
HINT = Text(
    "Не показывайте экран оперативникам. Коснитесь карты, которую открыли, чтобы не путаться.",
    "Keep this screen from the operatives. Tap a card once it has been opened, to keep track.",
)

SCREEN = key_screen.screen(TITLE, HINT)
