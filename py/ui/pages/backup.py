"""Everything a device stores, as one file."""

from dataclasses import dataclass
from enum import auto
from typing import Literal

from base.errors import Malformed, Reason, Refused
from base.saves import Format, Newer

# A browser stores about five million characters, and Cyrillic takes two bytes.
MAX_BYTES = 12_000_000
FILE_NAME = "igroteka.json"


class BadFile(Reason):
    TOO_LARGE = auto()
    NEWER = auto()
    UNREADABLE = auto()


@dataclass(frozen=True)
class Backup:
    """Each save is kept as its own text, with its own version."""

    app: Literal["igroteka"]
    saves: dict[str, str]


BACKUP = Format[Backup]("backup", Backup, limit=MAX_BYTES)


def write(saves: dict[str, str]) -> str:
    """A damaged save may hold half a character, which must not keep the others out of the file."""
    writable = {key: text.encode(errors="replace").decode() for key, text in saves.items()}
    return BACKUP.dump(Backup("igroteka", writable))


def read(data: bytes) -> dict[str, str]:
    """The saves in a file, each as it was written. Raises Refused."""
    if len(data) > MAX_BYTES:
        raise Refused(BadFile.TOO_LARGE)
    try:
        return BACKUP.load(data).saves
    except Newer as error:
        raise Refused(BadFile.NEWER) from error
    except Malformed as error:
        raise Refused(BadFile.UNREADABLE) from error
