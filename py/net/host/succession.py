"""The host's account of who could take over, and of what they hold. Members are named by device.

An heir's view is enough to carry the game on. The other guests are stand-ins, who could save only the
lobby; while there is an heir they are in reserve. A state is agreed once a majority of the table holds it,
and its moves are confirmed once the heirs who are here hold it too. Any later majority then includes
someone who knows how far the game had got.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from net.table.roster import Roster


@dataclass(frozen=True)
class Published:
    serial: int
    term: int
    heirs: frozenset[str]
    stand_ins: frozenset[str] = frozenset()
    applied: Mapping[str, int] = field(default_factory=dict)
    tentative: bool = True  # made without a majority, so it may yet give way to another copy

    def warrant_term(self, device: str) -> int | None:
        if device in self.heirs:
            return self.term
        return self.term - bool(self.heirs) if device in self.stand_ins else None


class Succession:
    def __init__(self, serial: int, term: int, heirs: frozenset[str]) -> None:
        self.latest = Published(serial, term, heirs)
        self.agreed_term = 0
        self.confirmed: Published | None = None
        self.holding: dict[str, int] = {}
        self._least_term = term
        self._waiting: deque[Published] = deque(maxlen=64)

    def publish(
        self, heirs: frozenset[str], stand_ins: frozenset[str], applied: Mapping[str, int], *, tentative: bool
    ) -> None:
        """A new term starts whenever someone must lose a warrant of the present one."""
        old = self.latest
        revokes = not (old.heirs or old.stand_ins) <= (heirs or stand_ins) or not old.heirs <= heirs
        term = max(old.term + revokes, self._least_term, int(bool(heirs and stand_ins)))
        self.latest = Published(old.serial + 1, term, heirs, stand_ins, dict(applied), tentative)
        self._waiting.append(self.latest)

    def outgrow(self, term: int) -> None:
        """This host had reached `term`, and has forgotten it."""
        self._least_term = max(self._least_term, term + 1)

    def hold(self, device: str, serial: int) -> None:
        self.holding[device] = min(serial, self.latest.serial)

    def confirm(self, host: str, roster: Roster) -> None:
        for state in reversed(self._waiting):
            holders = frozenset(each for each, serial in self.holding.items() if serial >= state.serial)
            if not roster.is_majority(holders | {host}):
                continue
            self.agreed_term = max(self.agreed_term, state.term)
            if not state.tentative and state.heirs & holders and state.heirs & roster.present <= holders:
                self.confirmed = state
                while self._waiting and self._waiting[0].serial <= state.serial:
                    self._waiting.popleft()
                return
