"""«Напарники» as the authority runs it. Secret: it leads to both keys."""

from dataclasses import replace
from itertools import count
from typing import Any

from base.env import Env
from base.game import Deck, Lineup, Rules, Seat, Seats, Standing, bot_id, bot_number, require
from base.saves import Format
from engine.partners import keys as keycards
from engine.partners.game import Game
from engine.partners.keys import SIDES
from engine.partners.missions import terms
from engine.partners.moves import Move, Options, View
from engine.partners.state import State, move, spent, with_turn
from engine.words.cards import BOARD_SIZE
from engine.words.deck import distinct
from engine.words.refusals import WordRefusal


def _deck(options: Options, _people: int) -> Deck:
    return Deck(
        BOARD_SIZE, BOARD_SIZE, level=3 if terms(options.allowance, options.mission).hard_words else None
    )


def _begin(options: Options, lineup: Lineup, words: tuple[str, ...], env: Env) -> State:
    require(len(words) == len(distinct(words)) == BOARD_SIZE, WordRefusal.BAD_WORDS)
    sides = tuple(tuple(seat.id for seat in lineup.seats if seat.team == side) for side in SIDES)
    starter = lineup.seats[lineup.first].team or 0
    return State(Game(words, sides, options.allowance, starter, options.mission), keycards.deal(env.rng))


def _seated(state: State, who: str, side: int) -> State:
    """In place of the side's bot, if it has one."""
    sides = list(state.game.sides)
    sides[side] = (*(each for each in sides[side] if not bot_number(each)), who)
    return state.having(sides=tuple(sides))


def _leave(state: State, who: str, _env: Env) -> State:
    game, side = state.game, state.game.side_of(who) or 0
    marks = {each: card for each, card in game.marks.items() if each != who}
    state = state.having(left=game.left | {who}, stand_ins=game.stand_ins - {who}, marks=marks)
    bot = next(bot for bot in map(bot_id, count(1)) if game.side_of(bot) is None)
    return state if state.game.players(side) else _seated(state, bot, side)


def _view(state: State, who: str, _now: float) -> View:
    game, side = state.game, state.game.side_of(who)
    if side is None:
        return View(game)
    meant = (cards if turn.giver == side else () for turn, cards in zip(game.turns, state.meant, strict=True))
    return View(game, side, state.keys[side], tuple(meant))


def _standing(view: View) -> Standing:
    game = view.game
    seats = tuple(Seat(who, side) for side in SIDES for who in game.players(side))
    position = len(game.turns), len(game.guesses), game.giver, game.turns_used
    if game.reveal:
        return Standing(seats, position, winners=frozenset(seat.id for seat in seats if game.won))
    silent = frozenset(game.players(game.turn.giver) if game.turn else ())
    return Standing(
        seats,
        position,
        awaited=frozenset(seat.id for seat in seats if seat.team in game.movers),
        anyone=True,
        secrets={seat.id: f"key {seat.team}" for seat in seats},
        stand_ins=game.stand_ins,
        may_not_chat=silent,
        may_be_hushed=silent,
    )


def _rebuild(view: View, env: Env) -> State:
    """Nobody else had both keys, so the other side gets a new one that agrees with every guess so far."""
    game, side = view.game, view.side
    if game.reveal:
        return State(game, game.reveal.keys, game.reveal.meant)
    assert view.key
    assert side is not None
    other = keycards.deal_other(view.key, game.known(1 - side), env.rng)
    keys = (other, view.key) if side else (view.key, other)
    if game.turn and game.turn.giver != side:  # its clue was for the lost key, but what it found stays
        game = with_turn(game, ended=True, cut_short=True)
    game = replace(game, spent=spent(game, keys), redealt=1 - side, marks={}, stand_ins=frozenset())
    return State(game, keys, view.meant)


def _game_out_of_its_room(room: Any) -> Any:
    """In version 1 a state and a view each held a room. Whether the words are 18+ is the room's to know."""
    game = room.get("game") or room["previous"]
    game.pop("adult", None)
    return {**game, "marks": room.get("marks", {}), "stand_ins": room.get("stand_ins", [])}


def _state_out_of_its_room(old: Any) -> Any:
    game = _game_out_of_its_room(old["room"])
    secrets = game.get("reveal") or old
    return {"game": game, "keys": secrets["keys"], "meant": secrets["meant"]}


def _view_out_of_its_room(old: Any) -> Any:
    game, key = _game_out_of_its_room(old.get("room", old)), old.get("key")
    side = key and int(old["you"] in game["sides"][1])
    return {"game": game, "side": side, "key": key, "meant": old.get("meant", [])}


RULES = Rules[Options, State, View, Move](
    name="partners",
    options=Format[Options]("partners", Options),
    state=Format[State]("partners", State, (_state_out_of_its_room,)),
    views=Format[View]("partners", View, (_view_out_of_its_room,)),
    actions=Move,
    seats=lambda _options, _people: Seats(2, 10, "fill", teams=len(SIDES)),
    deck=_deck,
    begin=_begin,
    apply=move,
    without=lambda state, who, _env: state.having(stand_ins=state.game.stand_ins | {who}),
    leave=_leave,
    join=lambda state, seat, _env: _seated(state, seat.id, seat.team or 0),
    view=_view,
    standing=_standing,
    keeps=lambda view: "game" if view.game.reveal else "round" if view.key else "lobby",
    rebuild=_rebuild,
)
