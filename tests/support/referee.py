"""Watches every page of a simulated table, and counts what must never happen."""

from collections import Counter, defaultdict
from random import Random

from base.codec import write_json
from base.game import PUBLIC
from net.wire.messages import Update
from tests.support.games import support
from tests.support.network import marks
from ui.table.screens import rollback


def _lacking(some, history):
    """How many of `some` moves are not the beginning of `history`."""
    shared = next(
        (n for n, pair in enumerate(zip(some, history, strict=False)) if pair[0] != pair[1]), len(history)
    )
    return max(0, len(some) - shared)


class Referee:
    """A match is judged when it is over on every screen, against the moves that it then has."""

    def __init__(self):
        self.counts = Counter(lost_moves=0, untold_moves=0, leaks=0, disagreements=0)
        self.last_match = -1
        self._rng = Random(0)
        self._views = defaultdict(set)  # by viewer: all that any host has made for them
        self._checked = {}  # by page: the last of its states that was looked at, and that was confirmed
        self._promised = {}  # by page and serial: the match, and its moves
        self._last = {}
        self._new_match()

    def _new_match(self):
        self._confirmed = set()
        # By page: every history that it has shown; those that no banner has taken back; and of those,
        # the ones that it no longer knows of.
        self._shown, self._untold, self._forgotten = defaultdict(set), defaultdict(set), defaultdict(set)
        self._abandoned = set()

    def watch(self, page, output):
        if host := page.peer._host:
            self._watch_host(page, host)
        seen, old = page.snapshot.seen, self._last.get(page)
        if seen is None:
            return
        # Each banner is dismissed at once, so every setback needs one of its own.
        if old is not seen and rollback.abandoned((), old, seen):
            self._tell(page)
        self._last[page] = seen
        match = seen.sight.room.number
        if seen.sight.match and match > self.last_match:
            for histories in (self._shown, self._untold):
                histories[page].add((match, marks(seen.history, match)))

    def _tell(self, page):
        """A banner accounts for what the screen has lost by then, and for nothing that it loses later."""
        match, moves = page.moment.match, marks(page.snapshot.seen.history, page.moment.match)
        for ledger in (self._untold, self._forgotten):
            ledger[page] = {(n, some) for n, some in ledger[page] if n == match and not _lacking(some, moves)}

    def inspect(self, guest, message):
        """Every message that reaches a guest, whether or not it is ever drawn."""
        if isinstance(message, Update) and guest.seen.me != guest.seen.roster.host:
            for who, view in message.views.items():
                is_theirs = who == PUBLIC or who in guest.seen.sight.here
                self.counts["leaks"] += not is_theirs or hash(write_json(view)) not in self._views[who]

    def reopened(self, page, *, remembers):
        """A page knows only what it stored. What becomes of the rest is counted apart."""
        self._last.pop(page, None)
        if not remembers:
            self._forgotten[page] |= self._untold.pop(page, set())

    def abandon(self, page):
        """A stand-in has taken the table without its game, after a warning."""
        self._abandoned.add(page.moment.match)
        self._untold[page].clear()
        self._forgotten[page].clear()

    def judge(self, pages):
        final = next(page for page in pages if page.is_host).snapshot.seen
        match, moves = final.sight.room.number, marks(final.history, final.sight.room.number)

        def lacking(histories):
            return max(
                (_lacking(some, moves if number == match else ()) for number, some in histories), default=0
            )

        def untold(page):
            """Of what a page has forgotten, it can be told only what another screen has shown too."""
            elsewhere = {each for other in pages if other is not page for each in self._shown[other]}
            return self._untold[page] | (self._forgotten[page] & elsewhere)

        kept = [each for each in self._confirmed if each[0] == match or each[0] not in self._abandoned]
        self.counts.update(
            games=1,
            moves=len(moves),
            confirmed_moves=max((len(some) for number, some in kept if number == match), default=0),
            lost_moves=lacking(kept),
            abandoned_games=len(self._abandoned - {match}),
            undone_moves=max(map(lacking, self._shown.values()), default=0),
            untold_moves=sum(lacking(untold(page)) for page in pages),
            forgotten_moves=sum(map(lacking, self._forgotten.values())),
            disagreements=len({(page.moment, page.sight.standing.winners) for page in pages}) - 1,
        )
        self.last_match = match
        self._new_match()

    def _watch_host(self, page, host):
        latest, confirmed = host.succession.latest, host.succession.confirmed
        checked = self._checked.get(page, (None, None))
        self._checked[page] = latest, confirmed
        if latest is not checked[0]:
            self._check_views(host)
            match = host.published.room.number
            self._promised[page, latest.serial] = match, marks(host.history, match)
        if confirmed and confirmed is not checked[1]:
            match, moves = self._promised.get((page, confirmed.serial), (-1, ()))
            if match > self.last_match:
                self._confirmed.add((match, moves))

    def _check_views(self, host):
        authority = host.published
        viewers = (PUBLIC, *authority.standing.secrets) if authority.match else ()
        for who in viewers:
            self._views[who].add(hash(write_json(host.written(authority.view(who)))))
        for who in self._rng.sample(viewers, bool(viewers)):
            disguised = support(authority.room.game).disguise(authority._state, who, self._rng)
            self.counts["leaks"] += authority.rules.view(disguised, who, authority.now) != authority.view(who)
