"""Albums go round step by step, and are then opened page by page."""

from dataclasses import replace

from base.env import Env
from base.game import HOST, Deck, Lineup, Refusal, Rules, Seat, Seats, Standing, require
from base.saves import Format
from engine import clock
from engine.telephone import pages
from engine.telephone.match import (
    FEWEST,
    MOST,
    MOST_FANS,
    OFFERS,
    HandIn,
    Heart,
    Match,
    Move,
    OnlyWrite,
    Options,
    Page,
    State,
    TurnPage,
    View,
)

GRACE = 8.0  # seconds, for pages to reach the host once time is up


def begin(options: Options, lineup: Lineup, phrases: tuple[str, ...], env: Env) -> State:
    """One device passes one album round. At a table, a step lasts until a shared device has gone round."""
    circle = lineup.in_turn
    albums, turns = (1, 1) if lineup.sharing == len(circle) else (len(circle), lineup.sharing)
    steps = min(options.steps, len(circle))
    match = Match(env.rng.getrandbits(32), circle, ((),) * albums, steps, options.seconds * turns)
    return _start_step(State(match, None, phrases), 0, env)


def apply(state: State, who: str, move: Move, env: Env) -> State:
    match = state.match
    if isinstance(move, TurnPage):
        require(not match.is_making and not match.is_over)
        if move.opened != match.opened:
            return state
        require(who in (HOST, match.opener), Refusal.NOT_YOUR_MOVE)
        return replace(state, match=_turned(match))
    require(who != HOST, Refusal.NOT_YOUR_MOVE)
    if isinstance(move, Heart):
        return replace(state, match=_hearted(match, who, move))
    if isinstance(move, OnlyWrite):
        writers = match.writers | {who} if move.on else match.writers - {who}
        state = replace(state, match=replace(match, writers=writers))
        return _done(state, who, env) if move.on and who in match.working and match.draws(who) else state
    return _hand_in(state, who, move, env)


def _hand_in(state: State, who: str, move: HandIn, env: Env) -> State:
    match = state.match
    require(who in match.working, Refusal.NOT_YOUR_MOVE)
    if move.page is None:
        require(match.time_up)
        return _done(state, who, env)
    require(all(page.id != move.page for page in match.pages))
    albums = list(match.albums)
    albums[match.held_by(who)] += (Page(move.page, match.circle.index(who)),)
    return _done(replace(state, match=replace(match, albums=tuple(albums))), who, env)


def _done(state: State, who: str, env: Env) -> State:
    match = replace(state.match, working=state.match.working - {who})
    state = replace(state, match=match)
    return state if match.working else _start_step(state, match.step + 1, env)


def _start_step(state: State, step: int, env: Env) -> State:
    """Or the first one after it in which somebody has work, or else the reveal."""
    match = replace(state.match, working=frozenset(), time_up=False)
    if step >= match.steps:
        return State(replace(match, step=match.steps, albums=tuple(filter(None, match.albums))), None, ())
    match = replace(match, step=step)
    holders = [who for who in match.players if match.held_by(who) < len(match.albums)]
    working = frozenset(who for who in holders if not (who in match.writers and match.draws(who)))
    if not working:
        return _start_step(state, step + 1, env)
    seconds = match.seconds if any(map(match.draws, working)) else match.seconds / 2
    return State(replace(match, working=working), _running(seconds or None, env), state.phrases)


def _running(seconds: float | None, env: Env) -> clock.Clock:
    return clock.run(clock.wind(seconds), env.now)


def _turned(match: Match) -> Match:
    is_same_album = match.find(match.opened + 1)[0] == match.find(match.opened + 2)[0]
    return replace(match, opened=match.opened + 1, passed=match.passed if is_same_album else 0)


def _hearted(match: Match, who: str, move: Heart) -> Match:
    giver, fans = match.giver(who), match.fans + (who,) * (who not in match.circle + match.fans)
    require(len(fans) <= MOST_FANS)
    require(any(page.id == move.page and page.by != giver for page in match.pages[: match.opened]))

    def marked(page: Page) -> Page:
        hearts = page.hearts | {giver} if move.on else page.hearts - {giver}
        return replace(page, hearts=hearts) if page.id == move.page else page

    return replace(match, albums=tuple(tuple(map(marked, album)) for album in match.albums), fans=fans)


def tick(state: State, env: Env) -> State:
    """Only a device knows what is on its page, so it is given a moment to hand that in."""
    if not clock.expired(state.clock, env.now):
        return state
    if state.match.time_up:
        return _start_step(state, state.match.step + 1, env)
    return replace(state, match=replace(state.match, time_up=True), clock=_running(GRACE, env))


def without(state: State, who: str, env: Env) -> State:
    match = state.match
    if match.is_making:
        return _done(state, who, env)
    return replace(
        state, match=replace(match, passed=match.passed + 1) if match.players[1:] else _turned(match)
    )


def leave(state: State, who: str, env: Env) -> State:
    state = replace(state, match=replace(state.match, gone=state.match.gone | {who}))
    return _done(state, who, env) if who in state.match.working else state


def view(state: State, who: str, now: float) -> View:
    match, phrases = state.match, state.phrases
    wants = OFFERS * len(match.albums) if phrases is None and not all(match.albums) else 0
    public = View(match, clock.time_left(state.clock, now), wants)
    if who not in match.working:
        return public
    number = match.held_by(who)
    if album := match.albums[number]:
        return replace(public, last=album[-1].id)
    # A short deck gives each fewer. People share phrases only if there is not one for each.
    deck, albums = phrases or (), len(match.albums)
    offers = deck[number::albums] if len(deck) >= albums else deck
    return replace(public, offers=tuple(dict.fromkeys(offers[:OFFERS])))


def standing(view: View) -> Standing:
    """The whole reveal is one position, so that a heart still lands when its page has just been turned."""
    match = view.match
    seats = tuple(map(Seat, match.players))
    if match.is_over:
        hearts = match.hearts
        most = max((hearts[who] for who in match.players), default=0)
        return Standing(
            seats, match.steps, winners=frozenset(it for it in match.players if hearts[it] == most)
        )
    if not match.is_making:
        return Standing(seats, match.steps, frozenset({match.opener}))
    return Standing(
        seats,
        match.step,
        match.working,
        private=True,
        secrets={who: f"{match.step}:{who}" for who in match.working},
        time_left=view.time_left,
        laborious=any(map(match.draws, match.working)),
        wants_words=view.wants,
    )


def parcels(view: View) -> list[str]:
    """The newest first, since that is the one on the screen."""
    return [view.last] if view.last else [page.id for page in view.match.pages[: view.match.opened]][::-1]


RULES = Rules[Options, State, View, Move](
    "telephone",
    Format("telephone-options", Options),
    Format("telephone-state", State),
    Format("telephone-view", View),
    Move,
    seats=lambda _options, _people: Seats(FEWEST, MOST),
    begin=begin,
    apply=apply,
    without=without,
    leave=leave,
    view=view,
    standing=standing,
    rebuild=lambda view, env: State(view.match, _running(view.time_left, env), None),
    tick=tick,
    deck=lambda _options, people: Deck(OFFERS * min(max(people, FEWEST), MOST), 1, pack="phrases"),
    deal=lambda state, phrases, _env: replace(state, phrases=phrases),
    parcels=parcels,
    check_parcel=pages.read,
    open_to_watchers=(Heart,),
)
