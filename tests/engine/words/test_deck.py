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


def mixed_boards(own_words, pack_words, share, count):
    own = distinct(f"своё{n}" for n in range(own_words))
    pool, used, rng = distinct(f"слово{n}" for n in range(pack_words)) | own, (), Random(1)
    for _ in range(count):
        board, used = draw(pool, used, rng, own.keys(), share)
        assert len(set(board)) == 25
        yield board


def own_words(board):
    return {word for word in board if word.startswith("своё")}


@pytest.mark.parametrize(
    ("own", "pack", "share", "dealt"),
    [(26, 900, 8, 8), (3, 900, 8, 3), (900, 10, 8, 15), (26, 0, 8, 25), (30, 90, 25, 25)],
)
def test_each_board_has_its_share_of_own_words_as_far_as_the_pool_allows(own, pack, share, dealt):
    assert {len(own_words(board)) for board in mixed_boards(own, pack, share, 12)} == {dealt}


def test_own_words_and_packs_are_each_used_up_before_they_start_over():
    dealt = list(mixed_boards(24, 170, 8, 10))
    assert len(set().union(*map(own_words, dealt[:3]))) == 24
    assert len(set().union(*dealt)) == 24 + 170


def test_own_words_lie_anywhere_on_the_board():
    places = {board.index(word) for board in mixed_boards(26, 900, 8, 30) for word in own_words(board)}
    assert len(places) == 25


def test_fewer_than_25_different_words_are_refused():
    with pytest.raises(Refused, match="too_few_words"):
        draw(distinct(["ёж", "Еж", *(f"слово{n}" for n in range(23))]), (), Random(0))


def test_a_word_that_a_guest_sees_again_becomes_the_last_to_come_back():
    assert remember(("кот", "елка", "мост"), ["Кот"]) == ("елка", "мост", "кот")
