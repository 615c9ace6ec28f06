"""What the host sets for the whole room, and each device's answer to the 18+ question."""

from dataclasses import replace
from typing import assert_never

from base.game import Refusal, require
from engine.room import actions as a
from engine.room.room import Match, Room


def apply(room: Room, match: Match | None, member: str, action: a.Setting | a.ConfirmAge) -> Room:
    """Raises Refused."""
    if isinstance(action, a.ConfirmAge):
        others = {each: adult for each, adult in room.ages.items() if each != member}
        return replace(room, ages=others if action.adult is None else {**others, member: action.adult})
    takes_up = action == a.PassControls(member) and room.leader not in room.present
    require(member == room.leader or takes_up, Refusal.NOT_HOST)
    match action:
        case a.ChooseWords(words):
            require(match is None or match.adult or not words.adult)  # nobody has been asked
            return replace(room, words=words)
        case a.PlayForTasks(on):
            return replace(room, for_tasks={**room.for_tasks, room.game: on})
        case a.SetTogether(on):
            return replace(room, together=on)
        case a.PassControls(heir):
            require(heir in room.present and room.at(heir))
            return replace(room, leader=heir)
        case a.PlayOn():
            return replace(room, podium=False)
        case a.NewEvening():
            require(room.podium, Refusal.STALE)
            return replace(room, score=(), podium=False)
        case _:
            assert_never(action)
