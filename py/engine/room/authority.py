"""The one place where moves are applied, for a table and for one device alike. Secret: it holds the match.

An `Authority` is a value: every change returns a new one. It hands out each member's `Sight`. Its clock is
the room's own, and moves only by `after`, so a match stands still while nobody runs it.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any

from base import codec
from base.env import Env
from base.errors import Malformed, Refused
from base.game import HOST, PUBLIC, Action, AnyRules, Games, Refusal, Seat, Standing, bot_number, require
from engine.room import actions as a
from engine.room import lineup as lineups
from engine.room import people, settings, tasks
from engine.room.actions import RoomRefusal
from engine.room.parcels import MAX_PARCELS, Parcels, parcel_id
from engine.room.room import LastResult, Match, Members, Moment, Room
from engine.room.saves import SavedRoom
from engine.room.sight import Result, Sight

PATIENCE = 45.0  # seconds, before the host may go on without someone who is there
LONG_PATIENCE = 180.0
_PAUSE_BEFORE_SKIPPING = 1.5  # so that the others can follow what happens


@dataclass(frozen=True, eq=False)
class Authority:
    """`public` is what a stranger of any age would see, as of the last change."""

    public: Sight
    now: float
    parcels: Parcels
    _games: Games
    _state: object = None
    _awaited_since: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def start(cls, games: Games, game: str) -> "Authority":
        return cls.load(games, SavedRoom(Room(game)))

    @classmethod
    def load(cls, games: Games, saved: SavedRoom, parcels: Parcels | None = None) -> "Authority":
        """Raises Malformed, or Newer."""
        state = games(saved.room.game).state.decode(saved.state) if saved.match else None
        return cls._around(
            games, saved.room, saved.match, state, saved.now, {**saved.parcels, **(parcels or {})}
        )

    @classmethod
    def rebuild(cls, games: Games, sight: Sight, parcels: Parcels, age: float, rng: Random) -> "Authority":
        """Carry on from what one member saw, since when the clocks have run for `age` seconds."""
        rules, match = sight.rules, sight.match
        if match is None or sight.keeps == "lobby":
            room = replace(sight.room, tasks=sight.room.tasks.cleared()) if match else sight.room
            return cls._around(
                games, replace(room, number=room.number + bool(match)), None, None, age, parcels
            )
        if sight.keeps == "round":
            match = replace(match, step=match.step + 1, redone=match.redone + 1)
        view = next(view for view in sight.views.values() if rules.keeps(view) == sight.keeps)
        return cls._around(games, sight.room, match, rules.rebuild(view, Env(0.0, rng)), age, parcels)

    @classmethod
    def _around(
        cls, games: Games, room: Room, match: Match | None, state: object, now: float, parcels: Parcels
    ) -> "Authority":
        rules = games(room.game)
        views = {PUBLIC: rules.view(state, PUBLIC, now)} if match else {}
        return cls(Sight(rules, "", room, match, views), now, parcels, games, state)

    @property
    def rules(self) -> AnyRules:
        return self.public.rules

    @property
    def room(self) -> Room:
        return self.public.room

    @property
    def match(self) -> Match | None:
        return self.public.match

    @property
    def standing(self) -> Standing:
        return self.public.standing

    @property
    def moment(self) -> Moment:
        return self.public.moment

    @cached_property
    def _views(self) -> dict[str, Any]:
        return {}

    def view(self, who: str) -> Any:
        """Everyone who knows no secret is given the very same one, which is then written out once."""
        who = who if who in self.standing.secrets else PUBLIC
        if who not in self._views:
            self._views[who] = self.rules.view(self._state, who, self.now)
        return self._views[who]

    def sight(self, member: str) -> Sight:
        room, match, here = self.room, self.match, self.room.at(member)
        shown = match and (room.ages.get(member) or not match.adult)
        knowers = [who for who in here if who in self.standing.secrets]
        viewers = [] if not shown else knowers if len(knowers) == len(here) == 1 else [*knowers, PUBLIC]
        return Sight(self.rules, member, room, match, {who: self.view(who) for who in viewers})

    def bot_views(self) -> dict[str, Any]:
        return {who: self.view(who) for who in sorted(self.standing.bots)} if self.public.in_game else {}

    def save(self) -> SavedRoom:
        """Without its parcels, which are stored apart."""
        state = self.rules.state.encode(self._state) if self.match else None
        return SavedRoom(self.room, self.match, state, self.now)

    def same_position(self, other: "Authority") -> bool:
        """Whether the two differ in nothing but the time."""
        return self.public is other.public or (
            (self.room, self.match, self._state) == (other.room, other.match, other._state)
        )

    def same_match(self, other: "Authority") -> bool:
        ours, theirs = ((each.room.number, each._state, each.room.tasks.dealt) for each in (self, other))
        return ours == theirs

    @property
    def time_left(self) -> float | None:
        """On the match's clock, just now."""
        return self.standing.time_left and self.rules.standing(self.view(PUBLIC)).time_left

    @property
    def due_in(self) -> float | None:
        """The seconds until the clock next changes anything."""
        left = self.time_left
        waits = [deadline - self.now for deadline in self._deadlines().values()]
        return min([*waits, *([] if left is None else [left])], default=None)

    def gather(self, members: Members, rng: Random) -> "Authority":
        room, match = people.gather(self.room, self.match, members), self.match
        if self.public.in_game and self.rules.join and not self.public.seats.teams:
            # Dealt in unasked, they could no longer be given the seat that they have come for.
            asking = members.returning - self.room.by_id.keys()
            room = room.having(*(replace(it, watching=True) for it in room.people if it.id in asking))
        if match:
            back = members.present - self.room.present
            match = replace(match, excused=match.excused - {who for each in back for who in room.at(each)})
        return self._with(room, match, self._state, rng)

    def with_room(self, room: Room, rng: Random) -> "Authority":
        return self._with(room, self.match, self._state, rng)

    def with_parcels(self, parcels: Parcels) -> "Authority":
        return replace(self, parcels={**self.parcels, **parcels})

    def after(self, seconds: float, rng: Random) -> "Authority":
        later = replace(self, now=self.now + seconds)
        if not self.public.in_game:
            return later
        state = self.rules.tick(self._state, Env(later.now, rng))
        if state is not self._state:
            later = later._with(later.room, later.match, state, rng)
        due = frozenset(who for who, deadline in later._deadlines().items() if deadline <= later.now)
        if not due or later.match is None:
            return later
        match = replace(later.match, late=later.match.late | (due - later.match.excused))
        return later._with(later.room, match, later._state, rng)._without(due & match.excused, rng)

    def apply(
        self, member: str, who: str, action: Action, seen: Moment, rng: Random, parcel: str | None = None
    ) -> "Authority":
        """What `member` asks for. A move in the match is made as `who`. Raises Refused."""
        room, match, state = self.room, self.match, self._state
        require(room.at(member) or (isinstance(action, a.ConfirmAge) and member in room.present))
        if isinstance(action, a.PeopleAction):
            if isinstance(action, a.Sit) and self.public.in_game and action.team is not None:
                return self._sit_down(member, action, rng)
            return self.with_room(people.apply(room, match, member, action, self.public.seats, rng), rng)
        if isinstance(action, a.Setting | a.ConfirmAge):
            return self.with_room(settings.apply(room, match, member, action), rng)
        if isinstance(action, tasks.ListAction):
            return self.with_room(
                replace(room, tasks=tasks.edit(room.tasks, action, member == room.leader)), rng
            )
        require(seen.is_in_match_of(self.moment), Refusal.STALE)
        if isinstance(action, tasks.DealAction):
            own = None if member == room.leader else room.at(member)
            dealt = tasks.deal(room.tasks, action, self.public.owed, own, rng)
            return self.with_room(replace(room, tasks=dealt), rng)
        if isinstance(action, a.Back):
            require(match and action.who in room.at(member))
            return self._attentive(action.who)._resettled(state, rng)
        if isinstance(action, a.Lead) or type(action) is self._options:
            require(member == room.leader, Refusal.NOT_HOST)
            return self._lead(action, seen, rng)
        require(match)
        require(self.sight(member).views, RoomRefusal.AGE_UNCONFIRMED)
        if who == HOST:
            require(member == room.leader, Refusal.NOT_HOST)
        else:
            may_move = who in self.standing.seated or isinstance(action, self.rules.open_to_watchers)
            require(who in room.at(member) and may_move, Refusal.NOT_YOUR_MOVE)
        return self._attentive(who)._take(parcel)._move(who, action, seen, rng)

    def apply_bot(self, who: str, action: Action, seen: Moment, rng: Random) -> "Authority":
        """Raises Refused."""
        require(who in self.standing.bots, Refusal.NOT_YOUR_MOVE)
        return self._move(who, action, seen, rng)

    @property
    def _options(self) -> object:
        return self.rules.options.hint

    def _move(self, who: str, action: Action, seen: Moment, rng: Random) -> "Authority":
        require(seen == self.moment, Refusal.STALE)
        return self._resettled(self.rules.apply(self._state, who, action, Env(self.now, rng)), rng)

    def _take(self, parcel: str | None) -> "Authority":
        if parcel is None or self.match is None:
            return self
        try:
            require(self.rules.check_parcel and len(self.match.parcels) < MAX_PARCELS)
            assert self.rules.check_parcel
            self.rules.check_parcel(parcel)
        except Malformed as error:
            raise Refused(Refusal.NOT_NOW) from error
        id = parcel_id(parcel)
        match = replace(self.match, parcels=tuple(dict.fromkeys((*self.match.parcels, id))))
        return replace(self.with_parcels({id: parcel}), public=replace(self.public, match=match))

    # From lobby to lobby.

    def _lead(self, action: Any, seen: Moment, rng: Random) -> "Authority":
        match action:
            case a.ChooseGame(game):
                require(not self.public.in_game)
                with suppress(Malformed):
                    return self._closed(self._games(game).name)
                raise Refused(Refusal.NOT_NOW)
            case a.End():
                require(self.match)
                return self._closed(self.room.game)
            case a.EndEvening():
                require(self.room.score and not self.public.in_game)
                return self._closed(self.room.game, podium=True)
            case a.Start(words, again):
                require(again == bool(self.match), Refusal.STALE)
                last = self.standing.seats if self.public.phase == "over" else ()
                return (self._closed(self.room.game) if again else self)._begin(words, last, rng)
            case a.Deal(words):
                require(self.standing.wants_words, Refusal.STALE)
                return self._resettled(self.rules.deal(self._state, words, Env(self.now, rng)), rng)
            case a.GoOn():
                require(seen == self.moment, Refusal.STALE)
                require(slow := self.public.holding_up)
                assert self.match
                away = filter(self.room.is_away, self.standing.seated)
                excused = replace(self.match, excused=self.match.excused | slow | set(away))
                skipped = excused.excused & self.standing.awaited
                return self._with(self.room, excused, self._state, rng)._without(skipped, rng)
        options = {**self.room.options, self.room.game: self.rules.options.encode(action)}
        return self.with_room(replace(self.room, options=options), rng)

    def _begin(self, words: tuple[str, ...], last: tuple[Seat, ...], rng: Random) -> "Authority":
        room, rules, seats, options = self.room, self.rules, self.public.seats, self.public.options
        lineup, adult = lineups.line_up(room, seats, rng, last), room.is_for_adults(rules)
        if reason := lineups.obstacle(lineup, seats):
            raise Refused(reason)
        require(not adult or all(map(room.ages.get, room.present)), RoomRefusal.AGE_UNCONFIRMED)
        deck = rules.deck(options, len(room.willing))
        require(len(words) >= (deck.least if deck else 0), RoomRefusal.TOO_FEW_WORDS)
        state = rules.begin(options, lineup, words, Env(self.now, rng))
        match = Match(adult=adult, for_tasks=room.is_for_tasks(rules), starter=lineup.ids[lineup.first])
        return self._with(replace(room, number=room.number + 1, podium=False), match, state, rng)

    def _closed(self, game: str, podium: bool = False) -> "Authority":
        """In the lobby of `game`. A match that is over becomes its game's last result."""
        room, match, parcels = self.room, self.match, self.parcels
        if match and match.winners is not None:
            view, names = (
                self.view(PUBLIC),
                {who: room.by_id[who].name for who in match.players if who in room.by_id},
            )
            text = codec.dumps(Result, Result(self.rules.views.encode(view), names, room.tasks.dealt))
            result = LastResult((parcel_id(text), *self.rules.parcels(view)), match.adult)
            room = replace(room, starter=match.starter, results={**room.results, room.game: result})
            parcels = {**parcels, result.parcels[0]: text}
        room = replace(room, game=game, number=room.number + 1, tasks=room.tasks.cleared(), podium=podium)
        closed = self._around(self._games, room, None, None, self.now, parcels)
        live = closed.public.live_parcels
        return replace(closed, parcels={id: text for id, text in parcels.items() if id in live})

    # People who come and go.

    def _sit_down(self, member: str, action: a.Sit, rng: Random) -> "Authority":
        who, join = action.who, self.rules.join
        require(who in self.room.at(member) and who not in self.standing.seated)
        if (reason := self.public.bar_to(who)) or join is None:
            raise Refused(reason or RoomRefusal.NEXT_MATCH)
        require(action.team in range(self.public.seats.teams))
        return self._resettled(
            join(self._state, Seat(who, action.team, action.role == "captain"), Env(self.now, rng)), rng
        )

    def _attentive(self, who: str) -> "Authority":
        match, since = self.match, {each: at for each, at in self._awaited_since.items() if each != who}
        if match is None or who not in match.late | match.excused:
            return replace(self, _awaited_since=since)
        match = replace(match, late=match.late - {who}, excused=match.excused - {who})
        return replace(self, public=replace(self.public, match=match), _awaited_since=since)

    def _without(self, skipped: Collection[str], rng: Random) -> "Authority":
        authority, step = self, self.moment
        for who in sorted(skipped):
            standing = authority.standing
            if authority.moment == step and who in standing.awaited - standing.bots:
                since = {**authority._awaited_since, who: self.now}
                state = self.rules.without(authority._state, who, Env(self.now, rng))
                authority = replace(authority, _awaited_since=since)._resettled(state, rng)
                if standing.anyone:
                    break
        return authority

    def _deadlines(self) -> dict[str, float]:
        """When each awaited person will be late, or will be skipped."""
        match, since = self.match, self._awaited_since
        if match is None or not since:
            return {}
        skipping = self.public.is_attended and not (self.standing.anyone and since.keys() - match.excused)
        patience = LONG_PATIENCE if self.standing.laborious else PATIENCE
        return {
            who: at + (_PAUSE_BEFORE_SKIPPING if who in match.excused else patience)
            for who, at in since.items()
            if (skipping if who in match.excused else who not in match.late)
        }

    def _resettled(self, state: object, rng: Random) -> "Authority":
        return self._with(self.room, self.match, state, rng)

    def _with(self, room: Room, match: Match | None, state: object, rng: Random) -> "Authority":
        """Take the change in; then unseat those who have gone, or seat one who has come, and take that in."""
        changed, env = self._noted(room, match, state), Env(self.now, rng)
        room, match, sight, rules = changed.room, changed.match, changed.public, changed.rules
        if match is None or not sight.in_game:
            return changed
        staying = {person.id for person in room.company if not person.watching}
        if gone := [it.id for it in sight.standing.seats if not bot_number(it.id) and it.id not in staying]:
            for who in gone:  # all of them, even if the first one's leaving ends the match
                state = rules.leave(state, who, env)
            return changed._resettled(state, rng)
        for person in room.willing:
            if person.id not in match.players and not sight.bar_to(person.id) and not sight.seats.teams:
                with suppress(Refused):
                    assert rules.join
                    return changed._resettled(rules.join(state, Seat(person.id), env), rng)
        return changed

    def _noted(self, room: Room, match: Match | None, state: object) -> "Authority":
        """With the room's notes on the match brought up to date."""
        new = self._around(self._games, room, match, state, self.now, self.parcels)
        if match is None:
            return new
        before, standing = self.standing, new.standing
        for seat in standing.seats:
            if seat.id not in before.seated and (person := room.by_id.get(seat.id)):
                person = replace(person, watching=False, played=room.number)
                is_placed = seat.team in (None, person.team)
                room = room.having(person) if is_placed else people.sit(room, person, seat.team)
        moved_on = self.match is not None and standing.position != before.position
        waits = {} if moved_on else self._awaited_since
        since = {who: waits.get(who, self.now) for who in standing.awaited - standing.bots}
        seated = (seat.id for seat in standing.seats if not bot_number(seat.id))
        noted = replace(
            match,
            step=match.step + moved_on,
            players=tuple(dict.fromkeys((*match.players, *seated))),
            shown=match.shown | room.members_of(standing.secrets),
            late=frozenset() if moved_on else match.late.intersection(since),
            excused=match.excused & standing.seated,
            winners=None if standing.winners is None else standing.winners & standing.seated,
        )
        if noted.winners != match.winners and not match.scored:  # a verdict may yet be overturned
            for each, times in ((match, -1), (noted, 1)):
                room = room if each.winners is None else room.scored(each.players, each.winners, times)
            room = replace(room, tasks=room.tasks.cleared())
        room = self.room if room == self.room else room
        return replace(new, public=replace(new.public, room=room, match=noted), _awaited_since=since)
