"""How a host makes sure that it carries on from the best copy of the table.

A host may be behind its members: its last save was lost, or it slept before it took over. So until a
majority of the table is with it, what it does is tentative. Each member who joins says how far they have
seen the table get, and an heir who is ahead is asked for their copy, which then replaces the host's.
"""

from dataclasses import dataclass, replace

from engine.room.sight import Phase, Sight
from net.table.roster import Roster
from net.wire.messages import Copy, Position, Progress

_WAIT_FOR_OWN_COPY, _WAIT_FOR_ANOTHERS_COPY = 30.0, 8.0
# An old save may not even know of some members, so its majority proves nothing until they have had time.
_TIME_TO_COME_BACK = 15.0
_PLAUSIBLE_ERAS = 1_000


@dataclass(frozen=True)
class Offered:
    """A copy whose sender's warrant has been checked. `revoked`: that warrant is older than the host's."""

    copy: Copy
    roster: Roster
    sight: Sight
    revoked: bool


def without_game(progress: Progress) -> Progress:
    """Where a stand-in starts: behind anyone who still has the game."""
    return Progress(progress.era, 0)


class Recovery:
    def __init__(self, progress: Progress, *, is_new_table: bool) -> None:
        self._is_new_table = is_new_table
        self._patience = 0.0 if is_new_table else _TIME_TO_COME_BACK
        self.progress = progress
        self.has_majority = False
        self._base = progress  # what this host's own work builds on
        self._has_played = False
        self._forgetful: set[str] = set()  # who came from a save, and cannot vouch that nothing is newer
        self._positions: dict[str, tuple[Position, float]] = {}
        self._offers: dict[str, Offered] = {}

    def is_behind(self, theirs: Progress) -> bool:
        """With a majority, another copy is taken only if that undoes nothing."""
        if not self.has_majority:
            return theirs > self.progress
        has_own_moves = self._has_played or self._base.played  # a copy taken earlier may have brought some
        return not has_own_moves and theirs > self._base and theirs.era < self.progress.era

    def hear(self, device: str, position: Position, now: float) -> bool:
        """Whether to ask this device for its copy."""
        if position.progress.era > self.progress.era + _PLAUSIBLE_ERAS:
            return False
        # A guest who is kept waiting asks again. That must not restart the wait, or it would never end.
        if device not in self._positions or self._positions[device][0] != position:
            self._positions[device] = position, now
        if position.from_save and not self.has_majority:
            self._forgetful.add(device)
        return position.has_copy and self.is_behind(position.progress)

    def keeps_waiting(self, device: str, now: float) -> bool:
        """Someone who is ahead is shown nothing older, for as long as a copy may be on its way."""
        if device not in self._positions or self._lacks_game:
            return False
        position, since = self._positions[device]
        wait = _WAIT_FOR_OWN_COPY if position.has_copy else _WAIT_FOR_ANOTHERS_COPY
        return self.is_behind(position.progress) and now - since < wait

    def offer(self, device: str, offered: Offered) -> None:
        if device in self._positions and offered.copy.update.progress <= self._positions[device][0].progress:
            self._offers[device] = offered

    def take_copy(self, roster: Roster) -> Offered | None:
        """The best copy that is ahead of ours. The caller carries on from it."""
        self._offers = {
            device: each for device, each in self._offers.items() if self.is_behind(each.copy.update.progress)
        }
        usable = [each for each in self._offers.values() if not each.revoked or self._is_backed(each, roster)]
        best = max(usable, key=lambda each: each.copy.update.progress, default=None)
        if best:
            self._base, self._has_played = best.copy.update.progress, False
            self.progress = max(self.progress, self._base)
        return best

    def count_time(self, seconds: float) -> None:
        self._patience -= seconds

    def count_move(self) -> None:
        self._has_played = True
        if not self.has_majority:
            self.progress = replace(self.progress, played=self.progress.played + 1)

    def count_change(self, serial: int) -> None:
        if self.has_majority:
            self.progress = Progress(self.progress.era, serial)

    def take_attendance(self, roster: Roster, phase: Phase, serial: int) -> None:
        voters, present = roster.voters, roster.present
        if not roster.is_majority(present):
            if self.has_majority:
                self.has_majority, self._base, self._has_played = False, self.progress, False
        elif not self.has_majority and self._patience <= 0:
            seen = [each.progress for device, (each, _) in self._positions.items() if roster.owner(device)]
            # Whoever has the better copy may still come; and so may the game, to a stand-in's lobby.
            is_vouched = (
                roster.is_majority(present - self._forgetful)
                and max(seen, default=self.progress) <= self.progress
            )
            # A save from before anyone joined knows of nobody to wait for, and has nothing to defend.
            is_blank = len(roster.members) == 1 and not (self._is_new_table or self._has_played)
            copy_may_come = is_blank or not (is_vouched or voters <= present)
            if not (copy_may_come or (self._lacks_game and phase == "lobby")):
                self.has_majority, self._forgetful = True, set()
                self.progress = Progress(max(each.era for each in (self.progress, *seen)) + 1, serial + 1)

    @property
    def _lacks_game(self) -> bool:
        return self.progress.serial == 0

    def _is_backed(self, offered: Offered, roster: Roster) -> bool:
        """One member's word is not enough for a table that went on under a revoked warrant."""
        era = offered.copy.update.progress.era
        went_on = frozenset(
            device for device, (each, _) in self._positions.items() if each.progress.era >= era
        )
        return era > self.progress.era and 2 * len(went_on & roster.voters) >= len(roster.voters)
