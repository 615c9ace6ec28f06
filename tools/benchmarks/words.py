"""The word bots: how well they read people, how well others read them, and how fast they are."""

import argparse
import hashlib
import json
import subprocess
from collections import defaultdict
from collections.abc import Mapping
from math import comb
from pathlib import Path
from statistics import fmean

from benchmarks._word_games import Stranger, news_vectors, play_boards
from bots.codenames import Lexicon
from engine.codenames.cards import BOARD_SIZE
from engine.codenames.players import Style
from engine.words.compare import fold
from environment import ROOT

LEXICON = ROOT / "assets/bots/lexicon_ru.bin"
PACKS = ROOT / "words/ru"


def read_pack(path: Path) -> list[str]:
    return [line.split("\t")[0] for line in path.read_text("utf-8").splitlines()]


def read_associations(path: Path) -> dict[str, set[str]]:
    associates = defaultdict(set)
    for line in path.read_text("utf-8").splitlines():
        cue, associate = line.split("\t")
        associates[fold(cue)].add(fold(associate))
    return associates


def is_held_out(cue: str) -> bool:
    """A third of the cues, which no constant of the bots was tuned on."""
    return hashlib.sha256(cue.encode()).digest()[0] % 3 == 0


def trials(lexicon: Lexicon, cue: str, associates: set[str], pack: list[str]) -> list[float]:
    """For each associate in the pack, its exact chance to rank above 24 random words that are not."""
    words = [word for word in pack if word != cue]
    count = len(associates.intersection(words))
    ranked = lexicon.rank(cue, words) if count else None
    if ranked is None:
        return [0.0] * count
    strangers = below = len(words) - count
    chances = []
    for word in ranked:
        if word in associates:
            chances.append(comb(below, BOARD_SIZE - 1) / comb(strangers, BOARD_SIZE - 1))
        else:
            below -= 1
    return chances


def associations(lexicon: Lexicon, cues: Mapping[str, set[str]], pack: list[str]) -> dict[str, object]:
    chances = {cue: trials(lexicon, cue, associates, pack) for cue, associates in cues.items()}
    everything = [chance for found in chances.values() for chance in found]
    held_out = [chance for cue, found in chances.items() if is_held_out(cue) for chance in found]
    return {
        "trials": len(everything),
        "first_of_25_percent": percent(everything),
        "first_of_25_held_out_percent": percent(held_out),
        "cues_understood_percent": percent([lexicon.knows(cue) for cue in cues]),
    }


def percent(values: list[float] | list[bool]) -> float | None:
    return round(100 * fmean(values), 1) if values else None


def games(lexicon: Lexicon, pack: list[str], vectors: Path, seed: int, boards: int) -> dict[str, object]:
    """A guesser's vectors are poor for words that it seldom met, so the commoner half is also dealt apart."""
    stranger = Stranger(vectors, [*lexicon.clues, *pack])
    known = [word for word in pack if lexicon.knows(word) and stranger.knows(word)]
    known.sort(key=lambda word: -stranger.uses[fold(word)])
    pools = {"whole_pack": known, "commoner_half": known[: len(known) // 2]}
    seeds = range(seed, seed + boards)
    return {
        name: {style.value: play_boards(lexicon, stranger, pool, style, seeds) for style in Style}
        for name, pool in pools.items()
    }


def timing() -> object:
    script = Path(__file__).with_name("_word_timing.mjs")
    return json.loads(subprocess.run(["node", script], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py words", description=__doc__)
    parser.add_argument(
        "associations", nargs="?", type=Path, help="a .tsv of cue, tab, associate, or a folder"
    )
    parser.add_argument(
        "--vectors", type=Path, help="a Navec archive for the guesser (default: news, from PyPI)"
    )
    parser.add_argument("--boards", type=int, default=1000, help="for each pairing; 0 skips the games")
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args(argv)
    if options.associations and not options.associations.exists():
        parser.error(f"{options.associations} does not exist")

    lexicon = Lexicon(LEXICON.read_bytes())
    general = read_pack(PACKS / "general.tsv")
    figures: dict[str, object] = {
        "bytes": LEXICON.stat().st_size,
        "worst_pack_coverage_percent": min(
            percent([lexicon.knows(word) for word in read_pack(path)]) or 0 for path in PACKS.glob("*.tsv")
        ),
        "pyodide_ms": timing(),
    }
    if source := options.associations:
        for path in sorted(source.glob("*.tsv")) if source.is_dir() else [source]:
            figures[path.stem] = associations(lexicon, read_associations(path), [*map(fold, general)])
    if options.boards:
        figures |= games(lexicon, general, options.vectors or news_vectors(), options.seed, options.boards)
    return figures
