from collections import Counter
from random import Random

import pytest

from base.errors import Refused
from base.game import HOST, PUBLIC
from engine.partners import keys
from engine.partners.moves import EndTurn, GiveClue, Mark, Open, Options, Puzzled
from engine.room.actions import GoOn, Sit, Start
from tests.support.partners import AGENT, ASSASSIN, NEUTRAL, WORDS, Table


@pytest.fixture
def table():
    return Table().start()


def refused(table, who, action):
    with pytest.raises(Refused) as refusal:
        table.do(who, action)
    return refusal.value.reason


def test_each_side_is_one_or_more_people_or_a_bot():
    assert Table("anna").start().game.sides == (("anna",), ("bot-1",))
    assert Table("anna", "boris", "vera", "tv").start().game.sides == (("anna", "vera"), ("boris",))
    assert Table().do("boris", Sit("boris", 0)).start().game.sides == (("anna", "boris"), ("bot-1",))


def test_a_board_is_25_different_words():
    assert refused(Table(), "anna", Start((*WORDS[:24], "Елка"))) == "bad_words"


def test_each_side_sees_its_own_key_of_9_agents_3_assassins_and_13_neutral():
    table = Table("anna", "boris", "tv").start()
    assert [table.view(who).key for who in ("anna", "boris", "tv")] == [*table.keys, None]
    assert all(Counter(key) == {AGENT: 9, ASSASSIN: 3, NEUTRAL: 13} for key in table.keys)


@pytest.mark.parametrize("seed", range(20))
def test_the_keys_overlap_so_that_15_agents_are_to_be_found(seed):
    pairs = Counter(zip(*keys.deal(Random(seed)), strict=True))
    kinds = (AGENT, NEUTRAL, ASSASSIN)
    assert [[pairs[one, other] for other in kinds] for one in kinds] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
    assert sum(count for pair, count in pairs.items() if AGENT in pair) == 15


def test_the_sides_take_turns_to_give_a_clue(table):
    assert refused(table, "boris", GiveClue("океан", 1)) == "not_your_move"
    table.turn(table.cards(AGENT)[0])
    assert refused(table, "anna", GiveClue("океан", 1)) == "not_your_move"
    assert table.standing.awaited == {"boris"}


def test_a_clue_follows_the_rules_of_the_team_game(table):
    assert refused(table, "anna", GiveClue("елка", 1)) == "clue_on_board"
    assert refused(table, "anna", GiveClue("два слова", 1)) == "clue_not_one_word"
    found = table.cards(AGENT)[0]
    table.turn(found).do("boris", GiveClue(WORDS[found], None))
    assert table.standing.may_not_chat == table.standing.may_be_hushed == {"boris"}


def test_only_the_other_side_guesses_and_only_after_the_clue(table):
    assert refused(table, "boris", Open(0)) == "not_your_move"
    table.turn(stop=False)
    assert refused(table, "anna", Open(0)) == refused(table, "anna", Mark(0)) == "not_your_move"


def test_the_other_side_guesses_at_least_once_with_no_limit(table):
    table.turn(stop=False)
    assert refused(table, "boris", EndTurn()) == "guess_first"
    for card in table.cards(AGENT)[:8]:
        table.do("boris", Open(card))
    assert (table.game.turn.number, len(table.game.turn.guesses)) == (1, 8)


def test_a_guess_is_judged_by_the_key_of_the_side_that_gave_the_clue(table):
    card = table.cards(AGENT, ASSASSIN)[0]
    assert table.turn(card).game.found == {card}


def test_an_agent_is_found_for_both(table):
    card = table.cards(AGENT, AGENT)[0]
    table.turn(card).turn(stop=False)
    assert refused(table, "anna", Open(card)) == "card_spent"


def test_a_neutral_card_ends_the_turn_and_is_marked_for_the_side_that_guessed_it(table):
    card = table.cards(NEUTRAL, AGENT)[0]
    table.turn(card, stop=False)
    assert (table.game.giver, table.game.missed(0), table.game.missed(1)) == (1, set(), {card})
    table.turn(table.cards(None, NEUTRAL)[0]).turn(stop=False)
    assert refused(table, "boris", Open(card)) == "card_spent"


def test_the_other_side_may_still_guess_a_marked_card_so_it_is_no_clue_yet(table):
    card = table.cards(NEUTRAL, AGENT)[0]
    table.turn(card)
    assert refused(table, "boris", GiveClue(WORDS[card], 1)) == "clue_on_board"
    assert table.turn(card).game.found == {card}


def test_an_assassin_loses_the_game_and_both_keys_are_shown(table):
    table.turn(table.cards(ASSASSIN, AGENT)[0])
    assert (table.phase, table.standing.winners) == ("over", set())
    assert table.view(PUBLIC).game.reveal.keys == table.keys


def test_a_side_whose_agents_are_all_found_gives_no_more_clues(table):
    table.turn(*table.cards(AGENT), stop=False)
    for _ in range(2):
        assert table.game.giver == 1
        table.turn(table.cards(None, AGENT)[0])


