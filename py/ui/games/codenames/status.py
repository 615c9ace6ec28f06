"""The line that says whose move it is, the clue, the agents left and the clock."""

from engine.codenames.cards import Team
from engine.codenames.turns import Pause
from engine.codenames.view import View
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.codenames import texts
from ui.kit.icons import icon
from ui.play import countdown
from ui.play.scene import Scene
from ui.words.clue_form import SPOKEN, clue_text
from ui.words.texts import UNKNOWN

TURN_OF = Text("Ход {team}", "{team} to play")
YOUR_TURN = Text("Ваш ход", "Your move")
ONE_WORD = Text("Одно слово и число", "One word and a number")
THINKING = Text("{name} думает над подсказкой", "{name} is thinking of a clue")
SAY_AND_TAP = Text("Капитан говорит, вы касаетесь карт", "The captain speaks, then tap a card")
GUESSES_LEFT = Plural(
    ("ещё {n} попытка", "ещё {n} попытки", "ещё {n} попыток"),
    ("{n} guess left", "{n} guesses left"),
)
NO_LIMIT = Text("без лимита", "any number of guesses")
PAUSED = Text("Пауза", "Paused")
PAUSES = {
    Pause.HOST: Text("Ходы и часы остановлены", "Moves and the clock are stopped"),
    Pause.IDLE: Text("Четыре хода подряд никто не играл", "Nobody has played for four turns"),
    Pause.NEW_CAPTAIN: Text("Новый капитан изучает ключ", "A new captain is studying the key"),
    Pause.SHORT_TEAM: Text("В команде {team} не хватает игрока", "{team} is a player short"),
}
WON = Text("Победа {team}!", "{team} wins!")
NO_WINNER = Text("Партия прервана", "Game abandoned")
ASSASSINATED = Text("{team} открыли убийцу", "{team} opened the assassin")
ALL_FOUND = Text("Все агенты найдены", "All agents found")
NOBODY_WON = Text("Победителя нет", "There is no winner")
FORFEITED = Text("Соперникам не хватило игроков", "The other team ran out of players")


def outcome(game: View, ctx: Context) -> tuple[str, str]:
    if game.winner is None:
        return ctx.say(NO_WINNER), ctx.say(NOBODY_WON)
    how = ASSASSINATED if game.assassinated else FORFEITED if game.agents_left(game.winner) else ALL_FOUND
    loser = ctx.say(texts.TEAMS[game.winner.other])
    return ctx.say(WON, team=ctx.say(texts.OF_TEAM[game.winner])), ctx.say(how, team=loser)


def headline(scene: Scene[View], ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first."""
    game, turn = scene.view, scene.view.turn
    if game.is_over:
        return outcome(game, ctx)
    if game.pause:
        short = ctx.say(texts.OF_TEAM[next(iter(game.short_teams), turn.team)])
        return ctx.say(PAUSED), ctx.say(PAUSES[game.pause], team=short)
    mine = len(scene.here) == 1 and scene.me in scene.standing.awaited
    whose = ctx.say(YOUR_TURN) if mine else ctx.say(TURN_OF, team=ctx.say(texts.OF_TEAM[turn.team]))
    if turn.clue:
        return whose, ctx.say(NO_LIMIT) if turn.guesses_left is None else ctx.say(
            GUESSES_LEFT, n=turn.guesses_left
        )
    if turn.unknown:
        return whose, ctx.say(UNKNOWN, word=turn.unknown[-1])
    if speaks_here(scene) and not scene.lifted:
        return whose, ctx.say(SAY_AND_TAP)
    if scene.me in scene.standing.awaited:
        return whose, ctx.say(ONE_WORD)
    return whose, ctx.say(THINKING, name=scene.names(scene.standing.awaited, ctx))


def speaks_here(scene: Scene[View]) -> bool:
    """Whether the captain who is to give a clue shares this screen with someone who will guess."""
    game = scene.view
    listens = any(each.id in scene.here for each in game.operatives(game.turn.team))
    return scene.me in scene.standing.awaited and game.turn.clue is None and game.may_be_spoken and listens


def view(scene: Scene[View], ctx: Context) -> Node:
    game, (main, detail) = scene.view, headline(scene, ctx)
    team = game.turn.team if game.is_live else game.winner
    sign = icon(team.value) if team else None
    if game.is_live and (clue := game.turn.clue):
        letters = len(clue.word or ctx.say(SPOKEN))
        said = clue_text(clue.word, clue.number, ctx)
        big = h("h2.code-clue", said, key=len(game.past), style={"--letters": letters})
        small = h("p", h("b.code-whose", sign, " ", main), " · ", detail)
    else:
        big = h("h2.code-whose", sign, " ", main, key=main, style={"--letters": len(main) - 2})
        small = h("p", detail)
    time_left = game.time_left if game.pause else scene.time_left(ctx.now)
    return h(
        ".code-status",
        _counter(game, Team.RED, team, ctx),
        h(".code-headline", big, small, None if time_left is None else countdown.clock(time_left, ctx)),
        _counter(game, Team.BLUE, team, ctx),
        data_team=team and team.value,
    )


def _counter(game: View, team: Team, active: Team | None, ctx: Context) -> Node:
    left = game.agents_left(team)
    return h(
        ".code-counter",
        icon(team.value),
        h("b", str(left), key=left),
        classes={"active": team is active},
        data_colour=team.value,
        role="img",
        aria_label=f"{ctx.say(texts.TEAMS[team])}: {ctx.say(texts.AGENTS_LEFT, n=left)}",
    )
