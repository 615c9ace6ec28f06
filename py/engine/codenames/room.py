"""«Скрытый код» from lobby to lobby: `start`, `apply` and `view`. Secret: a room holds the key."""

from dataclasses import replace

from base.env import Env
from base.errors import Reason, Refused
from base.game import Refusal
from engine import clock as clocks
from engine.codenames import actions as a
from engine.codenames import game as games
from engine.codenames import permits, seating, viewing
from engine.codenames.game import Finished, Game
from engine.codenames.players import (
    Company,
    Player,
    Role,
    find,
    has_human_operative,
)
from engine.codenames.refusals import TeamRefusal
from engine.codenames.reseating import captains, reseat, seats_after
from engine.codenames.settings import Settings
from engine.codenames.state import Room
from engine.codenames.turns import MAX_NUMBER, Clue, Ending, Guess, Marker, Pause
from engine.codenames.view import Permit, View
from engine.codenames.viewing import can_inherit, view
from engine.words.compare import check_clue
from engine.words.refusals import WordRefusal

__all__ = [
    "Company",
    "Room",
    "apply",
    "can_inherit",
    "gather",
    "inherit",
    "resume",
    "salvage",
    "same_position",
    "start",
    "suspend",
    "tick",
    "view",
]

_PERMITS: dict[type, Permit] = {
    a.Watch: Permit.WATCH,
    a.Undecide: Permit.UNDECIDE,
    a.ConfirmAge: Permit.CONFIRM_AGE,
    a.Shuffle: Permit.SET_UP,
    a.ChooseWords: Permit.SET_UP,
    a.SetTimers: Permit.SET_TIMERS,
    a.AllowSpokenClues: Permit.SET_TIMERS,
    a.AddBot: Permit.SEAT_BOTS,
    a.RemoveBot: Permit.SEAT_BOTS,
    a.Start: Permit.START,
    a.Rematch: Permit.REMATCH,
    a.SwapWord: Permit.SWAP_WORD,
    a.Place: Permit.SET_UP,
    a.FillWithBots: Permit.SET_UP,
    a.Appoint: Permit.APPOINT,
    a.Abandon: Permit.ABANDON,
    a.NewGame: Permit.NEW_GAME,
    a.GiveClue: Permit.GIVE_CLUE,
    a.SayClue: Permit.SAY_CLUE,
    a.Mark: Permit.MARK,
    a.Open: Permit.OPEN,
    a.EndTurn: Permit.END_TURN,
    a.Puzzled: Permit.PUZZLE,
}
# Each of these answers one position: it raises the step, and is refused once the step has moved on.
_STEPS = (
    a.Start,
    a.Rematch,
    a.SwapWord,
    a.GiveClue,
    a.SayClue,
    a.Open,
    a.EndTurn,
    a.Puzzled,
    a.Abandon,
    a.NewGame,
)


def start(settings: Settings | None = None) -> Room:
    return Room(settings or Settings())


def gather(room: Room, company: Company, env: Env) -> Room:
    """Follow the table's roster: arrivals, departures, who is away and who is host."""
    room = tick(room, env)
    newcomer = Role.UNDECIDED if room.game is None else Role.SPECTATOR
    players = seating.gather(room.players, company, newcomer)
    if isinstance(game := room.game, Game):
        here = {player.id for player in players}
        for back in (player for player in game.departed if player.id in here):
            players = seating.put(players, back.id, Role.SPECTATOR, back.team)
        departed = tuple(
            player for player in (*game.departed, *room.players) if player.team and player.id not in here
        )
        room = replace(room, game=replace(game, departed=departed))
    room = reseat(replace(room, host=company.host), players)
    return suspend(room, env.now) if _paused(room) else room


def apply(room: Room, who: str, action: a.Action, env: Env, seen: int | None = None) -> Room:
    """The one entrance. It checks the clock, the step that was `seen`, the permit, then the action."""
    room = tick(room, env)
    player = find(room.players, who)
    if player is None:
        raise Refused(Refusal.NOT_NOW)
    if isinstance(action, _STEPS) and seen not in (None, room.step):
        raise Refused(Refusal.STALE)
    if reason := _objection(room, player, action):
        raise Refused(reason)
    room = _carry_out(room, player, action, env)
    return _set_clock(replace(room, step=room.step + isinstance(action, _STEPS)), env.now)


def tick(room: Room, env: Env) -> Room:
    """Pass the turn if its time is up. Returns the very same room if it is not."""
    if not (isinstance(room.game, Game) and clocks.expired(room.game.clock, env.now)):
        return room
    game = games.end_turn(room.game, Ending.EXPIRED, room.settings.timers)
    return _set_clock(replace(room, game=game, step=room.step + 1), env.now)


