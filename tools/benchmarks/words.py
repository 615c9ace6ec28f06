"""The word bots: how well they read people, how well a blind reader reads them, and how fast they are."""

import argparse
import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from math import comb
from pathlib import Path
from statistics import fmean

from benchmarks import _word_reader as reader
from benchmarks._word_games import play
from benchmarks._word_timing import in_browser
from bots.words import Lexicon, lexicon_path
from engine.codenames.actions import GiveClue
from engine.codenames.options import Style
from engine.words.cards import BOARD_SIZE
from engine.words.compare import fold
from environment import ROOT
from lexicon import lists

ANSWERED = Path(__file__).with_name("blind_reader")
ENGLISH_CLUES = Path(__file__).with_name("english_clues.txt")
READER_BOARDS = 200

Rank = Callable[[str, list[str]], list[str] | None]


def read_associations(path: Path) -> dict[str, set[str]]:
    associates = defaultdict(set)
    for line in path.read_text("utf-8").splitlines():
        cue, associate = line.split("\t")
        associates[fold(cue)].add(fold(associate))
    return associates


def is_held_out(cue: str) -> bool:
    """A third of the cues, which no constant of the bots was tuned on."""
    return hashlib.sha256(cue.encode()).digest()[0] % 3 == 0


def by_fit(lexicon: Lexicon, cue: str, words: list[str]) -> list[str] | None:
    """The order that the bots play by. `Lexicon.rank` also puts familiar words first."""
    if (clue := lexicon.find(cue)) is None:
        return None
    return sorted(words, key=lambda word: -card.fit(clue) if (card := lexicon.find(word)) else 1)


def trials(rank: Rank, cue: str, associates: set[str], pack: list[str]) -> list[float]:
    """For each associate in the pack, its exact chance to rank above 24 random words that are not."""
    words = [word for word in pack if word != cue]
    count = len(associates.intersection(words))
    ranked = rank(cue, words) if count else None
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
    chances = {cue: trials(lexicon.rank, cue, associates, pack) for cue, associates in cues.items()}
    everything = [chance for found in chances.values() for chance in found]
    held_out = [chance for cue, found in chances.items() if is_held_out(cue) for chance in found]
    fits = (trials(partial(by_fit, lexicon), cue, associates, pack) for cue, associates in cues.items())
    return {
        "trials": len(everything),
        "first_of_25_percent": percent(everything),
        "first_of_25_held_out_percent": percent(held_out),
        "by_fit_alone_percent": percent([chance for found in fits for chance in found]),
        "cues_understood_percent": percent([lexicon.knows(cue) for cue in cues]),
    }


def meant_first(lexicon: Lexicon, clue: str, meant: list[str], pack: list[str]) -> float:
    """The exact chance that a meant word ranks first, on a board filled up from the pack."""
    taken = {*map(fold, (clue, *meant))}
    strangers = [word for word in pack if fold(word) not in taken]
    if (ranked := lexicon.rank(clue, [*strangers, *meant])) is None:
        return 0
    above, rivals = min(map(ranked.index, meant)), BOARD_SIZE - len(meant)
    return comb(len(strangers) - above, rivals) / comb(len(strangers), rivals)


def written_clues(lexicon: Lexicon, path: Path, pack: list[str]) -> dict[str, object]:
    """Only the odd lines were tuned on. Where no list joins a clue to its words, the rest is on its own."""
    rows: defaultdict[str, list[float]] = defaultdict(list)
    lines = [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]
    for number, (clue, _, words) in enumerate((line.partition(":") for line in lines), 1):
        meant, cue = words.split(), lexicon.find(clue)
        is_listed = cue and any(card and card.tie(cue) for card in map(lexicon.find, meant))
        chance = meant_first(lexicon, clue, meant, pack)
        for row, counts in {"all": True, "held_out": number % 2 == 0, "in_no_list": not is_listed}.items():
            if counts:
                rows[row].append(chance)
    return {row: {"clues": len(found), "first_of_25_percent": percent(found)} for row, found in rows.items()}


