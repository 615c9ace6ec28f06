"""Phrases in Russian and English, side by side."""

from typing import Literal, NamedTuple

Language = Literal["ru", "en"]


class Text(NamedTuple):
    """A whole phrase, with `{placeholders}`."""

    ru: str
    en: str

    def say(self, language: Language, /, **values: object) -> str:
        return (self.ru if language == "ru" else self.en).format(**values)


class Plural(NamedTuple):
    """A phrase whose form follows `n`: Russian for 1, 2 and 5; English for 1 and 2.

    >>> Plural(("{n} кость", "{n} кости", "{n} костей"), ("{n} die", "{n} dice")).say("ru", n=22)
    '22 кости'
    """

    ru: tuple[str, str, str]
    en: tuple[str, str]

    def say(self, language: Language, /, **values: object) -> str:
        n = values["n"]
        assert isinstance(n, int)
        form = self.ru[_russian_form(abs(n))] if language == "ru" else self.en[abs(n) != 1]
        return form.format(**values)


def _russian_form(n: int) -> int:
    if 11 <= n % 100 <= 14:
        return 2
    return 0 if n % 10 == 1 else 1 if 2 <= n % 10 <= 4 else 2
