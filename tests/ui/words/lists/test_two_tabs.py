import pytest

from tests.support.device import Device, walk
from tests.support.saves import Cramped
from ui.words.lists.saves import DRAFTS, LISTS, WordList

FAMILY = WordList("Семья", ("ёж", "кот", "лис"))


def tabs(route):
    storage = Cramped({LISTS.key: LISTS.dump((FAMILY,))})
    return Device(route, storage), Device(route, storage)


def kept(device):
    return {each.name: each.words for each in LISTS.load(device.storage[LISTS.key])}


def field(device):
    return next(node for node, _ in walk(device.page) if node.tag == "textarea").attributes["value"]


@pytest.mark.parametrize("reloads", [False, True])
def test_both_tabs_edits_of_one_list_are_kept(reloads):
    one, other = tabs("/lists/1")
    one.type("Слова", "ёж\nлис\nволк\nзаяц")
    other.type("Слова", "кот\nлис\nВолк\nсова")
    one.press("Сохранить")
    other = other.reload() if reloads else other
    other.press("Сохранить")
    assert kept(other) == {"Семья": ("лис", "Волк", "сова", "заяц")}
    assert "вместе с правками из другой вкладки" in other.text
    assert "несохранённые" not in other.text


def test_an_edit_follows_its_list_to_a_new_name():
    one, other = tabs("/lists/1")
    other.type("Слова", "ёж\nкот\nлис\nсова")
    one.type("Название", "Родня")
    one.press("Сохранить")
    assert "несохранённые" in one.text
    other.press("Сохранить")
    assert kept(other) == {"Родня": (*FAMILY.words, "сова")}


def test_an_edit_outlasts_the_deletion_of_its_list_as_a_new_one():
    one, other = tabs("/lists/1")
    one.go("/lists")
    one.press("Удалить список")
    one.press("Удалить")
    other.type("Слова", "ёж\nсова")
    one = one.reload()
    one.press("Продолжить новый список")
    one.press("Сохранить")
    assert kept(one) == {"Семья": ("ёж", "сова")}


def test_two_new_lists_have_a_draft_each():
    one, other = tabs("/lists/new")
    one.type("Слова", "волк")
    other.type("Слова", "сова")
    one = one.reload()
    one.press("Другой черновик: …волк")
    one.press("Сохранить")
    assert kept(one)["Мои слова"] == ("волк",)
    one.press("Продолжить новый список")
    assert field(one) == "сова"


def test_a_tab_that_opens_later_can_start_a_list_beside_the_others_draft():
    one, other = tabs("/lists")
    one.press("Новый список")
    one.type("Слова", "волк")
    other.go("/lists/new")
    other.press("Отложить и начать другой")
    assert field(other) == ""
    other.type("Слова", "сова")
    other.press("Сохранить")
    assert field(one.reload()) == "волк"


def test_lists_of_one_name_do_not_multiply_as_two_devices_import_each_other():
    ours, theirs = (FAMILY,), (WordList("Семья", ("волк", "сова")),)
    for _ in range(3):
        ours = LISTS.merge(ours, theirs)
        theirs = LISTS.merge(theirs, ours)
    assert [each.name for each in (*ours, *theirs)] == ["Семья", "Семья 2"] * 2


def test_a_released_draft_still_removes_the_words_that_it_lacks():
    storage = {
        LISTS.key: LISTS.dump((FAMILY,)),
        DRAFTS.key: '{"version":1,"data":{"Семья":{"name":"Семья","text":"ёж, сова"}}}',
    }
    device = Device("/lists/1", storage)
    device.press("Сохранить")
    assert kept(device) == {"Семья": ("ёж", "сова")}


def test_a_refused_list_is_written_within_half_a_minute_of_there_being_room_beside_the_other_tabs():
    one, other = tabs("/lists/new")
    one.storage.full = True
    one.type("Название", "Лес")
    one.type("Слова", "волк")
    one.press("Сохранить")
    one.press("Играть без сохранения")
    one.wait(100)
    one.storage.full = False
    other.type("Слова", "сова")
    other.press("Сохранить")
    one.wait(30)
    assert kept(one) == {"Семья": FAMILY.words, "Мои слова": ("сова",), "Лес": ("волк",)}
