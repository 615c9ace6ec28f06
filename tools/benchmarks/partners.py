"""«Напарники»: how often the bot wins with a copy of itself, and with an unlike partner.

The partner's moves come from a file. Each run replays them, and prints the partner's own view of every game
that still waits for one. A line of the file is one move, and starts with its game's number:

    3 = море 2             gives a clue
    3 зима: снег, лёд      guesses for the bot's clue «зима», until a miss or the end of the line
    3 -: снег              guesses in overtime
"""

import argparse
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

from base.env import Env
from base.game import Lineup, Seat, bot_id
from bots.partners.player import PartnerBot
from bots.thought import finish
from bots.words import lexicon_path
from engine.partners.game import ALLOWANCES, Game
from engine.partners.keys import SIDES, Kind
from engine.partners.missions import MISSIONS
from engine.partners.moves import EndTurn, GiveClue, Move, Open, Options, View
from engine.partners.rules import RULES
from engine.words import packs
from engine.words.cards import BOARD_SIZE
from environment import ROOT

ANSWERS = Path(__file__).with_name("partners_answers.txt")
PARTNER = "partner"
GENERAL = packs.read((ROOT / packs.path("ru/general")).read_bytes())


class Match:
    """One seeded game on the general pack. Without a `partner`, bots hold both keys."""

    def __init__(self, bot: PartnerBot, seed: str, options: Options, *, partner: bool) -> None:
        self._bot, self._env = bot, Env(0, Random(seed))
        seats = (Seat(PARTNER if partner else bot_id(2), 0), Seat(bot_id(1), 1))
        deck = RULES.deck(options, 2)
        assert deck
        pack = [word for word, each in GENERAL if deck.level in (None, each)]
        words = tuple(self._env.rng.sample(pack, BOARD_SIZE))
        self._state = RULES.begin(options, Lineup(seats, self._env.rng.choice(SIDES)), words, self._env)

    @property
    def game(self) -> Game:
        return self._state.game

    def view(self, who: str = PARTNER) -> View:
        return RULES.view(self._state, who, 0)

    def play(self, action: Move, who: str = PARTNER) -> None:
        self._state = RULES.apply(self._state, who, action, self._env)

    def let_bots_move(self) -> None:
        while move := next(self._bot_moves(), None):
            self.play(*move)

    def _bot_moves(self) -> Iterator[tuple[Move, str]]:
        for who in sorted(RULES.standing(self.view()).bots):
            view = self.view(who)
            if self._bot.wait(view, who) and (action := finish(self._bot.think(view, who, self._env.rng))):
                yield action, who


def replay(match: Match, answers: deque[str]) -> None:
    """Stops at the first answer to a clue that the bot no longer gives."""
    match.let_bots_move()
    while answers and not match.game.reveal:
        game, answer = match.game, answers.popleft()
        if answer.startswith("="):
            _, word, number = answer.split()
            if game.giver == 0:  # one written ahead is not needed once this side's agents are all found
                match.play(GiveClue(word, int(number)))
        else:
            clue, _, words = answer.partition(": ")
            if game.giver is not None or clue != (game.turn.word if game.turn else "-"):
                return
            _guess(match, words.split(", "))
        match.let_bots_move()


def _guess(match: Match, words: list[str]) -> None:
    turns = match.game.turns_used
    for word in words:
        if 0 in match.game.guessers and match.game.turns_used == turns:
            match.play(Open(match.game.words.index(word)))
    if match.game.turn:
        match.play(EndTurn())


def prompt(number: int, view: View) -> str:
    """Made from the partner's view alone."""
    game, key = view.game, view.key
    assert key
    notes = dict.fromkeys(game.missed(0), "(not theirs)") | dict.fromkeys(game.missed(1), "(tried)")
    closed = [card for card in range(BOARD_SIZE) if card not in game.found | game.missed(0) & game.missed(1)]
    lines = [
        f"  {kind.value}: "
        + ", ".join(game.words[card] + notes.get(card, "") for card in closed if key[card] is kind)
        for kind in Kind
    ]
    for side, whose in enumerate(("yours", "the bot's")):
        clues = [
            f"{turn.word} {turn.number}{'?' * turn.void}"
            + "".join(
                f" {'+-'[guess.kind is not Kind.AGENT]}{game.words[guess.card]}" for guess in turn.guesses
            )
            for turn in game.turns
            if turn.giver == side
        ]
        lines.append(f"  {whose}: {'; '.join(clues)}")
    task = (
        f"guess {game.turn.word} {game.turn.number}"
        if game.turn
        else "clue"
        if game.turns_left
        else "overtime"
    )
    return "\n".join([f"{number}: {task} ({len(game.found)} found, {game.turns_left} turns)", *lines])


def tally(games: list[Game]) -> dict[str, object]:
    return {
        "games": len(games),
        "won": sum(game.won for game in games),
        "lost_to_assassin": sum(bool(game.fatal and game.fatal.kind is Kind.ASSASSIN) for game in games),
        "agents_found": round(fmean(len(game.found) for game in games), 1) if games else None,
    }


def self_play(bot: PartnerBot, options: Options, games: int) -> dict[str, object]:
    seed = "mission" if options.mission else "bots"
    matches = [Match(bot, f"{seed} {game}", options, partner=False) for game in range(games)]
    for match in matches:
        match.let_bots_move()
    return tally([match.game for match in matches])


def main(arguments: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py partners", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="with the unlike partner")
    parser.add_argument("--answers", type=Path, default=ANSWERS)
    parser.add_argument("--self-play", type=int, default=50, help="games at each difficulty")
    parser.add_argument("--missions", type=int, default=0, help="games of two bots at each mission")
    options = parser.parse_args(arguments)
    bot = PartnerBot().with_data(lexicon_path("ru"), (ROOT / lexicon_path("ru")).read_bytes())

    answers = defaultdict[int, deque[str]](deque)
    for line in options.answers.read_text("utf-8").splitlines():
        if line[:1].isdigit():
            number, answer = line.split(maxsplit=1)
            answers[int(number)].append(answer)
    finished = []
    for game in range(1, options.games + 1):
        match = Match(bot, f"unlike partner {game}", Options(), partner=True)
        replay(match, answers[game])
        if match.game.reveal:
            finished.append(match.game)
        else:
            print(prompt(game, match.view()))

    figures = {"unlike_partner": tally(finished) | {"unfinished": options.games - len(finished)}}
    for turns in ALLOWANCES if options.self_play else ():
        figures[f"two_bots_{turns}_turns"] = self_play(bot, Options(turns), options.self_play)
    for mission in range(1, len(MISSIONS) + 1) if options.missions else ():
        figures[f"mission_{mission}"] = self_play(bot, Options(mission=mission), options.missions)
    return dict(figures)
