"""The host's account of its heirs: who could take over, and what all of them already hold.

A state is confirmed once each of its heirs has stored it, or a later one. Whoever takes over therefore
starts from a state with every confirmed move in it. While there is no heir, the guests are stand-ins: they
may take over the table, though not its game, so nothing waits for them to store it.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Published:
    serial: int
    term: int
    heirs: frozenset[str]
    applied: Mapping[str, int]
    stand_ins: frozenset[str] = frozenset()

    @property
    def warranted(self) -> frozenset[str]:
        return self.heirs | self.stand_ins


class Succession:
    """Heirs are named by device."""

    def __init__(self, serial: int, term: int, heirs: frozenset[str]) -> None:
        self.latest = Published(serial, term, heirs, {})
        self.confirmed: Published | None = None
        self.holding: dict[str, int] = {}
        self._waiting: deque[Published] = deque(maxlen=64)

    def publish(self, heirs: frozenset[str], stand_ins: frozenset[str], applied: Mapping[str, int]) -> None:
        revokes = not (self.latest.heirs <= heirs and self.latest.stand_ins <= heirs | stand_ins)
        term = self.latest.term + 1 if revokes else self.latest.term
        self.latest = Published(self.latest.serial + 1, term, heirs, dict(applied), stand_ins)
        self._waiting.append(self.latest)
        self._confirm()

    def hold(self, heir: str, serial: int) -> None:
        self.holding[heir] = min(serial, self.latest.serial)
        self._confirm()

    def _confirm(self) -> None:
        for state in reversed(self._waiting):
            if all(self.holding.get(heir, 0) >= state.serial for heir in state.heirs):
                self.confirmed = state
                while self._waiting and self._waiting[0].serial <= state.serial:
                    self._waiting.popleft()
                return
