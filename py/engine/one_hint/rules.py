"""«Один намёк» as the authority runs it. Secret: it holds the words."""

from collections import Counter
from dataclasses import replace
from itertools import product
from typing import Any

from base.env import Env
from base.game import Deck, Lineup, Refusal, Rules, Seat, Seats, Standing, bot_number, require
from base.saves import Format
from engine.one_hint import table as t
from engine.one_hint.table import WORDS, Action, Hint, Options, Round, Table
from engine.words.compare import fold
from engine.words.deck import distinct
from engine.words.dictionaries import can_judge, same_form
from engine.words.refusals import WordRefusal

_SEATS = Seats(3, 12, bots="always")


def _begin(options: Options, lineup: Lineup, words: tuple[str, ...], env: Env) -> Table:
    return _deal(Table(lineup.in_turn, lineup.source, options.hard), words, env)


def _apply(table: Table, who: str, action: Action, _env: Env) -> Table:
    if isinstance(action, t.Judge):
        return _judge(table, action.right)
    if isinstance(action, t.Saw):
        return _put_away(table, action.word) if len(table.out) < 10 * WORDS else table
    current = table.current
    require(current and not table.is_over)
    assert current
    if isinstance(action, t.NextWord):
        require(current.outcome)
        return _next(replace(table, past=table.rounds, current=None))
    require(who in _awaited(current), Refusal.NOT_YOUR_MOVE)
    require(can_judge(current.word), WordRefusal.NO_DICTIONARY)
    match action, current.stage:
        case t.Write(typed), "writing" if len(typed) == current.each:
            written = (Hint(who, word) for word in t.check_hints(typed, current.word))
            current = _compared(replace(current, hints=(*current.hints, *written)))
        case t.Strike(place, struck), "checking" if place in range(len(current.hints)):
            hints = (replace(it, struck=struck) if at == place else it for at, it in enumerate(current.hints))
            current = replace(current, hints=tuple(hints))
        case t.ShowHints(), "checking":
            current = replace(current, stage="guessing")
        case t.Answer(typed), "guessing":
            answer = " ".join(typed.split())
            outcome: t.Outcome = "right" if same_form(answer.rstrip(".!?"), current.word) else "wrong"
            current = replace(current, stage="shown", answer=answer, outcome=outcome if answer else "passed")
        case _:
            require(False)
    return replace(table, current=current, skipped=table.skipped - {who})


def _judge(table: Table, right: bool) -> Table:
    require(table.rounds and table.rounds[-1].answer)
    judged = replace(table.rounds[-1], outcome="right" if right else "wrong")
    if len(table.rounds) > len(table.past):
        return replace(table, current=judged)
    return _next(replace(table, past=(*table.past[:-1], judged)))


def _compared(current: Round) -> Round:
    """Once all are written, like hints strike each other out. Bots leave the check to people."""
    if current.stage == "writing" and not current.writers:
        alike = Counter(a for a, b in product(current.hints, repeat=2) if same_form(a.word, b.word))
        hints = (replace(it, struck=alike[it] > 1) for it in current.hints)
        current = replace(current, hints=tuple(hints), stage="checking")
    is_unchecked = current.stage == "checking" and not _awaited(current)
    return replace(current, stage="guessing") if is_unchecked else current


def _deal(table: Table, words: tuple[str, ...], _env: Env) -> Table:
    spent = distinct((*table.out, *(each.word for each in table.past)))
    fresh = tuple(word for folded, word in distinct(words).items() if folded not in spent)
    return _next(replace(table, deck=fresh, ran_dry=not fresh))


def _next(table: Table) -> Table:
    if table.current or table.is_over or not table.deck:
        return table
    ids, dealt = table.ids, table.dealt + 1
    at = next((at for at, who in enumerate(ids) if who not in table.skipped), 0)
    hinters, each = (*ids[at + 1 :], *ids[:at]), 2 if len(ids) <= _SEATS.least else 1
    current = Round(ids[at], table.deck[0], dealt, hinters=hinters, each=each)
    return replace(table, ids=(*hinters, ids[at]), current=current, deck=table.deck[1:], dealt=dealt)


def _put_away(table: Table, word: str) -> Table:
    """At no cost. If it is the word in play, the next one takes its place."""
    is_in_play = table.unanswered and fold(table.unanswered.word) == fold(word)
    deck, out = tuple(it for it in table.deck if fold(it) != fold(word)), dict.fromkeys((*table.out, word))
    return _next(replace(table, current=None if is_in_play else table.current, deck=deck, out=tuple(out)))


