"""When two members cannot connect, a third who reaches both carries their voices.

A member who fails to reach someone tries everyone, and tells the host the outcome. The host names the
carriers, and sends every member the list.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

from base.codec import Length
from net.table.roster import MemberId
from ui.table.shared.info import Channel, TableInfo
from ui.table.voice.budget import most_carried
from ui.table.voice.floor import Members

MAX_BRIDGES = 40  # what fits in one side message

Bridge = tuple[MemberId, MemberId, MemberId]  # two ends, and their carrier
Bridges = Annotated[tuple[Bridge, ...], Length(0, MAX_BRIDGES)]


@dataclass(frozen=True)
class Reach:
    """Empty for a member who has no trouble."""

    reached: Members = frozenset()
    unreached: Members = frozenset()


REACH = Channel[Reach]("reach", Reach)
BRIDGES = Channel[Bridges]("bridges", Bridges)


def assign(old: Bridges, reaches: Mapping[str, Reach], info: TableInfo) -> Bridges:
    """A carrier who can go on does, since a change cuts a word. A new pair gets the least busy one."""
    present = {info.me, *(member.id for member in info.others)}
    able = {who for who in present if not info.is_display(who)}
    carriers = {
        (one, other): reaches[one].reached & reaches[other].reached & able
        for one, other in combinations(sorted(reaches.keys() & present), 2)
        if other in reaches[one].unreached and one in reaches[other].unreached
    }
    kept = {(one, other): via for one, other, via in old if via in carriers.get((one, other), ())}
    most, load, bridges = most_carried(len(present) - 1) // 2, Counter[str](), []
    for pair in sorted(carriers, key=lambda pair: pair not in kept):
        if free := [who for who in carriers[pair] if load[who] < most]:
            via = min(free, key=lambda who: (who != kept.get(pair), load[who], who))
            load[via] += 1
            bridges.append((*pair, via))
    return tuple(sorted(bridges[:MAX_BRIDGES]))


def to_carry(bridges: Bridges, me: str) -> dict[str, tuple[str, ...]]:
    """From each listener to the speakers whom this member carries to them."""
    return _grouped([(listener, speaker) for speaker, listener, via in _routes(bridges) if via == me])


def carried_by(bridges: Bridges, me: str) -> dict[str, tuple[str, ...]]:
    """From each carrier to the speakers whom they bring to this member, in the carrier's own order."""
    return _grouped([(via, speaker) for speaker, listener, via in _routes(bridges) if listener == me])


def _routes(bridges: Bridges) -> list[Bridge]:
    return [route for one, other, via in bridges for route in ((one, other, via), (other, one, via))]


def _grouped(pairs: list[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    return {key: tuple(sorted(value for each, value in pairs if each == key)) for key, _ in pairs}
