import pytest

from engine.words.choice import WordChoice
from net.finding.friends import Friend
from tests.support.device import ROOT, Device
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import Download, PickFile
from ui.core.preferences import PREFERENCES, Preferences
from ui.friends.book import FRIENDS
from ui.games.seven_eight_nine.saves import SETUP, Setup
from ui.pages import backup
from ui.pages.formats import all_formats
from ui.play.tasks.saves import TASKS
from ui.words.lists.saves import DRAFTS, LISTS, Draft, WordList

SAMPLES = {path.name.split(".")[0]: path.read_text() for path in (ROOT / "tests/samples").glob("*.v*.json")}
GOOD = {"preferences": PREFERENCES.dump(Preferences(name="Саша"))}


def last(device, kind):
    return next(pair for pair in reversed(device.effects) if isinstance(pair[0], kind))


def bring(device, data):
    device.press("Загрузить из файла")
    effect, reply = last(device, PickFile)
    reply(effect.then("файл.json", data))


def test_everything_stored_moves_to_another_device():
    old = Device("/settings", {**SAMPLES, **GOOD, "aside:bookmarks:1": "{oops"})
    old.press("Сохранить в файл")
    new = Device("/settings")
    bring(new, last(old, Download)[0].text.encode())
    assert new.storage == {}
    new.press("Загрузить")
    assert new.storage == old.storage


def test_a_released_export_still_opens():
    assert backup.read((ROOT / "tests/samples/export/igroteka.v1.json").read_bytes()) == GOOD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG", "повреждён"),
        (backup.write({"bookmarks": "{"}).encode(), "повреждён"),
        (backup.write({"bookmarks": '{"version":99}'}).encode(), "более новой"),
        (backup.write({"chess": "{}"}).encode(), "более новой"),
        (b" " * (backup.MAX_BYTES + 1), "12 МБ"),
    ],
    ids=range(5),
)
def test_a_bad_import_names_the_cause_and_changes_nothing(data, cause):
    device = Device("/settings")
    bring(device, data)
    assert cause in device.text
    assert device.storage == {}


def importing(here, brought):
    device = Device("/settings", {saved.key: saved.dump(value) for saved, value in here})
    texts = {saved.key: value if isinstance(value, str) else saved.dump(value) for saved, value in brought}
    bring(device, backup.write(texts).encode())
    return device


def friend(number, secret="s"):
    return Friend(f"{number:032}", f"Друг {number}", secret * 32, asked=True)


CATS, DOGS, OTHER_CATS = WordList("Коты", ("а",)), WordList("Псы", ("б",)), WordList("коты", ("в",))


@pytest.mark.parametrize(
    ("saved", "here", "brought", "merged"),
    [
        (LISTS, (CATS,), (DOGS,), (CATS, DOGS)),
        (LISTS, (CATS, DOGS), (OTHER_CATS, DOGS), (CATS, DOGS, WordList("коты 2", ("в",)))),
        (LISTS, (CATS,), (WordList("Кот", CATS.words),), (CATS, WordList("Кот", CATS.words))),
        (TASKS, ("спеть", "сплясать"), ("сплясать", "сыграть"), ("спеть", "сплясать", "сыграть")),
        (FRIENDS, (friend(1),), (friend(2), friend(1, "x")), (friend(1), friend(2))),
        (BOOKMARKS, {"solo": "/solo"}, {"789": "/789/play"}, {"solo": "/solo", "789": "/789/play"}),
    ],
)
def test_an_import_merges_item_by_item_and_doing_it_twice_changes_nothing(saved, here, brought, merged):
    for before in (here, merged):
        device = importing([(saved, before)], [(saved, brought)])
        assert "заменено" not in device.text
        device.press("Загрузить")
        assert saved.load(device.storage[saved.key]) == merged


def test_what_will_be_replaced_is_named_beforehand():
    device = importing([(SETUP, Setup(rounds=3)), (TASKS, ("а",))], [(SETUP, Setup()), (TASKS, ("б",))])
    assert "Будет заменено данными из файла: Семь-восемь-девять." in device.text


