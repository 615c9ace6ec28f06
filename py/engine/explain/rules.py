"""«Угадай слова» as the authority runs it.

The explainer's device keeps the time, and reports it. The clock here only shows the others how the turn
stands, and pauses one whose explainer has fallen silent. For a bot's turn it is the real one.
"""

from dataclasses import replace
from math import ceil

from base.env import Env
from base.game import (
    MAX_PEOPLE,
    Deck,
    Lineup,
    Refusal,
    Rules,
    Seat,
    Seats,
    Standing,
    bot_number,
    require,
)
from base.saves import Format
from engine.explain import turns
from engine.explain.actions import Action, Fix, Guess, Hint, Mark, Pause, Put, Report, Reveal, StartClock
from engine.explain.match import FEWEST_SLIPS, MAX_HINTS, Hat, Match, Options, Side, Turn, View
from engine.explain.turns import HAND, STOCK, State
from engine.words.dictionaries import same_form

GRACE = 10  # seconds past the end, in which the explainer's last report may yet come
_TURNS_TOGETHER, _BOT_TURNS = 6, 3
_FEWEST_WORDS = 10


def _seats(options: Options, people: int) -> Seats:
    form = options.fitted(people).form
    if form == "bot":
        return Seats(people + 1, max(3, people + 1), bots="fill")
    if form == "teams":
        return Seats(2 * options.teams, MAX_PEOPLE, teams=options.teams, team_size=2)
    return Seats(2, MAX_PEOPLE)


def _deck(options: Options, people: int) -> Deck:
    options = options.fitted(people)
    if options.way == "hat":
        return Deck(FEWEST_SLIPS if options.own_slips else options.slips * people, FEWEST_SLIPS, wide=True)
    return Deck(STOCK, _FEWEST_WORDS, pack="gestures" if options.way == "gestures" else "", wide=True)


def _begin(options: Options, lineup: Lineup, words: tuple[str, ...], env: Env) -> State:
    seats = lineup.seats[lineup.first :] + lineup.seats[: lineup.first]
    people, bot = [it.id for it in seats if not bot_number(it.id)], next(filter(bot_number, lineup.ids), None)
    options, first = options.fitted(len(people)), seats[0].team or 0
    if options.form == "teams":
        groups = [[seat.id for seat in seats if seat.team == team] for team in range(options.teams)]
    else:
        groups = [[who] for who in people] if options.form == "each" else [people]
    sides = tuple(Side(tuple(group)) for group in groups)
    length = _BOT_TURNS if bot else ceil(_TURNS_TOGETHER / len(people)) * len(people)
    match = Match(options, env.rng.getrandbits(32), sides, first, first, length, bot)
    if options.way != "hat":
        return State(match, words)
    hat = Hat(options.slips * len(people), frozenset(people if options.own_slips else ()))
    return turns.fill(State(replace(match, hat=hat)), () if options.own_slips else words)


def _apply(state: State, who: str, action: Action, env: Env) -> State:
    match, hat, stage = state.match, state.match.hat, _view(state, "", env.now).stage
    if isinstance(action, Fix):
        return turns.fix(state, action)
    require(not match.is_over)
    if isinstance(action, Put):
        require(hat and who in hat.owing and len(action.words) <= match.options.slips)
        assert hat
        hat = replace(hat, owing=hat.owing - {who}, writers=hat.writers | {who})
        return turns.fill(replace(state, match=replace(match, hat=hat)), action.words)
    if isinstance(action, Pause):
        return turns.stop(state, _spent(state, env)) if stage == "running" else state
    require(who == match.bot if isinstance(action, Hint) else who in _movers(match), Refusal.NOT_YOUR_MOVE)
    if isinstance(action, StartClock):
        require(stage != "filling")
        return turns.start(state, env) if stage in ("ready", "paused") else state
    require(match.turn)
    if isinstance(action, Report):
        return _report(state, action, env)
    require(match.bot and stage != "paused")
    return _with_bot(state, action, env) if state.stock and action.index == len(match.coming.cards) else state


def _report(state: State, report: Report, env: Env) -> State:
    for mark in report.marks:
        if state.match.turn and mark.index >= len(state.match.turn.cards):
            state = turns.mark(state, replace(mark, at=_spent(state, env)) if state.match.bot else mark)
    turn = state.match.turn
    if turn and report.stopped is not None:
        return turns.stop(state, report.stopped)
    if turn and state.deadline is not None:  # this clock may have stood still while the explainer's ran
        return replace(state, deadline=min(state.deadline, env.now + turn.limit - turn.spent))
    return state


def _with_bot(state: State, action: Hint | Guess | Reveal, env: Env) -> State:
    turn, word = state.match.coming, state.stock[0]
    if isinstance(action, Hint):
        turn = replace(turn, hints=(*turn.hints, action.word)[:MAX_HINTS])
    elif isinstance(action, Reveal):
        turn = replace(turn, revealed=word)
    elif same_form(action.word, word):
        return turns.mark(state, Mark(action.index, turn.to, _spent(state, env)))
    else:
        turn = replace(turn, miss=action.word)
    return replace(state, match=replace(state.match, turn=turn))


