"""What the release before the shared room stored opens as it stood, and plays on."""

import json
from random import Random

import pytest

from engine.partners.moves import EndTurn
from engine.room.authority import Authority
from net.table.saves import SAVED
from tests.support.device import ROOT, Device, name_of
from tests.support.partners import cards, colours, open_card, peek
from ui.games.partners import saves
from ui.play import catalogue
from ui.play.scene import Scene


def sample(name):
    return (ROOT / f"tests/samples/{name}.json").read_text()


def opened(name):
    return Device("/partners", {saves.PAIR_GAME.key: sample(f"released/partners/{name}")})


def test_a_game_on_one_device_keeps_its_board_its_keys_and_its_turn():
    old = json.loads(json.loads(sample("released/partners/pair-playing"))["data"]["game"]["state"])["data"]
    device = opened("pair-playing")
    assert [name_of(card).split(",")[0] for card in cards(device)] == old["room"]["game"]["words"]
    assert "Отгадывает Аня" in device.text
    assert peek(device, "Боря") == old["keys"][1]
    open_card(device, max(card for card, kind in enumerate(old["keys"][1]) if kind == "agent"))
    assert colours(device).count("agent") == 2


def test_a_result_opens_and_so_does_a_lobby_with_its_last_result():
    over, lobby = opened("pair-over"), opened("pair-lobby")
    assert "10 ходов" in lobby.text
    lobby.press("Итог прошлой партии")
    assert "Поражение: 1 из 15" in over.text
    assert "Поражение: 1 из 15" in lobby.text
    over.press("Реванш")
    assert "Осталось ходов: 10" in over.text


def test_a_game_with_the_bot_opens():
    assert len(cards(Device("/partners-bot", {saves.SOLO_GAME.key: sample("partners-solo.v1")}))) == 25


def test_the_last_settings_set_the_first_lobby():
    assert "10 ходов" in Device("/partners", {saves.LAST_SETTINGS.key: sample("partners-settings.v1")}).text


@pytest.mark.parametrize(("guest", "keeps"), [("heir", "round"), ("onlooker", "lobby")])
def test_a_guest_at_a_table_sees_what_its_host_holds_and_the_host_plays_on(guest, keeps):
    host = Authority.load(catalogue.rules, SAVED.load(sample("released/partners/table-host")).hosted.game)
    member = next(each.id for each in host.room.people if each.name == {"heir": "Боря"}.get(guest, "Вера"))
    sight = SAVED.load(sample(f"released/partners/table-{guest}")).seat.update.sight(catalogue.rules, member)
    assert (Scene(sight, 0).view, sight.keeps) == (host.view(member), keeps)
    (guesser,) = host.standing.awaited
    assert host.apply(guesser, guesser, EndTurn(), host.moment, Random(0)).view("").game.turns_left == 10
