"""What ten players with no WebRTC ask of relays, and how they fare on stingy, slow and freezing ones."""

import argparse

from tests.support.relay_load import Load, gather, measure, several
from tests.support.relays import Server

_SLOW = (0.3, 1.5)
_FREEZES_AFTER = 16_000


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py relays", description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="of simulated time, for each case")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(argv)

    def run(title: str, servers: list[Server], *, playing: bool = True) -> Load:
        load: Load = measure(gather(servers, options.seed), options.minutes, playing=playing)
        print(
            f"{title:<44}{load.host:>7.1f}{load.busiest_guest:>7.1f}{load.connections:>9.1f}{load.refused:>9}"
            f"{load.unseated:>10.2%}{load.tap_to_every_screen:>7.2f}{load.slowest_tap:>9.2f}",
            flush=True,
        )
        return load

    print(f"{'a minute':>56}{'tap, s':>43}")
    print(
        f"{'':<44}{'host':>7}{'guest':>7}{'sockets':>9}{'refused':>9}{'unseated':>10}{'median':>7}{'slowest':>9}"
    )
    idle = run("8 relays, idle", several(), playing=False)
    fast = run("8 relays, a tap every 5 s", several())
    told = run("1 relay, 60 a minute, says so", [Server(per_minute=60)])
    silent = run("1 relay, 60 a minute, drops silently", [Server(per_minute=60, says_so=False)])
    slow = run("8 relays, 300-1,500 ms", several(delay=_SLOW))
    frozen = run("8 relays, sockets freeze after 16 kB", several(freezes_after=_FREEZES_AFTER))
    frozen_alone = run("1 relay, sockets freeze after 16 kB", [Server(freezes_after=_FREEZES_AFTER)])
    return {
        "host_idle_per_minute": round(idle.host, 1),
        "host_in_play_per_minute": round(fast.host, 1),
        "guest_idle_per_minute": round(idle.busiest_guest, 1),
        "unseated_when_limited": told.unseated,
        "unseated_when_limited_silently": silent.unseated,
        "host_slow_per_minute": round(slow.host, 1),
        "slow_to_fast_ratio": round(slow.host / fast.host, 2),
        "host_frozen_per_minute": round(frozen.host, 1),
        "unseated_when_frozen": round(frozen.unseated, 4),
        "unseated_when_frozen_on_one_relay": round(frozen_alone.unseated, 4),
    }
