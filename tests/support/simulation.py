"""Whole games of «Скрытый код» on a network that does its worst. One seed is one game."""

from collections import Counter
from unittest.mock import patch

from base import codec
from engine.codenames import actions
from engine.codenames.cards import Team
from engine.codenames.settings import Timers
from engine.codenames.turns import Ending
from engine.codenames.view import Lobby, Over, Permit, Playing
from net.commands import HandOver, TakeOver
from net.guest.guest import Guest
from net.messages import Rejected, Update
from tests.support.codenames import WORDS
from tests.support.network import Network, Weather

_TICK = 1.0
_STORM_LASTS = 240
_GAME_LASTS_AT_MOST = 1500


def history(view):
    """What happened at each step of the game, as far as `view` shows."""
    stage = view.stage
    if isinstance(stage, Lobby):
        return []
    steps = ["start"]
    for turn in (*stage.past, stage.turn) if isinstance(stage, Playing) else stage.past:
        steps += [("clue", turn.clue.word)] if turn.clue else []
        steps += [("open", guess.card, guess.by) for guess in turn.guesses]
        steps += [turn.ending] if turn.ending in (Ending.PASSED, Ending.EXPIRED) else []
    return steps


def simulate(seed):
    """Counts of what happened in one game. It fails outright if the game cannot be finished."""
    return _Simulation(seed).run()


