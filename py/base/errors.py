"""The two failures that are nobody's bug. Any other exception is one."""


class Refused(Exception):
    """A rule says no. `reason` is a code that the interface translates."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Malformed(Exception):
    """Data from outside (a peer, a save, a link) is not what it claims to be."""
