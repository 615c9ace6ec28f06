"""The game's menu and its dialogs."""

from base.game import HOST, Action
from engine.codenames.actions import (
    Appoint,
    CallBot,
    DropBot,
    SwapWord,
)
from engine.codenames.cards import Team
from engine.codenames.players import MAX_PLAYERS, MIN_TEAM, Player
from engine.codenames.view import View
from engine.room.actions import Watch
from ui.core.effects import Ask
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import key_code, options, recap, texts
from ui.games.codenames.hand import CLOSE, Retime, Sheet, Unfold
from ui.kit import common
from ui.kit.widgets import button, dialog, language_choice, sound_switch
from ui.play import result
from ui.play.contract import Act, Show
from ui.play.scene import Scene
from ui.play.seats import ADD_BOT, WATCH
from ui.play.texts import PREVIOUS

MENU = Text("Меню игры", "Game menu")
STAND_UP = Text("Уйти в зрители", "Give up my seat")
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
THE_BOT = Text("Бот", "a bot")
REMOVE = Text("Убрать", "Remove")
SWAP_WORD = Text("Заменить слово", "Swap a word")
SWAP_HINT = Text(
    "Выберите слово, которого кто-то не знает. Ключ будет роздан заново.",
    "Choose a word that someone does not know. The key will be dealt again.",
)
REMOVE_BOT = Text("Убрать бота: {name}", "Remove the bot {name}")


def sheet(shown: Sheet | Team | None, scene: Scene[View], ctx: Context) -> Node | None:
    game = scene.view
    match shown:
        case Sheet.MENU:
            return _menu(scene, ctx)
        case Sheet.RECAP:
            return dialog(
                ctx, ctx.say(texts.RECAP), recap.recap(game, recap.guesser(scene, ctx), ctx), close=CLOSE
            )
        case Sheet.KEY_CODE if scene.covered:
            return key_code.sheet(scene, ctx)
        case Sheet.SWAP if scene.hosting and game.is_unplayed:
            words = [
                button(word, Act(SwapWord(card), HOST), look="quiet") for card, word in enumerate(game.words)
            ]
            return dialog(
                ctx, ctx.say(SWAP_WORD), h("p", ctx.say(SWAP_HINT)), h(".chips", words), close=CLOSE
            )
        case Team() if scene.hosting and not game.is_over:
            return _captains(shown, scene, ctx)
    return None


def _menu(scene: Scene[View], ctx: Context) -> Node:
    game = scene.view
    in_charge = scene.hosting and not game.is_over
    return dialog(
        ctx,
        ctx.say(MENU),
        h(
            ".row",
            button(ctx.say(common.RULES), Show("rules"), sign="help", data_action="rules"),
            button(ctx.say(texts.RECAP), Unfold(Sheet.RECAP), sign="list"),
        ),
        in_charge
        and game.is_unplayed
        and button(ctx.say(SWAP_WORD), Unfold(Sheet.SWAP), sign="swap", data_action="swap-word"),
        result.has_previous(scene)
        and button(ctx.say(PREVIOUS), Show("previous"), look="quiet", sign="cup", data_action="previous"),
        sound_switch(ctx),
        language_choice(ctx),
        in_charge
        and [
            options.timers(game.options.timers, Retime, ctx),
            [_team_tools(team, scene, ctx) for team in Team],
        ],
        h(
            ".row",
            _stand_up(scene, ctx),
            in_charge
            and button(ctx.say(result.END), result.ask_to_end(ctx), look="quiet", data_action="end-game"),
        ),
        close=CLOSE,
    )


def _stand_up(scene: Scene[View], ctx: Context) -> Child:
    seated = [each for each in scene.view.players if each.id in scene.here and not scene.view.is_over]

    def offer(player: Player) -> Node:
        label = ctx.say(WATCH, name=scene.name(player.id, ctx)) if scene.here[1:] else ctx.say(STAND_UP)
        detail = ctx.say(SAW_KEY) if player.captain else ""
        return button(label, Ask(f"{label}?", ctx.say(STAND_UP), Act(Watch(player.id)), detail), look="quiet")

    return [offer(player) for player in seated]


def _team_tools(team: Team, scene: Scene[View], ctx: Context) -> Node:
    game, side = scene.view, scene.view.members(team)
    spare = {
        ctx.say(REMOVE_BOT, name=scene.name(it.id, ctx)): it.id for it in side if it.bot and side[MIN_TEAM:]
    }
    tools = [
        button(ctx.say(REPLACE_CAPTAIN), Unfold(team), look="quiet", data_action=f"replace-{team.value}"),
        game.suits_bots
        and len(game.players) < MAX_PLAYERS
        and button(ctx.say(ADD_BOT), Act(CallBot(team), HOST), look="quiet"),
        [
            button(label, Ask(f"{label}?", ctx.say(REMOVE), Act(DropBot(who), HOST)), look="quiet")
            for label, who in spare.items()
        ],
    ]
    title = ctx.say(TEAM_OF, team=ctx.say(texts.OF_TEAM[team]))
    return h("fieldset.field", h("legend.label", title), h(".code-team-tools", tools))


def _captains(team: Team, scene: Scene[View], ctx: Context) -> Node:
    game, room, match = scene.view, scene.room, scene.sight.match

    def offer(name: str, action: Action, leaves_a_gap: object = False) -> Node:
        detail = " ".join(map(ctx.say, (APPOINT_DETAIL, LEAVES_A_GAP) if leaves_a_gap else (APPOINT_DETAIL,)))
        return button(
            name, Ask(ctx.say(APPOINT_QUESTION, name=name), ctx.say(APPOINT), Act(action, HOST), detail)
        )

    heirs = [
        offer(
            scene.name(each.id, ctx),
            Appoint(team, each.id),
            game.player(each.id) and not game.members(team)[MIN_TEAM:],
        )
        for each in room.company
        if game.may_lead(each.id, team) and not room.is_away(each.id)
        if room.ages.get(each.member) or not (match and match.adult)
    ]
    bot = offer(ctx.say(THE_BOT), CallBot(team, captain=True)) if game.suits_bots else None
    return dialog(ctx, ctx.say(CAPTAIN_OF, team=ctx.say(texts.OF_TEAM[team])), heirs, bot, close=CLOSE)
