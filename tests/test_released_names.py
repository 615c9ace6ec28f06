"""Code written against release 1.0 keeps importing. The list, a module a line, only ever grows."""

from importlib import import_module
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("released_names.txt").read_text().splitlines()
RELEASED = dict(line.split(":") for line in LINES)


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_name_imports_from_where_it_stood(module):
    found = import_module(module)
    assert [name for name in RELEASED[module].split() if not hasattr(found, name)] == []
