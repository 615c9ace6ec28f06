"""«Один намёк»: the score of two bots with an unlike partner, and of three bots.

The partner's moves come from a file, where each line answers what the partner's seat was shown. A run prints
the questions that have no answer yet.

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
from base.game import Members
from benchmarks._bots import stocked
from bots.one_hint.player import HintBot
from bots.thought import finish
from engine.one_hint.room import (
    Action,
    Answer,
    NextWord,
    Room,
    ShowHints,
    Start,
    View,
    Write,
    check_hints,
    score,
)
from engine.one_hint.rules import RULES
from engine.seating import AddBot
from engine.words import packs
from engine.words.cards import BOARD_SIZE
from environment import ROOT

ANSWERS = Path(__file__).with_name("one_hint_answers.txt")
PARTNER = "partner"
NO_HINTS = ("ъа", "ъо")


def question(view: View) -> str:
    """Made from the partner's view alone."""
    current = view.room.current
    assert current
    hints = ", ".join(hint.word for hint in current.hints if not hint.struck)
    return f"{current.word} =" if current.stage == "writing" else f"{hints} ?"


def partners_move(view: View, answer: str) -> Action:
    """The partner corrects no strike. Hints that the rules refuse are lost."""
    current = view.room.current
    assert current
    if current.stage != "writing":
        return Answer(answer)
    try:
        return Write(tuple(check_hints(answer.split() or NO_HINTS, current.word)))
    except Refused:
        return Write(NO_HINTS)


def play(bot: HintBot, game: int, answers: Mapping[str, str] | None) -> tuple[HintBot, Room, list[str]]:
    """With no `answers` the partner only watches. Also returns the questions that had none."""
    env, unanswered = Env(0, Random(game)), []
    watching = frozenset([PARTNER] if answers is None else [])
    state = RULES.gather(RULES.start(), Members((PARTNER,), frozenset([PARTNER]), watching, PARTNER), env)
    pack = [word for word, _ in packs.read((ROOT / packs.path("ru/general")).read_bytes())]
    opening: list[Action] = [AddBot("bot")] * (2 + len(watching))
    for action in (*opening, Start(tuple(env.rng.sample(pack, BOARD_SIZE)))):
        state = RULES.apply(state, PARTNER, action, env, state.room.step)
    while current := state.room.current:
        who = next(iter(state.room.awaited), PARTNER)
        view, move = RULES.view(state, who, 0), None
        if who != PARTNER:
            bot = stocked(bot, view)
            move = finish(bot.think(view, Random(f"{current.word} {who}")))
        elif current.stage in ("checking", "shown"):
            move = NextWord() if current.outcome else ShowHints()
        elif answers is not None:
            unanswered += [] if question(view) in answers else [question(view)]
            move = partners_move(view, answers.get(question(view), ""))
        assert move
        state = RULES.apply(state, who, move, env, state.room.step)
    return bot, state.room, unanswered


def tally(rooms: list[Room]) -> dict[str, object]:
    rounds = [each for room in rooms for each in room.past]
    guessed_by = {
        name: [each.outcome == "right" for each in rounds if (each.guesser == PARTNER) == partner]
        for name, partner in (("partner_guesses_right", True), ("bots_guess_right", False))
    }
    return {
        "games": len(rooms),
        "score_of_13": round(fmean(score(room.past) for room in rooms), 1) if rooms else None,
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

    bot, finished, alone = HintBot(), [], []
    for game in range(options.games):
        bot, room, unanswered = play(bot, game, answers)
        print(*unanswered, sep="\n", end="\n" * bool(unanswered))
        finished += [] if unanswered else [room]
    for game in range(options.self_play):
        bot, room, _ = play(bot, game, None)
        alone.append(room)
    return {"unlike_partner": tally(finished), "three_bots": tally(alone)}