def suspend(room: Room, now: float) -> Room:
    """Stop the clock without pausing the game."""
    game = room.game
    if not isinstance(game, Game):
        return room
    return replace(room, game=replace(game, clock=clocks.stop(game.clock, now)))


def resume(room: Room, now: float) -> Room:
    game = room.game
    if not isinstance(game, Game) or game.pause:
        return room
    return replace(room, game=replace(game, clock=clocks.run(game.clock, now)))


def same_position(one: Room, other: Room) -> bool:
    """Whether two rooms differ in nothing but the time left."""
    return _untimed(one) == _untimed(other)


def inherit(seen: View, env: Env) -> Room:
    """Carry on as host from one's own view."""
    if not can_inherit(seen):
        raise Refused(TeamRefusal.NO_KEY)
    return resume(viewing.rebuild(seen), env.now)


def salvage(seen: View) -> Room:
    """Carry on as host without the key: the game is lost, but the company and the settings stay."""
    return Room(seen.settings, seating.clear(seen.players), seen.you.id, None, seen.step + 1)


def _untimed(room: Room) -> Room:
    return replace(room, game=replace(room.game, clock=None)) if isinstance(room.game, Game) else room


def _paused(room: Room) -> bool:
    return isinstance(room.game, Game) and room.game.pause is not None


def _set_clock(room: Room, now: float) -> Room:
    return suspend(room, now) if _paused(room) else resume(room, now)


def _objection(room: Room, player: Player, action: a.Action) -> Reason | None:
    match action:
        case a.Sit():
            return permits.seat_objection(room, player, action)
        case a.Relieve(bot):
            return permits.relief_objection(room, player, bot)
        case a.ConfirmAge(None):
            return None
        case a.SetPaused(paused):
            return permits.objection(room, player, Permit.PAUSE if paused else Permit.RESUME)
    return permits.objection(room, player, _PERMITS[type(action)])


def _carry_out(room: Room, player: Player, action: a.Action, env: Env) -> Room:
    game, settings = room.game, room.settings
    if isinstance(action, a.SeatAction):
        return reseat(room, seats_after(room, player, action, env))
    match action:
        case a.ConfirmAge(adult):
            return replace(
                room, players=tuple(replace(p, adult=adult) if p is player else p for p in room.players)
            )
        case a.ChooseWords(words):
            return replace(room, settings=replace(settings, words=words))
        case a.AllowSpokenClues(on):
            return replace(room, settings=replace(settings, spoken_clues=on))
        case a.SetTimers(timers):
            game = games.retime(game, settings.timers, timers) if isinstance(game, Game) else game
            return replace(room, settings=replace(settings, timers=timers), game=game)
        case a.Start(words) | a.Rematch(words):
            players = room.players if game is None else seating.pass_captaincy(room.players)
            players = seating.line_up(players, env.rng)
            game = replace(games.begin(words, settings.timers, env.rng), keyholders=captains(players))
            return replace(room, players=players, game=game)
        case a.NewGame():
            return replace(room, players=seating.clear(room.players), game=None)
    assert isinstance(game, Game)
    if isinstance(action, a.SwapWord):
        words = tuple(action.word if card == action.card else old for card, old in enumerate(game.deal.words))
        fresh = games.begin(words, settings.timers, env.rng)
        return replace(room, game=replace(game, deal=fresh.deal, turn=fresh.turn, clock=fresh.clock))
    return replace(room, game=_play(room, game, player, action))


def _play(
    room: Room, game: Game, player: Player, action: a.Move | a.SetPaused | a.Abandon
) -> Game | Finished:
    timers = room.settings.timers
    match action:
        case a.SetPaused(paused):
            return replace(game, pause=Pause.HOST if paused else None)
        case a.Abandon():
            return games.finish(game, None)
        case a.GiveClue(word, number, meant):
            word = check_clue(word, games.closed_words(game))
            return games.give_clue(game, Clue(word, _checked(number), meant), timers)
        case a.SayClue(number, meant):
            return games.give_clue(game, Clue("", _checked(number), meant), timers)
        case a.Mark(card, on):
            return games.mark(game, Marker(card, player.id), on)
        case a.Open(card):
            return games.open_card(game, Guess(card, player.id), timers)
        case a.EndTurn():
            return games.end_turn(game, Ending.PASSED, timers)
        case a.Puzzled():
            game = games.note_unknown(game)
            if has_human_operative(room.players, game.turn.team):
                return game
            return games.take_back_clue(game, timers)


def _checked(number: int | None) -> int | None:
    if number is not None and not 0 <= number <= MAX_NUMBER:
        raise Refused(WordRefusal.CLUE_NUMBER)
    return number
