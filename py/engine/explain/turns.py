"""The secret state, and how words and turns move through it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from base.env import Env
from base.game import PersonId, require
from engine.explain.actions import MAX_CARDS, ExplainRefusal, Fix, Mark
from engine.explain.match import COUNT, Card, Match
from engine.words.compare import fold
from engine.words.deck import distinct

HAND = 8  # words on the explainer's device, so that the next one never waits for the network
STOCK, _LOW = 40, 25


@dataclass(frozen=True)
class State:
    """`kept` has what was left in each explainer's hand. Their device has held it, so nobody else gets it."""

    match: Match
    stock: tuple[str, ...] = ()  # the live word first
    slips: tuple[str, ...] = ()  # all the hat's words
    kept: Mapping[PersonId, tuple[str, ...]] = field(default_factory=dict)
    deadline: float | None = None
    dry: bool = False  # the packs had nothing new for this turn

    @property
    def wants(self) -> int:
        if self.match.is_over:
            return 0
        if hat := self.match.hat:
            return 0 if hat.owing else hat.size - len(self.slips)
        return 0 if self.dry or len(self.stock) >= _LOW else STOCK - len(self.stock)


def marked(match: Match, words: tuple[str, ...], mark: Mark) -> tuple[Match, tuple[str, ...]]:
    """The explainer's screen calls this too, with its hand, and so is ahead of the host. Raises Refused."""
    turn, hat = match.coming, match.hat
    require(words and mark.index == len(turn.cards) < MAX_CARDS)
    is_last, back = mark.at >= turn.limit, bool(hat) and mark.to is None
    require(mark.to in (None, *match.guessers(turn, last_word=is_last)))
    seconds = max(0.1, round(mark.at - sum(card.seconds or 0 for card in turn.cards), 1))
    card = Card(words[0], mark.to, None if is_last else seconds, hidden=back)
    spent = min(turn.limit, max(turn.spent, mark.at))
    turn = replace(turn, spent=spent, cards=(*turn.cards, card), hints=(), miss="", revealed="")
    hat = hat.noting(card.word, turn.round, guessed=True) if hat and not back else hat
    return replace(match, turn=turn, hat=hat), words[1:] + words[:back]


def mark(state: State, mark: Mark) -> State:
    match, stock = marked(state.match, state.stock, mark)
    state = replace(state, match=match, stock=stock)
    return finish(state) if mark.at >= match.coming.limit or not (stock or state.wants) else state


def start(state: State, env: Env) -> State:
    match, turn, stock, kept = state.match, state.match.coming, state.stock, dict(state.kept)
    if match.hat and not match.turn:
        drawn = match.hat.drawn
        stock = _shuffled((word for word in state.slips if drawn.get(word, -1) < turn.round), env.rng)
    stock = kept.pop(turn.explainer, ()) + stock
    require(stock or state.wants, ExplainRefusal.NO_WORDS)
    deadline = env.now + COUNT + turn.limit - turn.spent
    return replace(state, match=replace(match, turn=turn), stock=stock, kept=kept, deadline=deadline)


def stop(state: State, spent: float) -> State:
    turn = state.match.coming
    turn = replace(turn, spent=min(turn.limit, max(turn.spent, spent)))
    return replace(state, match=replace(state.match, turn=turn), deadline=None)


def finish(state: State) -> State:
    """Whoever empties the hat goes on into the next round, with the time that they have left."""
    match, turn = state.match, state.match.coming
    carry = turn.limit - turn.spent if match.hat and not match.hat.left(turn.round) else 0.0
    match = replace(match.counting(match.last), last=turn, turn=None, number=match.number + 1, carry=carry)
    held = 0 if match.hat or match.bot or state.dry else HAND
    kept = {**state.kept, turn.explainer: state.stock[:held]} if held else state.kept
    return State(match if carry else next_side(next_explainer(match)), state.stock[held:], state.slips, kept)


def next_explainer(match: Match) -> Match:
    members = match.sides[match.up].members
    return with_members(replace(match, passed=match.passed + 1), match.up, members[1:] + members[:1])


def next_side(match: Match) -> Match:
    up, even = match.up, False
    for _ in match.sides:
        up = (up + 1) % len(match.sides)
        even |= up == match.first
        if up in match.playable:
            break
    return replace(match, up=up, even=even, lap=match.lap + even, passed=0, carry=0.0)


def with_members(match: Match, side: int, members: Iterable[str]) -> Match:
    sides = list(match.sides)
    sides[side] = replace(sides[side], members=tuple(members))
    return replace(match, sides=tuple(sides))


def fix(state: State, fix: Fix) -> State:
    """Once the next turn has begun, the hat stays as it is, and only the score changes."""
    match, hat, last = state.match, state.match.hat, state.match.last
    require(last and fix.index in range(len(last.cards)))
    assert last
    cards, card = list(last.cards), last.cards[fix.index]
    require(fix.to in (None, *match.guessers(last, last_word=card.seconds is None)))
    if card.to == fix.to:
        return state
    if hat and card.to is None:
        is_inside = card.word in state.slips and hat.drawn.get(card.word, -1) < last.round
        require(not card.hidden if match.turn else is_inside, ExplainRefusal.NOT_IN_THE_HAT)
    if hat and not match.turn:
        hat = hat.noting(card.word, last.round, guessed=fix.to is not None)
    cards[fix.index] = replace(card, to=fix.to, hidden=False)
    return replace(state, match=replace(match, hat=hat, last=replace(last, cards=tuple(cards))))


def fill(state: State, words: Iterable[str]) -> State:
    """A word that is in the hat already is dropped in silence: to say so would give it away."""
    room = state.match.hat.size if state.match.hat else 0
    return replace(state, slips=(*state.slips, *_new(words, state.slips))[:room])


def deal(state: State, words: tuple[str, ...], env: Env) -> State:
    """When the packs have nothing new, a hat is smaller, and other turns make do with what there is."""
    match, held = state.match, tuple(word for hand in state.kept.values() for word in hand)
    if match.hat:
        filled = fill(state, words)
        hat = replace(match.hat, size=len(state.slips)) if filled == state else match.hat
        return replace(filled, match=replace(match, hat=hat))
    if new := _new(words, (*state.stock, *held, *(card.word for card in match.coming.cards))):
        return replace(state, stock=state.stock + new)
    again = (card.word for card in match.last.cards) if match.last and not match.turn else ()
    stock = state.stock + held
    state = replace(state, stock=stock + _shuffled(_new(again, stock), env.rng), kept={}, dry=True)
    return finish(state) if match.turn and not state.stock else state


def _new(words: Iterable[str], old: Iterable[str]) -> tuple[str, ...]:
    taken = set(map(fold, old))
    return tuple(word for folded, word in distinct(words).items() if folded and folded not in taken)


def _shuffled(words: Iterable[str], rng: Random) -> tuple[str, ...]:
    pile = list(words)
    return tuple(rng.sample(pile, len(pile)))
