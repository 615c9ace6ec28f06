"""Admission: who gets onto the roster, and who is taken off it."""

from dataclasses import replace
from hmac import compare_digest

from base.env import Env
from base.errors import Refused
from net.limits import MAX_APPLICANTS, MAX_BANNED, MAX_MEMBERS, Allowance
from net.messages import Denial, Join
from net.refusals import TableRefusal
from net.roster import Applicant, Member, Roster

_PAUSE_BETWEEN_GUESSES = 5.0
_DECLINED_FOR = 60.0  # not for good, because a host may have been mistaken


def new_member_id(env: Env) -> str:
    return f"{env.rng.getrandbits(48):012x}"


class Admission:
    def __init__(self, roster: Roster, password: str | None) -> None:
        self.roster = roster
        self.password = password
        self.applicants: dict[str, Applicant] = {}
        self._declined_until: dict[str, float] = {}
        # One allowance for the whole table, because a guesser can make new device keys for free.
        self._guesses = Allowance(burst=5, per_second=1 / 60)
        self._slowed_until = float("-inf")

    def join(self, device: str, address: str, join: Join, env: Env) -> Denial | None:
        """Put the device on the roster, or say why not."""
        roster = self.roster
        if device in roster.banned:
            return "removed"
        if any(each.address == address and each.present and each.device != device for each in roster.members):
            return "declined"  # or they would be sent another member's voice
        if member := roster.owner(device):
            self.roster = roster.having(replace(member, address=address))
            return None
        if denial := self._check_password(join.password, env.now):
            return denial
        namesake = None if join.display else roster.absent_namesake(join.name)
        applicant = Applicant(device, address, join.name, join.display, namesake.id if namesake else None)
        full = len(roster.members) >= MAX_MEMBERS
        if roster.door == "open" and not full:
            self._admit(applicant, env)
            return None
        if env.now < self._declined_until.get(device, env.now):
            return "declined"
        if namesake is None and (full or roster.door == "locked"):
            self.applicants.pop(device, None)  # they may have been waiting since before it was so
            return "full" if full else "locked"
        if device not in self.applicants and len(self.applicants) >= MAX_APPLICANTS:
            return "full"
        self.applicants[device] = applicant
        return "awaiting_approval"

    def approve(self, device: str, env: Env) -> None:
        if device not in self.applicants:
            raise Refused(TableRefusal.GONE)
        if len(self.roster.members) >= MAX_MEMBERS:
            raise Refused(TableRefusal.NO_ROOM)
        self._admit(replace(self.applicants.pop(device), claim=None), env)

    def decline(self, device: str, now: float) -> None:
        """Turn an applicant away, or a member's claim down."""
        if self.applicants.pop(device, None):
            self._declined_until[device] = now + _DECLINED_FOR
        elif member := self.roster.owner(device):
            self.roster = self.roster.having(replace(member, claim=None))

    def give_seat(self, seat: str, device: str) -> None:
        """Move an absent member's seat to `device`, whose own place at the table, if any, is given up."""
        absent, member = self.roster.find(seat), self.roster.owner(device)
        taker = member or self.applicants.get(device)
        if absent is None or taker is None or taker.display or (member and member.id == self.roster.host):
            raise Refused(TableRefusal.GONE)
        if absent.present:
            raise Refused(TableRefusal.SEAT_IN_USE)
        self.applicants.pop(device, None)
        roster = self.roster.without(member.id) if member else self.roster
        self.roster = roster.having(replace(absent, device=device, address=taker.address, claim=None))

    def remove(self, id: str) -> Member:
        """Someone who is thrown out could come back with a fresh key, so from now on the host is asked."""
        member = self.roster.find(id)
        if member is None or id == self.roster.host:
            raise Refused(TableRefusal.GONE)
        door = "approve" if self.roster.door == "open" and member.present else self.roster.door
        banned = (*self.roster.banned, member.device)[-MAX_BANNED:]
        self.roster = replace(self.roster.without(id), banned=banned, door=door)
        return member

    def _admit(self, applicant: Applicant, env: Env) -> None:
        self.applicants.pop(applicant.device, None)
        label = self.roster.label_for(applicant.name)
        member = Member(new_member_id(env), label, applicant.device, applicant.address)
        self.roster = self.roster.having(replace(member, display=applicant.display, claim=applicant.claim))

    def _check_password(self, guess: str | None, now: float) -> Denial | None:
        if self.password is None:
            return None
        if guess is None:
            return "password_needed"
        if now < self._slowed_until:
            return "too_many_guesses"
        if compare_digest(guess.encode(), self.password.encode()):
            return None
        if not self._guesses.take(now):
            self._slowed_until = now + _PAUSE_BETWEEN_GUESSES
        return "wrong_password"
