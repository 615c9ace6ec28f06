"""Evenings at a table on a network that does its worst. One seed is one table, and several games at it."""

from collections import Counter, deque
from unittest.mock import patch

from engine.room.actions import AddPerson, ChooseGame, PassControls, Start
from net.guest.guest import Guest
from net.table.commands import HandOver, Leave, PlayAs, TakeOver
from tests.support.chatter import Chatter
from tests.support.games import support
from tests.support.network import Network, Weather
from tests.support.referee import Referee
from tests.support.room import offered, plays, words
from ui.play import catalogue

GAMES_AT_A_TABLE = 4
NEVER = ("lost_moves", "untold_moves", "lost_lines", "leaks", "disagreements")

_TICK = 1.0
_STORM_LASTS = 45  # in each game
_GAME_LASTS_AT_MOST = 2000
_LINES_ARRIVE_WITHIN = 60
_WRITTEN_LATE_BY = 10  # seconds: how much of its storage a killed browser may lose
_TROUBLES = (
    *("reloads", "freezes", "closed_tabs", "partitions", "hand_overs"),
    *("stale_saves", "failed_saves", "departures", "idlers"),
)


def simulate(seed, games=GAMES_AT_A_TABLE, names=catalogue.NAMES):
    """Counts of what happened at one table. It fails outright if a game cannot be finished."""
    return _Simulation(seed, names).run(games)


def faults(counts):
    return {never: counts[never] for never in NEVER if counts[never]}