def _without(table: Table, who: str, _env: Env) -> Table:
    table, current = replace(table, skipped=table.skipped | {who}), table.unanswered
    if current is None:
        return table
    if who == current.guesser:
        return _put_away(table, current.word)
    hinters = tuple(each for each in current.hinters if each != who)
    return replace(table, current=_compared(replace(current, hinters=hinters)))


def _awaited(current: Round) -> list[str]:
    if current.stage == "checking":
        return [who for who in current.hinters if not bot_number(who)]
    return {"writing": current.writers, "guessing": [current.guesser]}.get(current.stage, [])


def _view(table: Table, who: str, _now: float) -> Table:
    """Spectators and the TV see what the guesser does, who may well be looking at their screens."""
    current = None if table.is_over else table.current
    if current and current.stage != "shown" and (who not in current.hinters or current.stage == "writing"):
        hints = [Hint(hint.by, hint.word if hint.by == who else "") for hint in current.hints]
        if current.stage == "guessing":  # in alphabetical order and unsigned, so that nothing tells whose
            hints = [Hint("", "" if it.struck else it.word, it.struck) for it in current.hints]
            hints.sort(key=lambda it: (it.struck, it.word))
        current = replace(current, word=current.word if who in current.hinters else "", hints=tuple(hints))
    return replace(table, current=current, deck=())


def _standing(table: Table) -> Standing:
    seats, current = tuple(map(Seat, sorted(table.ids))), table.current
    if table.is_over:
        won = t.score(table.past) >= t.WINNING_SCORE
        return Standing(seats, "over", winners=frozenset(table.ids if won else ()))
    if current is None:
        return Standing(seats, table.dealt, wants_words=WORDS - t.used_up(table.past))
    knowers = () if current.outcome else current.hinters
    return Standing(
        seats,
        (current.dealt, current.stage),
        frozenset(_awaited(current)),
        anyone=current.stage == "checking",
        private=current.stage in ("writing", "checking"),
        secrets={who: who if current.stage == "writing" else "word" for who in knowers},
        may_not_chat=frozenset(knowers),
    )


def _rebuild(table: Table, _env: Env) -> Table:
    """No view has the deck, so the new host deals again. The same person guesses."""
    if (lost := table.unanswered) is None:
        return table
    ids = tuple(sorted(table.ids, key=lambda who: who != lost.guesser))
    return replace(table, ids=ids, current=None, out=(*table.out, lost.word) if lost.word else table.out)


def _out_of_its_room(old: Any) -> Any:
    """In version 1 the state and a view each held a room."""
    room = old.get("room") or {"past": old["previous"]}
    past, current, words = room.get("past", []), room.get("current"), room.get("words", {})
    seats = [seat["id"] for seat in room.get("seating", {}).get("seats", ())]
    ids = seats or list(dict.fromkeys(each["guesser"] for each in past))
    after = ids.index((current or past[-1])["guesser"]) + 1 if current or past else 0
    ids = ids[after:] + ids[:after]
    return {
        "ids": ids,
        "source": {key: words.get(key, []) for key in ("packs", "levels")}
        | {"own": bool(words.get("lists"))},
        "past": past,
        "current": current and current | {"hinters": ids[:-1], "each": 2 if len(ids) == 3 else 1},
        "deck": old.get("deck", []),
        "dealt": room.get("step", 0),
    }


_TABLE = Format[Table]("one_hint", Table, (_out_of_its_room,))

RULES = Rules[Options, Table, Table, Action](
    name="one_hint",
    options=Format[Options]("one_hint", Options),
    state=_TABLE,
    views=_TABLE,
    actions=Action,
    seats=lambda _options, _people: _SEATS,
    begin=_begin,
    apply=_apply,
    without=_without,
    leave=lambda table, who, env: _without(
        replace(table, ids=tuple(it for it in table.ids if it != who)), who, env
    ),
    view=_view,
    standing=_standing,
    rebuild=_rebuild,
    keeps=lambda table: "round" if table.unanswered else "game",
    join=lambda table, seat, _env: replace(table, ids=(*table.ids, seat.id)),
    deck=lambda _options, _people: Deck(WORDS, WORDS),
    deal=_deal,
)
