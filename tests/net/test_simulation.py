from collections import Counter

import pytest

from net.host.recovery import Recovery
from tests.support.simulation import faults, simulate
from ui.play import catalogue
from ui.table.screens import rollback

QUICK = ("seven_eight_nine",)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_game_survives_a_hostile_network(name):
    counts = simulate(1, games=2, names=(name,))
    assert counts[name] == 2
    assert faults(counts) == {}


def test_a_late_copy_from_another_branch_does_not_undo_confirmed_moves():
    assert faults(simulate(231, games=1)) == {}


def test_evenings_of_several_games_lose_nothing_and_leak_nothing():
    counts = Counter()
    troubles = ("stale_saves", "failed_saves", "partitions", "takeovers")
    for seed in range(12):
        if seed < 4 or not all(map(counts.get, troubles)):
            counts.update(simulate(seed, games=3))
    assert faults(counts) == {}
    assert counts["confirmed_moves"] > 0.7 * counts["moves"]
    assert all(counts[each] for each in troubles)


def test_the_simulation_notices_a_host_who_never_catches_up(monkeypatch):
    monkeypatch.setattr(Recovery, "is_behind", lambda self, theirs: False)
    assert any(simulate(seed, names=QUICK)["lost_moves"] for seed in range(20))


def test_the_simulation_notices_a_screen_that_hides_undone_moves(monkeypatch):
    monkeypatch.setattr(rollback, "abandoned", lambda *_: ())
    assert any(simulate(seed, names=QUICK)["untold_moves"] for seed in range(20))
