"""The friendly tasks that a match may be played for. Each is drawn as it is shown, so none is secret."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import auto
from random import Random
from typing import Annotated, Literal, assert_never

from base.codec import Between, Length
from base.errors import Reason, Refused
from base.game import PersonId, Refusal, require

MAX_TASKS = 100
MAX_TASK = 120
DECK_SIZE = 40
_MAX_DEALT = 200

Deck = Literal["children", "family", "friends"]
DECKS: tuple[Deck, ...] = ("children", "family", "friends")

TaskText = Annotated[str, Length(1, MAX_TASK)]
OwnTasks = Annotated[tuple[TaskText, ...], Length(0, MAX_TASKS)]


class TaskRefusal(Reason):
    TOO_MANY_TASKS = auto()
    NO_TASK_LEFT = auto()


@dataclass(frozen=True)
class Own:
    text: TaskText


@dataclass(frozen=True)
class Ready:
    """Named by its place in a deck, so that everyone reads it in their own language."""

    deck: Deck
    number: Annotated[int, Between(0, DECK_SIZE - 1)]


Task = Own | Ready


@dataclass(frozen=True)
class Dealt:
    who: PersonId
    task: Task
    done: bool = False
    swapped: bool = False


@dataclass(frozen=True)
class Tasks:
    """`dealt` are this match's. `used` are all that have been shown, so that a rematch brings new ones."""

    own: OwnTasks = ()
    decks: frozenset[Deck] = frozenset({"family"})
    dealt: Annotated[tuple[Dealt, ...], Length(0, _MAX_DEALT)] = ()
    used: Annotated[tuple[Task, ...], Length(0, _MAX_DEALT)] = ()
    refused: Annotated[tuple[Task, ...], Length(0, _MAX_DEALT)] = ()  # swapped away in this match

    def cleared(self) -> "Tasks":
        return replace(self, dealt=(), refused=())

    def left(self, owed: Mapping[str, int]) -> int:
        """Those on show and not done, and those still to be shown."""
        hidden = min(sum(owed.values()) - len(self.dealt), len(self.undealt()))
        return max(0, hidden) + sum(not card.done for card in self.dealt)

    def next_holder(self, owed: Mapping[str, int]) -> str | None:
        """Tasks go round in turns, so that a short list is shared fairly."""
        held = {who: self.held_by(who) for who in owed}
        return min((who for who in owed if held[who] < owed[who]), key=held.__getitem__, default=None)

    def held_by(self, who: str) -> int:
        return sum(card.who == who for card in self.dealt)

    def may_reveal(self, owed: Mapping[str, int]) -> bool:
        return self.next_holder(owed) is not None and bool(self.undealt())

    def may_swap(self) -> bool:
        """The task on show may be swapped, once a match for each player."""
        if not self.dealt or self.dealt[-1].done:
            return False
        return bool(self.undealt()) and not any(c.swapped and c.who == self.dealt[-1].who for c in self.dealt)

    def undealt(self) -> list[Task]:
        ready = (Ready(deck, number) for deck in DECKS if deck in self.decks for number in range(DECK_SIZE))
        dealt = {*(card.task for card in self.dealt), *self.refused}
        every: list[Task] = [*map(Own, self.own), *ready]
        return [task for task in every if task not in dealt]


@dataclass(frozen=True)
class AddTasks:
    texts: OwnTasks


@dataclass(frozen=True)
class RemoveTask:
    text: TaskText


@dataclass(frozen=True)
class ChooseDecks:
    decks: frozenset[Deck]


@dataclass(frozen=True)
class RevealTask:
    """`count` is how many were on show, so that two taps at once reveal one."""

    count: int


@dataclass(frozen=True)
class SwapTask:
    count: int


@dataclass(frozen=True)
class MarkTask:
    place: int
    done: bool


ListAction = AddTasks | RemoveTask | ChooseDecks
DealAction = RevealTask | SwapTask | MarkTask
TaskAction = ListAction | DealAction


def edit(tasks: Tasks, action: ListAction, hosting: bool) -> Tasks:
    """Raises Refused."""
    match action:
        case AddTasks(texts):
            known = {text.casefold() for text in tasks.own}
            own = (*(text for text in dict.fromkeys(texts) if text.casefold() not in known), *tasks.own)
            require(len(own) <= MAX_TASKS, TaskRefusal.TOO_MANY_TASKS)
            return replace(tasks, own=own)
        case RemoveTask(text):
            return replace(tasks, own=tuple(kept for kept in tasks.own if kept != text))
        case ChooseDecks(decks):
            require(hosting, Refusal.NOT_HOST)
            return replace(tasks, decks=decks)
        case _:
            assert_never(action)


def deal(
    tasks: Tasks, action: DealAction, owed: Mapping[str, int], own: Collection[str] | None, rng: Random
) -> Tasks:
    """The sender may swap the tasks of their `own` people; with None, anybody's. Raises Refused."""
    if isinstance(action, MarkTask):
        cards = enumerate(tasks.dealt)
        marked = (replace(card, done=action.done) if at == action.place else card for at, card in cards)
        return replace(tasks, dealt=tuple(marked))
    require(action.count == len(tasks.dealt), Refusal.STALE)
    if isinstance(action, RevealTask):
        holder = tasks.next_holder(owed)
        if holder is None or len(tasks.dealt) >= _MAX_DEALT:
            raise Refused(Refusal.NOT_NOW)
        return _showing(tasks, tasks.dealt, Dealt(holder, _draw(tasks, rng)))
    require(tasks.may_swap())
    *before, old = tasks.dealt
    require(own is None or old.who in own, Refusal.NOT_YOUR_MOVE)
    tasks = replace(tasks, refused=(*tasks.refused, old.task))
    return _showing(tasks, tuple(before), Dealt(old.who, _draw(tasks, rng), swapped=True))


def _draw(tasks: Tasks, rng: Random) -> Task:
    """One that has not been shown yet, if there is one; and of those, the group's own come first."""
    undealt = tasks.undealt()
    require(undealt, TaskRefusal.NO_TASK_LEFT)
    fresh = [task for task in undealt if task not in tasks.used]
    return rng.choice([task for task in fresh if isinstance(task, Own)] or fresh or undealt)


def _showing(tasks: Tasks, before: tuple[Dealt, ...], card: Dealt) -> Tasks:
    return replace(tasks, dealt=(*before, card), used=(*tasks.used, card.task)[-_MAX_DEALT:])
