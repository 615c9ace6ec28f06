"""The two failures that are nobody's bug. Any other exception is one."""

from enum import StrEnum


class Reason(StrEnum):
    """Why a rule says no. Each part of the box lists its own in a subclass; the values are plain codes."""


class Refused(Exception):
    """A rule says no. `reason` is a code that the interface translates."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(str(reason))
        self.reason = reason


class Malformed(Exception):
    """Data from outside (a peer, a save, a link) is not what it claims to be."""
