"""The game's menu, and the host's dialogs for captains and bots."""

from dataclasses import dataclass

from engine.codenames.actions import AddBot, Appoint, NewGame, Place, RemoveBot, Sit, Watch
from engine.codenames.cards import Team
from engine.codenames.players import MIN_TEAM, Player, Role, Style, captain, members
from engine.codenames.refusals import TeamRefusal
from engine.codenames.seating import free_seats
from engine.codenames.view import Lobby, Over, Permit, Playing, View
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import play, recap, status, texts, timers
from ui.games.codenames.saves import LAST_RESULT
from ui.games.codenames.sheets import CLOSE, BotFor, CaptainFor, Sheet, Show
from ui.games.codenames.teams import REMOVE_BOT
from ui.kit import common
from ui.kit.widgets import button, dialog, sound_switch
from ui.play import lobby
from ui.play.contract import Act
from ui.play.people import People
from ui.words import age, packs
from ui.words import texts as word_texts

MENU = Text("Меню игры", "Game menu")
RESTART_QUESTION = Text("Начать новую игру?", "Start a new game?")
RESTART_DETAIL = Text("Эта партия пропадёт.", "This game will be lost.")
STAND_UP = Text("Уйти в зрители", "Give up my seat")
STAND_UP_QUESTION = Text("Уйти в зрители?", "Give up your seat?")
SAW_KEY = Text(
    "Вы видели ключ и не сможете отгадывать на этом поле.",
    "You have seen the key, so you cannot guess on this board.",
)
TEAM_OF = Text("Команда {team}", "The {team} team")
REPLACE_CAPTAIN = Text("Сменить капитана", "Replace the captain")
CAPTAIN_OF = Text("Новый капитан {team}", "A new captain for {team}")
APPOINT_QUESTION = Text("{name} станет капитаном?", "Make {name} the captain?")
APPOINT = Text("Назначить", "Appoint")
APPOINT_DETAIL = Text(
    "Игра встанет на паузу. Прежний капитан станет зрителем.",
    "The game will pause. The current captain becomes a spectator.",
)
LEAVES_A_GAP = Text(
    "Отгадывать будет некому: понадобится ещё один игрок или бот.",
    "That leaves nobody to guess, so the team will need another player or a bot.",
)
BOT_FOR = Text("Бот в команду {team}", "A bot for {team}")
BOT_CAPTAINS = {
    Style.CAREFUL: Text("Осторожный капитан", "A careful captain"),
    Style.BOLD: Text("Смелый капитан", "A bold captain"),
}
THE_BOT = Text("Бот", "a bot")
BOT_HINT = Text(
    "Смелый капитан загадывает больше слов за раз и чаще рискует. Рядом с людьми бот-оперативник только "
    "отмечает карты.",
    "A bold captain links more words at once and takes more risks. Beside people, a bot operative only "
    "marks cards.",
)
REMOVE = Text("Убрать", "Remove")
SWAP_WORD = Text("Заменить слово", "Swap a word")
SWAP_HINT = Text(
    "Выберите слово, которого кто-то не знает. Ключ будет роздан заново.",
    "Choose a word that someone does not know. The key will be dealt again.",
)
PLACE = Text("Куда посадить: {name}", "A seat for {name}")
CAPTAIN_SEAT = Text("Капитан {team}", "Captain of {team}")
OPERATIVE_SEAT = Text("Оперативник {team}", "Operative of {team}")
TO_SPECTATORS = Text("В зрители", "Spectator")


@dataclass(frozen=True)
class Swap:
    card: int


def previous_button(view: View, ctx: Context) -> Node | None:
    last = ctx.load(LAST_RESULT)
    if last is None:
        return None
    show: Message = Show(Sheet.PREVIOUS)
    if last.adult and not view.you.adult:  # whoever holds the device now may not have played it
        show = Ask(ctx.say(age.ADULTS), ctx.say(age.YES), show, ctx.say(age.ARE_ALL))
    return button(ctx.say(lobby.PREVIOUS), show, look="quiet", sign="cup", data_action="previous")


def previous_dialog(ctx: Context) -> Node | None:
    last = ctx.load(LAST_RESULT)
    if last is None:
        return None
    winner, people = last.stage.winner, People(last.labels)
    headline = (
        ctx.say(status.WON, team=ctx.say(texts.OF_TEAM[winner])) if winner else ctx.say(status.NO_WINNER)
    )
    return dialog(
        ctx, ctx.say(lobby.PREVIOUS), h("h3", headline), recap.recap(last.stage, people, ctx), close=CLOSE
    )


def swap_dialog(stage: Playing, ctx: Context) -> Node:
    words = [button(card.word, Swap(place), look="quiet") for place, card in enumerate(stage.cards)]
    return dialog(ctx, ctx.say(SWAP_WORD), h("p", ctx.say(SWAP_HINT)), h(".chips", words), close=CLOSE)


def place_dialog(who: str, people: People, ctx: Context) -> Node:
    seats = [
        button(
            ctx.say(label, team=ctx.say(texts.OF_TEAM[team])),
            Act(Place(who, Sit(team, leads))),
            sign=team.value,
        )
        for team in Team
        for label, leads in ((CAPTAIN_SEAT, True), (OPERATIVE_SEAT, False))
    ]
    watch = button(ctx.say(TO_SPECTATORS), Act(Place(who, None)), look="quiet", sign="eye")
    return dialog(ctx, ctx.say(PLACE, name=people.name(who, ctx)), seats, watch, close=CLOSE)


