"""How much sound and picture one member may send. Rates are in bits a second.

Each member sends a copy to every other, so one upload is shared by the whole audience. Moves are served
first, then voice, and pictures get what is left.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

UPLOAD = 1_500_000
FOR_MOVES = 100_000
VOICE_HEADERS = 28_000  # fifty packets a second, each with 70 bytes of IP, UDP, RTP and SRTP
PICTURE_OVERHEAD = 1.2  # headers, reports and packets sent again

_BEST_VOICE = 32_000
_CROWD_VOICE = 20_000
_THIN_VOICE = 10_000
_CROWD = 6
_MOST_CARRIED = 16  # each is encoded anew, which a phone's processor must bear
_BEST_PICTURE = 500_000
# The least rate at which a size looks well, the picture's shorter side, and frames a second.
_SIZES = ((400_000, 360, 24), (200_000, 240, 20), (120_000, 180, 15), (70_000, 120, 12), (35_000, 90, 8))

_SLOW_ROUND_TRIP = 1.0
_SLOW_READINGS = 3
_CALM_READINGS = 5


@dataclass(frozen=True)
class Picture:
    rate: int
    side: int
    frames: int


@dataclass(frozen=True)
class Share:
    """What one member is sent. `carried` is the rate of each voice that is passed on to them."""

    voice: int | None = None
    picture: Picture | None = None
    carried: int | None = None


def most_carried(audience: int) -> int:
    """How many of the others' voices a member can pass on, besides sending their own."""
    voices = (UPLOAD - FOR_MOVES) // (_THIN_VOICE + VOICE_HEADERS)
    return max(0, min(_MOST_CARRIED, voices - audience))


def share_upload(players: Sequence[str], onlookers: Sequence[str], carried: int = 0) -> dict[str, Share]:
    """Everyone gets voice. When pictures would be too poor to show, onlookers lose theirs first.

    `carried` counts the copies of the others' voices that this member passes on.
    """
    audience = [*players, *onlookers]
    if not audience:
        return {}
    voices = len(audience) + carried
    wanted = _BEST_VOICE if voices < _CROWD else _CROWD_VOICE
    voice = min(wanted, (UPLOAD - FOR_MOVES) // voices - VOICE_HEADERS)
    left = UPLOAD - FOR_MOVES - voices * (voice + VOICE_HEADERS)
    for viewers in (audience, players):
        if viewers and (picture := _picture(left / len(viewers))):
            return {each: Share(voice, picture if each in viewers else None) for each in audience}
    return dict.fromkeys(audience, Share(voice))


def _picture(room: float) -> Picture | None:
    rate = min(_BEST_PICTURE, int(room / PICTURE_OVERHEAD))
    return next((Picture(rate, side, frames) for least, side, frames in _SIZES if rate >= least), None)


def _thinned(rate: int | None) -> int | None:
    return rate and min(rate, _THIN_VOICE)


class Relief(IntEnum):
    """What a congested connection has given up, so that moves still get through it."""

    NONE = 0
    PICTURE = 1
    VOICE_QUALITY = 2
    VOICE = 3


@dataclass(frozen=True)
class Strain:
    """One connection's state. `run` counts slow readings in a row, or, below zero, calm ones."""

    relief: Relief = Relief.NONE
    run: int = 0

    def after(self, round_trip: float | None) -> "Strain":
        """A round trip grows long when packets queue, and moves wait in the same queue."""
        if round_trip is None:  # the browser does not say
            return self
        run = max(self.run, 0) + 1 if round_trip >= _SLOW_ROUND_TRIP else min(self.run, 0) - 1
        if run >= _SLOW_READINGS:
            return Strain(Relief(min(self.relief + 1, Relief.VOICE)))
        if -run >= _CALM_READINGS:
            return Strain(Relief(max(self.relief - 1, Relief.NONE)))
        return replace(self, run=run)

    def allow(self, share: Share) -> Share:
        match self.relief:
            case Relief.NONE:
                return share
            case Relief.PICTURE:
                return replace(share, picture=None)
            case Relief.VOICE_QUALITY:
                return Share(_thinned(share.voice), None, _thinned(share.carried))
            case Relief.VOICE:
                return Share()
