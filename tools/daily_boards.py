"""Adds boards to «Загадка дня» until its file holds DAYS of them. Those that are there never change.

PYTHONPATH=py .venv/bin/python tools/daily_boards.py ru 750
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from base import codec
from bots.words import LANGUAGES, Lexicon, akin, lexicon_path
from bots.words.lexicon import Entry
from engine.daily.puzzle import AGENTS, Puzzle, path, play, read, replay
from engine.words import dictionaries, packs
from engine.words.cards import BOARD_SIZE

ROOT = Path(__file__).parents[1]
HARDEST_LEVEL = 2
DAYS_WITHOUT_A_WORD = 30  # once it has been on a board
PARS = (4, 5, 5)  # A day is given one of these, which a bot must meet.
LONGEST_CLUE = 14
GROUPS = 8  # clues kept for several agents,
SINGLES = 2  # and for each alone
# A fair clue fits each of its agents this well, and this much better than it fits the other cards.
WEAKEST_FIT = 0.47
AHEAD_OF_NEUTRAL = 0.08
AHEAD_OF_ASSASSIN = 0.2

Clue = tuple[str, tuple[int, ...]]


class Setter:
    """Its clues are fair and lawful with every card closed, and so in any position."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._associations, self._entry = cache(self._plain_associations), cache(self._find)

    def deal(self, pool: Sequence[str], longest: int, rng: Random) -> Puzzle | None:
        """A board with its clues, or None if it is dull or unfair."""
        assassin, *agents = rng.sample(range(BOARD_SIZE), AGENTS + 1)
        board = Puzzle(tuple(rng.sample(pool, BOARD_SIZE)), tuple(sorted(agents)), assassin, {})
        shared = defaultdict[str, list[int]](list)
        for card in agents:
            for word in self._associations(board.words[card]):
                shared[word].append(card)
        groups = [(word, tuple(cards)) for word, cards in shared.items() if len(cards) > 1]
        groups.sort(key=lambda clue: (len(clue[1]), self._weakest_fit(board, clue)), reverse=True)
        # The quickest checks come first: most boards fail them.
        if _fewest_turns(groups) > longest:
            return None
        groups = [clue for clue in groups if self._is_fair(board, clue)]
        if _fewest_turns(groups) > longest:
            return None
        singles = [clue for card in agents for clue in islice(self._singles(board, card, shared), SINGLES)]
        lawful = islice((clue for clue in groups if _is_lawful(board, clue)), GROUPS)
        puzzle = replace(board, clues=dict([*singles, *lawful]))
        par = self._turns_needed(puzzle) if len(singles) == AGENTS * SINGLES else None
        return replace(puzzle, par=par) if par and par <= longest else None

    def _find(self, word: str) -> Entry:
        entry = self._lexicon.find(word)
        assert entry
        return entry

    def _plain_associations(self, word: str) -> dict[str, float]:
        """Each with its fit. «Болгария» may be a first thought of «роза», but leads back to it less surely
        than «букет» does, so those near in meaning too come first.
        """
        card = self._entry(word)
        cues = {it: self._entry(it) for it in self._lexicon.associations(word) if len(it) <= LONGEST_CLUE}
        fits = {it: fit for it, cue in cues.items() if (fit := card.fit(cue)) >= WEAKEST_FIT}
        return {it: fits[it] for it in sorted(fits, key=lambda it: card.bonus(cues[it]) - 2 * fits[it])}

    def _weakest_fit(self, board: Puzzle, clue: Clue) -> float:
        return min(self._associations(board.words[card])[clue[0]] for card in clue[1])

    def _is_fair(self, board: Puzzle, clue: Clue) -> bool:
        cue, fit = self._entry(clue[0]), self._weakest_fit(board, clue)
        return all(
            self._entry(word).fit(cue)
            <= fit - (AHEAD_OF_ASSASSIN if card == board.assassin else AHEAD_OF_NEUTRAL)
            for card, word in enumerate(board.words)
            if card not in board.agents
        )

    def _singles(self, board: Puzzle, card: int, shared: dict[str, list[int]]) -> Iterator[Clue]:
        clues = ((word, (card,)) for word in self._associations(board.words[card]) if len(shared[word]) == 1)
        return (clue for clue in clues if self._is_fair(board, clue) and _is_lawful(board, clue))

    def _turns_needed(self, puzzle: Puzzle) -> int | None:
        """By an operative with no key, who opens the likeliest cards up to the number. None if it loses."""
        position = replay(puzzle, ())
        while not position.outcome:
            turn = position.turns[-1]
            closed = [word for card, word in enumerate(puzzle.words) if card not in position.opened]
            likeliest = (self._lexicon.rank(turn.clue, closed) or closed)[0]
            position = play(position, puzzle.words.index(likeliest) if turn.guesses_left > 1 else None)
        return len(position.turns) if position.outcome == "won" else None


def _is_lawful(board: Puzzle, clue: Clue) -> bool:
    return not akin(clue[0], " ".join(board.words))


def _fewest_turns(groups: list[Clue]) -> int:
    """With these clues in order, each understood."""
    found, saved = set[int](), 0
    for _, meant in groups:
        if len(fresh := set(meant) - found) > 1:
            found, saved = found | fresh, saved + len(fresh) - 1
    return AGENTS - saved


def extend(language: str, days: int) -> None:
    dictionaries.install(language, (ROOT / dictionaries.path(language)).read_bytes())
    lexicon = Lexicon((ROOT / lexicon_path(language)).read_bytes())
    pack = packs.read((ROOT / packs.path(f"{language}/general")).read_bytes())
    words = [word for word, level in pack if level <= HARDEST_LEVEL and lexicon.knows(word)]
    file, setter = ROOT / path(language), Setter(lexicon)
    file.touch()
    lines = file.read_bytes().splitlines()
    puzzles, passed_over = [read(lines, number) for number in range(len(lines))], 0
    for number in range(len(lines), days):
        recent = {word for puzzle in puzzles[-DAYS_WITHOUT_A_WORD:] for word in puzzle.words}
        pool, rng = [word for word in words if word not in recent], Random(f"{language} {number}")
        longest = rng.choice(PARS)
        while not (puzzle := setter.deal(pool, longest, rng)):
            passed_over += 1
        puzzles.append(puzzle)
        with file.open("a", encoding="utf-8", newline="\n") as out:
            print(codec.dumps(Puzzle, puzzle), file=out)
    print(f"{len(puzzles) - len(lines)} boards added, {passed_over} passed over")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("days", type=int)
    extend(**vars(parser.parse_args()))
