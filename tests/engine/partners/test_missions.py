import pytest

from base.errors import Refused
from engine.partners.missions import MISSIONS
from engine.partners.moves import EndTurn, GiveClue, Open, Options
from tests.support.partners import AGENT, NEUTRAL, Table


def mission(**terms):
    """The first with these terms."""
    number = next(n for n, each in enumerate(MISSIONS, 1) if terms.items() <= vars(each).items())
    return Table(options=Options(mission=number)).start()


def test_one_miss_more_than_can_be_spared_loses():
    table = mission(misses=1)
    first, second, *_ = table.cards(NEUTRAL, NEUTRAL)
    assert table.turn(first, clue="ъмъ").phase == "playing"
    assert (table.turn(second, clue="ъмъ").phase, table.game.fatal.card) == ("over", second)


def test_with_no_overtime_the_last_turn_ends_the_game():
    table = mission(overtime=False).run_out()
    assert (table.phase, table.standing.winners, table.game.fatal) == ("over", set(), None)


def test_a_clue_is_for_two_cards_and_two_are_opened_unless_only_one_is_left():
    table = mission(least=2)
    first, *others, _last = table.cards(AGENT)
    for number in (0, 1):
        with pytest.raises(Refused, match="clue_for_too_few"):
            table.do("anna", GiveClue("ъмъ", number))
    with pytest.raises(Refused, match="guess_first"):
        table.do("anna", GiveClue("ъмъ", 2)).do("boris", Open(first)).do("boris", EndTurn())
    for card in others:
        table.do("boris", Open(card))
    table.do("boris", EndTurn()).do("boris", GiveClue("ъмъ", None))
    table.do("anna", Open(table.cards(NEUTRAL, NEUTRAL)[0]))
    assert table.do("anna", GiveClue("ъмъ", 1)).game.turn.number == 1


def test_a_clue_is_no_longer_than_the_mission_allows():
    table = mission(letters=5)
    with pytest.raises(Refused, match="clue_not_short"):
        table.do("anna", GiveClue("погода", 1))
    assert table.do("anna", GiveClue(" океан ", 1)).game.turn.word == "океан"
