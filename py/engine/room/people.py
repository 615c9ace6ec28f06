"""How people come into the room, choose their places and leave."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random
from typing import assert_never

from base.game import MAX_PEOPLE, Refusal, Seats, bot_id, bot_number, require
from engine.room import actions as a
from engine.room.actions import RoomRefusal
from engine.room.room import INKS, MAX_REMEMBERED, Match, Members, Person, Role, Room


def gather(room: Room, match: Match | None, members: Members) -> Room:
    """Follow arrivals, departures, absences and a change of host. Whoever comes back brings their people."""
    holders = [member for member in members.ids if member not in members.displays]
    people = {each.id: each for each in room.people}
    for who, person in people.items():
        if person.member and person.member not in holders:
            people[who] = replace(person, gone=True)
    for member in holders:
        owner = people.get(member) or Person(member, member=member, ink=_free_ink(people.values()))
        if owner.gone:
            people |= {who: replace(it, gone=False) for who, it in people.items() if it.member == member}
        people[member] = replace(owner, name=members.labels.get(member, owner.name), gone=False)
    room = replace(
        room,
        people=tuple(people.values()),
        present=members.present,
        leader=_leader(room.leader, holders, members),
        beside=members.beside,
        ages={member: adult for member, adult in room.ages.items() if member in members.ids},
    )
    return _within_limit(room, match)


def apply(
    room: Room, match: Match | None, member: str, action: a.PeopleAction, seats: Seats, rng: Random
) -> Room:
    """A member arranges their own people, and the leader anyone. Raises Refused."""
    if isinstance(action, a.AddPerson):
        require(room.at(member))
        require(len(room.company) < MAX_PEOPLE, RoomRefusal.ROOM_FULL)
        return _within_limit(add(room, member, action.name), match)
    if isinstance(action, a.AddBot | a.DrawTeams):
        require(member == room.leader, Refusal.NOT_HOST)
        require(match is None)
        if isinstance(action, a.DrawTeams):
            return _draw_teams(room, seats.teams, action.by_device, rng)
        require(seats.bots == "always")
        require(len(room.willing) + len(room.bots) < seats.most, RoomRefusal.NO_FREE_SEAT)
        bot = Person(next(who for who in map(bot_id, count(1)) if who not in room.by_id))
        return _within_limit(sit(room.having(bot), bot, action.team, action.role), match)
    person = room.by_id.get(action.who)
    require(person and not person.gone)
    assert person
    require(member in (person.member, room.leader), Refusal.NOT_HOST)
    match action:
        case a.Name(_, name):
            return room.having(replace(person, name=name))
        case a.Dismiss(who):
            require(who != person.member)
            if who in _remembered(room, match):
                return room.having(replace(person, gone=True, member=""))
            return replace(room, people=tuple(each for each in room.people if each is not person))
        case a.Watch(who):
            require(not bot_number(who))
            return room.having(replace(person, watching=True, team=None, role=None))
        case a.Sit(_, team, role):
            if role == "captain" and (rival := _captain(room, team)) and rival is not person:
                require(member == room.leader or bot_number(rival.id), RoomRefusal.CAPTAIN_TAKEN)
            return sit(room, person, team, role)
        case _:
            assert_never(action)


def add(room: Room, member: str, name: str = "") -> Room:
    free = next(who for number in count(1) if (who := f"{member}+{number}") not in room.by_id)
    return room.having(Person(free, name, member, ink=_free_ink(room.people)))


def sit(room: Room, person: Person, team: int | None, role: Role | None = None) -> Room:
    """A captain whose seat is given away stays in the team."""
    if role == "captain" and (old := _captain(room, team)):
        room = room.having(replace(old, role=None))
    joined = person.joined if team == person.team else 1 + max(each.joined for each in room.people)
    role = None if team is None else role
    return room.having(replace(person, watching=False, team=team, role=role, joined=joined))


def _free_ink(people: Iterable[Person]) -> int:
    """The least used. That of someone who has left goes last, since they may come back."""
    worn = [(each.ink, each.gone) for each in people if not bot_number(each.id)]
    return min(range(INKS), key=lambda ink: (worn.count((ink, False)), worn.count((ink, True))))


def _captain(room: Room, team: int | None) -> Person | None:
    return next((it for it in room.people if (it.team, it.role, it.gone) == (team, "captain", False)), None)


def _draw_teams(room: Room, teams: int, by_device: bool, rng: Random) -> Room:
    require(teams)
    groups: dict[str, list[Person]] = {}
    for person in (*rng.sample(room.willing, len(room.willing)), *room.bots):
        groups.setdefault((by_device and person.member) or person.id, []).append(person)
    sizes = [0] * teams
    for group in sorted(groups.values(), key=len, reverse=True):
        team = sizes.index(min(sizes))
        sizes[team] += len(group)
        for person in group:
            room = sit(room, replace(person, team=None), team)
    return room


def _leader(old: str, holders: list[str], members: Members) -> str:
    if members.host in holders:
        return members.host
    return old if old in holders else next((each for each in holders if each in members.present), "")


def _remembered(room: Room, match: Match | None) -> set[str]:
    return {*(tally.who for tally in room.score), *(match.players if match else ())}


def _within_limit(room: Room, match: Match | None) -> Room:
    """Of those who have left, the first to be forgotten are those with no score."""
    if len(room.people) <= MAX_REMEMBERED:
        return room
    remembered = _remembered(room, match)
    ranked = sorted(room.people, key=lambda each: (not each.gone, each.id in remembered, each.played))
    kept = {each.id for each in ranked[-MAX_REMEMBERED:]}
    return replace(room, people=tuple(each for each in room.people if each.id in kept))
