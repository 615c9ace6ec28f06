"""What a device stores, as one file. It holds nothing that opens a table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import auto
from typing import Literal

from base.errors import Malformed, Reason, Refused
from base.saves import Format, Newer
from ui.core.storage import aside_of
from ui.pages import formats

# A browser stores about five million characters, and Cyrillic takes two bytes.
MAX_BYTES = 12_000_000
FILE_NAME = "igroteka.json"
# Whoever has these gets the friends' invitations, so they leave the device only on request.
FRIENDS = ("friends", "reachable")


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


def exported(saves: Mapping[str, str], *, with_friends: bool) -> dict[str, str]:
    """What might be private, for all that this release can tell, stays behind too."""
    public = {}
    for place, text in saves.items():
        with suppress(Malformed):
            part = _public_part(place, text)
            if part is not None and (with_friends or (aside_of(place) or place) not in FRIENDS):
                public[place] = part
    return public


def _public_part(place: str, text: str) -> str | None:
    """Raises Malformed if there is no telling."""
    saved = formats.find(aside_of(place) or place)
    if saved is None:
        raise Newer(place)
    if saved.private:
        return None
    return saved.dump(saved.redact(saved.load(text))) if saved.redact else text


def write(saves: dict[str, str]) -> str:
    """A damaged save may hold half a character, which must not keep the others out of the file."""
    writable = {key: text.encode(errors="replace").decode() for key, text in saves.items()}
    return BACKUP.dump(Backup("igroteka", writable))


def read(data: bytes) -> dict[str, str]:
    """The saves in a file, without the private ones that an earlier release exported. Raises Refused."""
    if len(data) > MAX_BYTES:
        raise Refused(BadFile.TOO_LARGE)
    try:
        saves = BACKUP.load(data).saves
    except Newer as error:
        raise Refused(BadFile.NEWER) from error
    except Malformed as error:
        raise Refused(BadFile.UNREADABLE) from error
    for place, text in list(saves.items()):
        with suppress(Malformed):  # the import names it, and leaves it out
            if (part := _public_part(place, text)) is None:
                del saves[place]
            else:
                saves[place] = part
    return saves


def unwrapped(pasted: str) -> bytes:
    """The export has no line breaks of its own. A messenger may add some, and a heading or a signature."""
    return "".join(pasted[pasted.find("{") : pasted.rfind("}") + 1].split("\n")).encode()
