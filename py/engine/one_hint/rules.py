"""«Один намёк» as the authority runs it. Secret: it holds the words."""

from dataclasses import replace
from typing import assert_never

from base.env import Env
from base.errors import Refused
from base.game import Kept, Members, Refusal, Rules, Standing
from base.saves import Format
from engine import seating as seatings
from engine.one_hint import room as r
from engine.one_hint.room import LIMITS, Action, Hint, Room, Round, View
from engine.one_hint.state import State, view
from engine.words import age
from engine.words.choice import ChooseWords, ConfirmAge
from engine.words.compare import fold
from engine.words.forms import same_form
from engine.words.refusals import WordRefusal


def _apply(state: State, who: str, action: Action, env: Env, seen: int) -> State:
    room = state.room
    if isinstance(action, seatings.SeatAction):
        return replace(state, room=replace(room, seating=seatings.apply(room.seating, who, action, LIMITS)))
    if isinstance(action, ConfirmAge):
        return replace(
            state, room=replace(room, ages=age.answer(room.ages, who, action, room.seating.members))
        )
    if not isinstance(action, ChooseWords) and seen != room.step:
        raise Refused(Refusal.STALE)
    if isinstance(action, r.Move):
        if view(state, who).gated:
            raise Refused(WordRefusal.AGE_UNCONFIRMED)
        return _move(state, who, action)
    seatings.require_host(room.seating, who)
    if isinstance(action, r.NewGame):
        return State(_to_lobby(room))
    _require(room.current is None)
    if isinstance(action, ChooseWords):
        # Words already played must stay behind the question that guarded them.
        _require(not room.seating.seats or action.words.adult == room.words.adult)
        return replace(state, room=replace(room, words=action.words))
    if not room.needs_words:
        age.require_adults(room.ages, room.seating.members, room.words)
        room = replace(_to_lobby(room), seating=seatings.begin(room.seating, LIMITS))
    played = {fold(each.word) for each in room.past}
    deck = [
        word for folded, word in {fold(word): word for word in action.words}.items() if folded not in played
    ]
    if len(deck) < r.WORDS - len(played):
        raise Refused(WordRefusal.BAD_WORDS)
    return _deal(State(room, tuple(env.rng.sample(deck, len(deck)))))


def _move(state: State, who: str, move: r.Move) -> State:
    room, current = state.room, state.room.current
    if current is None:
        raise Refused(Refusal.NOT_NOW)
    match move:
        case r.Write(typed):
            _require_turn(room, current, who, "writing", len(typed) == room.hints_each)
            written = (Hint(who, word) for word in r.check_hints(typed, current.word))
            room = replace(room, current=replace(current, hints=(*current.hints, *written)))
            return replace(state, room=room if room.awaited else _compare_hints(room))
        case r.Strike(place, struck):
            _require_turn(room, current, who, "checking", place in range(len(current.hints)))
            hints = tuple(
                replace(h, struck=struck) if at == place else h for at, h in enumerate(current.hints)
            )
            return replace(state, room=replace(room, current=replace(current, hints=hints)))
        case r.ShowHints():
            _require_turn(room, current, who, "checking")
            current = replace(current, stage="guessing")
        case r.Answer(typed):
            _require_turn(room, current, who, "guessing")
            answer = " ".join(typed.split())
            outcome: r.Outcome = "right" if same_form(answer.rstrip(".!?"), current.word) else "wrong"
            current = replace(current, stage="shown", answer=answer, outcome=outcome if answer else "passed")
        case r.Accept():
            _require(current.outcome == "wrong" and who in room.hinters)
            current = replace(current, outcome="right")
        case r.NextWord():
            _require(current.stage == "shown" and who in (*room.seating.ids, room.seating.members.host))
            return _deal(replace(state, room=replace(room, past=room.rounds, current=None, previous=())))
        case r.GoOnWithout():
            seatings.require_host(room.seating, who)
            _require(room.is_held_up)
            if current.guesser in room.seating.absent:
                return _deal(replace(state, room=replace(room, current=None)))
            if current.stage == "writing":
                return replace(state, room=_compare_hints(room))
            current = replace(current, stage="guessing")
        case _:
            assert_never(move)
    return replace(state, room=replace(room, current=current, step=room.step + 1))


