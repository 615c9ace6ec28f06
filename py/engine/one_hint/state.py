"""All that the authority knows of «Один намёк», and what each member is shown of it. Secret."""

from dataclasses import dataclass, field

from engine.one_hint.room import Hint, Room, Round, View
from engine.words.cards import Word


@dataclass(frozen=True)
class State:
    room: Room = field(default_factory=Room)
    deck: tuple[Word, ...] = ()


def view(state: State, who: str, _now: float = 0) -> View:
    room = state.room
    of_age = room.ages.get(who) or who in room.seating.bot_ids  # a bot's view is never shown
    gated = room.words.adult and bool(room.seating.seats) and not of_age
    past = tuple(map(_blank, room.past)) if gated else room.past
    current = room.current and (
        _blank(room.current) if gated else _round(room.current, who, who in room.hinters)
    )
    previous_gated = bool(room.previous) and room.previous_adult and not room.ages.get(who)
    previous = () if previous_gated else room.previous
    shown = Room(room.words, room.seating, room.ages, past, current, previous, room.step, room.previous_adult)
    return View(who, shown, gated, previous_gated)


def _round(current: Round, who: str, hinting: bool) -> Round:
    """Spectators and the TV see what the guesser does, who may well be looking at their screens."""
    if current.stage == "shown" or (hinting and current.stage != "writing"):
        return current
    if current.stage == "guessing":
        # In alphabetical order and unsigned, so that nothing tells whose they are.
        left = [Hint("", word) for word in sorted(hint.word for hint in current.hints if not hint.struck)]
        hints = (*left, *[Hint("", "", struck=True)] * (len(current.hints) - len(left)))
    else:
        hints = tuple(Hint(hint.by, hint.word if hint.by == who else "") for hint in current.hints)
    return Round(current.guesser, current.word if hinting else "", current.dealt, current.stage, hints)


def _blank(each: Round) -> Round:
    hints = tuple(Hint(hint.by, "") for hint in each.hints)
    return Round(each.guesser, "", each.dealt, each.stage, hints, outcome=each.outcome)
