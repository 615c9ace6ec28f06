"""How seats change hands in mid-match. Whatever happens, the game can go on at one tap from the host."""

from dataclasses import replace
from itertools import count

from base.game import Seat, bot_id, bot_number, require
from engine.codenames.actions import TeamRefusal
from engine.codenames.cards import Team
from engine.codenames.options import Options
from engine.codenames.players import MAX_PLAYERS, MIN_TEAM, Player
from engine.codenames.turns import Pause
from engine.codenames.view import View


def player(seat: Seat, options: Options) -> Player:
    team = Team.BLUE if seat.team else Team.RED
    return Player(seat.id, team, seat.captain, options.style if bot_number(seat.id) else None)


def leave(game: View, who: str) -> View:
    return _settled(game, _unseated(game, who))


def join(game: View, seat: Seat) -> View:
    """A latecomer takes a bot's place if there is one, and leads a team in no other way."""
    new = player(seat, game.options)
    if new.captain:
        require(game.may_relieve(new.id, new.team), TeamRefusal.SEATS_FIXED)
        return _settled(game, _seated(game, new))
    for old in (each for each in game.former if each.id == new.id):
        require(not old.captain, TeamRefusal.SAW_KEY)
        require(old.team is new.team, TeamRefusal.SEATS_FIXED)
    bot = next((each.id for each in game.operatives(new.team) if each.bot), "")
    return _settled(game, _seated(_unseated(game, bot), new))


def appoint(game: View, team: Team, who: str) -> View:
    heir = game.player(who)
    require(game.may_lead(who, team) and (heir or not bot_number(who)), TeamRefusal.SEATS_FIXED)
    return _settled(game, _seated(game, Player(who, team, True, heir.bot if heir else None)))


def call_bot(game: View, team: Team, captain: bool) -> View:
    require(game.suits_bots and (captain or len(game.players) < MAX_PLAYERS))
    return _settled(game, _with_bot(game, team, captain))


def drop_bot(game: View, who: str) -> View:
    bot = game.player(who)
    require(bot and bot.bot and len(game.members(bot.team)) > MIN_TEAM)
    return leave(game, who)


def _unseated(game: View, who: str) -> View:
    old = game.player(who)
    players = tuple(each for each in game.players if each is not old)
    return replace(game, players=players, former=(*game.former, old)) if old else game


def _seated(game: View, new: Player) -> View:
    """A captain whose seat this was goes to watch. An operative who is promoted keeps their seniority."""
    if new.captain and (old := game.captain(new.team)):
        game = _unseated(game, old.id)
    players = {**{each.id: each for each in game.players}, new.id: new}
    former = tuple(each for each in game.former if each.id != new.id)
    return replace(game, players=tuple(players.values()), former=former)


def _with_bot(game: View, team: Team, captain: bool = False) -> View:
    taken = {each.id for each in (*game.players, *game.former)}
    who = next(who for who in map(bot_id, count(1)) if who not in taken)
    return _seated(game, Player(who, team, captain, game.options.style))


def _settled(before: View, game: View) -> View:
    """A team gets its earliest person as captain, and bots if it is short. A new captain pauses the game."""
    for team in Team:
        while before.suits_bots and team in game.short_teams and len(game.players) < MAX_PLAYERS:
            game = _with_bot(game, team)
        if (side := game.members(team)) and not game.captain(team):
            game = _seated(game, replace(min(side, key=lambda each: bool(each.bot)), captain=True))
    pause = game.pause
    if game.short_teams:
        pause = Pause.SHORT_TEAM
    elif any(game.captain(team) != before.captain(team) for team in Team):
        pause = Pause.NEW_CAPTAIN
    elif pause is Pause.SHORT_TEAM:
        pause = Pause.HOST
    operatives = {each.id for each in game.operatives(game.turn.team)}
    markers = tuple(marker for marker in game.markers if marker.by in operatives)
    return replace(game, pause=pause, markers=markers, stand_in=None)
