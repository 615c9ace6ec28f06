"""Versioned formats for everything a player's device keeps."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from base import codec
from base.errors import Malformed

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

# Under this key and a table's id lie copies of what other devices hold too. They give way to any other save.
SPARE = "table-parcel"


class Newer(Malformed):
    """The save was written by a later release."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one value is stored under one key: `Format[Match]("liars-dice", Match)`."""

    key: str
    hint: "TypeForm[T]"
    migrations: tuple[Callable[[Any], Any], ...] = ()
    """The first turns the JSON data of version 1 into that of version 2, and so on."""
    check: Callable[[T], object] | None = None
    """Raises Malformed for a value that is well formed but of no use, such as a table of an unknown game."""
    merge: Callable[[T, T], T] | None = None
    """Joins a value with one from a file or another tab. Raises ValueError if there is no room for both."""
    limit: int = codec.MAX_TEXT  # characters
    combine: Callable[[T | None, T, T], T] | None = None
    """For two tabs, where `merge` will not do. It gets what both began with, then this tab's value."""
    in_progress: Callable[[T], str | None] | None = None
    """The name of the unfinished game that a value holds. Only another one replaces it, and never unsaid."""
    follow: Callable[[T, Mapping[str, str], Mapping[str, str]], T] | None = None
    """Fits an imported value to the saves that it refers to. It gets the file's, and the merged ones."""
    renames: Callable[[T, T], Mapping[str, str]] | None = None
    """What the items of an imported value are called in the merged one, by their names in the file."""
    private: bool = False
    """It opens a table, or means nothing elsewhere, so no file takes it out of the device or brings it in."""
    redact: Callable[[T], T] | None = None
    """The value without its private part."""
    journaled: bool = False
    """It changes move by move, so storage writes only the changes. An older tab would not see those."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def dump(self, value: T) -> str:
        text = codec.write_json(self.encode(value))
        if len(text) > self.limit:
            raise ValueError(f"too long to be read back: {self.key}")
        return text

    def load(self, text: str | bytes, limit: int | None = None) -> T:
        """The stored value, brought up to date. Raises Malformed, or Newer."""
        return self.decode(codec.read_json(text, self.limit if limit is None else limit))

    def encode(self, value: T) -> codec.Data:
        """To nest it in another save, or in a message."""
        return {"version": self.version, "data": codec.encode(self.hint, value)}

    def decode(self, saved: codec.Data) -> T:
        match saved:
            case {"version": int(version)} if version > self.version:
                raise Newer(self.key)
            case {"version": int(version), "data": data} if version >= 1:
                value: T = codec.decode(self.hint, self._migrate(data, version))
                if self.check:
                    self.check(value)
                return value
        raise Malformed("not a save")

    def game_in(self, value: T | None) -> str | None:
        return self.in_progress(value) if self.in_progress and value is not None else None

    def reconcile(self, base: T | None, own: T | None, other: T | None) -> T | None:
        """One value from two that were each made from `base`. None is no value.

        Where nothing can be joined, `own` stands. Raises ValueError if that would lose a game or an item.
        """
        if other in (base, own):
            return own
        if own == base:
            return other
        match bool(self.game_in(own)), bool(self.game_in(other)):
            case True, True:
                raise ValueError("two games in one place")
            case False, True:
                return other
            case True, False:
                return own
        if self.combine and own is not None and other is not None:
            return self.combine(base, own, other)
        if self.merge is None:
            return own
        own, other = surviving(own, base, other), surviving(other, base, own)
        return (own or other or None) if own is None or other is None else self.merge(own, other)

    def _migrate(self, data: Any, version: int) -> Any:
        if version < self.version:
            data = deepcopy(data)  # a migration may change what it is given
        try:
            for migration in self.migrations[version - 1 :]:
                data = migration(data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Malformed(f"not a save of version {version}") from error
        return data


def surviving(items: Any, base: Any, other: Any) -> Any:
    """A collection without what `other` has removed or changed since `base`, so that no union restores it.

    >>> surviving(("a", "b", "c"), base=("a", "b"), other=("a", "d"))
    ('a', 'c')
    """
    if isinstance(items, Mapping):
        old, new = (base or {}).items(), (other or {}).items()
        return dict(item for item in items.items() if item in new or item not in old)
    if isinstance(items, tuple | frozenset):
        gone = set(base or ()).difference(other or ())
        return type(items)(item for item in items if item not in gone)
    return items


def by_field(base: Any, own: Any, other: Any) -> Any:
    """Combines records whose fields are independent choices, each with a default."""
    before = vars(type(own)() if base is None else base)
    return replace(other, **{name: value for name, value in vars(own).items() if value != before[name]})


def unite(own: tuple[T, ...], imported: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*own, *imported)))


def unite_by_key(own: Mapping[str, T], imported: Mapping[str, T]) -> dict[str, T]:
    return {**imported, **own}
