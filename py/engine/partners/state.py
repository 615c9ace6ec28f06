"""Everything that the authority knows, and the moves that need it. Secret: it holds both keys."""

from dataclasses import dataclass, replace
from typing import Any, assert_never

from base.env import Env
from base.errors import Refused
from base.game import Refusal, bot_number, require
from engine.partners.game import Game, Guess, Meant, Reveal, Turn
from engine.partners.keys import SIDES, Key, Keys, Kind
from engine.partners.moves import EndTurn, GiveClue, Mark, Move, Open, PartnerRefusal, Puzzled
from engine.words.compare import check_clue


@dataclass(frozen=True)
class State:
    """`meant` has an entry for each turn."""

    game: Game
    keys: Keys
    meant: tuple[Meant, ...] = ()

    def having(self, **changes: Any) -> "State":
        return replace(self, game=replace(self.game, **changes))


def move(state: State, who: str, action: Move, _env: Env) -> State:
    """Raises Refused."""
    game, keys, meant = state.game, state.keys, state.meant
    side = game.side_of(who)
    due = (game.giver,) if isinstance(action, GiveClue) else game.guessers
    if side is None or side not in due:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    match action:
        case Mark(card):
            require(card is None or card in game.open_to(side), PartnerRefusal.CARD_SPENT)
            others = {each: place for each, place in game.marks.items() if each != who}
            return state.having(marks=others if card is None else {**others, who: card})
        case GiveClue(word, number, cards):
            require(word is not None or game.has_people(1 - side))  # a bot cannot hear
            turn = Turn(side, "" if word is None else check_clue(word, game.closed_words), number)
            require(len(turn.word) <= game.terms.letters, PartnerRefusal.CLUE_NOT_SHORT)
            least = min(game.terms.least, len(_hidden(game, keys[side])))
            require(number is None or least == 1 or number >= least, PartnerRefusal.CLUE_FOR_TOO_FEW)
            game, meant = replace(game, turns=(*game.turns, turn)), (*meant, cards)
        case Open(card):
            game = _open(game, keys, side, card)
        case EndTurn():
            require(game.turn)
            require(game.may_stop, PartnerRefusal.GUESS_FIRST)
            game = with_turn(game, ended=True)
        case Puzzled():
            require(game.turn and not game.turn.guesses and (bot_number(who) or who in game.stand_ins))
            game = with_turn(game, ended=True, void=True)
        case _:
            assert_never(action)
    reveal = Reveal(keys, meant) if game.is_over else None
    return State(replace(game, reveal=reveal, marks={}, stand_ins=frozenset()), keys, meant)


def spent(game: Game, keys: Keys) -> frozenset[int]:
    return frozenset(side for side in SIDES if not _hidden(game, keys[side]))


def _hidden(game: Game, key: Key) -> set[int]:
    return {card for card, kind in enumerate(key) if kind is Kind.AGENT} - game.found


def with_turn(game: Game, **changes: Any) -> Game:
    return replace(game, turns=(*game.turns[:-1], replace(game.turns[-1], **changes)))


def _open(game: Game, keys: Keys, side: int, card: int) -> Game:
    require(card in game.open_to(side), PartnerRefusal.CARD_SPENT)
    guess, turn = Guess(side, card, keys[1 - side][card]), game.turn
    if turn is None:
        game = replace(game, overtime=(*game.overtime, guess))
    else:
        game = with_turn(game, guesses=(*turn.guesses, guess))
    game = replace(game, spent=spent(game, keys))
    # With the giver's last agent found, any further guess could only be a miss.
    ends = turn and (guess.kind is not Kind.AGENT or turn.giver in game.spent)
    return with_turn(game, ended=True) if ends else game
