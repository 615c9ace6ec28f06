"""The line that says whose move it is, the clue, the agents left and the clock."""

from engine.codenames.cards import Team
from engine.codenames.players import Role, captain, members, short_team
from engine.codenames.turns import Pause
from engine.codenames.view import Over, Permit, Playing, View
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.codenames import texts
from ui.games.codenames.clues import is_shared
from ui.kit.icons import icon
from ui.play import countdown
from ui.play.people import People
from ui.words.clue_form import SPOKEN, clue_text
from ui.words.texts import UNKNOWN

MY_MOVE = frozenset({Permit.GIVE_CLUE, Permit.OPEN})

TURN_OF = Text("Ход {team}", "{team} to play")
YOUR_TURN = Text("Ваш ход", "Your move")
ONE_WORD = Text("Одно слово и число", "One word and a number")
THINKING = Text("{name} думает над подсказкой", "{name} is thinking of a clue")
CAPTAIN_THINKING = Text("Капитан даёт подсказку", "Waiting for the clue")
CAPTAIN_AWAY = Text("Капитан {name} не на связи", "Captain {name} is away")
OPERATIVES_AWAY = Text("Отгадывать некому: {names} не на связи", "Nobody can guess: {names} away")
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


def headline(seen: View, people: People, ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first."""
    stage = seen.stage
    if isinstance(stage, Over):
        if stage.winner is None:
            return ctx.say(NO_WINNER), ctx.say(NOBODY_WON)
        loser = ctx.say(texts.TEAMS[stage.winner.other])
        how = ctx.say(ASSASSINATED, team=loser) if stage.assassinated else ctx.say(ALL_FOUND)
        return ctx.say(WON, team=ctx.say(texts.OF_TEAM[stage.winner])), how
    assert isinstance(stage, Playing)
    turn = stage.turn
    if stage.pause:
        short = ctx.say(texts.OF_TEAM[short_team(seen.players) or turn.team])
        return ctx.say(PAUSED), ctx.say(PAUSES[stage.pause], team=short)
    mine = seen.may & MY_MOVE and not is_shared(seen, people)
    whose = ctx.say(YOUR_TURN) if mine else ctx.say(TURN_OF, team=ctx.say(texts.OF_TEAM[turn.team]))
    if turn.clue is None:
        return whose, _waiting_for_clue(stage, seen, people, ctx)
    guessers = [each for each in members(seen.players, turn.team) if each.role is Role.OPERATIVE]
    if not any(each.present for each in guessers):
        return whose, ctx.say(
            OPERATIVES_AWAY, names=", ".join(people.name(each.id, ctx) for each in guessers)
        )
    left = turn.guesses_left
    return whose, ctx.say(NO_LIMIT) if left is None else ctx.say(GUESSES_LEFT, n=left)


def _waiting_for_clue(stage: Playing, seen: View, people: People, ctx: Context) -> str:
    leader = captain(seen.players, stage.turn.team)
    name = people.name(leader.id, ctx) if leader else ""
    if stage.turn.unknown:
        return ctx.say(UNKNOWN, word=stage.turn.unknown[-1])
    if Permit.GIVE_CLUE in seen.may and seen.you.role is Role.CAPTAIN and not is_shared(seen, people):
        return ctx.say(ONE_WORD)
    if Permit.SAY_CLUE in seen.may and is_shared(seen, people):
        return ctx.say(SAY_AND_TAP)
    if leader and not leader.present:
        return ctx.say(CAPTAIN_AWAY, name=name)
    return ctx.say(THINKING, name=name) if name else ctx.say(CAPTAIN_THINKING)


def view(seen: View, people: People, time_left: float | None, ctx: Context) -> Node:
    stage = seen.stage
    assert isinstance(stage, Playing | Over)
    main, detail = headline(seen, people, ctx)
    team = stage.winner if isinstance(stage, Over) else None if stage.pause else stage.turn.team
    sign = icon(team.value) if team else None
    if isinstance(stage, Playing) and (clue := stage.turn.clue) and not stage.pause:
        letters = len(clue.word or ctx.say(SPOKEN))
        big = h(
            "h2.code-clue",
            clue_text(clue.word, clue.number, ctx),
            key=len(stage.past),
            style={"--letters": letters},
        )
        small = h("p", h("b.code-whose", sign, " ", main), " · ", detail)
    else:
        big = h("h2.code-whose", sign, " ", main, key=main, style={"--letters": len(main) - 2})
        small = h("p", detail)
    return h(
        ".code-status",
        _counter(stage, Team.RED, team, ctx),
        h(".code-headline", big, small, None if time_left is None else countdown.clock(time_left, ctx)),
        _counter(stage, Team.BLUE, team, ctx),
        data_team=team and team.value,
    )


def _counter(stage: Playing | Over, team: Team, active: Team | None, ctx: Context) -> Node:
    left = stage.agents_left(team)
    return h(
        ".code-counter",
        icon(team.value),
        h("b", str(left), key=left),
        classes={"active": team is active},
        data_colour=team.value,
        role="img",
        aria_label=f"{ctx.say(texts.TEAMS[team])}: {ctx.say(texts.AGENTS_LEFT, n=left)}",
    )
