"""Whether two lower-case words look as if they grew from one root."""

import re
from functools import lru_cache

_PREFIXES = "без|бес|вы|воз|вос|до|за|из|ис|меж|на|над|не|об|от|пере|по|под|пред|при|про|раз|рас|со|un|re"
_SUFFIXES = (
    "[еиоа]?[кч]|[еио]?ц|[еиоая]?нн?|[ео]в|ск|ь|и[шщ]|[ую]шк?|[ео]нок|[ео]ньк|[ая]т|ист|[чщ]ик|ниц|тел|ост|ств|"
    "[ая]р|лив|чив|[аеиы]ва|ing|ed|er|ly|ful|less|ness|ish"
)
_ENDINGS = (
    "[ая]ми|[ое]го|[ое]му|[аеиуыя]ть(?:ся)?|[иыое][йехм]|[ая][ямх]|[ую]ю|и[яю]|ь[еяю]|[аеиоуыэюяйь]|e?s|[ey]"
)
_ENDING = re.compile(f"(?:{_ENDINGS})$")
_BEFORE = re.compile(f"(?:{_PREFIXES})?")
_AFTER = re.compile(f"(?:{_SUFFIXES}){{0,3}}(?:{_ENDINGS})?")
_FLEETING_VOWEL = re.compile("(?<=[^аеиоуыэюя])[ое](?=[клнрц]$)")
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
    return False


@lru_cache(maxsize=1024)
def _stems(word: str) -> tuple[str, ...]:
    """The word without its ending, as it may stand in others: рука in ручной, ветер in ветряк."""
    stem = _ENDING.sub("", word)
    if len(stem) < _SHORTEST_ROOT:
        stem = word
    forms = {stem, _FLEETING_VOWEL.sub("", stem), stem[:-1] + _ALTERNATIONS.get(stem[-1], stem[-1])}
    return tuple(form for form in forms if len(form) >= _SHORTEST_ROOT)
