from dataclasses import replace

from engine.liars_dice.bids import Challenge, NextRound
from engine.liars_dice.match import roll
from engine.liars_dice.room import LIMITS, TIMERS, AskBot, Configure, CupsOpen, NewGame, Over, Settings, Start
from engine.seating import AddBot, lineup
from engine.tasks import RevealTask

PEOPLE = range(2, 7)


def offered(view, rng):
    room, match = view.room, view.room.match
    hosting = view.you == room.seating.members.host
    if match is None:
        settings = Settings("easy", rng.random() < 0.5, rng.choice([None, *TIMERS]), rng.random() < 0.5)
        add_bot = [AddBot(LIMITS.levels[0])] * (len(lineup(room.seating, LIMITS)) < 4)
        return [Configure(settings), *add_bot, Start(fill=True)] if hosting else []
    if isinstance(match.phase, Over):
        reveal = [RevealTask(len(room.tasks.dealt))] * room.tasks.may_reveal(match.owed)
        return [*reveal, NewGame()] if hosting else []
    if isinstance(match.phase, CupsOpen):
        return [NextRound()] if view.you in room.pace_setters - match.phase.ready else []
    bids = view.table.legal_bids[:8]
    raises = [rng.choice(bids)] if bids else []
    return [*raises, *[Challenge()] * view.table.may_challenge, *[AskBot()] * room.may_ask_bot(view.you)]


def disguise(state, who, rng):
    if not state.cups:
        return state
    cups = zip(state.room.match.ids, state.cups, roll(state.room.match.counts, rng), strict=True)
    return replace(state, cups=tuple(own if owner == who else other for owner, own, other in cups))
