"""«Семь-восемь-девять» as the authority runs it. Nothing is secret, so the state is everyone's view."""

from dataclasses import replace
from typing import Any

from base.env import Env
from base.game import Lineup, Refusal, Rules, Seat, Seats, Standing, require
from base.saves import Format
from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import MAX_PLAYERS, MIN_PLAYERS, Over, Roll
from engine.seven_eight_nine.table import Options, Table


def _begin(options: Options, lineup: Lineup, _words: tuple[str, ...], _env: Env) -> Table:
    return Table(lineup.ids, games.start(len(lineup.ids), options.rounds, lineup.first))


def _roll(table: Table, who: str, roll: Roll, env: Env) -> Table:
    require(who in table.ids, Refusal.NOT_YOUR_MOVE)
    return replace(table, game=games.apply(table.game, table.ids.index(who), roll, env))


def _standing(table: Table) -> Standing:
    game, phase = table.game, games.view(table.game).phase
    seats = tuple(Seat(who) for seat, who in enumerate(table.ids) if seat not in game.left)
    if isinstance(phase, Over):
        winners = frozenset(table.ids[seat] for seat in phase.winners)
        return Standing(
            seats, len(game.rolls), winners=winners, owed=dict(zip(table.ids, phase.owed, strict=True))
        )
    return Standing(seats, len(game.rolls), frozenset({table.ids[phase.turn]}))


def _out_of_its_room(old: Any) -> Any:
    """In version 1 the state was a room, and a view held one."""
    room = old.get("room", old)
    played = room if "game" in room else room["previous"]
    return {
        "ids": played.get("ids") or [seat["id"] for seat in room["seating"]["seats"]],
        "game": played["game"],
    }


_TABLE = Format[Table]("seven_eight_nine", Table, (_out_of_its_room,))

RULES = Rules[Options, Table, Table, Roll](
    name="seven_eight_nine",
    options=Format[Options]("seven_eight_nine", Options),
    state=_TABLE,
    views=_TABLE,
    actions=Roll,
    seats=lambda _options, _people: Seats(MIN_PLAYERS, MAX_PLAYERS),
    begin=_begin,
    apply=_roll,
    without=lambda table, who, env: _roll(table, who, Roll(), env),
    leave=lambda table, who, _env: replace(table, game=games.leave(table.game, table.ids.index(who))),
    view=lambda table, _who, _now: table,
    standing=_standing,
    rebuild=lambda table, _env: table,
    for_tasks=True,
)
