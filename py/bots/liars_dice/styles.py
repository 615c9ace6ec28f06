"""The styles of play that the master can tell apart, and how likely each is before any cup has opened.

A player has three habits: which face they name, when they challenge, and how often they raise by more
than they must. Each habit is one of a few styles. The trained weights depend on their order and numbers,
so a change here needs new training.
"""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple


class Stage(IntEnum):
    """Which of a player's bids in a round this is."""

    OPENING = 0
    REPLY = 1  # their first, after someone else has opened
    LATER = 2


class Pick(IntEnum):
    """A way to pick a face among those that can still be bid. It may leave several, all equally likely."""

    SAFEST = 0  # by the odds, expecting players to hold the faces they name
    LIKELIEST = 1  # by the bare odds
    PLAUSIBLE = 2  # at least half as safe as the safest
    MOST = 3  # the cup shows it most often
    MIDDLE = 4  # neither most nor least often
    LEAST = 5
    STANDING = 6
    ANY = 7


# How much a face picked in each way says about the cup: 1 for plenty of it, below 0 for a lack.
CANDOUR = (1.0, 1.0, 0.25, 1.0, 0.0, -0.7, 0.0, 0.0)

Picks = Mapping[Pick, float]  # how often each is used


class FaceStyle(NamedTuple):
    prior: float
    picks: tuple[Picks, Picks, Picks]  # by Stage


class ChallengeStyle(NamedTuple):
    """Challenges when the standing bid's chance to be false, plus `eagerness`, passes a bar."""

    prior: float
    trusts: bool  # expects players to hold the faces they name
    weighs: bool  # the bar is the chance of the safest raise, and otherwise a half
    eagerness: float
    blur: float  # the width of the range around the bar in which it does either


class JumpStyle(NamedTuple):
    prior: float
    rates: tuple[float, float, float]  # by Stage: how often a bid is higher than it had to be


_SAFE = {Pick.SAFEST: 0.85, Pick.PLAUSIBLE: 0.14, Pick.ANY: 0.01}
_EXACT = {Pick.LIKELIEST: 0.97, Pick.ANY: 0.03}
_FRANK = {Pick.MOST: 0.92, Pick.ANY: 0.08}
_MIXED = {Pick.SAFEST: 0.25, Pick.MOST: 0.25, Pick.PLAUSIBLE: 0.2, Pick.STANDING: 0.1, Pick.ANY: 0.2}
_RANDOM = {Pick.ANY: 1.0}
_FALSE = {Pick.LEAST: 0.95, Pick.ANY: 0.05}
_HALF_FALSE = {Pick.SAFEST: 0.5, Pick.LEAST: 0.45, Pick.ANY: 0.05}
_COY = {Pick.MIDDLE: 0.9, Pick.ANY: 0.1}
_FOLLOWING = {Pick.STANDING: 0.9, Pick.ANY: 0.1}

FACE_STYLES = (
    FaceStyle(0.20, (_SAFE, _SAFE, _SAFE)),
    FaceStyle(0.06, (_EXACT, _EXACT, _EXACT)),
    FaceStyle(0.05, (_FRANK, _FRANK, _FRANK)),
    FaceStyle(0.30, (_MIXED, _MIXED, _MIXED)),
    FaceStyle(0.03, (_RANDOM, _RANDOM, _RANDOM)),
    FaceStyle(0.03, (_FALSE, _FALSE, _FALSE)),
    FaceStyle(0.08, (_FALSE, _FALSE, _SAFE)),
    FaceStyle(0.04, (_FALSE, _SAFE, _SAFE)),
    FaceStyle(0.04, (_RANDOM, _RANDOM, _SAFE)),
    FaceStyle(0.03, (_RANDOM, _SAFE, _SAFE)),
    FaceStyle(0.03, (_COY, _COY, _SAFE)),
    FaceStyle(0.04, (_HALF_FALSE, _HALF_FALSE, _SAFE)),
    FaceStyle(0.03, (_SAFE, _FOLLOWING, _FOLLOWING)),
    FaceStyle(0.02, (_SAFE, _SAFE, _FALSE)),
    FaceStyle(0.02, (_FRANK, _FRANK, _SAFE)),
)
CHALLENGE_STYLES = (
    ChallengeStyle(0.25, trusts=True, weighs=True, eagerness=0, blur=0.01),
    ChallengeStyle(0.10, trusts=False, weighs=True, eagerness=0, blur=0.01),
    ChallengeStyle(0.08, trusts=False, weighs=False, eagerness=0, blur=0.05),
    ChallengeStyle(0.08, trusts=True, weighs=False, eagerness=0, blur=0.05),
    ChallengeStyle(0.08, trusts=True, weighs=True, eagerness=0.3, blur=0.1),
    ChallengeStyle(0.08, trusts=True, weighs=True, eagerness=-0.3, blur=0.1),
    ChallengeStyle(0.31, trusts=False, weighs=True, eagerness=0, blur=0.2),
    ChallengeStyle(0.02, trusts=False, weighs=False, eagerness=1, blur=0.1),
)
JUMP_STYLES = (
    JumpStyle(0.45, (0.01, 0.01, 0.01)),
    JumpStyle(0.40, (0.35, 0.15, 0.05)),
    JumpStyle(0.08, (0.9, 0.05, 0.02)),
    JumpStyle(0.07, (0.8, 0.6, 0.4)),
)

TIE = 1e-5  # chances this close are equal
SLIP = 0.02  # how often any style challenges, or fails to, against its own rule
DRIFT = 0.06  # the chance that a habit is drawn anew between two rounds

# The styles of all three habits stand in one row, in which each habit has a slice.
FACE = slice(0, len(FACE_STYLES))
CHALLENGE = slice(FACE.stop, FACE.stop + len(CHALLENGE_STYLES))
JUMP = slice(CHALLENGE.stop, CHALLENGE.stop + len(JUMP_STYLES))
HABITS = (FACE, CHALLENGE, JUMP)
PRIOR = (
    *(style.prior for style in FACE_STYLES),
    *(style.prior for style in CHALLENGE_STYLES),
    *(style.prior for style in JUMP_STYLES),
)
