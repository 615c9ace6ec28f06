from collections import Counter

import pytest

from base.game import HOST
from engine.codenames.actions import CallBot, EndTurn, GiveClue, Mark, Open, Puzzled, SayClue
from engine.codenames.cards import Colour, Team
from engine.codenames.options import Options
from engine.codenames.turns import Ending, Marker
from engine.room.actions import Watch
from tests.support.codenames import WORDS, Table


@pytest.fixture
def table():
    return Table.playing()


def test_the_starting_team_has_nine_agents_the_other_eight_with_seven_neutrals_and_an_assassin(table):
    counted = Counter(card.colour for card in table.game.cards)
    assert counted == {
        table.team.colour: 9,
        table.team.other.colour: 8,
        Colour.NEUTRAL: 7,
        Colour.ASSASSIN: 1,
    }


def test_a_random_team_starts():
    assert {Table.playing(seed=seed).team for seed in range(10)} == set(Team)


def test_only_captains_see_closed_colours_until_the_game_is_over(table):
    table.arrive("fan")
    for who, sees in {"rc": True, "bc": True, "ro": False, "fan": False}.items():
        assert {card.colour is not None for card in table.view(who).cards} == {sees}
    table.clue()
    table.open(Colour.ASSASSIN)
    assert all(card.colour for card in table.view("fan").cards)


def test_only_the_active_captain_gives_a_clue_and_only_one(table):
    clue = GiveClue("намёк", 1)
    assert table.refusal(table.operative, clue) == "not_your_move"
    assert table.refusal(table.game.captain(table.team.other).id, clue) == "not_your_move"
    table.do(table.captain, clue)
    assert table.refusal(table.captain, clue) == "not_now"


@pytest.mark.parametrize("number", [-1, 10])
def test_the_number_is_from_zero_to_nine(table, number):
    assert table.refusal(table.captain, GiveClue("намёк", number)) == "clue_number"


def test_a_closed_word_is_refused_at_no_cost_and_an_opened_one_allowed(table):
    neutral = table.closed(Colour.NEUTRAL)[0]
    assert table.refusal(table.captain, GiveClue(WORDS[neutral].upper(), 1)) == "clue_on_board"
    table.clue()
    table.do(table.operative, Open(neutral))
    table.do(table.captain, GiveClue(WORDS[neutral], 1))
    assert table.game.turn.clue.word == WORDS[neutral]


def test_a_clue_that_only_shares_a_root_may_be_sent(table):
    table.do(table.captain, GiveClue("котёнок", 1))
    assert table.game.turn.clue.word == "котёнок"


def test_a_clue_is_spoken_only_if_the_options_allow_it_and_a_person_listens(table):
    table.do(table.captain, SayClue(1))
    assert table.game.turn.guesses_left == 2
    typed = Table("rc", "bc", "ro", "bo", options=Options(spoken_clues=False))
    for other in (typed, Table("rc", "bc", bots=["ro", "bo"])):
        assert other.refusal(other.captain, SayClue(1)) == "not_now"


def test_what_a_captain_meant_is_as_secret_as_the_key(table):
    table.do(table.captain, GiveClue("намёк", 1, (3,)))
    assert [table.view(who).turn.clue.meant for who in ("rc", "bc", "ro")] == [(3,), (3,), ()]
    table.open(Colour.ASSASSIN)
    assert table.view("ro").turn.clue.meant == (3,)


def test_only_the_active_operatives_open_cards_and_only_after_the_clue(table):
    assert table.refusal(table.operative, Open(0)) == "no_clue_yet"
    assert table.refusal(table.operative, EndTurn()) == "no_clue_yet"
    table.clue()
    for who in (table.captain, table.game.operatives(table.team.other)[0].id):
        assert table.refusal(who, Open(0)) == table.refusal(who, Mark(0, True)) == "not_your_move"


def test_the_turn_ends_by_itself_after_the_number_plus_one(table):
    team = table.team
    table.clue(2)
    for left in (3, 2, 1):
        assert table.game.turn.guesses_left == left
        table.open(team.colour)
    assert (table.team, table.game.past[-1].ending) == (team.other, Ending.LIMIT)


@pytest.mark.parametrize("number", [0, None])
def test_with_zero_or_infinity_there_is_no_limit_and_all_agents_win(table, number):
    team = table.team
    table.clue(number)
    for _ in range(9):
        table.open(team.colour)
    assert table.game.winner is team


def test_a_neutral_card_ends_the_turn(table):
    team = table.team
    table.clue()
    table.open(Colour.NEUTRAL)
    assert table.team is team.other


def test_the_other_teams_agent_ends_the_turn_and_counts_for_them(table):
    other = table.team.other
    table.clue()
    table.open(other.colour)
    assert (table.team, table.game.agents_left(other)) == (other, 7)


def test_an_operative_may_end_the_turn_before_the_first_guess(table):
    table.clue(3)
    table.do(table.operative, EndTurn())
    assert table.game.past[-1].ending is Ending.PASSED


def test_the_assassin_loses_at_once(table):
    other = table.team.other
    table.clue()
    table.open(Colour.ASSASSIN)
    assert (table.game.winner, table.game.assassinated) == (other, True)


def test_a_team_wins_even_when_the_other_opens_its_last_agent(table):
    team = table.team
    table.clue(7)
    for _ in range(8):
        table.open(team.colour)
    table.clue()
    table.open(team.colour)
    assert table.game.winner is team


def test_two_operatives_opening_at_the_same_instant_have_one_effect():
    table = Table.playing("ro2", "bo2")
    table.clue()
    first, second = table.closed(table.team.colour)[:2]
    step = table.authority.moment
    table.do(table.operative, Open(first), seen=step)
    assert table.refusal(table.operative + "2", Open(second), seen=step) == "stale"
    assert table.refusal(table.operative + "2", Open(first)) == "already_open"


def test_a_mark_is_seen_by_all_and_goes_with_the_turn(table):
    table.clue()
    table.do(table.operative, Mark(3, True))
    table.do(table.operative, Mark(3, True))
    assert {table.view(who).markers for who in table.members} == {(Marker(3, table.operative),)}
    table.do(table.operative, EndTurn())
    assert table.game.markers == ()


def test_beside_a_person_a_bot_only_marks_and_its_puzzlement_leaves_the_clue(table):
    table.do(HOST, CallBot(table.team))
    table.clue()
    assert table.refusal("bot-1", Open(0)) == table.refusal("bot-1", EndTurn()) == "not_now"
    table.do("bot-1", Puzzled())
    assert table.game.turn.clue.word in table.game.turn.unknown


def test_a_lone_bot_that_does_not_know_the_clue_gets_another(table):
    table.do(HOST, CallBot(table.team))
    table.do(table.operative, Watch(table.operative))
    table.clue()
    table.do("bot-1", Puzzled())
    assert (table.game.turn.clue, table.game.turn.unknown) == (None, ("намёк",))
