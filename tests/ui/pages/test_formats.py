"""What players stored with a release opens, whole, in every later one."""

import json

import pytest

from base.saves import Format
from tests.support.device import ROOT
from tests.support.modules import defined_in
from ui.pages.backup import BACKUP
from ui.pages.formats import all_formats

FORMATS = all_formats()


def test_every_format_is_listed():
    keys = {value.key for _, value in defined_in("ui", "net") if isinstance(value, Format)}
    assert keys - {BACKUP.key} == FORMATS.keys()


def test_no_sample_has_lost_its_format():
    assert {path.name.split(".")[0] for path in (ROOT / "tests/samples").glob("*.v*.json")} == FORMATS.keys()


def holds(whole, part):
    """Later releases may add fields, and drop none."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("saved", FORMATS.values(), ids=FORMATS)
def test_a_sample_of_every_version_opens_whole(saved):
    for version in range(1, saved.version + 1):
        text = (ROOT / f"tests/samples/{saved.key}.v{version}.json").read_text()
        value = saved.load(text)
    assert holds(json.loads(saved.dump(value)), json.loads(text))
