import math
from random import Random

import pytest

from bots.thought import finish
from bots.words import Teammate, akin, chances, choose_clue
from bots.words.giving import _best_first
from bots.words.teammate import Option
from lexicon.lists import packs

PACKS = packs()
STRANGERS = dict.fromkeys(["стол", "кирпич", "письмо", "зеркало", "мыло", "флаг", "клей"], 0)


def clue_for(lexicon, good, bad=STRANGERS, seed=0, **options):
    return finish(choose_clue(lexicon, good, bad, Random(seed), **options))


@pytest.mark.parametrize("pack", PACKS)
def test_every_word_meant_has_a_plain_tie_and_stands_out(lexicon, pack):
    for seed in range(3):
        board = Random(seed).sample(PACKS[pack], 25)
        good, bad = board[:9], dict.fromkeys(board[9:], 0) | {board[-1]: 12}
        clue = clue_for(lexicon, good, bad)
        assert not any(akin(clue.word, word) for word in board)
        entry = lexicon.find(clue.word)
        assert all(card.fit(entry) > 0.45 for card in map(lexicon.find, clue.meant))
        assert set(clue.meant) <= set([*chances(lexicon, entry, board, 1)][: len(clue.meant) + 2])


@pytest.mark.parametrize(
    ("pack", "pair", "theme"),
    [
        ("animals", ["бабочка", "нарвал"], "животное"),
        ("professions", ["анестезиолог", "юрист"], "профессия"),
        ("cities", ["Пекин", "Каир"], "город"),
    ],
)
def test_a_shared_theme_is_no_tie(lexicon, pack, pair, theme):
    others = [word for word in Random(1).sample(PACKS[pack], 20) if word not in pair]
    assert clue_for(lexicon, pair, dict.fromkeys(others, 0)).word not in (theme, "цветок", "врач", "Китай")


@pytest.mark.parametrize(
    "good", [["панда", "карась", "дятел"], ["киви", "пельмень", "вафля"], ["тюлень", "круиз", "трезубец"]]
)
def test_a_wide_category_joins_words_that_have_little_else_in_common(lexicon, good):
    assert len(clue_for(lexicon, good, teammate=Teammate(weakest_fit=0.35)).meant) == 3


def test_a_costly_word_is_given_a_wide_berth(lexicon):
    good = ["яблоко", "груша", "слива"]
    assert len(clue_for(lexicon, good).meant) == 3
    clue = clue_for(lexicon, good, STRANGERS | {"персик": 12})
    assert lexicon.rank(clue.word, [*good, "персик"]).index("персик") >= len(clue.meant)


def test_it_says_neither_an_earlier_clue_nor_an_opened_word(lexicon):
    first = clue_for(lexicon, ["яблоко", "груша"]).word
    assert clue_for(lexicon, ["яблоко", "груша"], said=[first.upper()]).word != first
    assert clue_for(lexicon, ["яблоко", "груша"], opened=[first]).word != first


def test_when_it_is_now_or_never_the_clue_means_every_word(lexicon):
    good = ["скрипка", "болото", "космонавт"]
    assert len(clue_for(lexicon, good).meant) < 3
    assert set(clue_for(lexicon, good, urgency=math.inf).meant) == set(good)


def test_of_two_equal_clues_it_gives_the_one_that_leaves_a_pair():
    pairs = [(1, 2), (0, 1), (2, 3)]
    found = [Option(row, meant, 1.9, 0.9, explained=True) for row, meant in enumerate(pairs)]
    for seed in range(5):
        assert _best_first(found, 4, 0, Random(seed))[-1].meant == (1, 2)


def test_words_from_no_pack_are_joined_by_their_vectors(lexicon):
    good = ["амплитуда", "плагин", "утилита"]
    assert not any(lexicon.find(word).links for word in good)
    assert set(clue_for(lexicon, good).meant) == {"плагин", "утилита"}


def test_with_no_bad_word_left_there_is_still_a_clue(lexicon):
    assert clue_for(lexicon, ["снег"], {}).meant == ("снег",)
