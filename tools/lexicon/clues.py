"""The words that a captain may say: common, inoffensive, in their dictionary form."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from lexicon.meaning import usage_vectors
from lexicon.sources import Matrix, Wiktionary, plain
from lexicon.vocabulary import PROPER, Lemma, Vocabulary

HERE = Path(__file__).parent

# Uses per word of text. People name a thing sooner than a quality, and a quality sooner than an action.
LEAST_FREQUENCY = {"NOUN": 1.8e-6, "ADJF": 3.5e-6, "INFN": 5e-6}
PACK_BOOST = 4  # Everyday things are better known than their frequency in writing suggests.
BEYOND_PACKS = 3_200
NEAREST_CARDS = 8
UNFIT_TAGS = PROPER | {"Abbr", "Apro", "Anum", "Supr", "Poss", "Infr", "Slng", "Arch", "Erro", "Dist", "perf"}
OFFENSIVE = frozenset({"обсц", "мат", "вульг", "бран", "груб", "уничиж", "унич", "презр", "пренебр", "сниж"})
MARGINAL = frozenset({"устар", "жарг", "прост", "рег", "обл", "диал", "сленг", "крим", "уменьш", "ласк"})


def _listed(name: str) -> list[str]:
    lines = (HERE / name).read_text("utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def _is_fit(key: str, lemma: Lemma, vocabulary: Vocabulary, wiktionary: Wiktionary) -> bool:
    least = min((LEAST_FREQUENCY[tag] for tag in lemma.tags if tag in LEAST_FREQUENCY), default=1.0)
    first_sense = wiktionary.senses[key][0].labels if key in wiktionary.senses else frozenset()
    return (
        lemma.frequency >= least
        and lemma.in_dictionary
        and len(key) > 2
        and not lemma.tags & UNFIT_TAGS
        and not first_sense & (OFFENSIVE | MARGINAL)
        # Not a lemma that only grammarians use («деньга»), nor one that reads as another word («мыло»).
        and vocabulary.lemma_of.get(key) == key
        and max(map(vocabulary.frequency, (key, lemma.spelling))) > lemma.frequency / 40
        and not ("INFN" in lemma.tags and key.endswith("ся"))
    )


def _vividness(
    keys: list[str], cards: list[str], vocabulary: Vocabulary, forms: Mapping[str, Matrix]
) -> Matrix:
    """How near each word is to its nearest cards. Abstract and official words are near to none."""
    vectors = usage_vectors([vocabulary.lemmas[key] for key in keys + cards], vocabulary, forms)
    cosines = np.sort(vectors[: len(keys)] @ vectors[len(keys) :].T)
    return np.asarray(cosines[:, -NEAREST_CARDS:-1].mean(axis=1))  # The very nearest is often its own kin.


def choose(
    vocabulary: Vocabulary, wiktionary: Wiktionary, packs: Mapping[str, set[str]], forms: Mapping[str, Matrix]
) -> list[str]:
    """Spellings, commonest first."""
    lemmas = vocabulary.lemmas
    family = [word for name, words in packs.items() if name != "adult" for word in sorted(words)]
    familiar = {plain(word): word for word in family + _listed("clues_added.txt")}
    familiar = {key: word for key, word in familiar.items() if key in lemmas and lemmas[key].forms}

    others = sorted(
        key for key in lemmas.keys() - familiar if _is_fit(key, lemmas[key], vocabulary, wiktionary)
    )
    vividness = _vividness(others, sorted(map(plain, packs["general"])), vocabulary, forms)
    vivid = {others[index]: lemmas[others[index]].spelling for index in np.argsort(-vividness)[:BEYOND_PACKS]}
    barred = {plain(word) for word in [*packs["adult"], *_listed("clues_barred.txt")]}
    chosen = {key: word for key, word in (vivid | familiar).items() if key not in barred}

    def commonness(key: str) -> float:
        tag = "INFN" if "INFN" in lemmas[key].tags else "ADJF" if "ADJF" in lemmas[key].tags else "NOUN"
        relative = lemmas[key].frequency * LEAST_FREQUENCY["NOUN"] / LEAST_FREQUENCY[tag]
        return relative * (PACK_BOOST if key in familiar else 1)

    return [chosen[key] for key in sorted(chosen, key=lambda key: (-commonness(key), key))]
