"""Everything a device stores, as one file."""

from dataclasses import dataclass
from typing import Literal

from base.errors import Malformed, Refused
from base.saves import Format, Newer
from ui.core.storage import ASIDE
from ui.pages.formats import all_formats

# A browser stores about five million characters, and Cyrillic takes two bytes.
MAX_BYTES = 12_000_000
FILE_NAME = "igroteka.json"


@dataclass(frozen=True)
class Backup:
    """Each save is kept as its own text, with its own version."""

    app: Literal["igroteka"]
    saves: dict[str, str]


BACKUP = Format[Backup]("backup", Backup)


def write(saves: dict[str, str]) -> str:
    return BACKUP.dump(Backup("igroteka", saves))


def read(data: bytes) -> dict[str, str]:
    """The saves in a file, once every one of them has been shown to open. Raises Refused."""
    if len(data) > MAX_BYTES:
        raise Refused("too_large")
    formats = all_formats()
    try:
        saves = BACKUP.load(data, MAX_BYTES).saves
        for key, text in saves.items():
            if key.startswith(ASIDE):
                continue
            # A format with many saves, such as a table's, extends its key after a colon.
            saved = formats.get(key.partition(":")[0])
            if saved is None:
                raise Newer(key)
            saved.load(text)
    except Newer as error:
        raise Refused("newer") from error
    except Malformed as error:
        raise Refused("unreadable") from error
    return saves
