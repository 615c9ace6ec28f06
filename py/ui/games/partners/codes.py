"""At a shared device, each key can go to its owner's phone as a QR code."""

from dataclasses import dataclass

from engine.partners.moves import View
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import texts
from ui.kit.widgets import button, dialog, icon_button
from ui.play.scene import Scene
from ui.words import key_link
from ui.words.board import Face

TO_PHONES = Text("Ключи на телефоны", "The keys on your phones")
EACH_SCANS = Text(
    "Каждый сканирует только свой код. Тогда отворачиваться не придётся.",
    "Each of you scans only your own code. Then nobody has to look away.",
)


@dataclass(frozen=True)
class Show:
    """Whose code is on show. It is empty while the dialog only offers them, and None once that is closed."""

    who: str | None = None


def opener(ctx: Context) -> Node:
    return icon_button("qr", ctx.say(TO_PHONES), Show(""), data_action="key-code")


def sheet(shown: Show, scene: Scene[View], ctx: Context) -> Node | None:
    labels = {each[0]: ctx.say(texts.KEY_OF, names=scene.names(each, ctx)) for each in scene.covered.values()}
    if shown.who is None or not labels:
        return None
    body = h("p", ctx.say(EACH_SCANS))
    if label := labels.get(shown.who):
        own = scene.sight.views[shown.who]
        cards = [Face(word, kind.value) for word, kind in zip(own.game.words, own.key, strict=True)]
        code = key_link.key_code("/partners-key", cards, label, ctx)
        body = h("figure.stack.pair-code", code, h("figcaption", label))
    buttons = [button(label, Show(who), sign="qr", data_action="show-code") for who, label in labels.items()]
    return dialog(ctx, ctx.say(TO_PHONES), body, close=Show(), actions=buttons)
