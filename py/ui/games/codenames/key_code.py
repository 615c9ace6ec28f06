"""At a shared device, the QR code that opens the key on a captain's own phone."""

from engine.codenames.view import View
from ui.core.effects import Ask
from ui.core.node import Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames.board import faces
from ui.games.codenames.hand import CLOSE, Scanned, Sheet, Unfold
from ui.kit import common, qr
from ui.kit.widgets import button, dialog, icon_button
from ui.play.scene import Scene
from ui.words import key_link

KEY_CODE = Text("Ключ на телефон капитана", "The key on a captain's phone")
CODE_QUESTION = Text("Показать QR-код с ключом?", "Show the key's QR code?")
CAPTAINS_ONLY = Text(
    "Сканируют только капитаны: по коду видны цвета всех карт.",
    "For captains only: the code reveals every card's colour.",
)
SCAN_FIRST = Text("Капитаны, отсканируйте ключ", "Captains, scan the key")
SHOW = Text("Показать", "Show it")
OR_LOOK = Text("Или откройте «Ключ», пока все отвернулись.", "Or open “Key” while the others look away.")


@reused
def opener(ctx: Context) -> Node:
    ask = Ask(ctx.say(CODE_QUESTION), ctx.say(SHOW), Unfold(Sheet.KEY_CODE), ctx.say(CAPTAINS_ONLY))
    return icon_button("qr", ctx.say(KEY_CODE), ask, data_action="key-code")


def sheet(scene: Scene[View], ctx: Context) -> Node:
    return dialog(ctx, ctx.say(KEY_CODE), _code(scene, ctx), h("p", ctx.say(CAPTAINS_ONLY)), close=CLOSE)


def scan_first(scene: Scene[View], ctx: Context, *, ready: bool) -> Node:
    """Lies over a new board."""
    words = [h("h2", ctx.say(SCAN_FIRST)), h("p.hint", ctx.say(OR_LOOK))]
    done = button(ctx.say(common.DONE), Scanned(), look="primary", data_action="scanned")
    code = _code(scene, ctx) if ready else qr.BLANK
    return h("section.code-scan.on-paper", code, h(".stack", words, done), key="scan")


def _code(scene: Scene[View], ctx: Context) -> Node:
    key = next(view.cards for view in scene.sight.views.values() if view.has_key)
    return key_link.key_code("/key", faces(key), ctx.say(KEY_CODE), ctx)
