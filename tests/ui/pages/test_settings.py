import pytest

from engine.words.choice import WordChoice
from net.finding.friends import Friend
from tests.support.device import ROOT, Device, walk
from tests.support.saves import lobby_of, sample
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import Copy, Download, PickFile
from ui.core.preferences import PREFERENCES, Preferences
from ui.friends.book import FRIENDS
from ui.games.seven_eight_nine.saves import GAME, SETUP, Setup
from ui.pages import backup
from ui.pages.backup import BACKUP
from ui.pages.formats import all_formats
from ui.play.tasks.saves import TASKS
from ui.words.lists.saves import DRAFTS, LISTS, Draft, Edit, WordList

SAMPLES = {key: sample(saved) for key, saved in all_formats().items()}
GOOD = {"preferences": PREFERENCES.dump(Preferences(name="Саша"))}


def last(device, kind):
    return next(pair for pair in reversed(device.effects) if isinstance(pair[0], kind))


def bring(device, data):
    device.press("Загрузить из файла")
    effect, reply = last(device, PickFile)
    reply(effect.then("файл.json", data))


def exported(device):
    device.press("Сохранить в файл")
    return last(device, Download)[0].text


def test_everything_but_tables_moves_to_another_device():
    old = Device("/settings", {**SAMPLES, **GOOD, "aside:789-tasks:1": "{oops"})
    old.press("Вместе с друзьями")
    new = Device("/settings")
    bring(new, exported(old).encode())
    assert new.storage == {}
    new.press("Загрузить")
    assert old.storage.keys() - new.storage.keys() == {
        *("table-seat", "table-parcel", "explain-pocket", "recent-tables", "chat", "friend-wishes"),
        *("reachable-offer", "voice-calls", "voice-gear", "telephone-drafts"),
    }
    for key, text in new.storage.items():
        assert text == old.saves[key] or all_formats()[key].load(text) == all_formats()[key].load(
            SAMPLES[key]
        )


TABLES = {
    "table-seat:abc:0": SAMPLES["table-seat"],
    "chat": SAMPLES["chat"],
    "recent-tables": SAMPLES["recent-tables"],
    "bookmarks": BOOKMARKS.dump({"table": "/table/secret", "liar": "/liar/play"}),
}


def test_the_export_holds_nothing_that_opens_a_table():
    secrets = {**TABLES, "friends": SAMPLES["friends"], "of-a-later-release": "secret"}
    aside = {f"aside:{key}:1": text.replace('"version":', '"version":9') for key, text in secrets.items()}
    text = exported(Device("/settings", secrets | aside))
    assert BACKUP.load(text).saves == {"bookmarks": BOOKMARKS.dump({"liar": "/liar/play"})}


def test_an_older_file_imports_without_its_tables():
    device = Device("/settings")
    bring(device, backup.write(TABLES | GOOD).encode())
    device.press("Загрузить")
    assert device.storage == {"bookmarks": BOOKMARKS.dump({"liar": "/liar/play"}), **GOOD}


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_the_data_moves_as_text_through_a_messenger(has_clipboard):
    old = Device("/settings", dict(GOOD))
    old.press("Скопировать данные")
    copy, reply = last(old, Copy)
    reply(copy.then(has_clipboard))
    on_show = any(node.attributes.get("value") == copy.text for node, _ in walk(old.page))
    assert ("Скопировано" in old.text, on_show) == (has_clipboard, not has_clipboard)
    new = Device("/settings")
    new.type("Вставьте", copy.text[:50])
    new.press("Загрузить из текста")
    assert "Ничего не изменилось" in new.text
    new.type("Вставьте", f"Саша, 10:15\n{copy.text[:50]}\n{copy.text[50:]}\nОтправлено с телефона")
    new.press("Загрузить из текста")
    new.press("Загрузить")
    assert new.storage == GOOD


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
        assert "заменены" not in device.text
        device.press("Загрузить")
        assert saved.load(device.saves[saved.key]) == merged


def test_what_will_be_replaced_is_named_beforehand():
    device = importing([(SETUP, Setup(rounds=3)), (TASKS, ("а",))], [(SETUP, Setup()), (TASKS, ("б",))])
    assert "Будут заменены ваши данные: Семь-восемь-девять." in device.text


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


