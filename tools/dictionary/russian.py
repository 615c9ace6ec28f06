"""Which Russian words the dictionary holds, and their forms."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any

import pymorphy3
import wordfreq

from bots.words.lexicon import Lexicon
from bots.words.packing import unpack, unpack_lines
from dictionary import russian_roots, sources
from dictionary.packing import Lemma, pack
from dictionary.sources import Meanings, Pair, key
from engine.words.compare import parts
from engine.words.dictionary import plain_plural
from lexicon import lists
from lexicon.common import PROPER, RUSSIAN

# On the Zipf scale, where 3 is once in a million words. To hide a plural takes more than another form.
IN_USE, IN_COMMON_USE = 2.3, 3.3
NAMES_AMONG = 20_000  # A rarer name would only shadow some noun's form.
_WORD = re.compile("[а-яё]+(?:-[а-яё]+)*")
_ODD_FORMS = {"Cmp2", "Abbr", "Erro", "Dist", "Supr"}
_ANALYSER = pymorphy3.MorphAnalyzer()
_parse = cache(_ANALYSER.parse)


def build() -> bytes:
    base = RUSSIAN.base.read_bytes()
    ranked = unpack_lines(unpack(base)[2])
    lemmas, made = vocabulary(ranked)
    rows = {key(word): row for row, word in reversed(list(enumerate(ranked)))}
    meanings = Meanings(Lexicon(base), {x.word: rows[x.word] for x in lemmas if x.word in rows})
    animate = {
        x.word for x in lemmas if any("anim" in p.tag and not _is_name(p) for p in _as_lemma(x.word)[:1])
    }
    return pack(lemmas, russian_roots.find(lemmas, rows, made, animate, meanings))


def vocabulary(ranked: list[str]) -> tuple[set[Lemma], set[Pair]]:
    """The lemmas, and the diminutives among them, each after the noun that it may be made from."""
    entries = sources.cards("ru")
    cards = {key(card): card for card in entries if _WORD.fullmatch(card.lower())}
    of_cards = {lemma for card in cards.values() for lemma in _of_card(card, cards)}
    said = {part for card in entries for part in parts(card)}
    said |= {word.lower() for line in lists.lines() for word in (line.head, *line.words)}
    others = {*_commonest(ranked), *(lemma for word in said for lemma in _of_any_form(word))}

    nouns = [lemma for lemma in of_cards if lemma.is_noun]
    made = {pair for pair in russian_roots.diminutives(nouns) if _is_attested(pair[1])}
    derived = {word for card, word in sources.derivations("rus") if card in cards}
    forms = {form for lemma in others | of_cards for form in lemma.forms}
    others |= {
        lemma
        for word in {word for _, word in made} - forms | derived - forms
        for lemma in _of_rare_word(word)
    }

    taken = {form for lemma in of_cards for form in (lemma.word, *lemma.forms)}
    kept = {
        lemma
        for lemma in others
        if not (lemma.is_noun and lemma.word in taken)
        or (lemma.word not in cards and _has_a_life_of_its_own(lemma, taken))
    }
    return of_cards | kept, made


def _has_a_life_of_its_own(noun: Lemma, taken: set[str]) -> bool:
    """A noun spelt like a card's form hides that form. «Вина» may; «коты», the old boots, may not."""
    if any(map(_is_name, _as_lemma(noun.word)[:1])):
        return False
    least = IN_COMMON_USE if _plurals(noun.word) else IN_USE
    return len(noun.forms) == 1 or any(
        wordfreq.zipf_frequency(form, "ru") >= least for form in noun.forms - taken
    )


def _commonest(ranked: list[str]) -> Iterator[Lemma]:
    for rank, word in enumerate(ranked):
        is_wanted_name = rank < NAMES_AMONG and not _plurals(word)
        yield from _lemmas([x for x in _as_lemma(word) if x.is_known and (is_wanted_name or not _is_name(x))])


def _of_any_form(word: str) -> list[Lemma]:
    if not _WORD.fullmatch(word):
        return []
    likeliest = _parse(word)[0]
    return _lemmas([likeliest.normalized]) if likeliest.is_known else _of_rare_word(word)


def _of_rare_word(word: str) -> list[Lemma]:
    """The analyser guesses the forms of a word that it lacks from words that end alike."""
    found = [parse for parse in _as_lemma(word) if not _is_name(parse)] if _WORD.fullmatch(word) else []
    return _lemmas(found[:1])


def _of_card(card: str, cards: Collection[str]) -> list[Lemma]:
    """A card in the plural is a form of its singular («лыжи»), unless that is a card too («часы»)."""
    word, own, plurals = key(card), _as_lemma(card), _plurals(card)
    known = [parse for parse in own if parse.is_known and (card[0].isupper() or not _is_name(parse))]
    if known:
        return _lemmas(known, is_card=True)
    if plurals and (plurals[0].is_known or word[-1] in "ыи"):
        if key(plurals[0].normal_form) not in cards:
            return _lemmas([plurals[0].normalized])
        return [Lemma(word, _forms(form for form in plurals[0].lexeme if "plur" in form.tag), True)]
    likeliest = _parse(card.lower())[0]
    if likeliest.is_known and likeliest.tag.POS in ("ADJF", "PRTF"):
        return [Lemma(word, _forms(form for form in likeliest.lexeme if form.tag.case), True)]
    guessed = [parse for parse in own if parse.tag.POS in ("NOUN", "INFN")][:1]
    forms = _forms(form for parse in guessed for form in parse.lexeme)
    return [Lemma(word, forms | {plain_plural(word) or word}, True)]


def _as_lemma(word: str) -> list[Any]:
    return [parse.normalized for parse in _parse(word) if key(parse.normal_form) == key(word)]


def _lemmas(parses: list[Any], *, is_card: bool = False) -> list[Lemma]:
    """Homonyms of one part of speech are one lemma, and a common noun hides the names spelt like it."""
    found = []
    for kind in {parse.tag.POS for parse in parses}:
        alike = [parse for parse in parses if kind == parse.tag.POS]
        if not is_card:
            alike = [parse for parse in alike if not _is_name(parse)] or alike
        word = alike[0].word
        is_noun = kind == "NOUN" and (is_card or not (_is_adjective(word) or "Abbr" in alike[0].tag))
        found.append(Lemma(key(word), _forms(form for parse in alike for form in parse.lexeme), is_noun))
    return found


def _forms(parses: Iterable[Any]) -> frozenset[str]:
    usual = (parse.word for parse in parses if not _ODD_FORMS & parse.tag.grammemes)
    return frozenset(word.replace("ё", "е").replace("-", "") for word in usual if _WORD.fullmatch(word))


def _is_name(parse: Any) -> bool:
    return bool(PROPER & parse.tag.grammemes)


def _plurals(word: str) -> list[Any]:
    """Its readings as a common noun's plural."""
    return [x for x in _parse(word) if {"NOUN", "plur", "nomn"} <= x.tag.grammemes and not _is_name(x)]


def _is_adjective(word: str) -> bool:
    return any(parse.tag.POS == "ADJF" and "Poss" not in parse.tag for parse in _parse(word))


def _is_attested(word: str) -> bool:
    in_use = wordfreq.get_frequency_dict("ru", "large")
    return word in in_use or word.replace("енок", "ёнок") in in_use or bool(_ANALYSER.word_is_known(word))
