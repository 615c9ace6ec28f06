"""A new lobby of a word game is set as this device's last one was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from base.game import Action
from base.saves import Format
from engine.words.choice import ChooseWords, WordChoice
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.play.contract import Act
from ui.words import memory
from ui.words.lists.saves import imported_names


class WithWords(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def words(self) -> WordChoice: ...


S = TypeVar("S", bound=WithWords)


def follow_lists(settings: S, brought: Mapping[str, str], merged: Mapping[str, str]) -> S:
    """Imported settings keep their lists, though the import may have numbered them."""
    names, words = imported_names(brought, merged), settings.words
    return replace(
        settings, words=replace(words, lists=frozenset(names.get(name, name) for name in words.lists))
    )


@dataclass(frozen=True)
class LastSettings(Generic[S]):
    """`usual` are a new lobby's settings. `moves` gives the actions that set everything but the words."""

    saved: Format[S]
    usual: S
    moves: Callable[[S], Sequence[Action]] = lambda _settings: ()

    def observe(self, old: S | None, new: S, ctx: Context, *, unplayed: bool, for_bots: bool) -> list[Effect]:
        """Call it with every view on the host's screen. `old` is None for the first."""
        if old is None:
            return self.recall(new, ctx, for_bots=for_bots) if unplayed and new == self.usual else []
        return [Save(self.saved, new)] if new != old else []

    def recall(self, now: S, ctx: Context, *, for_bots: bool) -> list[Effect]:
        last = ctx.load(self.saved)
        words = memory.still_fitting(last.words if last else None, for_bots, ctx)
        wanted = (ChooseWords(words), *self.moves(last or self.usual))
        already = (ChooseWords(now.words), *self.moves(now))
        return [Act(action) for action in wanted if action not in already]
