"""Admission: who gets onto the roster, who is there just now, and who is taken off it."""

from collections import deque
from collections.abc import Collection
from dataclasses import replace
from hmac import compare_digest

from base.env import Env
from base.errors import Refused
from net.secure.session import Link
from net.table.refusals import TableRefusal
from net.table.roster import Applicant, Member, Roster
from net.table.standing import TableStanding
from net.wire.limits import LAPSE_AFTER, MAX_APPLICANTS, MAX_BANNED, MAX_MEMBERS, Allowance
from net.wire.messages import Denial, Join
from net.wire.powers import Door

_PAUSE_BETWEEN_GUESSES = 5.0
_DECLINED_FOR = 60.0  # not for good, because a host may have been mistaken
_TIME_TO_RECONNECT = 10.0


def random_id(env: Env) -> str:
    return f"{env.rng.getrandbits(48):012x}"


class Admission:
    def __init__(self, roster: Roster, password: str | None, typed_password: str | None) -> None:
        self.roster = replace(roster, members=tuple(replace(each, link="away") for each in roster.members))
        self.password, self.typed_password = password, typed_password
        self.applicants: dict[str, Applicant] = {}
        self._away_for: dict[str, float] = {}
        self._declined_until: dict[str, float] = {}
        self._vouchers: deque[str] = deque(maxlen=MAX_APPLICANTS)
        # One allowance for the whole table, because a guesser can make new device keys for free.
        self._guesses = Allowance(burst=5, per_second=1 / 60)
        self._slowed_until = float("-inf")

    @property
    def door(self) -> Door:
        return Door(tuple(self.applicants.values()), self.typed_password)

    def set_password(self, digest: str | None, typed: str | None) -> None:
        self.password, self.typed_password = digest, digest and typed
        self.roster = replace(self.roster, private=digest is not None)

    def join(self, device: str, address: str, join: Join, standing: TableStanding, env: Env) -> Denial | None:
        """Put the device on the roster, or say why not."""
        roster = self.roster
        if device in roster.banned:
            return "removed"
        if any(each.address == address and each.present and each.device != device for each in roster.members):
            return "declined"  # or they would be sent another member's voice
        if member := roster.owner(device):
            if not join.position:
                member = replace(member, ticket=random_id(env), returned=bool(member.ticket))
            self.roster = roster.having(replace(member, address=address))
            return None
        if join.display and join.voucher and join.voucher in self._vouchers and not self._is_full(standing):
            self._vouchers.remove(join.voucher)
            self._admit(Applicant(device, address, join.name, True, None), standing, env)
            return None
        if denial := self._check_password(join.password, env.now):
            self.applicants.pop(device, None)  # it may have been set while they waited
            return denial
        namesake = roster.absent_namesake(join.name)
        if namesake and (join.display or roster.has_played_elsewhere(device, namesake.id, standing)):
            namesake = None
        claim = namesake.id if namesake else None
        applicant = Applicant(device, address, join.name, join.display, claim, join.beside, join.language)
        full = self._is_full(standing)
        if roster.door == "open" and not full:
            self._admit(applicant, standing, env)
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

    def approve(self, device: str, standing: TableStanding, env: Env) -> None:
        if device not in self.applicants:
            raise Refused(TableRefusal.GONE)
        if self._is_full(standing):
            raise Refused(TableRefusal.NO_ROOM)
        self._admit(replace(self.applicants[device], claim=None), standing, env)

    def decline(self, device: str, now: float) -> None:
        """Turn an applicant away, or a member's claim down."""
        if self.applicants.pop(device, None):
            self._declined_until[device] = now + _DECLINED_FOR
        elif member := self.roster.owner(device):
            self.roster = self.roster.having(replace(member, claim=None))

    def give_seat(self, seat: str, device: str, standing: TableStanding, env: Env) -> None:
        """Move an absent member's seat to `device`, whose own place at the table, if any, is given up."""
        absent, member = self.roster.find(seat), self.roster.owner(device)
        taker = member or self.applicants.get(device)
        if absent is None or taker is None or taker.display or (member and member.id == self.roster.host):
            raise Refused(TableRefusal.GONE)
        if absent.present:
            raise Refused(TableRefusal.SEAT_IN_USE)
        if self.roster.has_played_elsewhere(device, seat, standing):  # they asked, and then sat down
            raise Refused(TableRefusal.SECOND_SEAT)
        self.applicants.pop(device, None)
        roster = self.roster.without(member.id) if member else self.roster
        moved = replace(absent, device=device, address=taker.address, claim=None, ticket=random_id(env))
        self.roster = roster.remembering(absent).having(moved)

    def forget_moved_seats(self) -> None:
        """Between matches, when what their former devices saw no longer matters."""
        former = tuple((device, id) for device, id in self.roster.former if not self.roster.find(id))
        if former != self.roster.former:
            self.roster = replace(self.roster, former=former)

    def leave(self, member: Member, voucher: str | None) -> None:
        if member.id != self.roster.host:
            self.roster = self.roster.without(member.id)
            self._vouchers.extend([voucher] if voucher else [])

    def remove(self, id: str) -> Member:
        """Someone who is thrown out could come back with a fresh key, so from now on the host is asked."""
        member = self.roster.find(id)
        if member is None or id == self.roster.host:
            raise Refused(TableRefusal.GONE)
        entry = "approve" if self.roster.door == "open" and member.present else self.roster.door
        banned = (*self.roster.banned, member.device)[-MAX_BANNED:]
        self.roster = replace(self.roster.without(id), banned=banned, door=entry)
        return member

    def free_seats(self, departed: Collection[tuple[str, str]]) -> None:
        """Of the absent members who have left a notice, each named by device and ticket."""
        for member in self.roster.members:
            if (
                not member.present
                and member.id != self.roster.host
                and (member.device, member.ticket) in departed
            ):
                self.roster = self.roster.without(member.id)

    def set_link(self, member: Member, link: Link) -> None:
        if member.link != link:
            self.roster = self.roster.having(replace(member, link=link, lapsed=False))

    def count_absence(self, seconds: float) -> None:
        absent = [member for member in self.roster.members if not member.present]
        self._away_for = {member.id: self._away_for.get(member.id, 0.0) + seconds for member in absent}
        for member in absent:
            if self._away_for[member.id] >= LAPSE_AFTER and not member.lapsed:
                self.roster = self.roster.having(replace(member, lapsed=True))

    def adopt(self, newer: Roster) -> None:
        """Take a roster that is further on. Who is connected, and from where, only we know."""
        own = self.roster
        banned = tuple(dict.fromkeys((*newer.banned, *own.banned)))[-MAX_BANNED:]
        members = {member.device: replace(member, link="away") for member in newer.members}
        for each in own.members:
            if each.device in members and each.present:
                members[each.device] = replace(
                    members[each.device], address=each.address, link=each.link, lapsed=False
                )
            elif each.present and all(other.id != each.id for other in members.values()):
                members[each.device] = each
        host = next(members.get(each.device) for each in own.members if each.id == own.host)
        kept = [member for member in members.values() if member.device not in banned or member is host]
        if host and len(kept) <= MAX_MEMBERS:
            self.roster = replace(newer, members=tuple(kept), host=host.id, banned=banned, term=own.term)

    def _is_full(self, standing: TableStanding) -> bool:
        return len(self.roster.members) >= MAX_MEMBERS and self._first_to_go(standing) is None

    def _first_to_go(self, standing: TableStanding) -> str | None:
        """Whose place a newcomer takes at a full table: the longest absent, but no player in mid-game."""
        absent = [
            (member.id not in standing.seated, member.lapsed, away_for, member.id)
            for member in self.roster.members
            if not member.present and not (standing.in_game and member.id in standing.seated)
            if (away_for := self._away_for.get(member.id, 0.0)) >= _TIME_TO_RECONNECT or member.lapsed
        ]
        return max(absent)[-1] if absent else None

    def _admit(self, applicant: Applicant, standing: TableStanding, env: Env) -> None:
        self.applicants.pop(applicant.device, None)
        roster, id = self.roster, dict(self.roster.former).get(applicant.device)
        if len(roster.members) >= MAX_MEMBERS and (absent := self._first_to_go(standing)):
            roster = roster.without(absent)
        member = Member(
            id if id and not roster.find(id) else random_id(env),
            roster.label_for(applicant.name),
            applicant.device,
            applicant.address,
            display=applicant.display,
            claim=applicant.claim,
            beside=applicant.beside,
            language=applicant.language,
            ticket=random_id(env),
            returned=id is not None,
        )
        former = tuple(each for each in roster.former if each != (member.device, member.id))
        self.roster = replace(roster, former=former).having(member)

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