def menu(view: View, people: People, ctx: Context) -> Node:
    may, playing = view.may, isinstance(view.stage, Playing)
    restart = Ask(ctx.say(RESTART_QUESTION), ctx.say(texts.NEW_GAME), Act(NewGame()), ctx.say(RESTART_DETAIL))
    captaining = view.you.role is Role.CAPTAIN
    stand_up = Ask(
        ctx.say(STAND_UP_QUESTION), ctx.say(STAND_UP), Act(Watch()), ctx.say(SAW_KEY) if captaining else ""
    )
    return dialog(
        ctx,
        ctx.say(MENU),
        h(
            ".row",
            button(ctx.say(common.RULES), Show(Sheet.RULES), sign="help"),
            button(ctx.say(texts.RECAP), Show(Sheet.RECAP), sign="list")
            if isinstance(view.stage, Playing | Over)
            else None,
        ),
        button(ctx.say(SWAP_WORD), Show(Sheet.SWAP), sign="swap", data_action="swap-word")
        if Permit.SWAP_WORD in may
        else None,
        previous_button(view, ctx) if playing else None,
        sound_switch(ctx),
        timers.view(view, ctx) if playing and Permit.SET_TIMERS in may else None,
        [_team_tools(team, view, people, ctx) for team in Team] if Permit.APPOINT in may else None,
        h(
            ".row",
            button(ctx.say(STAND_UP), stand_up, look="quiet") if playing and Permit.WATCH in may else None,
            play.abandon_button(ctx) if Permit.ABANDON in may else None,
            button(ctx.say(texts.NEW_GAME), restart, look="quiet")
            if playing and Permit.NEW_GAME in may
            else None,
        ),
        close=CLOSE,
    )


def _team_tools(team: Team, view: View, people: People, ctx: Context) -> Node:
    bots = [
        (bot.id, ctx.say(REMOVE_BOT, name=people.name(bot.id, ctx)))
        for bot in view.players
        if bot.bot and bot.team is team
    ]
    return h(
        "fieldset.field",
        h("legend.label", ctx.say(TEAM_OF, team=ctx.say(texts.OF_TEAM[team]))),
        h(
            ".code-team-tools",
            button(
                ctx.say(REPLACE_CAPTAIN),
                Show(CaptainFor(team)),
                look="quiet",
                data_action=f"replace-{team.value}",
            ),
            button(ctx.say(lobby.ADD_BOT), Show(BotFor(team)), look="quiet"),
            [
                button(label, Ask(f"{label}?", ctx.say(REMOVE), Act(RemoveBot(who))), look="quiet")
                for who, label in bots
            ],
        ),
    )


def captain_dialog(team: Team, view: View, people: People, ctx: Context) -> Node:
    def ask(name: str, action: Appoint | AddBot, *details: Text) -> Ask:
        detail = " ".join(map(ctx.say, (APPOINT_DETAIL, *details)))
        return Ask(ctx.say(APPOINT_QUESTION, name=name), ctx.say(APPOINT), Act(action), detail)

    def offer(heir: Player) -> Node:
        name = people.name(heir.id, ctx)
        warnings = [LEAVES_A_GAP] if heir.seated and len(members(view.players, team)) <= MIN_TEAM else []
        return button(name, ask(name, Appoint(team, heir.id), *warnings), sign="bot" if heir.bot else "")

    heirs = [
        offer(player)
        for player in view.players
        if player.may_lead(team) and player.present and not view.settings.bars(player)
    ]
    bots = [
        button(ctx.say(label), ask(ctx.say(THE_BOT), AddBot(team, True, style)), sign="bot")
        for style, label in BOT_CAPTAINS.items()
    ]
    title = ctx.say(CAPTAIN_OF, team=ctx.say(texts.OF_TEAM[team]))
    return dialog(ctx, title, heirs, bots if _bots_can_read(view) else None, close=CLOSE)


def bot_dialog(team: Team, view: View, ctx: Context) -> Node:
    offers: list[Child] = [
        button(ctx.say(texts.OPERATIVE), Act(AddBot(team, False, Style.CAREFUL)), sign="bot")
    ]
    if isinstance(view.stage, Lobby) and not captain(view.players, team):
        offers += [
            button(ctx.say(label), Act(AddBot(team, True, style)), sign="bot")
            for style, label in BOT_CAPTAINS.items()
        ]
    if not free_seats(view.players):
        offers = [h("p", ctx.say(texts.REFUSALS[TeamRefusal.TABLE_FULL]))]
    elif not _bots_can_read(view):
        offers = [h("p", ctx.say(word_texts.BOTS_NEED_RUSSIAN))]
    title = ctx.say(BOT_FOR, team=ctx.say(texts.OF_TEAM[team]))
    return dialog(ctx, title, offers, h("p.hint", ctx.say(BOT_HINT)), close=CLOSE)


def _bots_can_read(view: View) -> bool:
    """A board dealt without bots in mind may be beyond them. In the lobby, the dealer sees to that."""
    if isinstance(view.stage, Lobby) or view.has_bots:
        return True
    words = view.settings.words
    return not words.lists and packs.ENGLISH not in words.packs
