from contextlib import suppress
from random import Random

import pytest

from base.saves import Format
from ui.core.journal import Journal, amended, amendment
from ui.core.storage import Storage

NOTES = Format[str]("notes", str, journaled=True)
TEXT = ",".join(f'"слово {number * 7919 % 1000}":{number}' for number in range(60))


def edited(text, rng):
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(text) + 1)
        added = "".join(rng.choices('ab|" 1я😀', k=rng.choice([0, 1, 3, 60])))
        text = text[:at] + added + text[at + rng.choice([0, 1, 3, 40]) :]
    return text


class Failing(dict):
    """It takes so many more changes."""

    left = float("inf")

    def _spend(self):
        self.left -= 1
        if self.left < 0:
            raise OSError("gone")

    def __setitem__(self, key, text):
        self._spend()
        super().__setitem__(key, text)

    def __delitem__(self, key):
        self._spend()
        super().__delitem__(key)


def test_an_entry_gives_back_the_very_text():
    rng, made = Random(0), 0
    for _ in range(500):
        old = edited(TEXT[: rng.randrange(len(TEXT))], rng)
        if entry := amendment(old, new := edited(old, rng)):
            assert amended(old, entry) == new
            made += 1
    assert made > 400


def test_a_stored_journal_still_opens():
    whole = "a" * 100 + "b" * 100
    stored = {
        "key": whole,
        "key+d3ebe8e7+1": "d3ebe8e7 0 0 100 2 100 100|я|",
        "key+d3ebe8e7+2": "c7bc3320 0 0 192 1 0 0|c",
    }
    assert dict(Journal(stored)) == {"key": "a" * 100 + "я|" + "b" * 90 + "c"}


def test_wherever_a_write_stops_it_leaves_the_old_text_or_the_new():
    rng, disk, text = Random(1), Failing(key=TEXT), TEXT
    tabs = Journal(disk), Journal(disk)
    for _ in range(400):
        tab, new = rng.choice(tabs), edited(text, rng)
        assert tab["key"] == text
        disk.left = rng.choice([0, 1, 2, 3, *[99] * 6])
        with suppress(OSError):
            tab.amend("key", new)
            text = new
        assert Journal(disk)["key"] in (text, new)
        text = Journal(disk)["key"]
        assert list(tab) == ["key"]


def test_the_entries_never_far_outweigh_the_text_and_go_with_it():
    rng, disk, text = Random(2), {}, TEXT
    storage = Storage(disk)
    for _ in range(200):
        storage.save(NOTES, text := edited(text, rng))
        assert sum(map(len, disk.values())) < 4 * len(NOTES.dump(text))
    assert storage.everything() == {"notes": NOTES.dump(text)}
    storage.erase(NOTES)
    assert disk == {}


def test_a_running_clock_keeps_to_one_entry():
    storage = Storage(disk := {})
    for second in range(300):
        storage.save(NOTES, f"{TEXT} {second} {TEXT}")
    assert (len(disk), disk["notes"]) == (2, NOTES.dump(f"{TEXT} 0 {TEXT}"))


def amended_once():
    storage = Storage(disk := {})
    storage.save(NOTES, TEXT)
    storage.save(NOTES, TEXT + "!")
    return disk


def test_an_earlier_copy_that_is_set_aside_takes_no_entries_with_it():
    storage = Storage(disk := amended_once())
    texts = {**storage.everything(), "aside:notes:1": NOTES.dump(TEXT)}
    assert storage.replace_everything(texts)
    assert Storage(disk).everything() == texts


@pytest.mark.parametrize("damage", ["", "|", "oops", "1 2|x"])
def test_a_damaged_entry_is_passed_over_and_play_goes_on(damage):
    disk = amended_once()
    disk[max(disk)] = damage
    storage = Storage(disk)
    assert storage.load(NOTES) == TEXT
    storage.save(NOTES, TEXT + "!")
    assert Storage(disk).load(NOTES) == TEXT + "!"


def test_what_an_older_release_set_aside_comes_back_with_its_entries():
    disk = amended_once()
    disk["aside:notes:1"] = disk.pop("notes")
    assert (Storage(disk).load(NOTES), disk) == (TEXT + "!", {"notes": NOTES.dump(TEXT + "!")})
