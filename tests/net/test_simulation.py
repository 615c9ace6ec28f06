from collections import Counter

from net.host.succession import Succession
from tests.support.simulation import simulate


def test_whole_games_on_a_hostile_network_lose_no_confirmed_move_and_leak_no_colour():
    counts = Counter()
    for seed in (*range(6), 489):  # the last has two rival lines of hosts, each three long
        counts.update(simulate(seed))
    assert (counts["lost_moves"], counts["leaks"], counts["disagreements"]) == (0, 0, 0)
    assert counts["confirmed_moves"] > 0.9 * counts["moves"]
    assert all(counts[trouble] for trouble in ("reloads", "freezes", "partitions", "takeovers", "hand_overs"))


def test_the_simulation_notices_a_host_who_confirms_without_waiting_for_the_heirs(monkeypatch):
    monkeypatch.setattr(Succession, "_confirm", lambda self: setattr(self, "confirmed", self.latest))
    assert any(simulate(seed)["lost_moves"] for seed in range(30))
