"""Before the game: teams, words, timers, the 18+ question and the start."""

from dataclasses import dataclass

from engine.codenames.actions import Shuffle
from engine.codenames.cards import Team
from engine.codenames.players import Role
from engine.codenames.view import Lobby, Permit, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import teams, texts, timers
from ui.kit import common
from ui.kit.widgets import button
from ui.play.contract import Act
from ui.play.people import People
from ui.words import age
from ui.words import dealer as dealers
from ui.words import picker as pickers

START = Text("Начать игру", "Start the game")
HOST_STARTS = Text("Игру начнёт хозяин стола.", "The host will start the game.")
SHUFFLE = Text("Перемешать команды", "Shuffle the teams")


@dataclass(frozen=True)
class Deal:
    pass


def view(seen: View, picker: pickers.Picker, people: People, ctx: Context) -> Node:
    return h(
        ".lobby",
        h(".lobby-head", people.slots.head),
        age_question(seen, people, ctx) if seen.settings.words.adult else None,
        None if people.local else _seats(seen, people, ctx),
        h("section.lobby-options", pickers.line(picker, wanted(seen), ctx), timers.view(seen, ctx)),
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
    return dealers.Wanted(seen.settings.words, seen.has_bots, choosing=Permit.SET_UP in seen.may)


def _seats(seen: View, people: People, ctx: Context) -> Node:
    return h(
        ".lobby-seats",
        [teams.team_panel(team, seen, people, ctx) for team in Team],
        teams.onlookers(seen, people, ctx),
        button(ctx.say(SHUFFLE), Act(Shuffle()), look="quiet", sign="shuffle")
        if Permit.SET_UP in seen.may
        else None,
    )


def _start(seen: View, dealer: dealers.Dealer, people: People, ctx: Context) -> Child:
    assert isinstance(seen.stage, Lobby)
    reason = ctx.say(texts.REFUSALS[seen.stage.obstacle]) if seen.stage.obstacle else ""
    if Permit.SET_UP not in seen.may:
        return h("p.lobby-reason", reason or ctx.say(HOST_STARTS), role="status")
    reason = reason or dealers.obstacle(dealer, wanted(seen), ctx)
    label = ctx.say(common.PLAY if people.local else START)
    return [
        h("p.lobby-reason", reason, role="status"),
        button(label, Deal(), look="primary", disabled=bool(reason), data_action="start"),
    ]
