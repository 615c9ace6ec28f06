from dataclasses import replace

from engine.liars_dice.bids import Challenge, NextRound
from engine.liars_dice.match import Match, roll
from engine.liars_dice.played import CupsClosed, CupsOpen, Options, Played

OPTIONS = (Options("easy"), Options("easy", party=True, timer=15))
PEOPLE = range(2, 7)


def match_at(*cups, opener=0, bids=(), party=False):
    """`match_at("145", "", "22")` is three seats, of which the second is out."""
    dice = tuple(tuple(map(int, cup)) for cup in cups)
    phase = CupsClosed(tuple(map(len, dice)), opener, bids)
    return Match(Played(tuple("abcdefg"[: len(dice)]), Options(party=party), phase), dice)


def offered(view, who, rng):
    played = view.played
    if isinstance(played.phase, CupsOpen):
        return [NextRound()] * (who in played.pace_setters - played.phase.ready)
    seen = view.by(who)
    bids = seen.legal_bids[:8]
    return [*([rng.choice(bids)] if bids else []), *[Challenge()] * 2 * seen.may_challenge]


def disguise(state, who, rng):
    if not state.cups:
        return state
    cups = zip(state.played.ids, state.cups, roll(state.played.counts, rng), strict=True)
    return replace(state, cups=tuple(own if owner == who else other for owner, own, other in cups))
