"""How ten players with no WebRTC, and twenty who join by six digits, fare on poor relays.

Each case runs on one relay and on as many as the site lists, with players apart and behind one address.
"""

import argparse
from itertools import product
from typing import Any

from tests.support.digits_load import join_by_digits
from tests.support.relay_load import Load, gather, measure
from tests.support.relays import Server, published

_HABITS: dict[str, dict[str, Any]] = {
    "plain": {},
    "drops silently": {"says_so": False},
    "slow": {"delay": (0.3, 1.5)},
    "freezes": {"freezes_after": 16_000},
}
_PLACES = ("published, apart", "published, one address", "one relay, apart", "one relay, one address")
_APART, _ROOM, _ALONE, _ROOM_ON_ONE = _PLACES
_GUESTS = 20


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py relays", description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="of simulated play, for each case")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rooms", type=int, default=3, help="that join by digits, each with its own seed")
    options = parser.parse_args(argv)

    print(
        f"{'':<42}{'host':>7}{'guest':>7}{'sockets':>9}{'refused':>9}{'unseated':>10}{'tap':>7}{'slowest':>9}"
    )
    loads = {case: _play(*case, options) for case in product(_PLACES, ("idle", *_HABITS))}
    print(f"\n{'by digits':<42}{'failed':>7}{'doubted':>9}{'slowest room, s':>17}")
    failed = {case: _join(*case, options) for case in product(_PLACES, _HABITS)}

    def figure(place: str, case: str, name: str) -> float | None:
        load = loads[place, case]
        return round(getattr(load, name), 4) if load else None

    fast, slow = figure(_APART, "plain", "host"), figure(_APART, "slow", "host")
    return {
        "host_idle_per_minute": figure(_APART, "idle", "host"),
        "host_in_play_per_minute": fast,
        "guest_idle_per_minute": figure(_APART, "idle", "busiest_guest"),
        "unseated_when_limited": figure(_ALONE, "plain", "unseated"),
        "unseated_when_limited_silently": figure(_ALONE, "drops silently", "unseated"),
        "host_slow_per_minute": slow,
        "slow_to_fast_ratio": slow and fast and round(slow / fast, 2),
        "host_frozen_per_minute": figure(_APART, "freezes", "host"),
        "unseated_when_frozen": figure(_APART, "freezes", "unseated"),
        "unseated_when_frozen_on_one_relay": figure(_ALONE, "freezes", "unseated"),
        "unseated_behind_one_address": figure(_ROOM, "plain", "unseated"),
        "unseated_behind_one_address_on_one_relay": figure(_ROOM_ON_ONE, "plain", "unseated"),
        "failed_by_digits": sum(failed.values()),
        "guests_by_digits": len(failed) * options.rooms * _GUESTS,
    }


def _servers(place: str, case: str) -> list[Server]:
    habits = {"per_minute": 60, "one_address": place in (_ROOM, _ROOM_ON_ONE), **_HABITS.get(case, {})}
    return published(**habits) if place in (_APART, _ROOM) else [Server(**habits)]


def _play(place: str, case: str, options: argparse.Namespace) -> Load | None:
    title = f"{place}, {case}"
    try:
        network = gather(_servers(place, case), options.seed)
    except AssertionError:
        print(f"{title:<42}not everyone was seated", flush=True)
        return None
    load: Load = measure(network, options.minutes, playing=case != "idle")
    print(
        f"{title:<42}{load.host:>7.1f}{load.busiest_guest:>7.1f}{load.connections:>9.1f}{load.refused:>9}"
        f"{load.unseated:>10.2%}{load.tap_to_every_screen:>7.2f}{load.slowest_tap:>9.2f}",
        flush=True,
    )
    return load


def _join(place: str, case: str, options: argparse.Namespace) -> int:
    seeds = range(options.seed, options.seed + options.rooms)
    rooms = [join_by_digits(_servers(place, case), _GUESTS, seed, sitting=place == _ROOM) for seed in seeds]
    failed, doubted = sum(room.failed for room in rooms), sum(room.doubted for room in rooms)
    slowest = max((room.seconds for room in rooms), default=0)
    print(f"{f'{place}, {case}':<42}{failed:>7}{doubted:>9}{slowest:>17.0f}", flush=True)
    return int(failed)
