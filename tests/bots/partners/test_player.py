from dataclasses import replace
from random import Random

import pytest

from bots.partners.guessing import weigh
from bots.partners.player import PartnerBot
from bots.thought import finish
from engine.partners.game import Guess, Turn
from engine.partners.moves import EndTurn, GiveClue, Open, Options, Puzzled
from tests.support.partners import AGENT, ASSASSIN, NEUTRAL, WORDS, Table

SEA, WHALE = WORDS.index("море"), WORDS.index("кит")


@pytest.fixture
def bot(lexicon):
    return PartnerBot(lexicon)


def decide(bot, view):
    return finish(bot.think(view, "bot-1", Random(0)))


def key_with(**places):
    """A bot's key with some words of a given kind."""
    key = [AGENT] * 9 + [ASSASSIN] * 3 + [NEUTRAL] * 13
    for kind in places.values():
        key.remove(kind)
    return tuple(places.get(word) or key.pop() for word in WORDS)


@pytest.mark.parametrize("mission", [None, 11, 12])
def test_two_bots_play_a_whole_game_by_the_rules_and_mean_only_their_own_agents(bot, mission):
    table = Table("anna", options=Options(mission=mission)).start()
    table.leave("anna")
    while not table.game.reveal:
        who = min(table.standing.awaited)
        assert bot.wait(table.view(who), who)
        table.do(who, decide(bot, table.view(who)))
    for turn, meant in zip(table.game.turns, table.game.reveal.meant, strict=True):
        assert {table.keys[turn.giver][card] for card in meant} == {AGENT}
        assert turn.number in (len(meant), table.game.terms.least)
    assert table.game.found


def test_it_opens_the_cards_of_a_plain_clue_and_then_stops(bot):
    table = Table("anna").start().do("anna", GiveClue("океан", 2))
    view = replace(table.view("bot-1"), key=key_with(море=NEUTRAL, кит=NEUTRAL))
    assert decide(bot, view) in (Open(SEA), Open(WHALE))
    turn = Turn(0, "океан", 2, (Guess(1, SEA, AGENT), Guess(1, WHALE, AGENT)))
    assert decide(bot, replace(view, game=replace(table.game, turns=(turn,)))) == EndTurn()


def test_it_asks_for_another_clue_when_it_does_not_know_the_word(bot):
    table = Table("anna").start().do("anna", GiveClue("ыфвапролд", 1))
    assert decide(bot, table.view("bot-1")) == Puzzled()


def test_it_asks_again_for_a_clue_that_was_spoken_to_someone_who_then_left(bot):
    table = Table().start().do("anna", GiveClue(None, 1))
    table.leave("boris")
    assert decide(bot, table.view("bot-1")) == Puzzled()


def test_its_own_key_tells_it_which_cards_are_dangerous(lexicon):
    odds = weigh(lexicon, Table().start().game, 1, key_with(море=ASSASSIN, кит=AGENT, чай=NEUTRAL))
    assert odds[SEA] == pytest.approx((1 / 3, 1 / 3))
    assert odds[WHALE] == pytest.approx((3 / 9, 1 / 9))
    assert odds[WORDS.index("чай")] == pytest.approx((5 / 13, 1 / 13))


def test_once_one_of_its_assassins_was_an_agent_it_never_guesses_another(bot):
    view = Table("anna").start().view("bot-1")
    tea = WORDS.index("чай")
    turns = (Turn(0, "заварка", 1, (Guess(1, tea, AGENT),), ended=True), Turn(0, "океан", 1))
    game = replace(view.game, turns=turns)
    key = key_with(чай=ASSASSIN, море=ASSASSIN, кит=NEUTRAL)
    assert decide(bot, replace(view, key=key, game=game)) == Open(WHALE)


def test_its_last_clue_means_every_agent_that_no_clue_has_meant(bot):
    table = Table("anna").start()
    for _ in range(9):
        table.turn(
            next(c for c in table.cards(NEUTRAL, NEUTRAL) if c in table.game.open_to(1 - table.game.giver))
        )
    agents, view = table.cards(None, AGENT), table.view("bot-1")
    clue = decide(bot, replace(view, meant=(*view.meant[:7], tuple(agents[:6]), ())))
    assert sorted(clue.meant) == agents[6:]


def test_in_overtime_it_lets_a_person_go_first_when_it_is_unsure(bot):
    table = Table("anna").start().run_out()
    assert decide(bot, table.view("bot-1")) is None
    for card in table.cards(None, AGENT):
        table.do("anna", Open(card))
    assert isinstance(decide(bot, table.view("bot-1")), Open)


def test_after_the_last_clue_it_guesses_on_since_a_miss_would_lose_in_overtime(bot):
    table = Table("anna").start()
    done = (Turn(0, "", 1, ended=True),) * 10
    last = Turn(0, "океан", 1, (Guess(1, SEA, AGENT),))
    view = table.view("bot-1")
    game = replace(table.game, turns=(*done, last))
    assert isinstance(decide(bot, replace(view, game=game)), Open)
