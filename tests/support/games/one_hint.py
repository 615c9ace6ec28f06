from dataclasses import replace

from base.game import HOST
from engine.one_hint.rules import RULES
from engine.one_hint.table import Answer, Judge, NextWord, Options, ShowHints, Strike, Write

OPTIONS = (Options(),)
PEOPLE = range(3, 13)
HINTS = ("ъфиолетовый", "ъбыстро", "ъянварь", "ъулица", "ъюла", "ъгвоздь")


def offered(view, who, rng):
    current = view.current
    if current and current.outcome:
        return [NextWord(), *[Judge(rng.random() < 0.7)] * bool(current.answer and who != HOST)]
    if who not in RULES.standing(view).awaited:
        return []
    if current.stage == "writing":
        return [Write((rng.choice(HINTS[1:]), HINTS[0])[: current.each])]
    if current.stage == "checking":
        return [ShowHints(), *(Strike(at, rng.random() < 0.5) for at, _ in enumerate(current.hints[:1]))]
    return [Answer(rng.choice(("", "кот", "мост")))]


def disguise(state, who, rng):
    current = state.current
    if current and not current.outcome:
        hinting = who in current.hinters

        def known(hint):
            if current.stage == "writing":
                return hint.by == who
            return hinting or (current.stage == "guessing" and not hint.struck)

        hints = tuple(hint if known(hint) else replace(hint, word="другое") for hint in current.hints)
        current = replace(current, word=current.word if hinting else "иное", hints=hints)
    return replace(state, current=current, deck=("иное",) * rng.randrange(5))


def overturning(view):
    last = view.rounds[-1] if view.rounds else None
    return Judge(last.outcome == "wrong") if last and last.answer else None
