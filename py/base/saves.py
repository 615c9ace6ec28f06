"""Versioned formats for everything a player's device keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from base import codec
from base.errors import Malformed

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


class Newer(Malformed):
    """The save was written by a later release."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one value is stored under one key: `Format[Match]("liars-dice", Match)`.

    `migrations[0]` turns the JSON data of version 1 into that of version 2, and so on. `check` raises
    Malformed for a value that is well formed but of no use, such as a table of an unknown game. `merge` joins
    this device's value with an imported one; without it, the imported one replaces it. `follow` first fits an
    imported value to what became of the saves that it refers to: it gets the file's, and the merged ones.
    """

    key: str
    hint: "TypeForm[T]"
    migrations: tuple[Callable[[Any], Any], ...] = ()
    check: Callable[[T], object] | None = None
    merge: Callable[[T, T], T] | None = None
    limit: int = codec.MAX_TEXT  # characters
    follow: Callable[[T, Mapping[str, str], Mapping[str, str]], T] | None = None

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def dump(self, value: T) -> str:
        text = f'{{"version":{self.version},"data":{codec.dumps(self.hint, value)}}}'
        if len(text) > self.limit:
            raise ValueError(f"too long to be read back: {self.key}")
        return text

    def load(self, text: str | bytes, limit: int | None = None) -> T:
        """The stored value, brought up to date. Raises Malformed, or Newer."""
        match codec.read_json(text, self.limit if limit is None else limit):
            case {"version": int(version)} if version > self.version:
                raise Newer(self.key)
            case {"version": int(version), "data": data} if version >= 1:
                value: T = codec.decode(self.hint, self._migrate(data, version))
                if self.check:
                    self.check(value)
                return value
        raise Malformed("not a save")

    def _migrate(self, data: Any, version: int) -> Any:
        try:
            for migration in self.migrations[version - 1 :]:
                data = migration(data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Malformed(f"not a save of version {version}") from error
        return data


def keep_own(own: T, _imported: T) -> T:
    """A merge for what means something only on the device that wrote it."""
    return own


def unite(own: tuple[T, ...], imported: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*own, *imported)))


def unite_by_key(own: Mapping[str, T], imported: Mapping[str, T]) -> dict[str, T]:
    return {**imported, **own}
