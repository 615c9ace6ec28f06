from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from base.errors import Malformed, Refused
from benchmarks import dictionary as benchmark
from dictionary.sources import cards
from engine.one_hint.table import check_hints
from engine.words import Dictionary, dictionaries
from engine.words.dictionaries import same_form, same_root
from engine.words.likeness import looks_alike, near_miss

ROOT = Path(__file__).parents[3]
DATA = {language: (ROOT / dictionaries.path(language)).read_bytes() for language in dictionaries.LANGUAGES}


def each(text):
    """Pairs, both ways round. An underscore stands for a space."""
    pairs = [pair.replace("_", " ").split("/") for pair in text.split()]
    return [*pairs, *(pair[::-1] for pair in pairs)]


FORMS = {
    "plurals": "яблоко/яблоки дерево/деревья брат/братья имя/имена небо/небеса котёнок/котята city/cities",
    "another stem": "человек/люди ребёнок/дети ухо/уши цветок/цветы идти/шёл mouse/mice person/people",
    "fleeting vowels": "камень/камни огонь/огни день/дни заяц/зайцы сон/сны лев/львы иголка/иголок",
    "not nouns": "белый/белая читать/читал run/running go/went dog/dog’s",
    "spelling": "ёж/Ежи ёлка/ЕЛКИ за́мок/замки кoт/коты",
    "cards in the plural": "лыжи/лыжа усы/ус",
    "joined": "жар-птица/жарптицы жар-птица/Жар_птица белый_медведь/белые_медведи ice_cream/ice_creams",
    "unknown": "шмурдяк/шмурдяки куздра/куздры бокрь/бокри zorb/zorbs frumby/frumbies λόγος/Λόγος",
}
DIFFERENT = {
    "alike": "муза/музей храм/хор гранат/гранит самбо/самба такса/такси белый/белка car/cart new/news",
    "each a lemma": "банк/банка гранат/граната ворон/ворона час/часы дух/духи кий/Киев saw/see",
    "a noun and a form": "пила/пить сыр/сырой",
    "relatives": "ёж/ёжик белый_медведь/медведь",
    "unknown": "куздра/куздрой шмурдяк/шмурдячок ъа/ъо",
}
RELATIVES = {
    "small": "заяц/зайчик башня/башенка окно/оконце солнце/солнышко жираф/жирафик книга/книжка dog/doggy",
    "young": "медведь/медвежонок лев/львёнок верблюд/верблюжонок пингвин/пингвинёнок pig/piglet",
    "changed sounds": "друг/дружба рука/ручной лёд/льдина холод/прохлада берег/прибрежный strong/strength",
    "compounds": "снег/снегопад пар/пароход вода/подводный птица/жар-птица Человек-паук/паутина rain/rainbow",
    "forms": "день/дни имя/имена заяц/зайцы зайцы/зайчиками teach/teachers",
}
STRANGERS = {
    "inside": "ворона/вор метроном/трон парта/партизан кий/Киев рак/ракета car/carpet corn/corner",
    "roots spelt alike": "вода/водитель гора/горе нос/носить банк/банка вино/вина лето/самолёт flow/flower",
    "by way of a third word": "водитель/навозный переводчик/водостойкий косичка/косить вокзал/автомобиль",
    "borrowed": "маг/магистр пастух/пастор микроб/микроскоп сова/совок казак/казах",
    "names": "ад/Адам Йода/йод продавец/Дали Пеле/полузащитник",
    "halves of a compound": "снег/падать",
    "a small word in common": "Кот_в_сапогах/Алиса_в_Зазеркалье",
}


@pytest.mark.parametrize("kind", FORMS)
def test_forms_of_one_word(kind):
    assert [pair for pair in each(FORMS[kind]) if not same_form(*pair)] == []


@pytest.mark.parametrize("kind", DIFFERENT)
def test_different_words(kind):
    assert [pair for pair in each(DIFFERENT[kind]) if same_form(*pair)] == []


@pytest.mark.parametrize("kind", RELATIVES)
def test_a_relative_of_the_secret_word_is_refused_as_a_hint(kind):
    for hint, word in each(RELATIVES[kind]):
        with pytest.raises(Refused, match="same_root"):
            check_hints([hint], word)


@pytest.mark.parametrize("kind", STRANGERS)
def test_a_chance_likeness_is_not_a_root(kind):
    assert [pair for pair in each(STRANGERS[kind]) if same_root(*pair)] == []


@given(st.text("абкоё -'’,aЫs1", max_size=8), st.text(max_size=8))
def test_any_text_is_judged_alike_both_ways_round(a, b):
    assert same_form(a, a)
    assert same_form(a, b) == same_form(b, a) <= same_root(a, b) == same_root(b, a)


@pytest.mark.parametrize("language", DATA)
def test_the_dictionary_has_every_card_and_takes_none_for_another(language):
    dictionary, words = Dictionary(DATA[language]), [card for card in cards(language) if " " not in card]
    assert [word for word in words if not dictionary.knows(word)] == [], "remake it: docs/dictionary.md"
    assert benchmark.confused(dictionary, words) == []
    assert len(DATA[language]) < 500_000


@pytest.mark.parametrize("data", [b"", b"<html>", DATA["en"][:-9]], ids=["empty", "a page", "cut short"])
def test_a_damaged_file_is_refused_and_replaces_nothing(data):
    with pytest.raises(Malformed):
        dictionaries.install("en", data)
    assert same_form("mouse", "mice")


def test_a_likeness_is_four_letters_in_a_row_or_more():
    assert all(looks_alike(*pair) for pair in each("метроном/трон парта/партизан куздра/куздрёнок"))
    assert not any(looks_alike(*pair) for pair in each("кот/который море/мост"))


def test_a_near_miss_is_one_slip_in_a_long_word():
    assert all(near_miss(guess, "Жираф") for guess in ("жыраф", "жирф", "жирафф", "жиарф", "ираф", "жирав!"))
    assert not any(near_miss(guess, "жираф") for guess in ("жираф", "жирафы", "жырав", "жир", ""))
    assert not near_miss("кит", "кот")
