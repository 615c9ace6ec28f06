"""Which of the four seats are people at this device, and the one view that they share."""

from dataclasses import dataclass, replace

from base.env import Env
from engine.codenames import room as rooms
from engine.codenames.actions import Action, AddBot, ConfirmAge, GiveClue, Move, SayClue, Sit
from engine.codenames.cards import Colour, Team
from engine.codenames.game import Finished, Game, opened
from engine.codenames.permits import objection
from engine.codenames.players import Company, Player, Role, Style
from engine.codenames.room import Room
from engine.codenames.settings import Settings
from engine.codenames.view import Permit, View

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


def of(room: Room) -> Lineup:
    styles = [player.bot for player in room.players if player.bot]
    return Lineup(tuple(player.id for player in _people(room)), *styles[:1])


def is_seated(room: Room) -> bool:
    """Whether the seats are as `arrange` left them. Nothing on one device could mend any others."""
    seats = [Sit(p.team, p.role is Role.CAPTAIN) for p in room.players if p.team and p.seated]
    ids = {player.id for player in room.players}
    hosted = any(player.id == room.host for player in _people(room))
    return hosted and len(ids) == len(room.players) == len(SEATS) and set(seats) == set(SEATS.values())


def arrange(lineup: Lineup, settings: Settings, env: Env) -> Room:
    """A lobby with every seat taken."""
    people, host = lineup.people, lineup.people[0]
    room = rooms.start(replace(settings, spoken_clues=len(people) > 1))
    room = rooms.gather(room, Company(people, frozenset(people), frozenset(), host), env)
    for who, seat in SEATS.items():
        if who in people:
            room = rooms.apply(room, who, seat, env)
        else:
            room = rooms.apply(room, host, AddBot(seat.team, seat.captain, lineup.style), env)
    return room


def act(room: Room, action: Action, seen: int, env: Env) -> Room:
    """Apply what was asked at this device, in the name of whoever has the move."""
    if isinstance(action, ConfirmAge):
        for player in _people(room):
            room = rooms.apply(room, player.id, action, env)
        return room
    who, game = room.host, room.game
    if isinstance(action, Move) and isinstance(game, Game):
        role = Role.CAPTAIN if isinstance(action, GiveClue | SayClue) else Role.OPERATIVE
        who = next((p.id for p in _people(room) if p.team is game.turn.team and p.role is role), who)
    return rooms.apply(room, who, action, env, seen)


def shared_view(room: Room, now: float, peeking: bool = False) -> View:
    """An operative's view if one is looking, with all that anyone here may do. `peeking` lends it the key."""
    people, spotlight = _people(room), _in_the_spotlight(room)
    captains = [player for player in people if player.role is Role.CAPTAIN]
    operatives = [player for player in people if player.role is not Role.CAPTAIN]
    looking = next((player for player in operatives if player.team is spotlight), (operatives or captains)[0])
    shown = rooms.view(room, looking.id, now)
    may = frozenset(permit for permit in _PERMITS if any(not objection(room, p, permit) for p in people))
    stage = rooms.view(room, captains[0].id, now).stage if peeking and captains else shown.stage
    return replace(shown, stage=stage, may=may, seats=(), relievable=())


def bot_views(room: Room, now: float) -> list[View]:
    return [rooms.view(room, player.id, now) for player in room.players if player.bot]


def _people(room: Room) -> list[Player]:
    return [player for player in room.players if not player.bot]


def _in_the_spotlight(room: Room) -> Team | None:
    game = room.game
    if isinstance(game, Finished):
        assassinated = game.deal.key.index(Colour.ASSASSIN) in opened(game)
        return game.past[-1].team if assassinated else game.winner
    return game.turn.team if game else None