@pytest.mark.parametrize(
    ("text", "note"), [("{", "Повреждено в файле"), ('{"version":99}', "Из более новой версии")]
)
def test_one_bad_save_is_named_and_the_rest_are_taken(text, note):
    device = importing([(FRIENDS, (friend(1),))], [(FRIENDS, text), (TASKS, ("спеть",))])
    assert f"{note} и не загрузится: Друзья." in device.text
    device.press("Загрузить")
    assert (TASKS.load(device.storage[TASKS.key]), len(FRIENDS.load(device.storage["friends"]))) == (
        ("спеть",),
        1,
    )


def test_a_merge_past_a_limit_is_named_and_leaves_what_is_here():
    own = tuple(map(str, range(100)))
    device = importing([(TASKS, own)], [(TASKS, ("ещё",))])
    assert "Не поместится рядом с вашими и не загрузится: Задания." in device.text
    device.press("Загрузить")
    assert TASKS.load(device.storage[TASKS.key]) == own


def test_what_was_set_aside_on_either_device_stays():
    device = Device("/settings", {"aside:friends:1": "here"})
    bring(device, backup.write({"aside:friends:1": "there"}).encode())
    device.press("Загрузить")
    assert device.storage == {"aside:friends:1": "here", "aside:friends:2": "there"}


def test_erasing_asks_first():
    device = Device("/settings", dict(GOOD))
    device.press("Стереть всё")
    assert device.storage == GOOD
    assert "data-guarded" in device.with_class("primary")[0].attributes
    device.press("Стереть всё")
    assert device.storage == {}


def test_an_imported_draft_stays_with_its_own_list():
    drafts = {"Коты": Draft("Коты", "в\nг"), "": Draft("", "д")}
    device = importing([(LISTS, (CATS,))], [(DRAFTS, drafts), (LISTS, (WordList("Коты", ("в",)),))])
    device.press("Загрузить")
    assert DRAFTS.load(device.storage[DRAFTS.key]) == {"Коты 2": Draft("Коты 2", "в\nг"), "": drafts[""]}


def test_two_drafts_of_a_new_list_keep_the_lines_of_both_however_often_the_file_comes():
    brought = [(DRAFTS, {"": Draft("Звери", "кот\n\nёж")})]
    drafts = {"": Draft("", "пёс\nкот\n")}
    for _ in range(2):
        device = importing([(DRAFTS, drafts)], brought)
        device.press("Загрузить")
        drafts = DRAFTS.load(device.storage[DRAFTS.key])
        assert drafts == {"": Draft("Звери", "пёс\nкот\nёж")}


@pytest.mark.parametrize("key", ["code-settings", "partners-settings", "hint-settings"])
def test_imported_settings_stay_with_their_own_list(key):
    saved = all_formats()[key]
    settings = saved.hint(words=WordChoice(lists=frozenset({"Коты"})))
    device = importing([(LISTS, (CATS,))], [(saved, settings), (LISTS, (WordList("Коты", ("в",)),))])
    device.press("Загрузить")
    assert saved.load(device.storage[key]).words.lists == {"Коты 2"}


def test_what_another_tab_saved_behind_the_question_is_named_before_it_is_replaced():
    device = importing([], [(SETUP, Setup())])
    device.storage[SETUP.key] = SETUP.dump(Setup(rounds=3))
    device.press("Загрузить")
    assert "Будет заменено данными из файла: Семь-восемь-девять." in device.text
    assert SETUP.load(device.storage[SETUP.key]).rounds == 3
    device.press("Загрузить")
    assert SETUP.load(device.storage[SETUP.key]) == Setup()


def test_a_save_with_half_a_character_does_not_stop_the_export():
    device = Device("/settings", {**GOOD, "aside:friends:1": "\ud83d"})
    device.press("Сохранить в файл")
    assert backup.read(last(device, Download)[0].text.encode())["preferences"] == GOOD["preferences"]
