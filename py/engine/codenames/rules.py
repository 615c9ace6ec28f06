"""«Скрытый код» as the authority runs it. Secret: it leads to the key."""

from dataclasses import dataclass, replace
from typing import assert_never

from base.env import Env
from base.game import HOST, Deck, Lineup, Refusal, Rules, Seats, require
from base.saves import Format
from engine.codenames import actions as a
from engine.codenames import game as games
from engine.codenames import released, seating
from engine.codenames.options import Options
from engine.codenames.players import MAX_PLAYERS, MIN_TEAM
from engine.codenames.standing import standing
from engine.codenames.turns import Ending, Pause
from engine.codenames.view import View
from engine.words.cards import BOARD_SIZE


@dataclass(frozen=True)
class State:
    """The game in full. While its clock runs, the `deadline` stands for its time left."""

    game: View
    deadline: float | None = None

    def __post_init__(self) -> None:
        if not self.game.has_key:
            raise ValueError("not a key")

    @classmethod
    def of(cls, game: View, env: Env) -> "State":
        return cls(game, None if game.pause or game.time_left is None else env.now + game.time_left)

    def as_of(self, now: float) -> View:
        return (
            self.game
            if self.deadline is None
            else replace(self.game, time_left=max(0.0, self.deadline - now))
        )


def _begin(options: Options, lineup: Lineup, words: tuple[str, ...], env: Env) -> State:
    players = tuple(seating.player(seat, options) for seat in lineup.seats)
    return State.of(games.begin(options, players, words, env.rng), env)


def _apply(state: State, who: str, action: a.Action, env: Env) -> State:
    game = state.as_of(env.now)
    require(not game.is_over)
    if isinstance(action, a.Power):
        require(who == HOST, Refusal.NOT_HOST)
        return State.of(_use(game, action), env)
    player = game.player(who)
    require(player, Refusal.NOT_YOUR_MOVE)
    assert player
    return State.of(games.play(game, player, action), env)


def _use(game: View, power: a.Power) -> View:
    match power:
        case a.SetTimers(timers):
            return games.retime(game, timers)
        case a.SetPaused(paused):
            require(paused != bool(game.pause) and not game.short_teams)
            return replace(game, pause=Pause.HOST if paused else None, stand_in=None)
        case a.SwapWord(card):
            require(game.is_unplayed)
            return replace(game, swapping=card)
        case a.Appoint(team, who):
            return seating.appoint(game, team, who)
        case a.CallBot(team, captain):
            return seating.call_bot(game, team, captain)
        case a.DropBot(who):
            return seating.drop_bot(game, who)
        case a.Forfeit():
            require(short := game.short_teams)
            return games.finish(game, None if short[1:] else short[0].other)
        case _:
            assert_never(power)


def _without(game: View, who: str) -> View:
    """Where a bot could not read the board or hear the clue, the turn passes."""
    unheard = game.turn.clue and not game.turn.clue.word
    return (
        games.end_turn(game, Ending.PASSED) if unheard or not game.suits_bots else replace(game, stand_in=who)
    )


def _tick(state: State, env: Env) -> State:
    if state.deadline is None:  # the first release stored a game with its clock stopped
        return State.of(state.game, env) if state.game.time_left and not state.game.pause else state
    return state if env.now < state.deadline else State.of(games.end_turn(state.game, Ending.EXPIRED), env)


def _view(state: State, who: str, now: float) -> View:
    game = state.as_of(now)
    player = game.player(who)
    return game if game.is_over or (player and player.captain) else games.without_key(game)


RULES = Rules[Options, State, View, a.Action](
    name="codenames",
    options=Format[Options]("codenames", Options),
    state=Format[State]("codenames", State, (released.state,)),
    views=Format[View]("codenames", View, (released.view,)),
    actions=a.Action,
    seats=lambda *_: Seats(2 * MIN_TEAM, MAX_PLAYERS, "always", teams=2, team_size=MIN_TEAM, captains=True),
    deck=lambda *_: Deck(BOARD_SIZE, BOARD_SIZE),
    begin=_begin,
    apply=_apply,
    tick=_tick,
    deal=lambda state, words, env: State.of(games.swap(state.as_of(env.now), words, env.rng), env),
    without=lambda state, who, env: State.of(_without(state.as_of(env.now), who), env),
    leave=lambda state, who, env: State.of(seating.leave(state.as_of(env.now), who), env),
    join=lambda state, seat, env: State.of(seating.join(state.as_of(env.now), seat), env),
    view=_view,
    standing=standing,
    keeps=lambda view: "game" if view.has_key else "lobby",
    rebuild=lambda view, env: State.of(view, env),
)
