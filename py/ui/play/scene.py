"""All that a game's screen is given. It is the same at a table, on a TV and on one device."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from base.game import PUBLIC, Standing
from engine.room.parcels import Parcels
from engine.room.room import Moment, Room
from engine.room.sight import Sight
from ui.core.node import Child
from ui.core.screen import Context
from ui.kit.avatar import avatar
from ui.play import characters, people
from ui.play.people import Table

V = TypeVar("V")


@dataclass(frozen=True)
class Scene(Generic[V]):
    """Times left in the views count from `at`. Only the shell looks at whether there is a `table`."""

    sight: Sight
    at: float
    parcels: Parcels = field(default_factory=dict)
    table: Table | None = None
    stopped_at: float | None = None  # since when the clock has stood still, though the game is not paused
    elsewhere: bool = False  # another tab made this change
    is_past: bool = False  # it is the last result, which takes no move
    lifted: str | None = None  # whose cover is up

    @property
    def room(self) -> Room:
        return self.sight.room

    @property
    def standing(self) -> Standing:
        return self.sight.standing

    @property
    def moment(self) -> Moment:
        return self.sight.moment

    @property
    def here(self) -> tuple[str, ...]:
        """The people at this screen. A TV has none."""
        return self.sight.here

    @property
    def hosting(self) -> bool:
        return self.sight.member == self.room.leader

    @property
    def frozen(self) -> bool:
        """Whether no move can be made, because the host is out of reach."""
        return self.table is not None and self.table.frozen

    @property
    def together(self) -> bool:
        """Whether everyone can hear each other with no call."""
        return self.table is None or self.room.together

    @cached_property
    def covered(self) -> Mapping[str, list[str]]:
        """The owners of each secret that someone else at this screen must not see."""
        secrets, owners = self.standing.secrets, dict[str, list[str]]()
        for who in self.here if len({secrets.get(who) for who in self.here}) > 1 else ():
            if who in secrets:
                owners.setdefault(secrets[who], []).append(who)
        return owners

    @cached_property
    def me(self) -> str:
        """Who holds the device, and makes its moves. Nobody on a TV, or behind a cover that is down."""
        if self.lifted:
            return self.lifted
        standing = self.standing
        mover = next((who for who in self.here if who in standing.awaited), None)
        if mover and standing.private and standing.secrets.get(mover) in self.covered:
            return ""
        return mover or next((who for who in self.here if who in standing.seated), "")

    @cached_property
    def view(self) -> V:
        """What may be on the screen just now."""
        views = self.sight.views
        common = PUBLIC if PUBLIC in views else self.sight.member  # an onlooker's, in a released save
        shown: V = views[self.me if self.me in views and (self.lifted or not self.covered) else common]
        return shown

    @property
    def my_move(self) -> bool:
        return self.me in self.standing.awaited and not self.frozen

    def time_left(self, now: float) -> float | None:
        """On the clock that runs, if one does."""
        left, until = self.standing.time_left, now if self.stopped_at is None else self.stopped_at
        return None if left is None else max(0.0, left - (until - self.at))

    def name(self, who: str, ctx: Context) -> str:
        if (character := characters.of(who)) is not None:
            return ctx.say(characters.CHARACTERS[character].name)
        return people.names(self.room.people, ctx).get(who) or ctx.say(people.GONE)

    def names(self, some: Iterable[str], ctx: Context) -> str:
        """«Аня, Боря и Вера», in the room's order."""
        order = list(self.room.by_id)
        ranked = sorted(some, key=lambda who: (order.index(who) if who in order else len(order), who))
        return people.listed((self.name(who, ctx) for who in ranked), ctx)

    def avatar(self, who: str, ctx: Context) -> Child:
        if (character := characters.of(who)) is not None:
            return characters.head(character)
        return avatar(who, self.name(who, ctx), self.room.inks.get(who, 0))

    def camera(self, who: str) -> Child:
        """Their picture, if they are on camera. It can stand in one place only."""
        return self.table.faces([who]) if self.table else None

    def invitation(self, ctx: Context) -> Child:
        """On a TV, the code that a latecomer scans."""
        return people.scan_to_join(self.table.invitation, ctx) if self.table and not self.here else None

    def is_heard(self, who: str) -> bool:
        """Whether they can say a thing aloud in place of typing it."""
        return self.together or (self.table is not None and who in self.table.microphones)

    def is_speaking(self, who: str) -> bool:
        return self.table is not None and who in self.table.speaking

    def signs(self, who: str) -> Child:
        """Their microphone, to stand beside their name."""
        return self.table.beside.get(who) if self.table else None
