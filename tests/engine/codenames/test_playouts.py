"""Random games in which people also come, go, pause and run out of time."""

from dataclasses import replace

import pytest

from base import codec
from engine.codenames import actions as a
from engine.codenames import permits
from engine.codenames import room as rooms
from engine.codenames.game import Game, opened
from engine.codenames.players import MAX_PLAYERS, Role, members, short_team
from engine.codenames.settings import Timers
from engine.codenames.view import Over, Permit, View
from tests.support.codenames import WORDS, Table


def offered(view, rng):
    closed = [n for n, card in enumerate(getattr(view.stage, "cards", ())) if not card.opened] or [0]
    by_permit = {
        Permit.WATCH: [a.Watch()] * (rng.random() < 0.05),
        Permit.UNDECIDE: [a.Undecide()],
        Permit.SET_UP: [a.Shuffle()],
        Permit.SET_TIMERS: [a.SetTimers(Timers(rng.choice([None, 30]), rng.choice([None, 45])))],
        Permit.START: [a.Start(WORDS)],
        Permit.PAUSE: [a.SetPaused(True)] * (rng.random() < 0.1),
        Permit.RESUME: [a.SetPaused(False)] * 3,
        Permit.GIVE_CLUE: [a.GiveClue("намёк", rng.choice([None, 0, 1, 3]), tuple(rng.sample(closed, 1)))]
        * 3,
        Permit.MARK: [a.Mark(rng.choice(closed), rng.random() < 0.7)],
        Permit.OPEN: [a.Open(rng.choice(closed))] * 3,
        Permit.END_TURN: [a.EndTurn()],
    }
    return [
        *view.seats,
        *(action for permit in by_permit if permit in view.may for action in by_permit[permit]),
    ]


def playout(seed):
    table = Table(*(f"p{n}" for n in range(4 + seed % 8)), seed=seed)
    for turn in range(3000):
        yield table
        if isinstance(table.stage, Over):
            return
        active = [p.id for p in table.room.players if table.room.game and p.seated and p.team is table.team]
        who = table.rng.choice([*table.people, *active * 3, *table.people[:1] * 2])
        if actions := offered(table.view(who), table.rng):
            table.do(who, table.rng.choice(actions), seen=table.room.step)
        table.wait(table.rng.choice([0, 1, 9]))
        if turn % 40 == 39:
            table.leave(table.rng.choice(table.people[1:]))
            table.arrive(f"late{turn}", f"later{turn}") if len(table.people) < 12 else table.arrive(
                f"late{turn}"
            )
    pytest.fail("the game did not end")


@pytest.mark.parametrize("seed", range(10))
def test_a_game_ends_takes_every_offered_action_keeps_its_invariants_and_survives_the_codec(seed):
    for table in playout(seed):
        room, view = rooms.suspend(table.room, table.now), table.view(table.people[-1])
        assert codec.loads(rooms.Room, codec.dumps(rooms.Room, room)) == room
        assert codec.loads(View, codec.dumps(View, view)) == view
        assert view.may == {each for each in Permit if not permits.objection(table.room, view.you, each)}
        assert sum(player.seated for player in room.players) <= MAX_PLAYERS
        if isinstance(room.game, Game):
            side = members(room.players, room.game.turn.team)
            assert [player.role for player in side].count(Role.CAPTAIN) == bool(side)
            assert room.game.pause or not short_team(room.players)
            assert not any(p.role is Role.OPERATIVE and p.id in room.game.keyholders for p in room.players)


def with_another_secret(game, rng):
    closed = [card for card in range(25) if card not in opened(game)]
    moved = dict(zip(closed, rng.sample(closed, len(closed)), strict=True))
    key = tuple(game.deal.key[moved.get(card, card)] for card in range(25))

    def meaning_else(turn):
        return replace(turn, clue=turn.clue and replace(turn.clue, meant=(rng.randrange(25),)))

    past = tuple(map(meaning_else, game.past))
    return replace(game, deal=replace(game.deal, key=key), turn=meaning_else(game.turn), past=past)


@pytest.mark.parametrize("seed", range(3))
def test_changing_only_the_secrets_changes_no_view_but_a_captains(seed):
    for table in playout(seed):
        if isinstance(table.room.game, Game):
            other = replace(table.room, game=with_another_secret(table.room.game, table.rng))
            for player in table.room.players:
                if player.role is not Role.CAPTAIN:
                    assert rooms.view(other, player.id, table.now) == table.view(player.id)
