from dataclasses import replace

from engine.explain.actions import Fix, Guess, Hint, Mark, Pause, Put, Report, Reveal, StartClock
from engine.explain.match import Options
from engine.explain.rules import RULES
from engine.explain.turns import HAND

OPTIONS = (
    Options(target=75, seconds=30),
    Options(way="hat", slips=3),
    Options(way="gestures", form="together", seconds=30, penalty=False),
    Options(form="bot", seconds=30),
    Options(form="each", way="hat", slips=3, own_slips=False),
)
PEOPLE = range(4, 7)


def offered(view, who, rng):
    match, turn, standing = view.match, view.match.coming, RULES.standing(view)
    index = len(turn.cards)
    if who == match.bot:
        return [Hint(index, "намёк")] * bool(view.hand and not turn.hints)
    if view.stage == "filling":
        return [Put(tuple(f"слово {rng.randrange(40)}" for _ in range(3)))] * (who in standing.awaited)
    if view.stage in ("ready", "paused") and who in standing.awaited:
        can_fix = match.last and match.last.cards and not match.last.cards[0].hidden and rng.random() < 0.2
        return [Fix(0, None) if can_fix else StartClock()]
    movers = match.sides[0].members if match.bot else [turn.explainer]
    if who not in movers or not view.left or view.stage == "paused":
        return []
    at = turn.spent + rng.uniform(5, 15)
    to = rng.choice(match.guessers(turn, last_word=at >= turn.limit)) if rng.random() < 0.9 else None
    rare = [Pause(), Report((), stopped=at), *([Guess(index, "нет"), Reveal(index)] if match.bot else [])]
    more = 0 if at >= turn.limit or match.bot else min(3, len(view.hand) - 1)  # to keep a match short
    marks = [Mark(index + ahead, turn.to, at) for ahead in range(more)]
    return rare if rng.random() < 0.1 else [Report((*marks, Mark(index + more, to, at)))]


def disguise(state, who, rng):
    match, turn = state.match, state.match.turn
    held = HAND if turn and who == turn.explainer else 0

    def other(words):
        return tuple(f"тайна {rng.random()}" for _ in words)

    def masked(turn):
        return turn and replace(
            turn, cards=tuple(replace(card, word="тайна") if card.hidden else card for card in turn.cards)
        )

    return replace(
        state,
        match=replace(match, last=masked(match.last), turn=masked(turn)),
        stock=state.stock[:held] + other(state.stock[held:]),
        slips=other(state.slips),
        kept={each: other(hand) for each, hand in state.kept.items()},
    )


def overturning(view):
    last = view.match.last
    if not last or len(last.cards) < 2:
        return None
    return Fix(0, last.to if last.cards[0].to is None else None)
