"""The blind reader: first clues are written out with no key, and someone's answers are scored.

A row has three files, with a line for each board:

    ROW.questions.txt   7 клюв 2: the 25 words
    ROW.key.tsv         7, its seed, its pack, the agents, the assassin
    ROW.answers.txt     7: the words opened, in order

In the row `ceiling` the clues are a language model's, not the captain's.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev

from benchmarks._word_games import play
from bots.words import Lexicon
from engine.codenames.actions import GiveClue
from engine.codenames.cards import Colour
from engine.words.compare import fold

Packs = Mapping[str, Sequence[str]]


def _board(lexicon: Lexicon, packs: Packs, number: int, pack: str, seed: int) -> tuple[str, str]:
    """Its question and its key."""
    move = next(play(lexicon, packs[pack], seed))
    assert isinstance(move.action, GiveClue)
    cards = move.game.cards
    agents = " ".join(card.word for card in cards if card.colour is move.game.turn.team.colour)
    (assassin,) = (card.word for card in cards if card.colour is Colour.ASSASSIN)
    question = f"{number} {move.action.word} {move.action.number}: {' '.join(card.word for card in cards)}"
    return question, f"{number}\t{seed}\t{pack}\t{agents}\t{assassin}"


def ask(lexicon: Lexicon, packs: Packs, seeds: range, folder: Path, row: str) -> None:
    """The packs take turns, and each board is dealt from one."""
    names = list(packs)
    boards = [
        _board(lexicon, packs, number, names[number % len(names)], seed)
        for number, seed in enumerate(seeds, 1)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in zip(("questions.txt", "key.tsv"), zip(*boards, strict=True), strict=True):
        (folder / f"{row}.{name}").write_text("\n".join(lines) + "\n", "utf-8")


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


def score(lexicon: Lexicon, packs: Packs, folder: Path, row: str) -> dict[str, float] | None:
    """The reader opens at most the clue's number of cards, and stops at the first that is no agent.

    None for a row that has not been answered.
    """
    if not (folder / f"{row}.answers.txt").exists():
        return None
    answered = (line.partition(":") for line in _lines(folder / f"{row}.answers.txt"))
    answers = {number.strip(): fold(words.replace(",", " ")).split() for number, _, words in answered}
    found, numbers, misses, assassins, unchanged = [], [], 0, 0, 0
    for question, key in zip(
        _lines(folder / f"{row}.questions.txt"), _lines(folder / f"{row}.key.tsv"), strict=True
    ):
        number, seed, pack, agents, assassin = key.split("\t")
        clue, _, words = question.partition(":")
        if number not in answers:
            raise ValueError(f"{row}: board {number} has no answer")
        if strangers := set(answers[number]) - set(fold(words).split()):
            raise ValueError(f"{row}: board {number} has no card {', '.join(sorted(strangers))}")
        numbers.append(int(clue.split()[-1]))
        opened = list(dict.fromkeys(answers[number]))[: numbers[-1]]
        miss = next((word for word in opened if word not in fold(agents).split()), None)
        found.append(opened.index(miss) if miss else len(opened))
        misses += miss is not None
        assassins += miss == fold(assassin)
        unchanged += _board(lexicon, packs, int(number), pack, int(seed))[0] == question
    return {
        "boards": len(found),
        "agents_per_first_clue": round(fmean(found), 2),
        "standard_error": round(stdev(found) / len(found) ** 0.5, 2),
        "cards_meant": round(fmean(numbers), 2),
        "wrong_cards_percent": round(100 * misses / len(found), 1),
        "assassins_percent": round(100 * assassins / len(found), 1),
        "still_the_captains_clue_percent": round(100 * unchanged / len(found), 1),
    }
