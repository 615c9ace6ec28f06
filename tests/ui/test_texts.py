import re
from string import Formatter

import pytest

from tests.support.modules import defined_in
from ui.core.text import Plural, Text
from ui.kit.common import OTHER_LANGUAGE

PHRASES = {value: name for name, value in defined_in("ui") if isinstance(value, Text | Plural)}
del PHRASES[OTHER_LANGUAGE]
# Names that Russian writes in Latin letters.
BORROWED = "QR|IP|TURN|STUN|MQTT|Nostr|Telegram|Wi-Fi|VPN|HTTPS?|WebRTC|Chrome|Safari|Firefox|Excel|Word"
BORROWED += "|PDF|TXT|CSV|XLSX|YAML|UTF"


def forms(side):
    return [side] if isinstance(side, str) else side


def placeholders(side):
    return {name for form in forms(side) for _, name, _, _ in Formatter().parse(form)} - {None, "n"}


def bare(side):
    return re.sub(rf"{{.*?}}|\w+:/*\S+|\.\w+|{BORROWED}", "", " ".join(forms(side)))


def test_the_english_takes_no_value_that_the_russian_does_not():
    assert [name for text, name in PHRASES.items() if placeholders(text.en) - placeholders(text.ru)] == []


def test_no_english_leaks_into_the_russian():
    assert [name for text, name in PHRASES.items() if re.search("[A-Za-z]{2}", bare(text.ru))] == []


def test_no_russian_leaks_into_the_english():
    assert [name for text, name in PHRASES.items() if re.search("[А-яЁё]{2}", bare(text.en))] == []


@pytest.mark.parametrize(
    ("n", "word"),
    [
        (0, "костей"),
        (1, "кость"),
        (2, "кости"),
        (5, "костей"),
        (11, "костей"),
        (21, "кость"),
        (114, "костей"),
    ],
)
def test_russian_plurals(n, word):
    assert Plural(("кость", "кости", "костей"), ("die", "dice")).say("ru", n=n) == word