def _spent(state: State, env: Env) -> float:
    turn = state.match.coming
    if state.match.bot and state.deadline is not None:
        return max(turn.spent, turn.limit - (state.deadline - env.now))
    return turn.spent


def _movers(match: Match) -> tuple[str, ...]:
    return match.sides[0].members if match.bot else (match.coming.explainer,)


def _grace(match: Match) -> int:
    return 0 if match.bot else GRACE


def _tick(state: State, env: Env) -> State:
    is_due = state.deadline is not None and env.now >= state.deadline + _grace(state.match)
    return turns.stop(state, _spent(state, env)) if is_due else state


def _without(state: State, who: str, _env: Env) -> State:
    """A teammate explains in their place, and a side with nobody to do so misses its turn."""
    match = state.match
    if match.hat and who in match.hat.owing:
        return replace(state, match=replace(match, hat=replace(match.hat, owing=match.hat.owing - {who})))
    if match.turn or match.bot:
        return turns.finish(state)
    match = turns.next_explainer(match)
    has_others = match.passed < len(match.sides[match.up].members)
    return replace(state, match=match if has_others else turns.next_side(match))


def _leave(state: State, who: str, _env: Env) -> State:
    turn, sides = state.match.turn, state.match.sides
    side = next(number for number, side in enumerate(sides) if who in side.members)
    match = turns.with_members(state.match, side, (each for each in sides[side].members if each != who))
    if turn and (who == turn.explainer or not {turn.side, turn.to} <= set(match.playable)):
        return _leave(turns.finish(state), who, _env)
    if hat := match.hat:
        match = replace(match, hat=replace(hat, owing=hat.owing - {who}, writers=hat.writers - {who}))
    return replace(state, match=match if match.up in match.playable else turns.next_side(match))


def _join(state: State, seat: Seat, _env: Env) -> State:
    match, sides = state.match, state.match.sides
    if match.options.form == "each":
        return replace(state, match=replace(match, sides=(*sides, Side((seat.id,)))))
    smallest = min(range(len(sides)), key=lambda side: len(sides[side].members))
    side = seat.team if seat.team is not None and seat.team < len(sides) else smallest
    return replace(state, match=turns.with_members(match, side, (*sides[side].members, seat.id)))


def _view(state: State, who: str, now: float) -> View:
    match, turn = state.match, state.match.turn
    public = replace(match, last=_blanked(match.last), turn=_blanked(turn)) if match.hat else match
    time_left = None if state.deadline is None else state.deadline - now
    view = View(public, (), len(state.stock) if turn else 0, state.wants, time_left)
    holds = turn and who == turn.explainer and view.stage != "paused"
    return replace(view, hand=state.stock[:HAND]) if holds else view


def _blanked(turn: Turn | None) -> Turn | None:
    return turn and replace(turn, cards=tuple(replace(it, word="") if it.hidden else it for it in turn.cards))


def _standing(view: View) -> Standing:
    match, stage, explainer = view.match, view.stage, view.match.coming.explainer
    in_teams, owing = match.options.form == "teams", match.hat.owing if match.hat else frozenset()
    seats = [
        Seat(who, team if in_teams else None) for team, side in enumerate(match.sides) for who in side.members
    ]
    seats += [Seat(match.bot)] if match.bot else []
    seated = Standing(tuple(seats), (match.number, stage == "filling" or explainer), wants_words=view.wants)
    if match.is_over:
        winners = frozenset(who for side in match.leaders for who in match.sides[side].members)
        return replace(seated, winners=winners)
    if stage == "filling":
        return replace(
            seated, awaited=owing, private=True, secrets={who: who for who in owing}, laborious=True
        )
    knowing = frozenset([explainer] if stage in ("running", "last") else [])
    return replace(
        seated,
        awaited=frozenset(() if stage == "running" else _movers(match)),
        anyone=bool(match.bot),
        private=stage == "last" and not match.bot,
        secrets=dict.fromkeys(knowing, "hand"),
        may_not_chat=knowing,
        time_left=None if view.time_left is None else max(0.0, view.time_left + _grace(match)),
    )


def _rebuild(view: View, _env: Env) -> State:
    """The hat gets back the words that everyone has seen; their writers' devices put the others in again."""
    match, hat, turn = replace(view.match, turn=None), view.match.hat, view.match.coming
    if hat is None:
        return State(match)
    for card in turn.cards:
        hat = hat if card.hidden else hat.noting(card.word, turn.round, guessed=False)
    if len(hat.drawn) < hat.size and not match.is_over:
        hat = replace(hat, owing=hat.owing | hat.writers)
    return State(replace(match, hat=hat), slips=tuple(hat.drawn))


RULES = Rules[Options, State, View, Action](
    name="explain",
    options=Format[Options]("explain", Options),
    state=Format[State]("explain", State),
    views=Format[View]("explain", View),
    actions=Action,
    seats=_seats,
    begin=_begin,
    apply=_apply,
    without=_without,
    leave=_leave,
    view=_view,
    standing=_standing,
    rebuild=_rebuild,
    keeps=lambda view: "game" if view.match.is_over else "round",
    tick=_tick,
    join=_join,
    deck=_deck,
    deal=turns.deal,
)