class _Simulation:
    def __init__(self, seed, names):
        self.seed = seed
        self.network = network = Network(seed, _TICK, grain=_TICK / 2)
        self.rng = rng = network.rng
        self.counts, self.referee = Counter(tables=1), Referee()
        network.weather = Weather(rng.uniform(0, 0.25), rng.uniform(0, 0.2), rng.uniform(0.02, 0.8))
        people = rng.choice(support(rng.choice(names)).PEOPLE)
        self.names = [name for name in names if people in support(name).PEOPLE]
        phoneless = rng.randint(0, people - 2) if rng.random() < 0.5 else 0
        self.people, people = people, people - phoneless
        displays = (
            rng.randint(max(10, people), 30) - people if rng.random() < 0.025 else rng.choice([0, 0, 0, 1])
        )
        on_screen = rng.random() < 0.3
        self.counts["big_screens"] += on_screen
        kinds = [False] * people + [True] * max(displays, on_screen)
        first, *others = reversed(kinds) if on_screen else kinds
        network.found("p0", game=rng.choice(self.names), webrtc=rng.random() < 0.8, display=first)
        for number, display in enumerate(others, 1):
            network.arrive(f"p{number}", webrtc=rng.random() < 0.7, display=display)
        self.pages = network.pages
        self.saves = {page: deque(maxlen=_WRITTEN_LATE_BY) for page in self.pages}
        self.repairs = []  # (when, how)
        self.troubled = set()
        self.storage_is_sound = True
        self.began_at = 0.0
        self.chatters, self.said = {page: Chatter(page) for page in self.pages}, set()
        for page in self.pages:
            page.on_output, page.is_idle = self._watch, False

    def run(self, games):
        with patch.object(Guest, "receive", self._inspecting(Guest.receive)):
            for _ in range(games):
                self.began_at = self.network.now
                while not self._is_over():
                    assert self._elapsed < _GAME_LASTS_AT_MOST, f"table {self.seed} is stuck: {self.pages}"
                    self._second()
                self.counts[self.network.host.moment.game] += 1
                self.referee.judge(self.pages)
        self._count_lost_lines()
        self.counts.update(self.referee.counts)
        return self.counts

    @property
    def _elapsed(self):
        return self.network.now - self.began_at

    def _open_pages(self):
        return [page for page in self.pages if page.peer and not page.frozen]

    def _is_calm(self):
        """One table, with everyone at it."""
        if self.repairs or not all(page.status == "seated" for page in self.pages):
            return False
        hosts = [page for page in self.pages if page.is_host]
        if len(hosts) != 1 or len(hosts[0].roster.present) < len(self.pages):
            return False
        return all(page.roster.host == hosts[0].id for page in self.pages)

    def _is_over(self):
        if not self._is_calm() or len({page.peer._guest.seat.update.serial for page in self.pages}) > 1:
            return False
        return self.network.host.peer._host.recovery.has_majority and all(
            page.standing.phase == "over" and page.moment.match > self.referee.last_match
            for page in self.pages
        )

    def _second(self):
        now, rng = self.network.now, self.rng
        # Before the repairs: a page that has only just been reloaded still has its old snapshot.
        self.storage_is_sound |= self._is_calm()
        due, self.repairs = [r for r in self.repairs if r[0] <= now], [r for r in self.repairs if r[0] > now]
        for _, repair in due:
            repair()
        if self._elapsed < _STORM_LASTS and rng.random() < 0.1:
            self._make_trouble()
        if self._elapsed < _STORM_LASTS and rng.random() < 0.1:
            self._chat()
        for page in rng.sample(self._open_pages(), len(self._open_pages())):
            self.saves[page].append(page.saved)
            if page.snapshot.may_take_over and rng.random() < 0.5:
                self._take_over(page)
            elif page.status == "seated":
                self._play(page)
        self.network.run(_TICK)

    def _watch(self, page, output):
        self.referee.watch(page, output)
        self.chatters[page].hear(output)

    def _count_lost_lines(self):
        """Every line must reach every screen, once the network has had time to deliver it."""
        for _ in range(_LINES_ARRIVE_WITHIN):
            lost = {text for chatter in self.chatters.values() for text in self.said - chatter.texts}
            if not lost:
                break
            self.network.run(_TICK)
        self.counts.update(lines=len(self.said), lost_lines=len(lost))

    def _inspecting(self, receive):
        def inspect(guest, message, claim, now):
            reaction = receive(guest, message, claim, now)
            self.referee.inspect(guest, message)
            return reaction

        return inspect

    # The players.

    def _chat(self):
        writers, text = (
            [page for page in self._open_pages() if not page.join.display],
            f"line {len(self.said)}",
        )
        if writers and self.chatters[self.rng.choice(writers)].say(text):
            self.said.add(text)

    def _take_over(self, page):
        if not page.snapshot.is_heir:
            self.referee.abandon(page)
        page.obey(TakeOver())
        self.counts["takeovers"] += 1

    def _play(self, page):
        sight, rng = page.sight, self.rng
        if sight.here and sight.room.leader not in sight.room.present and rng.random() < 0.2:
            page.play(PassControls(page.id))
        elif sight.phase == "over":
            if page.snapshot.seen.leads and page.moment.match <= self.referee.last_match:
                page.play(ChooseGame(rng.choice(self.names)))
        elif sight.phase == "lobby":
            self._prepare(page)
        else:
            bots = page.snapshot.hosting.bot_views.items() if page.is_host else ()
            if moves := [move for who, view in bots for move in plays(who, view, sight, rng)]:
                move = rng.choice(moves)
                page.obey(PlayAs(move.who, move.action, move.seen))
            elif (moves := offered(sight, rng)) and not page.is_idle and rng.random() < 0.8:
                page.obey(rng.choice(moves))

    def _prepare(self, page):
        """Those with no phone sit at any device. The leader starts once all are there."""
        sight, rng, missing = page.sight, self.rng, self.people - len(page.sight.room.company)
        leads = page.snapshot.seen.leads
        if len(page.roster.members) < len(self.pages):
            return
        if missing > 0:
            if sight.here and not page.saved.seat.unconfirmed[1:] and rng.random() < 0.3:
                page.play(AddPerson())
        elif leads and sight.room.game not in sight.room.options:
            page.play(rng.choice(support(sight.room.game).OPTIONS))
        elif leads:
            page.play(Start(words(sight, rng)))

    # The weather.

    def _make_trouble(self):
        rng, free = self.rng, [page for page in self._open_pages() if page not in self.troubled]
        hosts = [page for page in free if page.is_host]
        if free:
            page, kind = rng.choice(hosts if hosts and rng.random() < 0.5 else free), rng.choice(_TROUBLES)
            if getattr(self, f"_{kind}")(page, rng.choice([3, 12, 30, 60])) is not False:
                self.counts[kind] += 1

    def _reloads(self, page, _seconds, *, remembers=True):
        self.referee.reopened(page, remembers=remembers)
        page.open()

    def _freezes(self, page, seconds):
        self._for_a_while([page], "frozen", True, seconds)

    def _closed_tabs(self, page, seconds):
        page.close()
        self._then(seconds, [page], lambda: self._reloads(page, 0))

    def _partitions(self, _page, seconds):
        free = [page for page in self._open_pages() if page not in self.troubled]
        self._for_a_while(
            self.rng.sample(free, self.rng.randint(1, len(free))), "side", self.rng.randint(1, 2), seconds
        )

    def _hand_overs(self, page, _seconds):
        if not (page.is_host and page.snapshot.hosting.heirs):
            return False
        return page.obey(HandOver(self.rng.choice(sorted(page.snapshot.hosting.heirs))))

    def _stale_saves(self, page, _seconds):
        """The browser is killed before its last writes have reached the disk."""
        if not (self._may_spoil_storage() and self.saves[page] and self.saves[page][0].seat):
            return False
        page.saved = self.saves[page][0]
        return self._reloads(page, 0, remembers=False)

    def _failed_saves(self, page, seconds):
        """Storage is full for a while, and then the page is reloaded."""
        if not (self._may_spoil_storage() and page.saved.seat):
            return False
        self._for_a_while([page], "can_store", False, seconds)
        return self._then(
            seconds,
            [page],
            lambda: self._reloads(page, 0, remembers=False),
        )

    def _may_spoil_storage(self):
        """One device at a time: a move cannot outlive every copy of it."""
        was_sound, self.storage_is_sound = self.storage_is_sound, False
        return was_sound

    def _departures(self, page, seconds):
        """A page that leaves erases its copy of the game."""
        if page.is_host or page.status != "seated" or page.standing.phase == "lobby":
            return False
        if not self._may_spoil_storage():
            return False
        page.obey(Leave())
        self.saves[page].clear()
        return self._then(seconds, [page], lambda: self._reloads(page, 0, remembers=False))

    def _idlers(self, page, seconds):
        self._for_a_while([page], "is_idle", True, 2 * seconds)

    def _for_a_while(self, pages, attribute, value, seconds):
        usual = getattr(pages[0], attribute)

        def change(to):
            for page in pages:
                setattr(page, attribute, to)

        change(value)
        self._then(seconds, pages, lambda: change(usual))

    def _then(self, seconds, pages, repair):
        self.troubled |= set(pages)
        self.repairs.append((self.network.now + seconds, repair))
        self.repairs.append((self.network.now + seconds, lambda: self.troubled.difference_update(pages)))
