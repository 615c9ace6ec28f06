"""What a keyboard can give that is no text."""

import unicodedata

BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def is_blank(text: str) -> bool:
    """Whether nothing would show: spaces, joiners, or marks with no letter, such as an emoji's selector."""
    return not any(map(_shows, text))


def tidy_input(text: str) -> str:
    """Half an emoji, cut by `maxlength`, could be neither saved nor sent. What only looks empty becomes so.

    >>> tidy_input("ёж\\ud83e"), tidy_input("\\ufe0f ")
    ('ёж', ' ')
    """
    whole = text.encode(errors="ignore").decode()
    return "".join(filter(str.isspace, whole)) if is_blank(whole) else whole


def _shows(char: str) -> bool:
    # An unassigned character does show: it is an emoji newer than this Python.
    hidden = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
    return unicodedata.category(char) not in hidden and char not in BLANK_LETTERS
