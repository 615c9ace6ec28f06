"""What one device keeps: one company for all its games, and an unfinished match for each way to play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from base.game import bot_number
from base.saves import Format
from engine.room import people, released
from engine.room.authority import Authority
from engine.room.room import Person, Role, Room
from engine.room.saves import SavedRoom
from engine.room.tasks import Tasks
from ui.core.screen import Context
from ui.play import catalogue
from ui.play.box import Box, Way
from ui.play.headcount import HEADCOUNT
from ui.play.tasks.saves import TASKS

_OWNER = "person-0"


@dataclass(frozen=True)
class Company:
    """The room between matches, and the way and the headcount that it was last fitted to."""

    room: Room
    route: str = ""
    headcount: int | None = None


COMPANY = Format[Company]("company", Company, journaled=True)
PARCEL = Format[str]("device-parcel", str)  # each under a key of its own, which ends in its id


def match_format(key: str, *migrations: Callable[[Any], Any]) -> Format[SavedRoom]:
    """For one way to play. A format of an earlier release ends its `migrations` with `share_the_room`."""
    return Format[SavedRoom](
        key,
        SavedRoom,
        migrations,
        check=lambda saved: Authority.load(catalogue.rules, saved),
        in_progress=lambda saved: saved.room.game if saved.match else None,
        journaled=True,
    )


def share_the_room(old: Any) -> Any:
    return released.saved_room(old["game"], old["people"], one_device=True)


def parcel_place(id: str) -> Format[str]:
    return replace(PARCEL, key=f"{PARCEL.key}:{id}")


def joined(game: str, way: Way, saved: SavedRoom | None, ctx: Context) -> SavedRoom:
    """The company with this way's match. A match brings back its own people, as it left them."""
    company, own = ctx.load(COMPANY), saved.room if saved else None
    owner = Person(_OWNER, ctx.preferences.name, _OWNER)
    shared = company.room if company else own or Room(game, people=(owner,), leader=_OWNER)
    room = replace(shared, game=game)
    if saved and own:  # a lobby is stored only by an earlier release, which kept one for each way
        room = replace(
            room, options={**own.options, **shared.options}, results={**own.results, **shared.results}
        )
        if saved.match or not any(person.name for person in shared.company[1:]):
            others = (
                replace(it, gone=not bot_number(it.id)) for it in shared.people if it.id not in own.by_id
            )
            room = replace(room, people=(*own.people, *others), leader=own.leader, number=own.number)
            room = replace(room, words=own.words, tasks=replace(own.tasks, decks=shared.tasks.decks))
    if not (saved and saved.match):
        room, headcount = replace(room, tasks=room.tasks.cleared()), ctx.load(HEADCOUNT)
        if not saved and (company is None or (company.route, company.headcount) != (way.route, headcount)):
            room = _fitted(room, way, catalogue.box(game), headcount or len(room.company))
    room = replace(room, ages={}, tasks=replace(room.tasks, own=ctx.load(TASKS) or ()))
    return replace(saved or SavedRoom(room), room=room)


def parted(saved: SavedRoom, way: Way, ctx: Context) -> tuple[Company, SavedRoom | None]:
    """The 18+ answer is stored with neither: other people may be at the screen next time."""
    room, last = replace(saved.room, ages={}), ctx.load(COMPANY)
    tasks = Tasks(decks=room.tasks.decks, used=room.tasks.used)
    shared = replace(room, tasks=tasks, number=max(room.number, last.room.number if last else 0))
    own = replace(room, score=(), options={}, results={}, tasks=replace(room.tasks, own=()))
    return Company(shared, way.route, ctx.load(HEADCOUNT)), replace(saved, room=own) if saved.match else None


def _fitted(room: Room, way: Way, box: Box, count: int) -> Room:
    """Whoever is not needed steps aside, and comes back under their name when there are more again."""
    has_larger = any(other.people.start >= way.people.stop for other in box.ways)
    count, member = max(way.people.start, min(count, way.people[-1]) if has_larger else count), room.leader
    known = sorted((each for each in room.people if each.member == member), key=lambda each: each.gone)
    resized = count != len(room.company)
    room = room.having(*(replace(person, gone=place >= count) for place, person in enumerate(known)))
    for _ in range(count - len(known)):
        room = people.add(room, member)
    if resized:
        room = replace(room, people=tuple(each for each in room.people if not bot_number(each.id)))
    if way.against_bots:
        role: Role | None = "operative" if count == 1 else None
        return room.having(*(replace(each, team=0, role=role, watching=False) for each in room.company))
    if resized or len({person.team for person in room.company}) == 1:
        return room.having(
            *(replace(person, team=None, role=None, watching=False) for person in room.company)
        )
    return room
