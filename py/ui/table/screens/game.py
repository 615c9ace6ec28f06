"""«Скрытый код» as a table sees it. This is the screen's only way to the secret state."""

from base.env import Env
from engine.codenames import room
from engine.codenames.actions import Action
from engine.codenames.view import View
from net.game import Game
from net.roster import Roster


def _gather(old: room.Room, roster: Roster, env: Env) -> room.Room:
    company = room.Company(
        members=tuple(member.id for member in roster.members),
        present=frozenset(member.id for member in roster.members if member.present),
        displays=frozenset(member.id for member in roster.members if member.display),
        host=roster.host,
    )
    return room.gather(old, company, env)


CODENAMES = Game[room.Room, View](
    room_hint=room.Room,
    view_hint=View,
    action_hint=Action,
    start=room.start,
    gather=_gather,
    apply=room.apply,
    tick=room.tick,
    view=room.view,
    step=lambda view: view.step,
    suspend=room.suspend,
    resume=room.resume,
    can_inherit=room.can_inherit,
    inherit=room.inherit,
    salvage=room.salvage,
)
