"""Who may do what, and the reason when they may not. Views and actions both ask here, so they agree."""

from base.errors import Reason
from base.game import Refusal
from engine.codenames import seating
from engine.codenames.actions import Sit
from engine.codenames.game import Finished, Game
from engine.codenames.players import Player, Role, captain, find, has_human_operative, short_team
from engine.codenames.refusals import TeamRefusal
from engine.codenames.state import Room
from engine.codenames.view import Permit
from engine.words.refusals import WordRefusal

_ANYONES = (Permit.CONFIRM_AGE, Permit.WATCH, Permit.UNDECIDE)
_MOVES = (Permit.GIVE_CLUE, Permit.SAY_CLUE, Permit.MARK, Permit.OPEN, Permit.END_TURN, Permit.PUZZLE)
_HOSTS = tuple(permit for permit in Permit if permit not in _ANYONES + _MOVES)


def granted(room: Room, player: Player) -> frozenset[Permit]:
    """All that `objection` allows. Every view asks, so whole groups are passed over."""
    to_move = isinstance(room.game, Game) and player.team is room.game.turn.team
    asked = [*_ANYONES, *(_MOVES if to_move else ()), *(_HOSTS if player.id == room.host else ())]
    return frozenset(permit for permit in asked if not objection(room, player, permit))


def gated(room: Room, player: Player) -> bool:
    """An 18+ board is out, and no word of it may reach this player yet."""
    return room.game is not None and room.settings.bars(player)


def obstacle(room: Room) -> Reason | None:
    if reason := seating.obstacle(room.players):
        return reason
    if any(player.present and room.settings.bars(player) for player in room.players):
        return WordRefusal.AGE_UNCONFIRMED
    return None


def objection(room: Room, player: Player, permit: Permit) -> Reason | None:
    if permit is Permit.CONFIRM_AGE:
        return _unless(room.settings.words.adult)
    if permit is Permit.WATCH:
        in_lobby = room.game is None and player.role is Role.UNDECIDED
        return _unless(not player.bot and (in_lobby or (player.seated and _seats_change(room))))
    if permit is Permit.UNDECIDE:
        return _unless(
            room.game is None and not player.bot and player.role not in (Role.UNDECIDED, Role.DISPLAY)
        )
    if gated(room, player):
        return WordRefusal.AGE_UNCONFIRMED
    if permit in _MOVES:
        return _move_objection(room, player, permit)
    return _host_objection(room, permit) if player.id == room.host else Refusal.NOT_HOST


def seat_objection(room: Room, player: Player, seat: Sit) -> Reason | None:
    if reason := _joining_objection(room, player, seat):
        return reason
    if seat.captain and (room.game or captain(room.players, seat.team)):
        return TeamRefusal.CAPTAIN_TAKEN
    return _unless(player.seated or seating.free_seats(room.players) > 0, TeamRefusal.TABLE_FULL)


def relief_objection(room: Room, player: Player, bot_id: str) -> Reason | None:
    bot = find(room.players, bot_id)
    if not (bot and bot.bot and bot.team):
        return Refusal.NOT_NOW
    return _joining_objection(room, player, Sit(bot.team, bot.role is Role.CAPTAIN))


def _joining_objection(room: Room, player: Player, seat: Sit) -> Reason | None:
    if player.bot or player.role is Role.DISPLAY or not _seats_change(room):
        return Refusal.NOT_NOW
    if not isinstance(room.game, Game):
        return None
    if gated(room, player):
        return WordRefusal.AGE_UNCONFIRMED
    saw_key = player.id in room.game.keyholders
    if saw_key and not (player.seated or seat.captain):
        return TeamRefusal.SAW_KEY
    if player.seated or player.team not in (None, seat.team):
        return TeamRefusal.SEATS_FIXED
    # Or an operative could reach the key by standing up first.
    return _unless(not seat.captain or saw_key or player.team is None, TeamRefusal.SEATS_FIXED)


def _host_objection(room: Room, permit: Permit) -> Reason | None:
    game = room.game
    match permit:
        case Permit.SET_TIMERS:
            return None
        case Permit.SEAT_BOTS:
            return _unless(_seats_change(room))
        case Permit.SET_UP:
            return _unless(game is None)
        case Permit.START:
            return _unless(game is None) or obstacle(room)
        case Permit.NEW_GAME:
            return _unless(game is not None)
        case Permit.REMATCH:
            return _unless(isinstance(game, Finished)) or obstacle(room)
        case Permit.SWAP_WORD:
            return _unless(isinstance(game, Game) and not (game.past or game.turn.clue or game.turn.unknown))
        case Permit.PAUSE:
            return _unless(isinstance(game, Game) and game.pause is None)
        case Permit.RESUME:
            paused = isinstance(game, Game) and game.pause is not None
            return _unless(paused) or _unless(short_team(room.players) is None, TeamRefusal.TEAM_TOO_SMALL)
    return _unless(isinstance(game, Game))


def _move_objection(room: Room, player: Player, permit: Permit) -> Reason | None:
    game = room.game
    if not isinstance(game, Game):
        return Refusal.NOT_NOW
    turn, giving = game.turn, permit in (Permit.GIVE_CLUE, Permit.SAY_CLUE)
    if player.team is not turn.team or player.role is not (Role.CAPTAIN if giving else Role.OPERATIVE):
        return Refusal.NOT_YOUR_MOVE
    if game.pause:
        return TeamRefusal.PAUSED
    if giving:
        return _unless(turn.clue is None and (permit is Permit.GIVE_CLUE or room.settings.spoken_clues))
    if turn.clue is None:
        return TeamRefusal.NO_CLUE_YET
    only_advises = bool(player.bot) and has_human_operative(room.players, turn.team)
    if permit is Permit.PUZZLE:
        said_so = only_advises and turn.clue.word in turn.unknown
        return _unless(bool(player.bot and turn.clue.word) and not turn.guesses and not said_so)
    return _unless(permit is Permit.MARK or not only_advises)


def _seats_change(room: Room) -> bool:
    return room.game is None or isinstance(room.game, Game)


def _unless(allowed: bool, reason: Reason = Refusal.NOT_NOW) -> Reason | None:
    return None if allowed else reason
