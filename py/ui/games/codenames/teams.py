"""The two teams and the onlookers, in the lobby and beside the board."""

from engine.codenames.actions import Relieve, RemoveBot, Sit, Undecide, Watch
from engine.codenames.cards import Team
from engine.codenames.players import Player, Role, members
from engine.codenames.view import Lobby, Over, Permit, Playing, View
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import recap, texts
from ui.games.codenames.sheets import BotFor, PlaceFor, Show
from ui.kit.avatar import avatar
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_button
from ui.play.contract import Act
from ui.play.lobby import AWAY, HOST, YOU
from ui.play.people import People

BOT = Text("бот", "bot")
WATCHING = Text("зритель", "watching")
OPERATIVES = Text("Оперативники", "Operatives")
LEAD = Text("Стать капитаном", "Be the captain")
JOIN = Text("Стать оперативником", "Be an operative")
ADD_BOT = Text("Бот", "Bot")
ADD_BOT_TO = Text("Бот: добавить в команду {team}", "Bot: add to {team}")
REMOVE_BOT = Text("Убрать бота: {name}", "Remove the bot {name}")
RELIEVE = Text("Сесть вместо бота: {name}", "Take the place of the bot {name}")
RELIEVE_QUESTION = Text("Сесть вместо бота «{name}»?", "Take {name}'s place?")
RELIEVE_DETAILS = {
    Role.CAPTAIN: Text(
        "Вы увидите ключ и уже не сможете отгадывать на этом поле. Игра встанет на паузу.",
        "You will see the key, and can no longer guess on this board. The game will pause.",
    ),
    Role.OPERATIVE: Text(
        "Бот уйдёт, а сменить команду до конца партии будет нельзя.",
        "The bot leaves, and you cannot change teams until the game ends.",
    ),
}
MOVE = Text("Пересадить: {name}", "Move {name}")
TAKE_SEAT = Text("Сесть", "Take the seat")
UNSEATED = Text("Без команды", "No team yet")
UNSEATED_HINT = Text(
    "Кто не выберет, попадёт в команду по жребию.", "Anyone who does not choose gets a random team."
)
SPECTATORS = Text("Зрители", "Spectators")
WATCH = Text("Только смотреть", "Just watch")
BY_LOT = Text("По жребию", "Either team")
YOUR_WORDS = Text("Ваши слова", "Your words")

_WAYS_OUT = {Permit.UNDECIDE: (BY_LOT, Act(Undecide())), Permit.WATCH: (WATCH, Act(Watch()))}


def team_panel(team: Team, view: View, people: People, ctx: Context) -> Node:
    side, stage = members(view.players, team), view.stage

    def seats(label: Text, role: Role, sit: Sit, invitation: Text) -> Child:
        rows = [
            _row(player, view, people, ctx)
            for player in side
            if player.role is role and people.name(player.id, ctx)
        ]
        free = isinstance(stage, Lobby) and sit in view.seats and not people.frozen
        if not (rows or isinstance(stage, Lobby)):
            return None
        take = button(ctx.say(invitation), Act(sit), look="quiet", data_seat=f"{team.value}-{role.value}")
        return h(
            ".team-seats", h("h3", ctx.say(label)), h("ul", rows) if rows else None, take if free else None
        )

    of_team = ctx.say(texts.OF_TEAM[team])
    add_bot = Show(BotFor(team))
    return h(
        "section.team",
        h("h2", icon(team.value), ctx.say(texts.TEAMS[team]), data_colour=team.value),
        h(
            ".team-body",
            seats(texts.CAPTAIN, Role.CAPTAIN, Sit(team, captain=True), LEAD),
            seats(OPERATIVES, Role.OPERATIVE, Sit(team), JOIN),
            button(
                ctx.say(ADD_BOT),
                add_bot,
                look="quiet",
                sign="plus",
                aria_label=ctx.say(ADD_BOT_TO, team=of_team),
            )
            if isinstance(stage, Lobby) and Permit.SEAT_BOTS in view.may
            else None,
            _own_words(stage, team, view, ctx) if isinstance(stage, Playing) else None,
            recap.history(stage, team, ctx) if isinstance(stage, Playing | Over) else None,
            tabindex=None if isinstance(stage, Lobby) else 0,
        ),
        key=team,
        data_team=team.value,
    )


