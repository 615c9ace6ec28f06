"""The two teams and the onlookers, beside the board."""

from engine.codenames.cards import Team
from engine.codenames.players import Player
from engine.codenames.view import View
from engine.room.actions import Sit
from ui.core.effects import Ask
from ui.core.node import Child, Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import recap, texts
from ui.kit.icons import icon
from ui.kit.widgets import icon_button
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.play.seats import AWAY, YOU

BOT = Text("бот", "bot")
OPERATIVES = Text("Оперативники", "Operatives")
RELIEVE = Text("Сесть вместо бота: {name}", "Take the place of the bot {name}")
RELIEVE_QUESTION = Text("Сесть вместо бота «{name}»?", "Take {name}'s place?")
TAKE_SEAT = Text("Сесть", "Take the seat")
SPECTATORS = Text("Зрители", "Spectators")
YOUR_WORDS = Text("Ваши слова", "Your words")
RELIEVE_DETAIL = Text(
    "Вы увидите ключ и уже не сможете отгадывать на этом поле. Игра встанет на паузу.",
    "You will see the key, and can no longer guess on this board. The game will pause.",
)


def panel(team: Team, scene: Scene[View], ctx: Context) -> Node:
    game = scene.view

    def seats(label: Text, captain: bool) -> Child:
        rows = [_row(each.id, scene, ctx) for each in game.members(team) if each.captain == captain]
        return h(".team-seats", h("h3", ctx.say(label)), h("ul", rows)) if rows else None

    return h(
        "section.team",
        h("h2", icon(team.value), ctx.say(texts.TEAMS[team]), data_colour=team.value),
        h(
            ".team-body",
            seats(texts.CAPTAIN, True),
            seats(OPERATIVES, False),
            _own_words(team, scene, ctx),
            recap.history(game, team, ctx),
            tabindex=0,
        ),
        key=team,
        data_team=team.value,
    )


def onlookers(scene: Scene[View], ctx: Context) -> Node | None:
    rows = [_row(each.id, scene, ctx) for each in scene.room.company if each.id not in scene.standing.seated]
    return (
        h("section.onlookers", h("h2", ctx.say(SPECTATORS)), h("ul", rows), key="onlookers") if rows else None
    )


def _row(who: str, scene: Scene[View], ctx: Context) -> Node:
    player, away = scene.view.player(who), scene.room.is_away(who)
    notes = {YOU: scene.here == (who,), BOT: player and player.bot, AWAY: away}
    note = ", ".join(ctx.say(text) for text, holds in notes.items() if holds)
    relieve = _relieve(player, scene, ctx) if player and player.captain and scene.sight.in_game else None
    classes = {"away": away, "speaking": scene.is_speaking(who)}
    return _player(
        who, scene.avatar(who, ctx), scene.name(who, ctx), note, [scene.signs(who), relieve], classes
    )


@reused
def _player(who: str, avatar: Child, name: str, note: str, tools: Child, classes: dict[str, bool]) -> Node:
    label = h("span.player-name", h("bdi", name), h("small", " ", note) if note else None)
    return h("li.player", avatar, label, tools, key=who, classes=classes)


def _relieve(captain: Player, scene: Scene[View], ctx: Context) -> Node | None:
    """A latecomer may take a bot captain's place."""
    heirs = (
        it for it in scene.here if scene.view.may_relieve(it, captain.team) and not scene.sight.bar_to(it)
    )
    heir, name = next(heirs, None), scene.name(captain.id, ctx)
    if heir is None:
        return None
    sit = Act(Sit(heir, captain.team.number, "captain"))
    ask = Ask(ctx.say(RELIEVE_QUESTION, name=name), ctx.say(TAKE_SEAT), sit, ctx.say(RELIEVE_DETAIL))
    return icon_button("swap", ctx.say(RELIEVE, name=name), ask, data_action="relieve")


def _own_words(team: Team, scene: Scene[View], ctx: Context) -> Node | None:
    """For the captain alone: nobody else's view has these colours."""
    me, colour = scene.view.player(scene.me), team.colour
    words = [card.word for card in scene.view.cards if card.colour is colour and not card.opened]
    if not (words and me and me.team is team) or scene.view.is_over:
        return None
    listed = h("p", ", ".join(sorted(words, key=str.casefold)))
    return h(".team-seats.team-words", h("h3", ctx.say(YOUR_WORDS)), listed)
