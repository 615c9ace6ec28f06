import pytest

from base.saves import Format
from ui.core.storage import Storage, Trouble

SCORE = Format("score", int)
LATER = Format("score", int, migrations=(lambda score: score,))


class Full(dict):
    def __setitem__(self, key, text):
        raise OSError


class Blocked(Full):
    def get(self, key):
        raise OSError


@pytest.mark.parametrize(("text", "trouble"), [("{oops", Trouble.UNREADABLE), (LATER.dump(3), Trouble.NEWER)])
def test_a_save_that_does_not_open_is_set_aside_not_erased(text, trouble):
    storage = {"score": text}
    shelf = Storage(storage)
    shelf.save(SCORE, 1)
    assert storage == {"aside:score:1": text, "score": SCORE.dump(1)}
    assert shelf.take_troubles() == [trouble]


def test_a_newer_save_comes_back_after_the_update():
    storage = {"score": LATER.dump(3)}
    assert Storage(storage).load(SCORE) is None
    assert Storage(storage).load(LATER) == 3
    assert list(storage) == ["score"]


@pytest.mark.parametrize("storage", [Full(), Blocked()])
def test_blocked_or_full_storage_keeps_values_in_memory_and_warns_once(storage):
    shelf = Storage(storage)
    shelf.save(SCORE, 1)
    shelf.save(SCORE, 2)
    assert (shelf.load(SCORE), shelf.take_troubles()) == (2, [Trouble.NOT_SAVED])


def test_with_no_room_to_set_a_bad_save_aside_it_stays_where_it_is():
    storage = Full(score="{oops")
    Storage(storage).erase(SCORE)
    assert storage == {"score": "{oops"}


def test_another_tabs_save_is_seen():
    storage = {}
    one, other = Storage(storage), Storage(storage)
    one.save(SCORE, 1)
    other.save(SCORE, 2)
    assert one.load(SCORE) == 2


def test_an_unshared_stretch_sees_its_own_writes_and_the_next_one_sees_another_tabs():
    storage = {"score": SCORE.dump(1)}
    shelf = Storage(storage)
    with shelf.unshared():
        assert shelf.load(SCORE) == 1
        shelf.save(SCORE, 2)
        assert shelf.load(SCORE) == 2
        shelf.replace_everything({"score": SCORE.dump(3)})
        assert shelf.load(SCORE) == 3
        shelf.erase(SCORE)
        assert shelf.load(SCORE) is None
    storage["score"] = SCORE.dump(4)
    with shelf.unshared():
        assert shelf.load(SCORE) == 4
