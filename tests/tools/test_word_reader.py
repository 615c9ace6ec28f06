import pytest

from benchmarks import _word_reader as reader
from bots.words import Lexicon
from lexicon import lists
from lexicon.common import RUSSIAN

PACKS = {name: lists.packs()[name] for name in ("food", "sport")}


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(RUSSIAN.lexicon.read_bytes())


@pytest.fixture
def boards(lexicon, tmp_path):
    """For each of three boards: the clue's number, the agents and the assassin."""
    reader.ask(lexicon, PACKS, range(3), tmp_path, "row")
    questions, keys = (
        (tmp_path / f"row.{name}").read_text("utf-8").splitlines() for name in ("questions.txt", "key.tsv")
    )
    return [
        (int(question.partition(":")[0].split()[-1]), key.split("\t")[3].split(), key.split("\t")[4])
        for question, key in zip(questions, keys, strict=True)
    ]


def scored(lexicon, folder, *answers):
    text = "".join(f"{number}: {' '.join(words)}\n" for number, words in enumerate(answers, 1))
    (folder / "row.answers.txt").write_text(text, "utf-8")
    return reader.score(lexicon, PACKS, folder, "row")


def test_agents_count_up_to_the_number_and_up_to_the_first_miss(lexicon, boards, tmp_path):
    (number, agents, assassin), (_, others, killer), _ = boards
    figures = scored(lexicon, tmp_path, [*map(str.upper, agents), assassin], [killer, *others], [])
    assert figures["agents_per_first_clue"] == round(number / 3, 2)
    assert figures["wrong_cards_percent"] == figures["assassins_percent"] == 33.3
    assert figures["still_the_captains_clue_percent"] == 100


@pytest.mark.parametrize(
    ("answers", "message"),
    [([[], []], "board 3 has no answer"), ([["ъъ"], [], []], "board 1 has no card ъъ")],
)
def test_a_missing_or_stray_answer_is_refused(lexicon, boards, tmp_path, answers, message):
    with pytest.raises(ValueError, match=message):
        scored(lexicon, tmp_path, *answers)


def test_a_row_with_no_answers_has_no_figures(lexicon, boards, tmp_path):
    assert reader.score(lexicon, PACKS, tmp_path, "row") is None
