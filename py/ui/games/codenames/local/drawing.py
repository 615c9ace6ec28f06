"""What one device adds to the player's screen: the choice of roles, and the ways to see the key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.codenames.view import Card
from ui.core.effects import Ask
from ui.core.node import Child, Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.games.codenames.board import faces
from ui.games.codenames.box import BOX
from ui.games.codenames.local import lineup as lineups
from ui.kit import common, hold, qr
from ui.kit.widgets import button, choice, dialog, icon_button
from ui.words import key_link

ROLE = Text("Ваша роль", "Your role")
ROLES = {
    lineups.OPERATIVE: (
        texts.OPERATIVE,
        Text("Бот даёт подсказки, вы отгадываете.", "A bot gives clues, and you guess."),
    ),
    lineups.CAPTAIN: (
        texts.CAPTAIN,
        Text("Вы даёте подсказки, бот отгадывает.", "You give clues, and a bot guesses."),
    ),
    lineups.PAIR: (
        Text("Вдвоём", "As a pair"),
        Text("Один подсказывает, другой отгадывает.", "One gives clues, the other guesses."),
    ),
}
AGAINST = Text(
    "Вы играете за красных, два бота — за синих. Интернет не нужен.",
    "You play Red, and two bots play Blue. The words are Russian.",
)
STYLE = Text("Как играют боты-капитаны", "Bot captains' style")
AROUND_ONE_SCREEN = Text(
    "Разделитесь на две команды и выберите капитанов. Ключ они посмотрят здесь, пока остальные отвернутся, "
    "или откроют по QR-коду на своих телефонах.",
    "Split into two teams and pick captains. They look at the key here while the others turn away, or open "
    "it on their own phones from a QR code.",
)
KEY = Text("Ключ (держать)", "Key (hold)")
KEY_CODE = Text("Ключ на телефон капитана", "The key on a captain's phone")
CODE_QUESTION = Text("Показать QR-код с ключом?", "Show the key's QR code?")
CAPTAINS_ONLY = Text(
    "Сканируют только капитаны: по коду видны цвета всех карт.",
    "For captains only: the code reveals every card's colour.",
)
SCAN_FIRST = Text("Капитаны, отсканируйте ключ", "Captains, scan the key")
OR_HOLD = Text("Или держите «Ключ», пока все отвернулись.", "Or hold “Key” while the others look away.")
SHOW = Text("Показать", "Show it")


@dataclass(frozen=True)
class Arrange:
    lineup: lineups.Lineup


@dataclass(frozen=True)
class Scanned:
    pass


@dataclass(frozen=True)
class ShowCode:
    on: bool


def setup(lineup: lineups.Lineup, ctx: Context) -> Child:
    if lineup.people not in ROLES:
        return _cover(ctx.say(AROUND_ONE_SCREEN))
    roles = [(people, ctx.say(name)) for people, (name, _) in ROLES.items()]
    styles = [(style, ctx.say(name)) for style, name in texts.STYLES.items()]
    hint = ctx.say(ROLES[lineup.people][1])
    return [
        _cover(ctx.say(AGAINST)),
        choice(
            ctx.say(ROLE),
            roles,
            lineup.people,
            lambda people: Arrange(replace(lineup, people=people)),
            hint=hint,
        ),
        choice(ctx.say(STYLE), styles, lineup.style, lambda style: Arrange(replace(lineup, style=style))),
    ]


def _cover(text: str) -> Node:
    return h(".lobby-cover", BOX.picture(), h("p", text))


@reused
def key_controls(ctx: Context) -> Node:
    ask = Ask(ctx.say(CODE_QUESTION), ctx.say(SHOW), ShowCode(True), ctx.say(CAPTAINS_ONLY))
    return h(
        ".code-key",
        hold.control(ctx.say(KEY), "key", data_action="key"),
        icon_button("qr", ctx.say(KEY_CODE), ask, data_action="key-code"),
    )


def key_code(cards: Sequence[Card], ctx: Context) -> Node:
    return dialog(
        ctx, ctx.say(KEY_CODE), _code(cards, ctx), h("p", ctx.say(CAPTAINS_ONLY)), close=ShowCode(False)
    )


def scan_first(cards: Sequence[Card], ctx: Context, *, ready: bool) -> Node:
    """Lies over a new board."""
    words = [h("h2", ctx.say(SCAN_FIRST)), h("p.hint", ctx.say(OR_HOLD))]
    done = button(ctx.say(common.DONE), Scanned(), look="primary", data_action="scanned")
    code = _code(cards, ctx) if ready else qr.BLANK
    return h("section.code-scan.on-paper", code, h(".stack", words, done), key="scan")


def _code(cards: Sequence[Card], ctx: Context) -> Node:
    return key_link.key_code("/key", faces(cards), ctx.say(KEY_CODE), ctx)
