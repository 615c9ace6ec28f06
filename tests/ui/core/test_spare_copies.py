"""Albums of old tables never crowd out other saves."""

from dataclasses import replace

from base.saves import Format
from net.table.saves import PARCEL
from ui.core.storage import Storage

ALBUMS = {f"{PARCEL.key}:{table}:0:{page}": "x" * 300 for table in ("now", "old") for page in "ab"}


class Quota(dict):
    def __setitem__(self, key, text):
        if sum(map(len, {**self, key: text}.values())) > 1200:
            raise OSError("full")
        super().__setitem__(key, text)


def left_after(saved, letters):
    backend = Quota(ALBUMS)
    written = Storage(backend).save(saved, "y" * letters)
    return written, ["".join(key.split(":")[1::2]) for key in ALBUMS if key in backend]


def test_a_save_takes_the_room_that_it_needs_from_other_tables_first():
    seat = Format[str]("table:now:0", str)
    assert left_after(seat, 100) == (True, ["nowa", "nowb", "oldb"])
    assert left_after(seat, 700) == (True, ["nowb"])


def test_a_new_page_displaces_old_albums_but_never_its_own():
    page = replace(PARCEL, key=f"{PARCEL.key}:now:0:c")
    assert left_after(page, 500) == (True, ["nowa", "nowb"])
    assert left_after(page, 700) == (False, ["nowa", "nowb", "olda", "oldb"])


def test_nothing_is_given_up_for_a_save_that_would_not_fit_anyway():
    assert left_after(Format[str]("lists", str), 2000) == (False, ["nowa", "nowb", "olda", "oldb"])