def have_nothing_to_show(view: View) -> bool:
    """On one device people have no names, so without bots a panel is empty until the first clue."""
    stage = view.stage
    return isinstance(stage, Playing) and not (view.has_bots or stage.past or stage.turn.clue)


def onlookers(view: View, people: People, ctx: Context) -> Node | None:
    """Everyone without a seat."""
    in_lobby = isinstance(view.stage, Lobby)
    rows = [_row(player, view, people, ctx) for player in view.players if not player.seated]
    if not rows:
        return None
    undecided = any(player.role is Role.UNDECIDED for player in view.players)
    return h(
        "section.onlookers",
        [h("h2", ctx.say(UNSEATED if in_lobby else SPECTATORS)), h("ul", rows)],
        h("p.hint", ctx.say(UNSEATED_HINT)) if undecided else None,
        key="onlookers",
    )


def ways_out(view: View, ctx: Context) -> list[Node]:
    """For someone in the lobby who would rather not choose a seat."""
    return [
        button(ctx.say(label), move, look="quiet")
        for permit, (label, move) in _WAYS_OUT.items()
        if permit in view.may
    ]


def _row(player: Player, view: View, people: People, ctx: Context) -> Node:
    name, in_lobby = people.name(player.id, ctx), isinstance(view.stage, Lobby)
    notes = {
        YOU: player.id == view.you.id and not people.local,
        HOST: player.id == view.host and not people.local,
        BOT: player.bot is not None,
        WATCHING: player.role is Role.SPECTATOR and in_lobby,
        AWAY: not player.present,
    }
    note = ", ".join(ctx.say(text) for text, holds in notes.items() if holds)
    return h(
        "li.player",
        icon("tv") if player.role is Role.DISPLAY else avatar(player.id, name, bool(player.bot)),
        h("span.player-name", h("bdi", name), h("small", " ", note) if note else None),
        people.slots.beside.get(player.id),
        _relieve_button(player, name, view, ctx)
        if player.id in view.relievable and not (in_lobby and Permit.SEAT_BOTS in view.may)
        else None,
        icon_button("close", ctx.say(REMOVE_BOT, name=name), Act(RemoveBot(player.id)))
        if player.bot and in_lobby and Permit.SEAT_BOTS in view.may
        else None,
        icon_button("swap", ctx.say(MOVE, name=name), Show(PlaceFor(player.id)), data_action="place")
        if Permit.SET_UP in view.may
        and not player.bot
        and player.role is not Role.DISPLAY
        and player.id != view.you.id
        else None,
        key=player.id,
        classes={"away": not player.present, "speaking": player.id in people.speaking},
    )


def _relieve_button(bot: Player, name: str, view: View, ctx: Context) -> Node:
    click: Message = Act(Relieve(bot.id))
    if not isinstance(view.stage, Lobby):
        question, detail = ctx.say(RELIEVE_QUESTION, name=name), ctx.say(RELIEVE_DETAILS[bot.role])
        click = Ask(question, ctx.say(TAKE_SEAT), click, detail)
    return icon_button("swap", ctx.say(RELIEVE, name=name), click, data_action="relieve")


def _own_words(stage: Playing, team: Team, view: View, ctx: Context) -> Node | None:
    """For the captain alone: nobody else's view has these colours."""
    words = [card.word for card in stage.cards if card.colour is team.colour and not card.opened]
    if view.you.team is not team or not words:
        return None
    return h(
        ".team-seats.team-words",
        h("h3", ctx.say(YOUR_WORDS)),
        h("p", ", ".join(sorted(words, key=str.casefold))),
    )
