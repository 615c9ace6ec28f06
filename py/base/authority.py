"""The one place where moves are applied, for a table and for one device alike.

An `Authority` is a value: every change returns a new one. It keeps the secret state to itself and hands out
views. Its clock is the game's own, and moves only by `after`, so a game stands still while nobody runs it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any

from base.codec import write_json
from base.env import Env
from base.errors import Refused
from base.evening import Evening, History, Moment, Trail
from base.game import Action, AnyRules, Games, Members, Refusal, Standing


@dataclass(frozen=True)
class LastResult:
    """The save of a game's lobby with its last result, as of the moment when the game was put away.

    It is no part of the `Evening`, which goes to everyone with every move: it is large, and may be 18+.
    """

    at: Moment
    state: str


@dataclass(frozen=True)
class SavedGame:
    """`state` is a save in the game's own format. Its deadlines are on the clock of `now`."""

    evening: Evening
    state: str
    now: float = 0.0
    results: tuple[LastResult, ...] = ()


def first_saved_game(game: str, state: object) -> dict[str, Any]:
    """For migrations: the JSON data of a SavedGame, around a state stored bare in version 1 of its format."""
    return {"evening": {"game": game}, "state": write_json({"version": 1, "data": state})}


@dataclass(frozen=True, eq=False)
class Authority:
    evening: Evening
    members: Members
    now: float
    standing: Standing  # as of the last change, so its time left may be out of date
    _games: Games
    _state: object
    _results: tuple[LastResult, ...] = ()

    @classmethod
    def start(cls, games: Games, game: str) -> "Authority":
        return cls._around(games, Evening(game), games(game).start(), 0.0)

    @classmethod
    def load(cls, games: Games, saved: SavedGame) -> "Authority":
        """Raises Malformed, or Newer."""
        state = games(saved.evening.game).state.load(saved.state)
        return replace(cls._around(games, saved.evening, state, saved.now), _results=saved.results)

    @classmethod
    def rebuild(cls, games: Games, evening: Evening, view: object, age: float, rng: Random) -> "Authority":
        """Carry on from one member's view, since which the clocks have run for `age` seconds."""
        return cls._around(games, evening, games(evening.game).rebuild(view, Env(0.0, rng)), age)

    @classmethod
    def _around(cls, games: Games, evening: Evening, state: object, now: float) -> "Authority":
        rules = games(evening.game)
        return cls(evening, Members(), now, rules.standing(rules.view(state, "", now)), games, state)

    @property
    def rules(self) -> AnyRules:
        return self._games(self.evening.game)

    @property
    def moment(self) -> Moment:
        return Moment(self.evening.game, self.evening.match, self.standing.step)

    @property
    def history(self) -> History:
        return self.evening.history(self.standing)

    def view(self, who: str) -> Any:
        return self.rules.view(self._state, who, self.now)

    def bot_views(self) -> dict[str, Any]:
        return {who: self.view(who) for who in sorted(self.standing.bots)}

    def save(self) -> SavedGame:
        return SavedGame(self.evening, self.rules.state.dump(self._state), self.now, self._results)

    def same_position(self, other: "Authority") -> bool:
        """Whether the two differ in nothing but the time."""
        return (self.evening, self._state) == (other.evening, other._state)

    def gather(self, members: Members, rng: Random) -> "Authority":
        state = self.rules.gather(self._state, members, Env(self.now, rng))
        return replace(self, members=members)._with(state)

    def after(self, seconds: float, rng: Random) -> "Authority":
        later = replace(self, now=self.now + seconds)
        state = self.rules.tick(self._state, Env(later.now, rng))
        return later if state is self._state else later._with(state)

    def apply(self, who: str, action: Action, seen: Moment, rng: Random) -> "Authority":
        """Raises Refused."""
        if (seen.game, seen.match) != (self.evening.game, self.evening.match):
            raise Refused(Refusal.STALE)
        return self._with(self.rules.apply(self._state, who, action, Env(self.now, rng), seen.step))

    def reset(self, rng: Random) -> "Authority":
        """An empty lobby of the same game, whatever was going on."""
        evening = replace(self.evening, match=self.evening.match + 1)
        return self._open(evening, self.rules.reset(self._state), self._results, rng)

    def reset_keeping_result(self, rng: Random) -> "Authority":
        """As `reset`, for the same people: the last result, which may be this match's, stays in the lobby."""
        lobby, with_result = self.reset(rng), self.rules.with_result
        return replace(lobby, _state=with_result(lobby._state, self._state)) if with_result else lobby

    def choose(self, game: str, rng: Random) -> "Authority":
        """An empty lobby of `game`, with its last settings and result. Raises Refused during a match."""
        if self.standing.in_game:
            raise Refused(Refusal.NOT_NOW)
        old, new = self.rules, self._games(game)
        lobbies = {**self.evening.lobbies, old.name: old.state.dump(old.reset(self._state))}
        state = new.state.load(lobbies.pop(game)) if game in lobbies else new.start()
        left_at = {**self.evening.left_at, old.name: self.moment}
        results = {each.at: each for each in (*self._results, *_last_result(old, self._state, self.moment))}
        if (at := left_at.pop(game, None)) in results and new.with_result:
            state = new.with_result(state, new.state.load(results[at].state))
        evening = replace(
            self.evening, game=game, match=self.evening.match + 1, lobbies=lobbies, left_at=left_at
        )
        return self._open(evening, state, tuple(results[at] for at in left_at.values() if at in results), rng)

    def with_results_seen(self, views: Iterable[tuple[Moment, object]], rng: Random) -> "Authority":
        """After a takeover: get the results of the games put away from a member's last `views` of them."""
        results = list(self._results)
        for at, view in views:
            rules = self._games(at.game)
            results += _last_result(rules, rules.rebuild(view, Env(0.0, rng)), at)
        return replace(self, _results=tuple(results))

    def with_results_of(self, other: "Authority") -> "Authority":
        return replace(self, _results=other._results)

    def noting_undone(self, seen: Iterable[Trail]) -> "Authority":
        """Record those trails that were `seen` at this table, and that its history lacks."""
        lacking = filter(self.history.lacks, seen)
        return replace(self, evening=reduce(Evening.with_undone, lacking, self.evening))

    def _open(
        self, evening: Evening, lobby: object, results: tuple[LastResult, ...], rng: Random
    ) -> "Authority":
        opened = replace(self._around(self._games, evening, lobby, self.now), _results=results)
        return opened.gather(self.members, rng)

    def _with(self, state: object) -> "Authority":
        rules, evening, before = self.rules, self.evening, self.standing
        standing = rules.standing(rules.view(state, self.members.host, self.now))
        if standing.phase == "over":
            evening = evening.with_end(standing.moves)
        elif standing.phase == "lobby" and before.in_game:
            evening = evening.with_end(before.moves)
        if standing.in_game and not before.in_game and standing.step != before.step:
            evening = replace(evening, match=evening.match + 1, undone=())
        if standing.phase == "over" and evening.scored != evening.match:
            people = [who for who in self.members.ids if who in standing.seated]
            evening = evening.with_result(people, standing.winners)
        return replace(self, evening=evening, standing=standing, _state=state)


def _last_result(rules: AnyRules, state: object, at: Moment) -> list[LastResult]:
    if rules.with_result is None:
        return []
    return [LastResult(at, rules.state.dump(rules.with_result(rules.reset(state), state)))]
