import weakref

import pytest

from base.saves import Format, unite
from tests.support.saves import Cramped
from ui.core.storage import Storage, Trouble

SCORE = Format("score", int)
LATER = Format("score", int, migrations=(lambda score: score,))
TASKS = Format("tasks", tuple[str, ...], merge=unite)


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


def test_a_change_made_from_an_old_value_neither_drops_nor_restores_what_another_tab_changed():
    storage = {"tasks": TASKS.dump(("a", "b", "c"))}
    one, other = Storage(storage), Storage(storage)
    one.load(TASKS), other.load(TASKS)
    one.save(TASKS, ("b", "c", "d"))
    other.save(TASKS, ("a", "c", "e"))
    assert one.load(TASKS) == ("c", "e", "d")


def test_a_save_set_aside_is_merged_with_what_was_stored_meanwhile():
    storage = {"aside:tasks:1": TASKS.dump(("a",)), "aside:tasks:3": "{oops", "tasks": TASKS.dump(("b",))}
    assert Storage(storage).load(TASKS) == ("a", "b")
    assert storage == {"aside:tasks:3": "{oops", "tasks": TASKS.dump(("a", "b"))}


def test_one_that_cannot_be_merged_stays_and_is_offered():
    storage = {"aside:score:1": SCORE.dump(1), "score": SCORE.dump(2)}
    shelf = Storage(storage)
    assert (shelf.load(SCORE), shelf.take_troubles(), len(storage)) == (2, [Trouble.OFFERED], 2)


def test_refused_writes_share_one_timer_until_they_are_taken():
    storage, timers = Cramped(), []
    shelf = Storage(storage)
    shelf.later, storage.full = lambda _seconds, job: timers.append(job), True
    shelf.save(SCORE, 1), shelf.save(TASKS, ("a",))
    timers.pop()()
    storage.full = False
    timers.pop()()
    assert (Storage(storage).load(SCORE), len(storage), timers, shelf.is_failing) == (1, 2, [], False)


def test_nothing_of_an_erased_key_stays_in_memory():
    storage, place = Storage({}), Format("drawing:1", str)
    storage.save(place, "strokes")
    storage.erase(place)
    kept = weakref.ref(place)
    del place
    assert kept() is None


def test_a_refused_replacement_gives_up_nothing():
    storage = Cramped(old="text", long="long text")
    storage.full = True
    assert not Storage(storage).replace_everything({"long": "", "new": "text"})
    assert storage == {"old": "text", "long": "long text"}
