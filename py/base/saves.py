"""Versioned formats for everything a player's device keeps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from base import codec
from base.errors import Malformed

T = TypeVar("T")


class Newer(Malformed):
    """The save was written by a later release."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one value is stored under one key: `Format[Match]("liars-dice", Match)`.

    `migrations[0]` turns the JSON data of version 1 into that of version 2, and so on.
    """

    key: str
    hint: Any
    migrations: tuple[Callable[[Any], Any], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def dump(self, value: T) -> str:
        return codec.write_json({"version": self.version, "data": codec.encode(self.hint, value)})

    def load(self, text: str | bytes, limit: int = codec.MAX_TEXT) -> T:
        """The stored value, brought up to date. Raises Malformed, or Newer."""
        match codec.read_json(text, limit):
            case {"version": int(version)} if version > self.version:
                raise Newer(self.key)
            case {"version": int(version), "data": data} if version >= 1:
                value: T = codec.decode(self.hint, self._migrate(data, version))
                return value
        raise Malformed("not a save")

    def _migrate(self, data: Any, version: int) -> Any:
        try:
            for migration in self.migrations[version - 1 :]:
                data = migration(data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Malformed(f"not a save of version {version}") from error
        return data
