"""The word game at a table, through its controls, on the made-up network."""

import pytest

from engine.codenames.actions import GiveClue, Open
from engine.codenames.cards import Colour, Team
from engine.codenames.players import Role
from tests.support.device import text_of
from tests.support.network import Network
from tests.support.table_device import create, join, wait


@pytest.fixture
def four():
    """Red captain (the host), blue captain, red operative, blue operative."""
    host = create(Network())
    devices = [host, *(join(host, name) for name in ("Боря", "Вера", "Гоша"))]
    host.network.start_game(*(device.seat for device in devices))
    wait(devices, 1)
    return devices


def to_move(four):
    blue = four[0].seat.view.stage.turn.team is Team.BLUE
    return four[blue], four[2 + blue]


def test_a_lone_host_fills_up_with_bots_and_starts_in_one_tap():
    host = create(Network())
    host.press("Добрать ботами и начать")
    host.wait(1)
    assert len(host.with_class("card")) == 25
    assert len(host.seat.standing.bots) == 3


def test_the_host_moves_someone_and_they_are_told_what_to_do():
    host = create(Network())
    guest = join(host, "Боря")
    host.press("Пересадить: Боря")
    host.press("Капитан синих")
    wait([host, guest], 1)
    assert (guest.seat.view.you.team, guest.seat.view.you.role) == (Team.BLUE, Role.CAPTAIN)
    assert "Вы капитан" in guest.text


def test_the_result_names_the_winners_the_best_clue_the_fatal_card_and_what_was_meant(four):
    captain, operative = to_move(four)
    cards = captain.seat.view.stage.cards
    own = next(n for n, card in enumerate(cards) if card.colour is captain.seat.view.you.team.colour)
    assassin = next(n for n, card in enumerate(cards) if card.colour is Colour.ASSASSIN)
    for device, action in (
        (captain, GiveClue("намёк", 2, (own,))),
        (operative, Open(own)),
        (operative, Open(assassin)),
    ):
        device.seat.play(action)
        wait(four, 1)
    result = text_of(operative.with_class("code-result")[0])
    winners = [device.seat.name in text_of(operative.with_class("code-winners")[0]) for device in four]
    assert winners == [device not in (captain, operative) for device in four]
    assert all(part in result for part in ("намёк", cards[own].word, cards[assassin].word, "Счёт вечера"))
    assert f"Загадано: {cards[own].word}" in operative.text

    four[0].press("Реванш")
    wait(four, 1)
    assert [device.seat.view.you.role for device in four] == [Role.OPERATIVE] * 2 + [Role.CAPTAIN] * 2
    assert [device.seat.view.you.team for device in four] == [Team.RED, Team.BLUE] * 2


def test_a_waiting_operatives_marks_stay_on_their_device(four):
    waiting, before = four[2], four[3].page
    waiting.press(waiting.seat.view.stage.cards[0].word)
    wait(four, 1)
    assert len(waiting.with_class("noted")) == 1
    assert (four[3].page, waiting.seat.view.stage.markers) == (before, ())


def test_a_tap_on_their_own_turn_while_the_host_is_away_leaves_no_private_mark(four):
    captain, operative = to_move(four)
    captain.seat.play(GiveClue("намёк", 1))
    wait(four, 1)
    four[0].seat.close()
    operative.network.until(lambda: operative.seat.snapshot.status == "host_away", within=40)
    assert all("aria-disabled" in card.attributes for card in operative.with_class("card"))


def test_a_chosen_card_stays_chosen_through_the_hosts_reload(four):
    captain, operative = to_move(four)
    captain.seat.play(GiveClue("намёк", 1))
    wait(four, 1)
    word = operative.seat.view.stage.cards[0].word
    four[0].seat.close()
    operative.press(word)
    four[0] = four[0].reload()
    wait(four, 40)
    operative.press(f"Открыть «{word}»")
    wait(four, 1)
    assert all(device.seat.view.stage.cards[0].opened for device in four)


def test_the_board_says_when_a_teams_only_operative_is_away(four):
    captain, operative = to_move(four)
    captain.seat.play(GiveClue("намёк", 1))
    operative.seat.close()
    four[0].network.until(lambda: f"{operative.seat.name} не на связи" in captain.text, within=40)


def test_the_host_swaps_a_word_before_the_first_clue(four):
    old = [card.word for card in four[0].seat.view.stage.cards]
    for control in ("Меню игры", "Заменить слово", old[3]):
        four[0].press(control)
    wait(four, 1)
    new = [card.word for card in four[2].seat.view.stage.cards]
    assert [place for place in range(25) if new[place] != old[place]] == [3]
