"""Reads the packs and the written associations. It needs the standard library alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WORDS = Path(__file__).parents[2] / "words"
BARRED = Path(__file__).with_name("clues_barred.txt")
ADULT = "adult"
ASSOCIATIONS = {"ru": WORDS / "associations", "en": WORDS / "associations/en"}
NOT_CARDS = ("gestures", "phrases")


@dataclass(frozen=True)
class Line:
    """A word and what it brings to mind, strongest first."""

    head: str
    words: tuple[str, ...]
    file: str

    @property
    def from_clue(self) -> bool:
        return self.file.endswith("clues")

    @property
    def adult(self) -> bool:
        return self.file.startswith(ADULT)


def _content(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if line.strip() and line[0] != "#")


def card_packs(language: str = "*") -> list[Path]:
    """The files of the packs whose words go on a board."""
    return sorted(path for path in WORDS.glob(f"{language}/*.tsv") if path.stem not in NOT_CARDS)


def packs(language: str = "ru") -> dict[str, list[str]]:
    """The packs' words, by the pack's name."""
    return {path.stem: [line.split("\t")[0] for line in _content(path)] for path in card_packs(language)}


def lines(language: str = "ru") -> list[Line]:
    return [
        Line(head.strip(), tuple(words.split()), path.stem)
        for path in sorted(ASSOCIATIONS[language].glob("*.txt"))
        for head, _, words in (line.partition(":") for line in _content(path))
    ]


def barred() -> list[str]:
    return [word for line in _content(BARRED) for word in line.split()]
