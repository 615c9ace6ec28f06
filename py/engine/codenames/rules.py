"""«Скрытый код» as the authority runs it. Secret: it leads to the key."""

from base.env import Env
from base.game import Members, Rules
from base.saves import Format
from engine.codenames import room as rooms
from engine.codenames.actions import Action
from engine.codenames.players import Company
from engine.codenames.settings import Settings
from engine.codenames.standing import standing
from engine.codenames.state import Room
from engine.codenames.view import View


def _gather(room: Room, members: Members, env: Env) -> Room:
    company = Company(members.ids, members.present, members.displays, members.host)
    # A room of version 1 was stored with its clock stopped.
    return rooms.gather(rooms.resume(room, env.now), company, env)


def _rebuild(view: View, env: Env) -> Room:
    return rooms.inherit(view, env) if rooms.can_inherit(view) else rooms.salvage(view)


RULES = Rules[Room, View, Action](
    name="codenames",
    state=Format[Room]("codenames", Room),
    view_type=View,
    action_type=Action,
    start=lambda: rooms.start(Settings(spoken_clues=True)),
    reset=lambda room: rooms.start(room.settings),
    gather=_gather,
    apply=rooms.apply,
    tick=rooms.tick,
    view=rooms.view,
    standing=standing,
    keeps=lambda view: "game" if rooms.can_inherit(view) else "lobby",
    rebuild=_rebuild,
)
