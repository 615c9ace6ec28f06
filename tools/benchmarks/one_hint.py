"""«Один намёк»: the score of two bots with an unlike partner, and of three bots.

The partner's moves come from a file, where each line answers what the partner's seat was shown. A run prints
each game's first open question alone: a miss changes who guesses, so later ones could give a word away.

    ёж = иголки туман             two hints for a word
    зима, лёд, холод ? снег       an answer to hints; nothing after the question mark is a pass
"""

import argparse
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import fmean

from base.env import Env
from base.errors import Refused
from base.game import HOST, Lineup, Seat, Source, bot_id
from benchmarks._bots import stocked
from bots.one_hint.player import HintBot
from bots.thought import finish
from engine.one_hint.rules import RULES
from engine.one_hint.table import (
    WORDS,
    Action,
    Answer,
    NextWord,
    Options,
    ShowHints,
    Table,
    Write,
    check_hints,
    score,
)
from engine.words import packs
from environment import ROOT

ANSWERS = Path(__file__).with_name("one_hint_answers.txt")
PARTNER = "partner"
NO_HINTS = ("ъа", "ъо")


def question(view: Table) -> str:
    """Made from the partner's view alone."""
    current = view.current
    assert current
    hints = ", ".join(hint.word for hint in current.hints if not hint.struck)
    return f"{current.word} =" if current.stage == "writing" else f"{hints} ?"


def partners_move(view: Table, answer: str) -> Action:
    """The partner corrects no strike. Hints that the rules refuse are lost."""
    current = view.current
    assert current
    if current.stage != "writing":
        return Answer(answer)
    try:
        return Write(tuple(check_hints(answer.split() or NO_HINTS, current.word)))
    except Refused:
        return Write(NO_HINTS)


def play(
    bot: HintBot, game: int, answers: Mapping[str, str] | None, hard: bool = False
) -> tuple[HintBot, Table, list[str]]:
    """With no `answers` three bots play. Also returns the questions that had none."""
    env, unanswered = Env(0, Random(game)), []
    ids = (*[PARTNER] * (answers is not None), *map(bot_id, range(1, 4)))[:3]
    lineup = Lineup(tuple(map(Seat, ids)), source=Source(frozenset({"ru/general"}), frozenset({1, 2, 3})))
    pack = [word for word, _ in packs.read((ROOT / packs.path("ru/general")).read_bytes())]
    # The answers on file are to the words that these draws give.
    words = env.rng.sample(env.rng.sample(pack, 25), 25)[:WORDS]
    state = RULES.begin(Options(hard), lineup, tuple(words), env)
    while current := state.current:
        who = next((who for who in ids if who in RULES.standing(state).awaited), HOST)
        view, move = RULES.view(state, who, 0), None
        if who not in (PARTNER, HOST):
            bot = stocked(bot, view)
            move = finish(bot.think(view, who, Random(f"{current.word} {who}")))
        elif current.stage in ("checking", "shown"):
            move = NextWord() if current.outcome else ShowHints()
        elif answers is not None:
            unanswered += [] if question(view) in answers else [question(view)]
            move = partners_move(view, answers.get(question(view), ""))
        assert move
        state = RULES.apply(state, who, move, env)
    return bot, state, unanswered


def tally(tables: list[Table]) -> dict[str, object]:
    rounds = [each for table in tables for each in table.past]
    guessed_by = {
        name: [each.outcome == "right" for each in rounds if (each.guesser == PARTNER) == partner]
        for name, partner in (("partner_guesses_right", True), ("bots_guess_right", False))
    }
    return {
        "games": len(tables),
        "score_of_13": round(fmean(score(table.past) for table in tables), 1) if tables else None,
        **{name: round(fmean(right), 2) for name, right in guessed_by.items() if right},
    }


def main(arguments: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py one_hint", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--self-play", type=int, default=20, help="games among three bots")
    parser.add_argument("--answers", type=Path, default=ANSWERS)
    options = parser.parse_args(arguments)
    lines = (line for line in options.answers.read_text("utf-8").splitlines() if not line.startswith("#"))
    parts = (line.partition("=" if "=" in line else "?") for line in lines)
    answers = {asked + sign: answer.strip() for asked, sign, answer in parts}

    bot, finished = HintBot(), []
    for game in range(options.games):
        bot, table, unanswered = play(bot, game, answers)
        if unanswered:
            print(unanswered[0])
        else:
            finished.append(table)
    figures: dict[str, object] = {"unlike_partner": tally(finished)}
    for name, hard in (("three_bots", False), ("three_bots_harder_hints", True)):
        figures[name] = tally([play(bot, game, None, hard)[1] for game in range(options.self_play)])
    return figures