@pytest.mark.parametrize("allowance", [11, 10, 9])
def test_there_are_11_10_or_9_turns(allowance):
    table = Table(options=Options(allowance)).start().run_out()
    assert len(table.game.turns) == allowance
    assert {refused(table, who, GiveClue("океан", 1)) for who in ("anna", "boris")} == {"not_your_move"}


def test_when_the_turns_run_out_both_sides_go_on_guessing(table):
    table.run_out()
    assert refused(table, "anna", EndTurn()) == "not_now"
    for card in table.cards(AGENT):
        assert table.standing.awaited == {"anna", "boris"}
        table.do("boris", Open(card))
    assert table.standing.awaited == {"anna"}
    for card in table.cards(None, AGENT):
        table.do("anna", Open(card))
    assert table.game.won


def test_in_overtime_any_miss_loses(table):
    table.run_out()
    card = next(card for card in table.cards(NEUTRAL) if card in table.game.open_to(1))
    table.do("boris", Open(card))
    assert (table.phase, table.game.fatal.card) == ("over", card)


def test_finding_all_15_wins_for_everyone(table):
    table.turn(*table.cards(AGENT)).turn(*table.cards(None, AGENT))
    assert (table.standing.winners, table.game.turns_used) == ({"anna", "boris"}, 2)


def test_what_a_clue_meant_is_its_sides_secret_until_the_end(table):
    table.do("anna", GiveClue("океан", 2, (3, 4)))
    assert (table.view("anna").meant, table.view("boris").meant) == (((3, 4),), ((),))
    assert table.do("boris", Open(table.cards(ASSASSIN)[0])).game.reveal.meant == ((3, 4),)


def test_a_mark_makes_no_move_stale_and_a_guess_does(table):
    seen = table.turn(stop=False).authority.moment
    first, second = table.cards(AGENT)[:2]
    assert table.do("boris", Mark(first)).game.marks == {"boris": first}
    assert table.do("boris", Open(first), seen=seen).game.marks == {}
    with pytest.raises(Refused, match="stale"):
        table.do("boris", Open(second), seen=seen)


def test_a_clue_that_a_bot_does_not_know_costs_no_turn_and_a_bot_cannot_hear(table):
    assert refused(table.turn(stop=False), "boris", Puzzled()) == "not_now"
    solo = Table("anna").start()
    assert refused(solo, "anna", GiveClue(None, 1)) == "not_now"
    solo.turn(stop=False).do("bot-1", Puzzled())
    assert (solo.game.giver, solo.game.turns_left) == (0, 11)


def test_a_latecomer_may_sit_down_in_a_bots_place_and_nobody_changes_sides():
    table = Table("anna").start()
    table.arrive("vera")
    table.do("vera", Sit("vera", 1))
    assert (table.view("vera").key, table.standing.bots) == (table.keys[1], set())
    assert refused(table, "vera", Sit("vera", 0)) == "not_now"


def test_a_side_gets_a_bot_when_its_last_player_leaves():
    table = Table("anna", "boris", "vera").start()
    table.leave("vera")
    assert table.standing.bots == set()
    table.leave("boris")
    assert (table.view("bot-1").key, table.game.sides[1]) == (table.keys[1], ("boris", "bot-1"))


def test_a_bot_stands_in_for_an_absent_side_until_they_are_back(table):
    first, second, *_ = table.turn(stop=False).cards(AGENT)
    table.lose("boris")
    assert table.do(HOST, GoOn()).standing.bots == {"boris"}
    table.do("boris", Open(first)).wait(2)
    assert table.standing.bots == {"boris"}
    table.do("boris", Open(second)).find("boris")
    table.wait(2)
    assert table.standing.bots == set()


@pytest.mark.parametrize("seed", range(10))
def test_a_takeover_keeps_the_heirs_key_and_deals_another_that_fits_every_guess(seed):
    table = Table(seed=seed).start()
    table.turn(*table.cards(AGENT)[:4], table.cards(NEUTRAL)[0]).turn(*table.cards(None, AGENT)[:2])
    before, dealt = table.game, table.keys
    table.take_over("boris")
    state = table.state
    assert (state.keys[1], state.game.turns, state.game.redealt) == (dealt[1], before.turns, 0)
    assert all(state.keys[0][card] is kind for card, kind in before.known(0).items())
    assert Counter(zip(*state.keys, strict=True)) == Counter(zip(*dealt, strict=True))


def test_a_takeover_in_mid_guess_keeps_the_agents_found_and_does_not_count_the_turn():
    table = Table().start()
    found = table.cards(AGENT)[:2]
    table.turn(*found, stop=False)
    table.take_over("boris")
    table.find("anna")
    assert (table.game.found, table.game.turns_left, table.game.giver) == (set(found), 11, 0)
    assert table.turn(stop=False).game.turn.giver == 0
