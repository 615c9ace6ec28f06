import pytest

from tests.support.device import ROOT, Device
from ui.core.effects import Download, PickFile
from ui.core.preferences import PREFERENCES, Preferences
from ui.pages import backup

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
        (backup.write({**GOOD, "bookmarks": "{"}).encode(), "повреждён"),
        (backup.write({**GOOD, "bookmarks": '{"version":99}'}).encode(), "более новой"),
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


def test_erasing_asks_first():
    device = Device("/settings", dict(GOOD))
    device.press("Стереть всё")
    assert device.storage == GOOD
    device.press("Стереть всё")
    assert device.storage == {}