def percent(values: list[float] | list[bool]) -> float | None:
    return round(100 * fmean(values), 1) if values else None


def games(lexicon: Lexicon, packs: reader.Packs, style: Style, seeds: range) -> dict[str, float]:
    """A last throw names every agent left, however unlikely, so the figure is also given without those."""
    pools = list(packs.values())
    clues = [
        (len(move.action.meant), move.game.agents_left(move.game.turn.team.other) == 1)
        for seed in seeds
        for move in play(lexicon, pools[seed % len(pools)], seed, style)
        if isinstance(move.action, GiveClue)
    ]
    return {
        "cards_per_clue": round(fmean(cards for cards, _ in clues), 2),
        "without_last_throws": round(fmean(cards for cards, last in clues if not last), 2),
        "clues_per_game": round(len(clues) / len(seeds), 1),
    }


def english(clues: Path, seeds: range) -> dict[str, object]:
    data, packs = (ROOT / lexicon_path("en")).read_bytes(), lists.packs("en")
    lexicon, general = Lexicon(data), packs["general"]
    figures: dict[str, object] = {
        "bytes": len(data),
        "pack_coverage_percent": percent([*map(lexicon.knows, general)]),
        "pyodide_ms": in_browser(data, general),
        "clues": written_clues(lexicon, clues, general),
    }
    if seeds:
        figures["whole_games"] = {style.value: games(lexicon, packs, style, seeds) for style in Style}
    return figures


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py words", description=__doc__)
    parser.add_argument(
        "associations", nargs="?", type=Path, help="a .tsv of cue, tab, associate, or a folder"
    )
    parser.add_argument(
        "--clues", type=Path, default=ENGLISH_CLUES, help="English lines of 'clue: the words it means'"
    )
    parser.add_argument("--boards", type=int, default=100, help="whole games for each row; 0 skips them")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--ask", type=Path, metavar="FOLDER", help="only write boards out for a blind reader")
    parser.add_argument(
        "--answers", type=Path, default=ANSWERED, metavar="FOLDER", help="score these, not the stored answers"
    )
    parser.add_argument("--vectors", help="ignored: the blind reader has replaced the guesser that took them")
    options = parser.parse_args(argv)
    for given in (options.associations, options.clues):
        if given and not given.exists():
            parser.error(f"{given} does not exist")

    data, packs = (ROOT / lexicon_path("ru")).read_bytes(), lists.packs()
    lexicon, general = Lexicon(data), packs["general"]
    themes = {name: words for name, words in packs.items() if name not in ("general", lists.ADULT)}
    rows = {"general": {"general": general}, "themed": themes}
    if not options.answers.is_dir():
        parser.error(f"{options.answers} is not a folder")
    if options.ask:
        for row, dealt in rows.items():
            reader.ask(lexicon, dealt, range(options.seed, options.seed + READER_BOARDS), options.ask, row)
        return {"asked": str(options.ask), "boards": READER_BOARDS * len(rows)}

    try:
        blind = {row: reader.score(lexicon, packs, options.answers, row) for row in (*rows, "ceiling")}
    except (OSError, ValueError) as problem:
        parser.error(str(problem))
    figures: dict[str, object] = {
        "bytes": len(data),
        "worst_pack_coverage_percent": min(
            percent([*map(lexicon.knows, words)]) or 0 for words in packs.values()
        ),
        "pyodide_ms": in_browser(data, general),
        "blind_reader_model_labelled": blind,
    }
    if source := options.associations:
        for path in sorted(source.glob("*.tsv")) if source.is_dir() else [source]:
            figures[path.stem] = associations(lexicon, read_associations(path), [*map(fold, general)])
    if seeds := range(options.seed, options.seed + options.boards):
        figures["whole_games"] = {
            row: {style.value: games(lexicon, dealt, style, seeds) for style in Style}
            for row, dealt in rows.items()
        }
    return figures | {"english": english(options.clues, seeds)}