class _Simulation:
    def __init__(self, seed):
        self.seed = seed
        self.network = network = Network(seed, _TICK)
        self.rng = rng = network.rng
        self.counts = Counter(games=1, lost_moves=0, leaks=0, disagreements=0)
        network.weather = Weather(rng.uniform(0, 0.25), rng.uniform(0, 0.2), rng.uniform(0.02, 0.8))
        network.found("p0", webrtc=rng.random() < 0.8)
        for number in range(1, rng.randint(4, 10)):
            network.arrive(f"p{number}", webrtc=rng.random() < 0.7)
        self.pages = network.pages
        order = rng.sample(self.pages, len(self.pages))
        self.seats = {
            page: actions.Sit(Team.RED if place % 2 else Team.BLUE, captain=place < 2)
            for place, page in enumerate(order)
        }
        self.timers = rng.choice([Timers(), Timers(60, 90)])
        self.made = {page: {} for page in self.pages}  # each page's unconfirmed moves: step -> what it did
        self.confirmed, self.shown = set(), set()  # of (step, what happened)
        self.unconfirmed = {}
        self.repairs = []  # (when, how)
        self.troubled = set()
        self.settled = False
        for page in self.pages:
            page.on_output = self._watch

    def run(self):
        with patch.object(Guest, "receive", self._inspecting(Guest.receive)):
            while not self._all_over():
                assert self.network.now < _GAME_LASTS_AT_MOST, f"game {self.seed} is stuck: {self.pages}"
                self._second()
        final = history(self.network.host.view)
        happened = set(enumerate(final))
        self.counts.update(
            moves=len(final),
            confirmed_moves=len(self.confirmed),
            lost_moves=len(self.confirmed - happened),
            undone_moves=len(self.shown - happened),
            disagreements=len({(page.view.step, page.view.stage) for page in self._open_pages()}) - 1,
        )
        return self.counts

    def _open_pages(self):
        return [page for page in self.pages if page.node and not page.frozen]

    def _all_over(self):
        pages = self._open_pages()
        if self.repairs or not all(page.status == "seated" for page in pages):
            return False
        one_table = (
            sum(page.is_host for page in pages) == 1 and len({page.roster.host for page in pages}) == 1
        )
        return one_table and all(isinstance(page.view.stage, Over) for page in pages)

    def _second(self):
        now, rng = self.network.now, self.rng
        due, self.repairs = [r for r in self.repairs if r[0] <= now], [r for r in self.repairs if r[0] > now]
        for _, repair in due:
            repair()
        if now < _STORM_LASTS and rng.random() < 0.08:
            self._make_trouble()
        for page in rng.sample(self._open_pages(), len(self._open_pages())):
            if page.snapshot.may_take_over and rng.random() < 0.5:
                page.obey(TakeOver())
                self.counts["takeovers"] += 1
            elif page.status == "seated" and (action := self._choose(page)):
                if what := self._as_history(page, action):
                    self.made[page].setdefault(page.view.step, what)
                page.play(action)
        self.network.run(_TICK)

    # The players.

    def _choose(self, page):
        view, seat, rng = page.view, self.seats[page], self.rng
        if isinstance(view.stage, Lobby):
            if seat in view.seats:
                return seat
            if page.is_host and view.settings.timers != self.timers:
                return actions.SetTimers(self.timers)
            ready = sum(player.seated and player.present for player in view.players) == len(self.pages)
            return actions.Start(WORDS) if ready and Permit.START in view.may else None
        if Permit.RESUME in view.may:
            return actions.SetPaused(False)
        if Permit.GIVE_CLUE in view.may:
            return actions.GiveClue("".join(rng.choices("бвгджз", k=8)), rng.choice([1, 2, 3, None]))
        if Permit.OPEN in view.may and rng.random() < 0.6:
            card = rng.choice([place for place, card in enumerate(view.stage.cards) if not card.opened])
            return rng.choices([actions.Open(card), actions.Mark(card, True), actions.EndTurn()], [8, 1, 1])[
                0
            ]
        return None

    @staticmethod
    def _as_history(page, action):
        match action:
            case actions.GiveClue(word):
                return "clue", word
            case actions.Open(card):
                return "open", card, page.id
            case actions.EndTurn():
                return Ending.PASSED
        return None

    # The weather.

    def _make_trouble(self):
        rng, free = self.rng, [page for page in self._open_pages() if page not in self.troubled]
        if not free:
            return
        hosts = [page for page in free if page.is_host]
        page = rng.choice(hosts if hosts and rng.random() < 0.5 else free)
        # A table that splits before its game is confirmed could deal two boards, and only one can stay.
        kinds = ["reloads", "freezes", "closed_tabs", "hand_overs", *["partitions"] * self.settled]
        kind, lasts = rng.choice(kinds), rng.choice([3, 12, 30, 45])
        if kind == "reloads":
            page.open()
        elif kind == "hand_overs":
            if not (page.is_host and page.snapshot.hosting.heirs):
                return
            page.obey(HandOver(rng.choice(sorted(page.snapshot.hosting.heirs))))
        elif kind == "partitions":
            self._for_a_while(
                rng.sample(free, rng.randint(1, len(free))), "side", rng.randint(1, 2), 0, lasts
            )
        elif kind == "freezes":
            self._for_a_while([page], "frozen", True, False, lasts)
        else:
            page.close()
            self.repairs.append((self.network.now + lasts, page.open))
        self.counts[kind] += 1

    def _for_a_while(self, pages, attribute, value, usual, seconds):
        def change(to):
            for page in pages:
                setattr(page, attribute, to)

        change(value)
        self.troubled |= set(pages)
        self.repairs.append((self.network.now + seconds, lambda: change(usual)))
        self.repairs.append((self.network.now + seconds, lambda: self.troubled.difference_update(pages)))

    # The referees.

    def _watch(self, page, output):
        if not (output.saved and output.saved.seat):
            return
        steps = history(page.view)
        self.shown.update(enumerate(steps))
        waiting = {move.seen.step for move in output.saved.seat.unconfirmed}
        # A refused "end the turn" can look like a success, when a team-mate was first with the same.
        refused = {event.number for event in output.events if isinstance(event, Rejected)}
        for move in self.unconfirmed.get(page, ()):
            if move.number in refused and self.made[page].get(move.seen.step) is Ending.PASSED:
                del self.made[page][move.seen.step]
        self.unconfirmed[page] = output.saved.seat.unconfirmed
        for step in self.made[page].keys() - waiting:
            what = self.made[page].pop(step)
            if steps[step : step + 1] == [what]:  # otherwise it was refused
                self.confirmed.update(enumerate(steps[: step + 1]))
                self.settled = True

    def _inspecting(self, receive):
        """Look into every message that reaches a guest, whether or not it is ever drawn."""
        operatives = {page.name for page, seat in self.seats.items() if not seat.captain}

        def inspect(guest, message, reign, now):
            if isinstance(message, Update) and guest.join.name in operatives:
                stage = codec.read_json(message.view)["stage"]
                if stage["type"] == "Playing":
                    self.counts["leaks"] += sum(bool(c["colour"]) and not c["opened"] for c in stage["cards"])
            receive(guest, message, reign, now)

        return inspect