def test_a_list_that_gets_a_new_name_is_named_and_its_draft_goes_with_it():
    new = Edit("", (), Draft("", "д"))
    drafts = (Edit("Коты", ("в",), Draft("Коты", "в\nг")), new)
    device = importing([(LISTS, (CATS,))], [(DRAFTS, drafts), (LISTS, (WordList("Коты", ("в",)), DOGS))])
    assert "другой список «Коты». Тот, что из файла, будет называться «Коты 2»." in device.text
    assert "Псы" not in device.text
    device.press("Загрузить")
    assert DRAFTS.load(device.storage[DRAFTS.key]) == (Edit("Коты 2", ("в",), Draft("Коты 2", "в\nг")), new)


GAMES = [saved for saved in all_formats().values() if saved.game_in(saved.load(sample(saved)))]


@pytest.mark.parametrize("saved", GAMES, ids=lambda saved: saved.key)
def test_a_lobby_never_replaces_a_game(saved):
    game = saved.load(sample(saved))
    device = importing([(saved, game)], [(saved, lobby_of(saved))])
    assert "начатая здесь, останется." in device.text
    device.press("Загрузить")
    assert saved.load(device.saves[saved.key]) == game


def game_of_789(seed):
    device = Device("/789", seed=seed)
    device.press("Играть")
    device.press("Ходит")
    return device.saves[GAME.key]


LOST = "Партия «Семь-восемь-девять», начатая здесь, пропадёт"


def test_a_game_that_would_be_replaced_is_named_even_if_it_began_behind_the_question():
    device = importing([(GAME, lobby_of(GAME))], [(GAME, game_of_789(1))])
    assert LOST not in device.text
    device.storage[GAME.key] = game_of_789(2)
    device.press("Загрузить")
    assert LOST in device.text
    device.press("Загрузить")
    assert device.saves[GAME.key] == game_of_789(1)


@pytest.mark.parametrize(("button", "seed"), [("Вернуть", 1), ("Удалить", 2)])
def test_a_game_set_aside_behind_another_is_offered(button, seed):
    device = Device("/789", {"aside:789-game:1": game_of_789(1), GAME.key: game_of_789(2)})
    assert "Вернуть его можно в настройках" in device.text
    device.go("/settings")
    device.press(button)
    assert (LOST in device.text) == (button == "Вернуть")
    device.press(button)
    assert (device.saves[GAME.key], device.app._storage.aside()) == (game_of_789(seed), {})
    assert "Отложенные сохранения" not in device.text


def test_a_game_set_aside_behind_a_lobby_comes_back():
    device = Device("/789", {"aside:789-game:1": game_of_789(1), GAME.key: GAME.dump(lobby_of(GAME))})
    assert "Отложенное сохранение вернулось" in device.text
    assert (device.saves[GAME.key], device.app._storage.aside()) == (game_of_789(1), {})


def test_a_tap_on_a_page_drawn_earlier_keeps_what_another_tab_has_set():
    one = Device("/settings")
    other = Device("/settings", one.storage)
    one.type("Ваше имя", "Саша")
    other.app.preferences()
    other.press("Звук")
    assert PREFERENCES.load(one.storage[PREFERENCES.key]) == Preferences(name="Саша", sound=False)


@pytest.mark.parametrize("key", ["code-settings", "partners-settings", "hint-settings"])
def test_imported_settings_stay_with_their_own_list(key):
    saved = all_formats()[key]
    settings = saved.hint(words=WordChoice(lists=frozenset({"Коты"})))
    device = importing([(LISTS, (CATS,))], [(saved, settings), (LISTS, (WordList("Коты", ("в",)),))])
    device.press("Загрузить")
    assert saved.load(device.saves[key]).words.lists == {"Коты 2"}


def test_what_another_tab_saved_behind_the_question_is_named_before_it_is_replaced():
    device = importing([], [(SETUP, Setup())])
    device.storage[SETUP.key] = SETUP.dump(Setup(rounds=3))
    device.press("Загрузить")
    assert "Будут заменены ваши данные: Семь-восемь-девять." in device.text
    assert SETUP.load(device.storage[SETUP.key]).rounds == 3
    device.press("Загрузить")
    assert SETUP.load(device.storage[SETUP.key]) == Setup()


def test_a_save_with_half_a_character_does_not_stop_the_export():
    device = Device("/settings", {**GOOD, "aside:789-tasks:1": "\ud83d"})
    device.press("Сохранить в файл")
    assert backup.read(last(device, Download)[0].text.encode())["preferences"] == GOOD["preferences"]
