"""Before the game: teams, words, timers, the 18+ question and the start."""

from dataclasses import dataclass

from engine.codenames.actions import Shuffle
from engine.codenames.cards import Team
from engine.codenames.players import Role
from engine.codenames.refusals import TeamRefusal
from engine.codenames.view import Lobby, Permit, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import menu, teams, texts, timers
from ui.kit import common
from ui.kit.widgets import button, folded
from ui.play.contract import Act
from ui.play.lobby import FILL_AND_START, HOST_STARTS, START
from ui.play.people import People
from ui.words import age
from ui.words import dealer as dealers
from ui.words import picker as pickers

ROLE_LINES = {
    Role.UNDECIDED: Text(
        "Капитан подсказывает одним словом и числом, а оперативники открывают карты своей команды.",
        "A captain gives one word and a number, and the operatives open their team's cards.",
    ),
    Role.CAPTAIN: Text(
        "Вы капитан: только вы видите цвета карт. Подсказывайте одним словом и числом.",
        "You are a captain: only you see the cards' colours. Give one word and a number.",
    ),
    Role.OPERATIVE: Text(
        "Вы оперативник: по подсказке капитана открывайте карты своей команды.",
        "You are an operative: open your team's cards from your captain's clue.",
    ),
}
SHUFFLE = Text("Перемешать команды", "Shuffle the teams")


@dataclass(frozen=True)
class Deal:
    """With `fill`, bots make up the numbers first."""

    fill: bool = False


def view(seen: View, picker: pickers.Picker, people: People, ctx: Context) -> Node:
    time: Child = timers.view(seen, ctx)
    if Permit.SET_TIMERS in seen.may and not people.local:
        time = folded(ctx.say(timers.TIME), timers.summary(seen.settings.timers, ctx), time)
    return h(
        ".lobby",
        age_question(seen, people, ctx) if seen.settings.words.adult else None,
        None if people.local else teams.onlookers(seen, people, ctx),
        h(".lobby-head", people.slots.head),
        None if people.local else _seats(seen, people, ctx),
        h(
            "section.lobby-options",
            pickers.line(picker, wanted(seen), ctx),
            time,
            menu.previous_button(seen, ctx),
        ),
        h(".dock", _start(seen, picker.dealer, people, ctx)),
        key="lobby",
        classes={"local": people.local, "display": seen.you.role is Role.DISPLAY},
    )


def age_question(seen: View, people: People, ctx: Context) -> Node:
    answers = {p.id: p.adult for p in seen.players if p.present} if isinstance(seen.stage, Lobby) else {}
    return age.question(
        seen.you.adult, answers, people, ctx, shared=people.local or seen.you.role is Role.DISPLAY
    )


def wanted(seen: View) -> dealers.Wanted:
    dealing = bool(seen.may & {Permit.SET_UP, Permit.REMATCH, Permit.SWAP_WORD})
    return dealers.Wanted(
        seen.settings.words, seen.has_bots, choosing=dealing, fixed=Permit.SET_UP not in seen.may
    )


def _seats(seen: View, people: People, ctx: Context) -> Node:
    shuffle = Permit.SET_UP in seen.may and button(
        ctx.say(SHUFFLE), Act(Shuffle()), look="quiet", sign="shuffle"
    )
    return h(
        ".lobby-seats",
        [teams.team_panel(team, seen, people, ctx) for team in Team],
        h("p.hint.lobby-role", ctx.say(ROLE_LINES[seen.you.role])) if seen.you.role in ROLE_LINES else None,
        h(".row", teams.ways_out(seen, ctx), shuffle),
    )


def _start(seen: View, dealer: dealers.Dealer, people: People, ctx: Context) -> Child:
    assert isinstance(seen.stage, Lobby)
    reason = ctx.say(texts.REFUSALS[seen.stage.obstacle]) if seen.stage.obstacle else ""
    if Permit.SET_UP not in seen.may:
        return h("p.lobby-reason", reason or ctx.say(HOST_STARTS), role="status")
    if seen.stage.obstacle in (TeamRefusal.TOO_FEW_PLAYERS, TeamRefusal.TEAM_TOO_SMALL):
        fill = button(ctx.say(FILL_AND_START), Deal(fill=True), look="primary", data_action="fill-and-start")
        return [h("p.lobby-reason", reason, role="status"), fill]
    reason = reason or dealers.obstacle(dealer, wanted(seen), ctx)
    label = ctx.say(common.PLAY if people.local else START)
    return [
        h("p.lobby-reason", reason, role="status"),
        button(label, Deal(), look="primary", disabled=bool(reason), data_action="start"),
    ]
