"""«Напарники» as the authority runs it. Secret: it leads to both keys."""

from dataclasses import replace
from typing import assert_never

from base.env import Env
from base.errors import Refused
from base.game import Kept, Members, Refusal, Rules, Standing, bot_number
from base.saves import Format
from engine import seating as seatings
from engine.partners import keys as keycards
from engine.partners import room as a
from engine.partners import state as states
from engine.partners.game import Game
from engine.partners.keys import SIDES
from engine.partners.room import LIMITS, Action, PartnerRefusal, Room, View
from engine.partners.state import State
from engine.seating import SetPlaying
from engine.words import age
from engine.words.cards import BOARD_SIZE
from engine.words.choice import ChooseWords, ConfirmAge
from engine.words.deck import distinct
from engine.words.refusals import WordRefusal


def _apply(state: State, who: str, action: Action, env: Env, seen: int) -> State:
    room = state.room
    if isinstance(action, a.Setting):
        return replace(state, room=_set(room, who, action))
    if seen != room.step:
        raise Refused(Refusal.STALE)
    if isinstance(action, a.Move | a.Mark):
        if _is_gated(room, room.game, who):
            raise Refused(WordRefusal.AGE_UNCONFIRMED)
        return (
            _mark(state, who, action.card) if isinstance(action, a.Mark) else states.move(state, who, action)
        )
    seatings.require_host(room.seating, who)
    match action:
        case a.Start(words):
            return _start(room, words, env)
        case a.NewGame():
            return State(_to_lobby(room))
        case a.AskBot(side):
            if not (room.playing and room.is_deserted(side)):
                raise Refused(Refusal.NOT_NOW)
            return replace(state, room=replace(room, stand_ins=room.stand_ins | {room.sides[side][0]}))
        case _:
            assert_never(action)


def _set(room: Room, who: str, action: a.Setting) -> Room:
    members = room.seating.members
    if isinstance(action, ConfirmAge):
        return replace(room, ages=age.answer(room.ages, who, action, members))
    if not (isinstance(action, a.ChooseSide | SetPlaying) and action.who == who):
        seatings.require_host(room.seating, who)
    if room.playing and isinstance(action, a.ChooseSide):
        return _join(room, room.playing, action)
    if room.game:
        raise Refused(Refusal.NOT_NOW)
    match action:
        case ChooseWords(words):
            return replace(room, settings=replace(room.settings, words=words))
        case a.SetAllowance(allowance):
            return replace(room, settings=replace(room.settings, allowance=allowance))
        case SetPlaying():
            return replace(room, seating=seatings.apply(room.seating, who, action, LIMITS))
        case a.ChooseSide(person, side):
            # The others stay where they are shown, or the undecided would swap to even the sides.
            seating = seatings.apply(room.seating, who, SetPlaying(person, True), LIMITS)
            return replace(room, seating=seating, chosen={**_places(room.lineup, members), person: side})
        case _:
            assert_never(action)


def _places(sides: tuple[tuple[str, ...], ...], members: Members) -> dict[str, int]:
    return {who: side for side in SIDES for who in sides[side] if who in members.ids}


def _join(room: Room, game: Game, action: a.ChooseSide) -> Room:
    """A person takes over from a bot."""
    if not room.may_join(action.who):
        raise Refused(Refusal.NOT_NOW if game.side_of(action.who) is None else PartnerRefusal.SAW_OTHER_KEY)
    sides = list(game.sides)
    sides[action.side] = (*(who for who in sides[action.side] if not bot_number(who)), action.who)
    seating = replace(room.seating, watching=room.seating.watching - {action.who})
    chosen = {**room.chosen, action.who: action.side}
    return _follow(replace(room, seating=seating, chosen=chosen, game=replace(game, sides=tuple(sides))))


def _mark(state: State, who: str, card: int | None) -> State:
    room, game = state.room, state.room.playing
    side = game.side_of(who) if game else None
    if game is None or side is None or side not in game.guessers:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    if card is not None and card not in game.open_to(side):
        raise Refused(PartnerRefusal.CARD_SPENT)
    others = {each: place for each, place in room.marks.items() if each != who}
    return replace(state, room=replace(room, marks=others if card is None else {**others, who: card}))


def _start(room: Room, words: tuple[str, ...], env: Env) -> State:
    settings, members = room.settings, room.seating.members
    if room.playing:
        raise Refused(Refusal.NOT_NOW)
    if not len(words) == len(distinct(words)) == BOARD_SIZE:
        raise Refused(WordRefusal.BAD_WORDS)
    age.require_adults(room.ages, members, settings.words)
    game = Game(words, room.lineup, settings.allowance, env.rng.choice(SIDES), settings.words.adult)
    return State(replace(_to_lobby(room), game=game), keycards.deal(env.rng))


