"""A device with a calendar, and fingers for «Загадка дня»."""

from datetime import UTC, datetime
from functools import cache

from engine.daily import puzzle
from engine.daily.record import FIRST_DAY
from tests.support.device import ROOT, Device
from ui.core.preferences import PREFERENCES, Preferences
from ui.core.site_status import SiteStatus


@cache
def lines(language="ru"):
    return (ROOT / puzzle.path(language)).read_bytes().splitlines()


class Phone(Device):
    """`when` is in UTC, and `zone` is in hours."""

    def __init__(self, when="2026-12-03 12:00", storage=None, zone=0, route="/daily", language="ru", seed=0):
        self.set_clock(when)
        storage = {} if storage is None else storage
        storage[PREFERENCES.key] = PREFERENCES.dump(Preferences(language))
        super().__init__("/", storage, seed)
        self.app.set_site(SiteStatus(utc_offset=3600 * zone))
        self.go(route)

    def set_clock(self, when):
        self.clock = datetime.fromisoformat(when).replace(tzinfo=UTC)

    def unix_time(self):
        return self.clock.timestamp()

    @property
    def words(self):
        return [node.children[-1].children[0].split(",")[0] for node in self.with_class("card")]

    @property
    def puzzle(self):
        first = f'{{"words":["{self.words[0]}","{self.words[1]}"'.encode()
        (line,) = (line for line in (*lines("ru"), *lines("en")) if line.startswith(first))
        return puzzle.read([line], 0)

    def open(self, *cards):
        for card in cards:
            self.press(self.words[card])
            self.press("Открыть" if self.can_press("Открыть") else "Open “")
        return self

    def win(self):
        return self.open(*self.puzzle.agents)

    def lose(self):
        return self.open(self.puzzle.assassin)


def board_of(day, language="ru"):
    return puzzle.read(lines(language), (datetime.fromisoformat(day).date() - FIRST_DAY).days)
