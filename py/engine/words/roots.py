"""Whether two lower-case words look as if they grew from one root."""

import re
from functools import lru_cache

_PREFIXES = "без|бес|вы|воз|вос|до|за|из|ис|меж|на|над|не|об|от|пере|по|под|пред|при|про|раз|рас|со|un|re"
_SUFFIXES = (
    "[еиоа]?[кч]|[еио]?ц|[еиоая]?нн?|[ео]в|ск|ь|и[шщ]|[ую]шк?|[ео]нок|[ео]ньк|[ая]т|ик|ист|[чщ]ик|ниц|тел|ост|ств|"
    "[ая]р|лив|чив|[аеиы]ва|ing|ed|er|ly|ful|less|ness|ish"
)
_ENDINGS = (
    "[ая]ми|[ое]го|[ое]му|[аеиуыя]ть(?:ся)?|[иыое][йехм]|[ая][ямх]|[ую]ю|и[яю]|ь[еяю]|[аеиоуыэюяйь]|e?s|[ey]"
)
_ENDING = re.compile(f"(?:{_ENDINGS})$")
_BEFORE = re.compile(f"(?:{_PREFIXES})?")
_AFTER = re.compile(f"(?:{_SUFFIXES}){{0,3}}(?:{_ENDINGS})?")
_FLEETING_VOWEL = re.compile("(?<=[^аеиоуыэюя])[ое](?=[клнрц]$)")
_ROOM_FOR_A_VOWEL = re.compile("(?:[ьй]|(?<=[^аеиоуыэюяьй]))(?=[бклмнрц]$)")
_SOFTENED_VOWEL = re.compile("(?<=[лн])е(?=[вдкнц]$)")
_ALTERNATIONS = {"к": "ч", "ц": "ч", "г": "ж", "х": "ш"}

_SHORTEST_ROOT = 3
_UNMISTAKABLE = 4  # a stem this long at the edge of another word is hardly an accident


def related(one: str, other: str) -> bool:
    return one == other or _grows_into(one, other) or _grows_into(other, one)


def _grows_into(source: str, word: str) -> bool:
    for stem in _stems(source):
        before, found, after = word.partition(stem)
        if not found:
            continue
        starts, ends = _BEFORE.fullmatch(before), _AFTER.fullmatch(after)
        if (starts and ends) or (
            len(stem) >= _UNMISTAKABLE and (not before or (ends and before[-1] in "ое"))
        ):
            return True
    return any(_is_built_on(stem, word) for stem in _stems_with_a_vowel(source))


def _is_built_on(stem: str, word: str) -> bool:
    before, found, after = word.partition(stem)
    return bool(found and _BEFORE.fullmatch(before) and _AFTER.fullmatch(after))


@lru_cache(maxsize=1024)
def _stems(word: str) -> tuple[str, ...]:
    """The word without its ending, as it may stand in others: рука in ручной, ветер in ветряк."""
    stem = _ENDING.sub("", word)
    if len(stem) < _SHORTEST_ROOT:
        stem = word
    soft = _SOFTENED_VOWEL.sub("ь", stem)
    forms = {stem, _alternated(stem), _FLEETING_VOWEL.sub("", stem), soft, _alternated(soft)}
    return tuple(form for form in forms if len(form) >= _SHORTEST_ROOT)


@lru_cache(maxsize=1024)
def _stems_with_a_vowel(word: str) -> tuple[str, ...]:
    """A vowel may part the consonants before an ending: башня in башенка, ложка in ложечка."""
    stem = _ENDING.sub("", word)
    if stem == word or not _ROOM_FOR_A_VOWEL.search(stem):
        return ()
    parted = [_ROOM_FOR_A_VOWEL.sub(vowel, stem, count=1) for vowel in "ео"]
    return tuple(form for form in {*parted, *map(_alternated, parted)} if len(form) > _SHORTEST_ROOT)


def _alternated(stem: str) -> str:
    return stem[:-1] + _ALTERNATIONS.get(stem[-1], stem[-1])
