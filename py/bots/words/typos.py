"""Reading a mistyped clue."""

from collections.abc import Iterable, Iterator

from bots.words.languages import language_of
from bots.words.lexicon import Entry, Lexicon
from engine.words.cards import MAX_WORD
from engine.words.compare import fold

SHORTEST = 4  # Any three letters are one slip from some word.
CONVINCING_FIT = 0.4
COMMON_ROWS = 30_000

_LETTERS = {"ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя", "en": fold("abcdefghijklmnopqrstuvwxyz")}
# Letters that stand side by side here are neighbours on the keyboard, or sound alike.
_ALIKE = {
    "ru": "йцукенгшщзхъ фывапролджэ ячсмитьбю аоеияеэ иы ий ую бп вф гк дт жш зс ьъ",
    "en": fold("qwertyuiop asdfghjkl zxcvbnm aeiaoe iy kcsz"),
}


def understand(lexicon: Lexicon, clue: str, board: Iterable[str]) -> Entry | None:
    """The clue's entry, with one slip forgiven if the mended word plainly points at the board.

    A slip of one of the board's own words is not forgiven: that would be a way to say the card.
    """
    if known := lexicon.find(clue):
        return known
    word = fold(clue)
    if not SHORTEST <= len(word) <= MAX_WORD or language_of([clue]) != lexicon.language:
        return None
    slips, likely = _any_slips(word, lexicon.language), _likely_slips(word, lexicon.language)
    rows = {*map(lexicon.headword_row, slips), *map(lexicon.form_row, likely)}
    cards = [card for card in map(lexicon.find, board) if card]
    if not cards or any(card.row in rows for card in cards):
        return None
    readings = [lexicon.entry(row) for row in rows if row is not None and row < COMMON_ROWS]
    fits = {entry.row: max(card.fit(entry) for card in cards) for entry in readings}
    best = max(sorted(fits), key=fits.__getitem__, default=None)
    return lexicon.entry(best) if best is not None and fits[best] >= CONVINCING_FIT else None


def _any_slips(word: str, language: str) -> Iterator[str]:
    """A wrong letter or a lost one. There are hundreds, so they are tried as dictionary forms only."""
    for cut in range(len(word) + 1):
        for letter in _LETTERS[language]:
            yield word[:cut] + letter + word[cut:]
            yield word[:cut] + letter + word[cut + 1 :]


def _likely_slips(word: str, language: str) -> Iterator[str]:
    for cut, letter in enumerate(word):
        before, after = word[:cut], word[cut + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        for other in _LETTERS[language]:
            if letter + other in _ALIKE[language] or other + letter in _ALIKE[language]:
                yield before + other + after
