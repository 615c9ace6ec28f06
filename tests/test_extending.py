"""The toy game in docs/extending.md, put into the box just as the page says."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests import test_conformance
from tests.support.device import Device
from ui import routes
from ui.play import catalogue

PAGE = Path(__file__).parents[1] / "docs/extending.md"
FILES = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
DUTIES = [
    test
    for name, test in vars(test_conformance).items()
    if name.startswith("test_") and list(inspect.signature(test).parameters) == ["name"]
]


@pytest.fixture(scope="module", autouse=True)
def toy(tmp_path_factory):
    root = tmp_path_factory.mktemp("toy")
    for path, code in FILES.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(code, "utf-8")
        (root / path).with_name("__init__.py").touch()
    with pytest.MonkeyPatch.context() as patch:
        for folder in ("py/engine", "py/ui/games", "tests/support/games"):
            package = import_module(folder.removeprefix("py/").replace("/", "."))
            patch.setattr(package, "__path__", [*package.__path__, str(root / folder)])
        patch.setattr(catalogue, "NAMES", (*catalogue.NAMES, "lowest"))
        patch.setattr(routes, "SCREENS", {**routes.SCREENS, **catalogue.box("lowest").screens})
        yield
    for cached in (catalogue.box, catalogue.game, catalogue.rules):
        cached.cache_clear()
    for name in [name for name in sys.modules if "lowest" in name.split(".")]:
        del sys.modules[name]


def test_it_takes_under_150_lines():
    assert len(FILES) == 5
    assert sum(code.count("\n") for code in FILES.values()) < 150


@pytest.mark.parametrize("duty", DUTIES, ids=lambda duty: duty.__name__.removeprefix("test_"))
def test_it_meets_the_contract(duty):
    duty("lowest")


def test_it_is_played_from_the_home_screen_and_survives_a_reload():
    device = Device("/")
    device.press("Меньше всех")
    device.press("Играть")
    device.press("3")
    device = device.reload()
    device.press("2")
    assert "Игрок 1: 3" in device.text
    assert "Побеждает Игрок 2" in device.text