def _compare_hints(room: Room) -> Room:
    """Like hints strike each other out. With no person there to check them, the guesser sees them at once."""
    assert room.current
    written = room.current.hints
    hints = tuple(
        replace(hint, struck=sum(same_form(hint.word, each.word) for each in written) > 1) for hint in written
    )
    checked = any(who in room.seating.members.present for who in room.hinters)
    current = replace(room.current, hints=hints, stage="checking" if checked else "guessing")
    return replace(room, current=current, step=room.step + 1)


def _deal(state: State) -> State:
    """The next word goes to the next guesser who is here."""
    room = replace(state.room, step=state.room.step + 1)
    if room.is_over or not state.deck:
        return State(room)
    ids = room.seating.ids
    after = ids.index(room.past[-1].guesser) + 1 if room.past else 0
    order = (*ids[after:], *ids[:after])
    guesser = next((who for who in order if who not in room.seating.absent), order[0])
    return State(replace(room, current=Round(guesser, state.deck[0], room.step)), state.deck[1:])


def _to_lobby(room: Room) -> Room:
    if room.is_over:
        room = replace(room, previous=room.past, previous_adult=room.words.adult)
    return replace(room, seating=seatings.end(room.seating), past=(), current=None, step=room.step + 1)


def _require(condition: bool) -> None:
    if not condition:
        raise Refused(Refusal.NOT_NOW)


def _require_turn(room: Room, current: Round, who: str, stage: r.Stage, well_formed: bool = True) -> None:
    _require(current.stage == stage and well_formed)
    if who not in room.awaited:
        raise Refused(Refusal.NOT_YOUR_MOVE)


def _gather(state: State, members: Members, _env: Env) -> State:
    room = state.room
    return replace(
        state,
        room=replace(
            room, seating=seatings.gather(room.seating, members), ages=age.gather(room.ages, members)
        ),
    )


def _standing(seen: View) -> Standing:
    room, seating = seen.room, seen.room.seating
    if not seating.seats:
        return Standing(room.step, "lobby", frozenset(seat.id for seat in seatings.lineup(seating, LIMITS)))
    won = room.is_over and r.score(room.past) >= r.WINNING_SCORE
    return Standing(
        room.step,
        "over" if room.is_over else "playing",
        frozenset(seating.ids),
        bots=seating.bot_ids,
        awaited=frozenset(room.awaited),
        may_not_chat=frozenset(room.hinters if room.current and not room.current.outcome else ()),
        winners=frozenset(seating.ids if won else ()),
        moves=() if seen.gated else tuple(f"{each.dealt} {each.word}: {each.answer}" for each in room.rounds),
    )


def _keeps(seen: View) -> Kept:
    """Nobody's view has the deck: the new host deals more words when they are needed."""
    current = seen.room.current
    return "lobby" if seen.gated else "round" if current and not current.outcome else "game"


def _rebuild(seen: View, _env: Env) -> State:
    room, kept = seen.room, _keeps(seen)
    if kept == "round":
        room = replace(room, current=None, step=room.step + 1)
    return State(_to_lobby(replace(room, past=())) if kept == "lobby" else room)


def _with_result(lobby: State, state: State) -> State:
    left = _to_lobby(state.room)
    return State(replace(lobby.room, previous=left.previous, previous_adult=left.previous_adult))


RULES = Rules[State, View, Action](
    name="one_hint",
    state=Format[State]("one_hint", State),
    view_type=View,
    action_type=Action,
    start=State,
    reset=lambda state: State(Room(state.room.words)),
    gather=_gather,
    apply=_apply,
    tick=lambda state, _env: state,
    view=view,
    standing=_standing,
    keeps=_keeps,
    rebuild=_rebuild,
    with_result=_with_result,
)
