"""Who plays the next match, in which team and role, and who starts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from base.game import Lineup, Seat, Seats, Source, bot_id, bot_number
from engine.room.actions import RoomRefusal
from engine.room.room import Person, Room


def players(room: Room, seats: Seats) -> list[Person]:
    """Those who have waited longest go first, and a person who comes takes a bot's place if need be."""
    chosen = sorted(room.willing, key=lambda person: person.played)[: seats.most]
    bots = room.bots if seats.bots == "always" else ()
    return [*(person for person in room.willing if person in chosen), *bots][: seats.most]


def line_up(room: Room, seats: Seats, rng: Random | None = None, last: Sequence[Seat] = ()) -> Lineup:
    """With no `rng` no lots are drawn, which is enough for a lobby. A rematch passes its `last` seats."""
    people = players(room, seats)
    spare = (Person(who) for who in map(bot_id, count(1)) if who not in {each.id for each in people})
    if seats.teams:
        lineup = [seat for team in _teams(people, seats, spare, rng) for seat in _seat(team, seats, last)]
    else:
        if seats.bots != "never" and people and len(people) < seats.least:
            people += [next(spare) for _ in range(max(seats.least, seats.filled) - len(people))]
        lineup = [Seat(person.id) for person in people]
    source = Source(room.words.packs, frozenset(room.words.levels), bool(room.words.lists))
    sharing = max(Counter(person.member for person in people if person.member).values(), default=1)
    return Lineup(tuple(lineup), _first(room, [seat.id for seat in lineup]), source, sharing)


def obstacle(lineup: Lineup, seats: Seats) -> RoomRefusal | None:
    sizes = Counter(seat.team for seat in lineup.seats)
    if len(lineup.seats) < seats.least or all(map(bot_number, lineup.ids)):
        return RoomRefusal.TOO_FEW_PLAYERS
    if any(sizes[team] < seats.team_size for team in range(seats.teams)):
        return RoomRefusal.TEAM_TOO_SMALL
    return None


def team_of(person: Person, seats: Seats) -> int | None:
    """A team that this game does not have is no choice."""
    return person.team if person.team is not None and person.team < seats.teams else None


def _teams(
    people: list[Person], seats: Seats, spare: Iterator[Person], rng: Random | None
) -> list[list[Person]]:
    """Choices stand; the undecided, shuffled, each join the smallest team; bots fill what is short."""
    by_arrival = sorted(people, key=lambda person: person.joined)
    teams = [[each for each in by_arrival if team_of(each, seats) == team] for team in range(seats.teams)]
    undecided = [replace(each, role=None) for each in people if team_of(each, seats) is None]
    if rng:
        rng.shuffle(undecided)
    for person in sorted(undecided, key=lambda each: bool(bot_number(each.id))):
        min(teams, key=len).append(person)
    filling = seats.bots != "never" and any(len(team) < seats.team_size for team in teams)
    for team in teams if filling else ():
        while sum(map(len, teams)) < seats.most and (
            len(team) < seats.team_size or (seats.captains and all(it.role == "operative" for it in team))
        ):
            team.append(next(spare))
    return [[replace(person, team=number) for person in team] for number, team in enumerate(teams)]


def _seat(team: list[Person], seats: Seats, last: Sequence[Seat]) -> list[Seat]:
    captain = _captain(team, last) if seats.captains and team else None
    return [Seat(person.id, person.team, person is captain) for person in team]


def _captain(team: list[Person], last: Sequence[Seat]) -> Person:
    """A rematch passes the seat on among a team's people, but never between a person and a bot."""
    old = next((each for each in team if Seat(each.id, each.team, captain=True) in last), None)
    if old:
        peers = [old] if bot_number(old.id) else [each for each in team if not bot_number(each.id)]
        return peers[(peers.index(old) + 1) % len(peers)]
    return min(team, key=lambda it: (it.role != "captain", it.role == "operative", bool(bot_number(it.id))))


def _first(room: Room, ids: list[str]) -> int:
    """The next person in the room after whoever started last."""
    order = [person.id for person in room.people if not bot_number(person.id)]
    after = order.index(room.starter) + 1 if room.starter in order else 0
    return next((ids.index(who) for who in (*order[after:], *order[:after]) if who in ids), 0)
