"""What a game on one device adds around the desk: the choice of roles, and the ways to see the key."""

from dataclasses import replace

from engine.codenames.view import Lobby, Playing
from ui.core.effects import Ask, Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen
from ui.core.text import Text
from ui.games.codenames import player, texts
from ui.games.codenames.local import key_link
from ui.games.codenames.local import lineup as lineups
from ui.games.codenames.local.session import Arrange, Hold, Mode, Session, ShowCode, close, start, update
from ui.games.codenames.people import People
from ui.kit import common, lids
from ui.kit.qr import qr_code
from ui.kit.widgets import button, choice, dialog, icon_button, page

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
SHOW = Text("Показать", "Show it")
LEAVE_QUESTION = Text("Выйти из партии?", "Leave the game?")
LEAVE_DETAIL = Text(
    "Она сохранится, и её можно будет продолжить.", "It is saved, and you can continue it later."
)


def screen(mode: Mode) -> Screen[Session]:
    return Screen(common.CODENAMES, lambda _path, ctx: start(mode, ctx), update, view, close=close)


def view(session: Session, ctx: Context) -> Node:
    seen, lineup = session.view, lineups.of(session.room)
    playing = isinstance(seen.stage, Playing)
    if session.peeking and isinstance(seen.stage, Playing):
        seen = replace(seen, stage=replace(seen.stage, cards=_key(session, ctx).cards))
    shares_screen = len(lineup.people) > 1
    people = People(
        local=True, head=_set_up(lineup, ctx), beside_board=_key_controls(ctx) if shares_screen else None
    )
    leave = Return("/", anywhere=True)
    return page(
        ctx,
        ctx.say(common.CODENAMES),
        player.view(session.station.desk, seen, people, ctx),
        _key_code(session, ctx) if session.showing_code else None,
        back=Ask(ctx.say(LEAVE_QUESTION), ctx.say(common.EXIT), leave, ctx.say(LEAVE_DETAIL))
        if playing
        else leave,
        tools=player.tools(session.station.desk, seen, ctx),
        kind="column" if isinstance(seen.stage, Lobby) else "code",
    )


def _key(session: Session, ctx: Context) -> Playing:
    stage = lineups.shared_view(session.room, ctx.now, peeking=True).stage
    assert isinstance(stage, Playing)
    return stage


def _set_up(lineup: lineups.Lineup, ctx: Context) -> Child:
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
    return h(".lobby-cover", lids.cards(), h("p", text))


def _key_controls(ctx: Context) -> Node:
    ask = Ask(ctx.say(CODE_QUESTION), ctx.say(SHOW), ShowCode(True), ctx.say(CAPTAINS_ONLY))
    return h(
        ".code-key",
        button(ctx.say(KEY), None, look="quiet", hold=Hold, type="button", data_action="key"),
        icon_button("qr", ctx.say(KEY_CODE), ask, data_action="key-code"),
    )


def _key_code(session: Session, ctx: Context) -> Node:
    cards = _key(session, ctx).cards
    content = (
        key_link.as_squares(cards) if ctx.site.single_file else f"{ctx.address}#/key/{key_link.write(cards)}"
    )
    return dialog(
        ctx,
        ctx.say(KEY_CODE),
        qr_code(content, ctx.say(KEY_CODE)),
        h("p", ctx.say(CAPTAINS_ONLY)),
        close=ShowCode(False),
    )
