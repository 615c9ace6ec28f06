"""Writes the file that `engine.words.Dictionary` reads."""

import json
import zlib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.words.dictionary import ENCODING


@dataclass(frozen=True)
class Lemma:
    """`is_noun` keeps its spelling from being read as a form of any other word."""

    word: str
    forms: frozenset[str]
    is_noun: bool

    @cached_property
    def stem(self) -> str:
        starts = (self.word[:cut] for cut in range(len(self.word), -1, -1))
        return next(start for start in starts if all(form.startswith(start) for form in self.forms))


def pack(lemmas: Collection[Lemma], roots: Mapping[str, Collection[str]]) -> bytes:
    rows = sorted({(lemma.stem, _paradigm(lemma), lemma.word) for lemma in lemmas})
    uses = Counter(paradigm for _, paradigm, _ in rows)
    paradigms = sorted(uses, key=lambda paradigm: (not paradigm[0], -uses[paradigm], paradigm))
    numbers = {paradigm: number for number, paradigm in enumerate(paradigms)}
    # A root of one word says nothing. The others are numbered as they come, which packs well.
    owners = Counter(root for word in {word for *_, word in rows} for root in roots[word])
    shared = [[root for root in sorted(roots[word]) if owners[root] > 1] for *_, word in rows]
    names = {root: f"{n:x}" for n, root in enumerate(dict.fromkeys(root for own in shared for root in own))}
    table = {
        "endings": [endings for _, endings in paradigms],
        "noun_paradigms": sum(is_noun for is_noun, _ in paradigms),
        "stems": ",".join(stem for stem, *_ in rows),
        "paradigms": [numbers[paradigm] for _, paradigm, _ in rows],
        "roots": ",".join(" ".join(names[root] for root in own) for own in shared),
    }
    return zlib.compress(json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode(ENCODING), 9)


def _paradigm(lemma: Lemma) -> tuple[bool, str]:
    cut = len(lemma.stem)
    endings = (form[cut:] for form in (lemma.word, *sorted(lemma.forms - {lemma.word})))
    return lemma.is_noun, f",{','.join(endings)},"
