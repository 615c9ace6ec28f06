from dataclasses import replace

from engine import seating
from engine.one_hint.room import (
    LIMITS,
    Accept,
    Answer,
    GoOnWithout,
    NewGame,
    NextWord,
    ShowHints,
    Start,
    Strike,
    Write,
)
from tests.support.codenames import WORDS

PEOPLE = range(3, 9)
HINTS = ("фиолетовый", "быстро", "январь", "электричество", "улица", "Африка", "юла", "гвозди", "гвоздь")


def offered(view, rng):
    room, you, current = view.room, view.you, view.room.current
    hosting = you == room.seating.members.host
    if current is None:
        ready = room.needs_words or len(seating.lineup(room.seating, LIMITS)) >= LIMITS.least
        return [*[Start(WORDS)] * ready, *[NewGame()] * room.is_over] if hosting else []
    if current.outcome:
        accept = [Accept()] * (current.outcome == "wrong" and you in room.hinters)
        return [NextWord(), *accept] if you in room.seating.ids else []
    if you not in room.awaited:
        return [GoOnWithout()] * (hosting and room.is_held_up)
    if current.stage == "writing":
        return [Write((rng.choice(HINTS[1:]), HINTS[0])[: room.hints_each])]
    if current.stage == "checking":
        return (
            [ShowHints(), Strike(rng.randrange(len(current.hints)), rng.random() < 0.5)]
            if current.hints
            else [ShowHints()]
        )
    return [Answer(rng.choice(("", *WORDS[:3])))]


def disguise(state, who, rng):
    room, current = state.room, state.room.current
    if current and not current.outcome:
        hinting = who in room.hinters

        def known(hint):
            if current.stage == "writing":
                return hint.by == who
            return hinting or (current.stage == "guessing" and not hint.struck)

        hints = tuple(hint if known(hint) else replace(hint, word="другое") for hint in current.hints)
        room = replace(room, current=replace(current, word=current.word if hinting else "иное", hints=hints))
    return replace(state, room=room, deck=tuple(rng.sample(WORDS, len(state.deck))))
