"""How much one page may publish on one relay."""

from net.wire.limits import Allowance

# No minute can hold more than 57 publications: the common limit is 60.
_BURST, _PER_SECOND = 24, 33 / 60
_OWN_BURST, _OWN_PER_SECOND = 100, 20
_FIRST_REST, _LONGEST_REST = 60.0, 900.0
_PAUSE_WHILE_RESTING = 8.0  # the strictest limit known is 8 a minute


class Budget:
    def __init__(self, *, donated: bool) -> None:
        self._allowance = (
            Allowance(_BURST, _PER_SECOND) if donated else Allowance(_OWN_BURST, _OWN_PER_SECOND)
        )
        self._rest = 0.0
        self._rest_until = self.spent_at = float("-inf")

    def is_resting(self, now: float) -> bool:
        return now < self._rest_until

    def allows(self, now: float) -> bool:
        """A resting relay may be the only one, so it is still allowed a trickle."""
        if self.is_resting(now) and now - self.spent_at < _PAUSE_WHILE_RESTING:
            return False
        return self._allowance.allows(now)

    def spend(self, now: float) -> None:
        self._allowance.take(now)
        self.spent_at = now

    def back_off(self, now: float) -> None:
        """The relay has complained. Each rest is twice the last, unless that was long ago."""
        if not self.is_resting(now):
            is_repeat = now - self._rest_until < _LONGEST_REST
            self._rest = min(2 * self._rest, _LONGEST_REST) if is_repeat else _FIRST_REST
            self._rest_until = now + self._rest
