"""Whether two words are forms of one, judged by their endings. People can overrule it, so it may err."""

import re

from engine.words.compare import fold, same_word, spells

# The endings that one word can take. A dash stands for none.
_PARADIGMS = [
    [fold(ending.strip("-")) for ending in endings.split()]
    for endings in (
        "- а у ом ем е ы и ов ев ей ам ами ах",
        "а ы и е у ой ей - ам ами ах",
        "о е а у ом ем - ам ами ах",
        "ь й я ю ем е и ей ев ям ями ях ью",
        "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ую юю ей ых их ыми ими",
        "ть ю ешь ет ем ете ют л ла ло ли",
        "ить еть ишь ит им ите ят ат ил ила ило или ел ела ело ели",
        "енок енка енку енком ята ят ятам",
        "- s es",
        "y ies",
    )
]
_IRREGULAR = [
    {"человек", "люди"},
    {"ребенок", "дети"},
    {"ухо", "уши"},
    {"цветок", "цветы"},
    {"друг", "друзья"},
]
_FLEETING_VOWEL = re.compile("(?<=[^аеиоуыэюя])[ое](?=[квлнрцс]$)")
_SHORTEST_STEM = 2


def same_form(one: str, other: str) -> bool:
    """
    >>> same_form("замок", "Замки"), same_form("белый", "белка")
    (True, False)
    """
    if same_word(one, other) or spells(one, other):
        return True
    one, other = fold(one), fold(other)
    return {one, other} in _IRREGULAR or any(_stems(one, each) & _stems(other, each) for each in _PARADIGMS)


def _stems(word: str, endings: list[str]) -> set[str]:
    stems = {word.removesuffix(ending) for ending in endings if word.endswith(ending)}
    if "" in endings:  # the vowel of сон and кошек goes when an ending comes
        stems |= {_FLEETING_VOWEL.sub("", word), _FLEETING_VOWEL.sub("ь", word)}
    return {stem for stem in stems if len(stem) >= _SHORTEST_STEM}
