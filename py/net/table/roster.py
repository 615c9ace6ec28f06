"""Who belongs to the table. Every member holds a copy, so any heir can carry on with it."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal

from base.codec import Length
from base.typed import BLANK_LETTERS, is_blank
from engine.room.room import Count, Members
from net.secure.crypto import DeviceId
from net.secure.handshake import ADDRESS_SIZE, Address, Ticket
from net.secure.session import Link
from net.table.standing import TableStanding
from net.wire.limits import MAX_BANNED, MAX_FORMER, MAX_MEMBERS, MAX_NAME

MemberId = Annotated[str, Length(1, 40)]
Name = Annotated[str, Length(1, MAX_NAME)]
Entry = Literal["open", "approve", "locked"]

Language = Literal["ru", "en"]
_NOWHERE = "-" * ADDRESS_SIZE
_JOINER = "\u200d"  # holds compound emoji together
_UNSEEN = dict.fromkeys([ord(_JOINER), *range(0xFE00, 0xFE10)])  # and the variation selectors


@dataclass(frozen=True)
class Member:
    """`id` is the seat, and stays when the seat moves to another `device`. `claim` is a seat asked for.

    `ticket` is new with each admission, so that a notice of leaving cannot be used twice. A member is
    `lapsed` after a long absence, and has `returned` if they came back with nothing saved, as after leaving.
    A second tab is `beside` the first.
    """

    id: MemberId
    label: Annotated[str, Length(1, MAX_NAME + 3)]
    device: DeviceId
    address: Address
    link: Link = "away"
    display: bool = False
    claim: MemberId | None = None
    ticket: Ticket = ""
    lapsed: bool = False
    beside: DeviceId | None = None
    language: Language = "ru"
    returned: bool = False

    @property
    def present(self) -> bool:
        return self.link != "away"


@dataclass(frozen=True)
class Applicant:
    """Someone who passed the password and waits for the host. `claim` is an absent namesake's seat."""

    device: str
    address: str
    name: str
    display: bool
    claim: str | None
    beside: str | None = None
    language: Language = "ru"


@dataclass(frozen=True)
class Roster:
    """Members stand in order of arrival. `term` is the host's latest term that a majority knows of.

    `door` says how newcomers get in. `former` has the ids of devices that left, for when they come back,
    and of those whose seat has moved to another device in the match being played.
    """

    members: Annotated[tuple[Member, ...], Length(1, MAX_MEMBERS)]
    host: MemberId
    door: Entry = "open"
    private: bool = False
    banned: Annotated[tuple[DeviceId, ...], Length(0, MAX_BANNED)] = ()
    term: Count = 0
    former: Annotated[tuple[tuple[DeviceId, MemberId], ...], Length(0, MAX_FORMER)] = ()

    def __post_init__(self) -> None:
        ids = {member.id for member in self.members}
        if self.host not in ids or len(ids) < len(self.members):
            raise ValueError("members must differ, and include the host")

    @property
    def _keepers(self) -> list[Member]:
        """Those whose copy the table could go on from. A display is one only while it hosts."""
        return [member for member in self.members if not member.display or member.id == self.host]

    @property
    def voters(self) -> frozenset[str]:
        """The devices among which a majority is counted."""
        return frozenset(member.device for member in self._keepers if not member.lapsed)

    @property
    def present(self) -> frozenset[str]:
        return frozenset(member.device for member in self.members if member.present)

    @property
    def is_mostly_present(self) -> bool:
        """However long the others have been away."""
        return 2 * sum(member.present for member in self._keepers) > len(self._keepers)

    def for_the_room(self) -> Members:
        seats = (*self.former, *((each.device, each.id) for each in self.members))
        return Members(
            tuple(each.id for each in self.members),
            frozenset(each.id for each in self.members if each.present),
            self.host,
            frozenset(each.id for each in self.members if each.display),
            {each.id: each.label for each in self.members},
            frozenset(
                (each.id, id)
                for each in self.members
                for device, id in seats
                if id != each.id and device in (each.device, each.beside)
            ),
            frozenset(each.id for each in self.members if each.claim),
        )

    def is_majority(self, devices: frozenset[str]) -> bool:
        voters = self.voters
        return 2 * len(devices & voters) > len(voters)

    def find(self, id: str | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def owner(self, device: str) -> Member | None:
        return next((member for member in self.members if member.device == device), None)

    def has_played_elsewhere(self, device: str, seat: str, standing: TableStanding) -> bool:
        """Whether the device has had another seat in this match, and so may know what `seat` must not."""
        ids = (*self.former, *((member.device, member.id) for member in self.members))
        return any(each == device and id != seat and id in standing.played for each, id in ids)

    def absent_namesake(self, name: str) -> Member | None:
        absent = (member for member in self.members if not member.present and not member.display)
        return next((member for member in absent if _fold(member.label) == _fold(name)), None)

    def label_for(self, name: str, *, of: str | None = None) -> str:
        """`name`, numbered if someone other than the member `of` already goes by it."""
        taken = {_fold(member.label) for member in self.members if member.id != of}
        labels = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(label for label in labels if _fold(label) not in taken)

    def having(self, member: Member) -> "Roster":
        """With `member` in place of the one with that id, or else added.

        A page that comes back as someone else, a display for one, takes its address along.
        """
        members = {
            old.id: replace(old, address=_NOWHERE) if old.address == member.address else old
            for old in self.members
        }
        return replace(self, members=tuple((members | {member.id: member}).values()))

    def without(self, id: str) -> "Roster":
        gone = self.find(id)
        members = tuple(member for member in self.members if member is not gone)
        return replace(self.remembering(gone), members=members) if gone else self

    def remembering(self, member: Member) -> "Roster":
        return replace(self, former=(*self.former, (member.device, member.id))[-MAX_FORMER:])


def clean_name(typed: str) -> str:
    """Single spaces and nothing invisible. Empty if nothing is left; may still be too long."""
    spaced = " ".join(typed.split())
    kept = (char for char in spaced if (char.isprintable() or char == _JOINER) and char not in BLANK_LETTERS)
    # Composed last: something invisible may have stood between a letter and its accent.
    composed = unicodedata.normalize("NFC", "".join(kept))
    return "" if is_blank(composed) else " ".join(composed.split()).strip(_JOINER + " ")


def _fold(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().replace("ё", "е").translate(_UNSEEN)