def _to_lobby(room: Room) -> Room:
    finished = room.game if room.game and room.game.reveal else room.previous
    return replace(room, game=None, marks={}, stand_ins=frozenset(), previous=finished, step=room.step + 1)


def _gather(state: State, members: Members, _env: Env) -> State:
    room = state.room
    chosen = {who: side for who, side in room.chosen.items() if who in members.ids}
    seating, ages = seatings.gather(room.seating, members), age.gather(room.ages, members)
    return replace(state, room=_follow(replace(room, seating=seating, chosen=chosen, ages=ages)))


def _follow(room: Room) -> Room:
    """A stand-in leaves as soon as a person is there."""
    present = room.seating.members.present
    attended = {who for side in room.sides if not present.isdisjoint(side) for who in side}
    return replace(room, stand_ins=room.stand_ins - attended)


def _is_gated(room: Room, game: Game | None, who: str) -> bool:
    """A bot's view never leaves the host's device, where it is not shown."""
    computer = game is not None and who in room.bots and who not in room.seating.members.present
    return game is not None and game.adult and not room.ages.get(who) and not computer


def _view(state: State, who: str, _now: float) -> View:
    room = state.room
    if _is_gated(room, room.previous, who):
        view = _view_of_game(replace(state, room=replace(room, previous=None)), who)
        return replace(view, previous_gated=True)
    return _view_of_game(state, who)


def _view_of_game(state: State, who: str) -> View:
    room, game = state.room, state.room.game
    if game and _is_gated(room, game, who):
        turns = tuple(replace(turn, word="") for turn in game.turns)
        return View(
            who, replace(room, game=replace(game, words=("?",) * BOARD_SIZE, turns=turns)), gated=True
        )
    side = game.side_of(who) if game else None
    if game is None or side is None or state.keys is None:
        return View(who, room)
    meant = (cards if turn.giver == side else () for turn, cards in zip(game.turns, state.meant, strict=True))
    return View(who, room, state.keys[side], tuple(meant))


def _standing(view: View) -> Standing:
    room, game = view.room, view.room.game
    side = {who: str(side) for side in SIDES for who in room.sides[side]}
    if game is None:
        return Standing(room.step, "lobby", frozenset(side), side, room.bots)
    movers = game.guessers if game.giver is None else (game.giver,)
    silent = frozenset(game.sides[game.turn.giver] if game.turn else ())
    moves = [
        move
        for turn in game.turns
        for move in (
            f"{turn.word}: {turn.number}",
            *(str(guess.card) for guess in turn.guesses),
            *["end"] * turn.ended,
        )
    ]
    return Standing(
        room.step,
        "over" if game.reveal else "playing",
        frozenset(side),
        side,
        room.bots,
        awaited=frozenset(who for side in movers for who in game.sides[side]),
        may_not_chat=silent,
        may_be_hushed=silent,
        winners=frozenset(side if game.won else ()),
        moves=() if view.gated else (*moves, *(str(guess.card) for guess in game.overtime)),
    )


def _keeps(view: View) -> Kept:
    if view.gated or (view.room.playing and view.key is None):
        return "lobby"
    return "round" if view.room.playing else "game"


def _rebuild(view: View, env: Env) -> State:
    """Nobody else had both keys, so the other side gets a new one that agrees with every guess so far."""
    room, game, side = view.room, view.room.playing, view.side
    if _keeps(view) == "game":
        return State(room)
    if game is None or side is None or view.key is None:
        return State(_to_lobby(replace(room, game=None)))
    other = keycards.deal_other(view.key, game.known(1 - side), env.rng)
    keys = (other, view.key) if side else (view.key, other)
    if game.turn and game.turn.giver != side:  # its clue was for the lost key, but what it found stays
        game = replace(game, turns=(*game.turns[:-1], replace(game.turn, ended=True, cut_short=True)))
    game = replace(game, spent=states.spent(game, keys), redealt=1 - side)
    return State(replace(room, game=game, marks={}, step=room.step + 1), keys, view.meant)


def _with_result(lobby: State, state: State) -> State:
    return State(replace(lobby.room, previous=_to_lobby(state.room).previous))


RULES = Rules[State, View, Action](
    name="partners",
    state=Format[State]("partners", State),
    view_type=View,
    action_type=Action,
    start=State,
    reset=lambda state: State(Room(state.room.settings)),
    gather=_gather,
    apply=_apply,
    tick=lambda state, _env: state,
    view=_view,
    standing=_standing,
    keeps=_keeps,
    rebuild=_rebuild,
    with_result=_with_result,
)
