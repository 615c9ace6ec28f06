from random import Random

import pytest

from base.errors import Refused
from engine.words.deck import distinct, draw, remember


def boards(size, count):
    pool, used, rng = distinct(f"слово{n}" for n in range(size)), (), Random(1)
    for _ in range(count):
        board, used = draw(pool, used, rng)
        yield set(board)


def test_no_word_comes_back_until_the_pool_is_used_up():
    dealt = list(boards(260, 11))
    assert len(set().union(*dealt[:10])) == 250
    assert len(set().union(*dealt)) == 260
    assert not dealt[9] & dealt[10]


@pytest.mark.parametrize("size", [25, 26, 49, 50, 51])
def test_a_small_pool_always_gives_25_different_words(size):
    assert {len(board) for board in boards(size, 12)} == {25}


def test_fewer_than_25_different_words_are_refused():
    with pytest.raises(Refused, match="too_few_words"):
        draw(distinct(["ёж", "Еж", *(f"слово{n}" for n in range(23))]), (), Random(0))


def test_a_word_that_a_guest_sees_again_becomes_the_last_to_come_back():
    assert remember(("кот", "елка", "мост"), ["Кот"]) == ("елка", "мост", "кот")
