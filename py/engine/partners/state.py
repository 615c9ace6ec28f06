"""Everything that the authority knows, and the moves that need it. Secret: it holds both keys."""

from dataclasses import dataclass, replace
from typing import assert_never

from base.errors import Refused
from base.game import Refusal
from engine.partners.game import Game, Guess, Meant, Reveal, Turn
from engine.partners.keys import SIDES, Keys, Kind
from engine.partners.room import EndTurn, GiveClue, Move, Open, PartnerRefusal, Puzzled, Room
from engine.words.compare import check_clue


@dataclass(frozen=True)
class State:
    """`meant` has an entry for each turn of the game in progress."""

    room: Room = Room()
    keys: Keys | None = None
    meant: tuple[Meant, ...] = ()

    def __post_init__(self) -> None:
        if (self.keys is None) != (self.room.playing is None):
            raise ValueError("there are keys just while a game is on")


def move(state: State, who: str, action: Move) -> State:
    """Raises Refused."""
    room, game, keys, meant = state.room, state.room.playing, state.keys, state.meant
    if game is None or keys is None:
        raise Refused(Refusal.NOT_NOW)
    side = game.side_of(who)
    if side is None or side not in ((game.giver,) if isinstance(action, GiveClue) else game.guessers):
        raise Refused(Refusal.NOT_YOUR_MOVE)
    match action:
        case GiveClue(word, number, cards):
            if word is None and room.bots.issuperset(game.sides[1 - side]):
                raise Refused(Refusal.NOT_NOW)  # a bot cannot hear
            turn = Turn(side, "" if word is None else check_clue(word, game.closed_words), number)
            game, meant = replace(game, turns=(*game.turns, turn)), (*meant, cards)
        case Open(card):
            game = _open(game, keys, side, card)
        case EndTurn() | Puzzled() if game.turn is None:
            raise Refused(Refusal.NOT_NOW)
        case EndTurn():
            if not game.turns[-1].guesses:
                raise Refused(PartnerRefusal.GUESS_FIRST)
            game = _with_turn(game, replace(game.turns[-1], ended=True))
        case Puzzled():
            if who not in room.bots or game.turns[-1].guesses:
                raise Refused(Refusal.NOT_NOW)
            game = _with_turn(game, replace(game.turns[-1], ended=True, void=True))
        case _:
            assert_never(action)
    room = replace(room, game=game, marks={}, step=room.step + 1)
    if game.won or game.fatal:
        return State(replace(room, game=replace(game, reveal=Reveal(keys, meant))))
    return State(room, keys, meant)


def spent(game: Game, keys: Keys) -> frozenset[int]:
    left = [card for card in range(len(game.words)) if card not in game.found]
    return frozenset(side for side in SIDES if not any(keys[side][card] is Kind.AGENT for card in left))


def _open(game: Game, keys: Keys, side: int, card: int) -> Game:
    if card not in game.open_to(side):
        raise Refused(PartnerRefusal.CARD_SPENT)
    guess, turn = Guess(side, card, keys[1 - side][card]), game.turn
    if turn is None:
        game = replace(game, overtime=(*game.overtime, guess))
    else:
        game = _with_turn(game, replace(turn, guesses=(*turn.guesses, guess)))
    game = replace(game, spent=spent(game, keys))
    # With the giver's last agent found, any further guess could only be a miss.
    if turn and (guess.kind is not Kind.AGENT or turn.giver in game.spent):
        return _with_turn(game, replace(game.turns[-1], ended=True))
    return game


def _with_turn(game: Game, last: Turn) -> Game:
    return replace(game, turns=(*game.turns[:-1], last))
