"""What each change of seats does to a room. Secret: a room holds the key."""

from dataclasses import replace

from base.env import Env
from base.errors import Refused
from base.game import Refusal
from engine.codenames import actions as a
from engine.codenames import permits, seating
from engine.codenames.cards import Team
from engine.codenames.game import Game
from engine.codenames.players import (
    Player,
    Players,
    Role,
    captain,
    find,
    short_team,
)
from engine.codenames.refusals import TeamRefusal
from engine.codenames.state import Room
from engine.codenames.turns import Pause
from engine.words.refusals import WordRefusal


def seats_after(room: Room, player: Player, action: a.SeatAction, env: Env) -> Players:
    players, game = room.players, room.game
    match action:
        case a.Sit():
            return seating.sit(players, player.id, action)
        case a.Watch():
            return seating.put(players, player.id, Role.SPECTATOR, player.team if game else None)
        case a.Undecide():
            return seating.put(players, player.id, Role.UNDECIDED, None)
        case a.Shuffle():
            return seating.shuffle(players, env.rng)
        case a.FillWithBots():
            return seating.fill_with_bots(players)
        case a.Place(who, seat):
            return _placed(players, who, seat)
        case a.Relieve(who):
            bot = _bot(players, who)
            return seating.put(seating.remove(players, who), player.id, bot.role, bot.team)
        case a.RemoveBot(who):
            return seating.remove(players, _bot(players, who).id)
        case a.AddBot(team, as_captain, style):
            replaces = as_captain and captain(players, team) is not None
            if replaces and game is None:
                raise Refused(TeamRefusal.CAPTAIN_TAKEN)
            if not (replaces or seating.free_seats(players)):
                raise Refused(TeamRefusal.TABLE_FULL)
            used = game.keyholders if isinstance(game, Game) else frozenset()
            return seating.add_bot(players, a.Sit(team, as_captain), style, used)
        case a.Appoint(team, who):
            heir = find(players, who)
            if not (heir and heir.may_lead(team)):
                raise Refused(TeamRefusal.SEATS_FIXED)
            if permits.gated(room, heir):
                raise Refused(WordRefusal.AGE_UNCONFIRMED)
            return seating.sit(players, who, a.Sit(team, captain=True))


def _placed(players: Players, who: str, seat: a.Sit | None) -> Players:
    """A captain whose seat is given away stays in the team."""
    person = find(players, who)
    if person is None or person.bot or person.role is Role.DISPLAY:
        raise Refused(Refusal.NOT_NOW)
    if seat is None:
        return seating.put(players, who, Role.SPECTATOR, None)
    if not (person.seated or seating.free_seats(players)):
        raise Refused(TeamRefusal.TABLE_FULL)
    if seat.captain and (old := captain(players, seat.team)):
        players = seating.put(players, old.id, Role.OPERATIVE, seat.team)
    return seating.sit(players, who, seat)


def _bot(players: Players, who: str) -> Player:
    bot = find(players, who)
    if bot is None or not bot.bot:
        raise Refused(Refusal.NOT_NOW)
    return bot


def reseat(room: Room, players: Players) -> Room:
    """What any change of seats means for a game in progress."""
    game = room.game
    if not isinstance(game, Game):
        return replace(room, players=players)
    before, players = captains(room.players), seating.fill_captains(players)
    pause = game.pause
    if short_team(players):
        pause = Pause.SHORT_TEAM
    elif captains(players) != before:
        pause = Pause.NEW_CAPTAIN
    elif pause is Pause.SHORT_TEAM:
        pause = Pause.HOST
    operatives = {player.id for player in players if player.role is Role.OPERATIVE}
    markers = tuple(marker for marker in game.markers if marker.by in operatives)
    game = replace(game, pause=pause, markers=markers, keyholders=game.keyholders | captains(players))
    return replace(room, players=players, game=game)


def captains(players: Players) -> frozenset[str]:
    return frozenset(leader.id for team in Team if (leader := captain(players, team)))
