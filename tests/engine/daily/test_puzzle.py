"""The rules of «Загадка дня», and the boards that ship."""

from hashlib import sha256
from random import Random

import pytest

from engine.daily.puzzle import AGENTS, TURNS, Puzzle, read, replay
from engine.words.compare import same_word
from tests.support.board import WORDS
from tests.support.daily import lines

CLUES = {"ноль": (0,), "пара": (0, 1), "тройка": (2, 3, 4), "прочие": (5, 6), "ещё": (7, 8)}
PUZZLE = Puzzle(tuple(WORDS[:25]), tuple(range(AGENTS)), 24, CLUES)
NEUTRAL = 10
# How many boards players may have seen, and their digest.
PUBLISHED = {"ru": (400, "574c18d8bb399d79"), "en": (400, "ccfcadc8e6a21c68")}


def clues(*moves):
    return [(turn.clue, len(turn.meant)) for turn in replay(PUZZLE, moves).turns]


def test_the_clue_is_the_first_unsaid_one_for_most_closed_agents():
    assert clues(2, 1, None, None, None, None, None) == [
        ("тройка", 3),
        ("прочие", 2),
        ("ещё", 2),
        ("ноль", 1),
        ("пара", 1),
        ("тройка", 2),
    ]


def test_a_turn_ends_at_a_neutral_card_or_after_the_number_plus_one():
    assert [len(clues(*moves)) for moves in ([0, NEUTRAL], [0, 1, 2], [0, 1, 2, 3])] == [2, 1, 2]


def test_all_nine_win_and_the_assassin_or_a_tenth_turn_loses():
    assert replay(PUZZLE, range(AGENTS)).outcome == "won"
    assert replay(PUZZLE, [24]).outcome == "lost"
    assert replay(PUZZLE, [None] * (TURNS - 1)).outcome is None
    assert replay(PUZZLE, [None] * TURNS).outcome == "lost"


def test_an_opened_card_and_a_finished_game_take_no_move():
    assert replay(PUZZLE, [0, 0, 24, 1, None]) == replay(PUZZLE, [0, 24])


@pytest.mark.parametrize("language", PUBLISHED)
def test_published_boards_never_change(language):
    count, digest = PUBLISHED[language]
    assert sha256(b"\n".join(lines(language)[:count])).hexdigest()[:16] == digest


@pytest.mark.parametrize("language", PUBLISHED)
def test_every_board_has_lawful_clues_however_it_is_played(language):
    rng = Random(0)
    for number in range(len(lines(language))):
        puzzle = read(lines(language), number)
        assert len(set(puzzle.words)) == 25
        assert len({*puzzle.agents, puzzle.assassin}) == AGENTS + 1
        assert {card for meant in puzzle.clues.values() for card in meant} == set(puzzle.agents)
        assert 1 <= puzzle.par <= 5
        safe = [card for card in range(25) if card != puzzle.assassin]
        position = replay(puzzle, rng.sample(safe, len(safe)))
        assert position.outcome
        assert not any(same_word(position.turns[0].clue, word) for word in puzzle.words)
