"""What each game costs by each way in, with the fewest players and the most, at first and after many matches.

It runs the whole app without a browser, and prints the worst first. Times are Python's, on the processor, so
other work on the machine hardly shows in them. `input` and `tables` add the browser's share.
"""

import argparse
import gc
import random
from collections.abc import Callable, Iterator
from itertools import cycle, product
from statistics import mean, median, quantiles
from time import thread_time
from typing import Any, NamedTuple

from benchmarks.lists import words
from engine.room.actions import ChooseGame, Sit
from engine.words.lists.reading import MAX_ENTRIES
from tests.support.games import support
from tests.support.sitting import WAYS, Phone, Sitting
from ui.core.effects import PickFile
from ui.pages import backup
from ui.play import catalogue
from ui.play.contract import Act
from ui.words.lists.saves import LISTS, WordList

_SETTLES_WITHIN = 0.5  # seconds, on the made-up network


class Row(NamedTuple):
    """A step's time on the device that the way names, and on all; what it stores there; its idle redraws."""

    p95_ms: float
    median_ms: float
    all_devices_ms: float
    characters: int
    idle_draws: int
    what: str


def measure(what: str, sitting: Any, steps: int, pick: Callable[[], tuple[Any, Act]]) -> Row:
    own, totals = [], []
    for _ in range(steps):
        device, act = pick()
        sitting.reset()
        device.send(act)
        sitting.wait(_SETTLES_WITHIN if sitting.network else 0)
        own.append(sitting.devices[-1].meter.copy())
        totals.append(sitting.total)
        sitting.wait(0 if sitting.network else _SETTLES_WITHIN)
    times = [1000 * each["seconds"] for each in own]
    return Row(
        round(quantiles(times, n=20, method="inclusive")[-1], 1),
        round(median(times), 1),
        round(1000 * median(each["seconds"] for each in totals), 1),
        round(mean(each["characters"] for each in own)),
        sum(each["idle draws"] for each in totals),
        what,
    )


def in_game(game: str, way: str, people: int, matches: int, moves: int, seed: int) -> Row:
    sitting = Sitting(game, way, people, seed)
    if matches:
        sitting.age(matches)
    return measure(f"{game}, {way}, {people} people, match {matches + 1}", sitting, moves, sitting.pick)


def around_games(steps: int, seed: int) -> Iterator[Row]:
    sitting = Sitting(catalogue.NAMES[0], "direct", 10, seed)
    host, guest, teams, games = sitting.host, sitting.devices[-1], cycle((0, 1)), cycle(catalogue.NAMES[::-1])
    yield measure("the lobby", sitting, steps, lambda: (guest, Act(Sit(guest.seat.id, next(teams)))))
    yield measure("a change of game", sitting, steps, lambda: (host, Act(ChooseGame(next(games)))))
    longest = {LISTS.key: LISTS.dump((WordList("Список", words(MAX_ENTRIES)),))}
    phone = Phone("/settings")
    phone.press("Загрузить из файла")
    asking, reply = next(each for each in phone.effects if isinstance(each[0], PickFile))
    file = asking.then(backup.FILE_NAME, backup.write(longest).encode())
    yield once("an import of the longest list", phone, lambda: (reply(file), phone.press("Загрузить")))
    assert phone.storage[LISTS.key] == longest[LISTS.key]
    yield once("the editor opening it", phone, lambda: phone.go("/lists/1"))


def once(what: str, phone: Any, work: Callable[[], object]) -> Row:
    phone.meter.clear()
    start = thread_time()
    work()
    ms = round(1000 * (thread_time() - start), 1)
    return Row(ms, ms, ms, phone.meter["characters"], phone.meter["idle draws"], what)


def growth(game: str, moves: int, seed: int) -> int:
    """How many more objects there are after so many moves. A quarter as many come first, to fill caches."""
    sitting, counts = Sitting(game, "device", support(game).PEOPLE.start, seed), []
    for stretch in (moves // 4, moves):
        for _ in range(stretch):
            sitting.move()
        sitting.host.effects.clear()
        gc.collect()
        counts.append(len(gc.get_objects()))
    return counts[1] - counts[0]


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py play", description=__doc__)
    parser.add_argument("--game", choices=catalogue.NAMES, action="append")
    parser.add_argument("--way", choices=WAYS, action="append")
    parser.add_argument("--moves", type=int, default=40, help="timed for each line")
    parser.add_argument("--matches", type=int, default=50, help="played before the later timing")
    parser.add_argument("--memory", type=int, default=2000, help="moves between two counts of objects")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args(argv)
    games = options.game or catalogue.NAMES

    rows = [
        in_game(game, way, people, matches, options.moves, options.seed)
        for game, way, matches in product(games, options.way or WAYS, {0, options.matches})
        for people in (support(game).PEOPLE[0], max(each.people[-1] for each in catalogue.box(game).ways))
    ]
    rows = sorted([*rows, *around_games(options.moves, options.seed)], reverse=True)
    for row in (Row._fields, *rows):
        print(*(f"{cell:>14}" for cell in row[:-1]), row[-1], sep="  ")
    grown = {game: growth(game, options.memory, options.seed) for game in games if options.memory}
    return {"seed": options.seed, "worst": rows[0]._asdict(), "objects_gained": grown}
