"""Which of the four seats are people at this device, and the one view that they share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.codenames.actions import AddBot, AllowSpokenClues, Sit
from engine.codenames.cards import Team
from engine.codenames.players import Role, Style
from engine.codenames.view import Over, Permit, Playing, View
from ui.play.contract import Act

SEATS = {
    "red-captain": Sit(Team.RED, captain=True),
    "red-operative": Sit(Team.RED),
    "blue-captain": Sit(Team.BLUE, captain=True),
    "blue-operative": Sit(Team.BLUE),
}
EVERYONE = tuple(SEATS)
CAPTAIN, OPERATIVE, PAIR = EVERYONE[:1], EVERYONE[1:2], EVERYONE[:2]

_PERMITS = set(Permit) - {Permit.WATCH, Permit.UNDECIDE, Permit.SEAT_BOTS, Permit.APPOINT}  # seats are fixed


@dataclass(frozen=True)
class Lineup:
    """Bots take the seats that `people` leave."""

    people: tuple[str, ...]
    style: Style = Style.CAREFUL


def of(view: View) -> Lineup:
    styles = [player.bot for player in view.players if player.bot]
    return Lineup(tuple(player.id for player in view.players if not player.bot), *styles[:1])


def seating(lineup: Lineup, view: View) -> list[Act]:
    """The moves that fill the empty seats."""
    taken = {Sit(p.team, p.role is Role.CAPTAIN) for p in view.players if p.team and p.seated}
    acts = [
        Act(seat, who) if who in lineup.people else Act(AddBot(seat.team, seat.captain, lineup.style))
        for who, seat in SEATS.items()
        if seat not in taken
    ]
    return [Act(AllowSpokenClues(len(lineup.people) > 1)), *acts] if acts else []


def is_seated(view: View) -> bool:
    """Whether the four seats are taken, and no more. Nothing on one device could mend any others."""
    return len(view.players) == len(SEATS) and not seating(of(view), view)


def shared_view(own: Mapping[str, View], _public: View) -> View:
    """An operative's view if one is looking, with all that anyone here may do."""
    views = list(own.values())
    operatives = [view for view in views if view.you.role is not Role.CAPTAIN]
    spotlight = _in_the_spotlight(views[0])
    shown = next((view for view in operatives if view.you.team is spotlight), (operatives or views)[0])
    may = frozenset(permit for view in views for permit in view.may & _PERMITS)
    return replace(shown, may=may, seats=(), relievable=())


def _in_the_spotlight(view: View) -> Team | None:
    stage = view.stage
    if isinstance(stage, Over):
        return stage.past[-1].team if stage.assassinated else stage.winner
    return stage.turn.team if isinstance(stage, Playing) else None
