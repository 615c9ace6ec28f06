"""Random matches in which seats keep changing hands."""

from contextlib import suppress

import pytest

from base.errors import Refused
from base.game import HOST
from engine.codenames.actions import Appoint, CallBot, DropBot
from engine.codenames.cards import Team
from engine.codenames.options import Timers
from engine.codenames.rules import RULES
from engine.room.actions import Sit, Watch
from tests.support.codenames import GREEK, WORDS, Table


def reseat(table):
    rng = table.rng
    who, team, anyone = rng.choice(table.members), rng.choice(list(Team)), rng.choice(table.standing.seats).id
    own = [Watch(who), Sit(who, team.number), Sit(who, team.number, "captain")]
    powers = [Appoint(team, who), Appoint(team, anyone), CallBot(team, rng.random() < 0.5), DropBot(anyone)]
    with suppress(Refused):
        table.do(*rng.choice([*((who, each) for each in own), *((HOST, each) for each in powers)]))


@pytest.mark.parametrize("seed", range(12))
def test_a_match_ends_and_whoever_has_held_the_key_never_guesses(seed):
    table = Table.playing("ro2", timers=Timers(90, 90), words=(WORDS, GREEK)[seed % 2], seed=seed)
    table.arrive("late")
    keyholders, teams = set(), {}
    for _ in range(2000):
        game = table.game
        if game.is_over:
            break
        keyholders |= table.standing.secrets.keys()
        assert all(each.captain == (each.id in keyholders) for each in game.players)
        assert all(teams.setdefault(each.id, each.team) is each.team for each in game.players)
        assert game.pause or all(game.captain(team) and game.operatives(team) for team in Team)
        assert RULES.views.load(RULES.views.dump(game)) == game
        if game.players and table.rng.random() < 0.3:
            reseat(table)
        else:
            table.step()
    assert table.phase == "over"
