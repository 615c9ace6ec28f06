import pytest

from base.errors import Malformed
from base.saves import Format, Newer

FIRST = Format("score", int)
SECOND = Format("score", tuple[int, ...], migrations=(lambda score: [score + 0],))


def test_a_save_names_its_version():
    assert FIRST.dump(3) == '{"version":1,"data":3}'


def test_an_old_save_is_migrated():
    assert SECOND.load(FIRST.dump(3)) == (3,)


def test_a_newer_save_is_told_from_a_broken_one():
    with pytest.raises(Newer):
        FIRST.load(SECOND.dump((3,)))


@pytest.mark.parametrize("text", ["", "3", "{}", '{"version":0,"data":3}', '{"version":1,"data":"x"}'])
def test_a_broken_save_is_malformed(text):
    with pytest.raises(Malformed):
        SECOND.load(text)
