"""What earlier releases stored opens as it stood, and plays on."""

import json
from random import Random

import pytest

from engine.codenames.actions import EndTurn
from engine.codenames.cards import Colour, Team
from engine.codenames.options import Style
from engine.room.authority import Authority
from net.table.saves import SAVED
from tests.support.codenames import open_card, stored, word_of
from tests.support.device import ROOT, Device
from ui.play import catalogue
from ui.play.scene import Scene


def sample(name):
    return (ROOT / f"tests/samples/{name if '.' in name else f'released/codenames/{name}'}.json").read_text()


def test_a_game_on_one_device_keeps_its_key_its_turn_and_its_time_and_plays_on():
    old = json.loads(json.loads(sample("device-playing"))["data"]["game"]["state"])["data"]["game"]
    device = Device("/device", {"code-device": sample("device-playing")})
    game = stored(device)
    assert [card.colour.value for card in game.cards] == old["deal"]["key"]
    assert (list(game.words), game.turn.team.value) == (old["deal"]["words"], old["turn"]["team"])
    assert (len(device.with_class("opened")), "0:33" in device.text) == (1, True)
    open_card(device, word_of(game, Colour.ASSASSIN))
    assert stored(device).winner is game.turn.team.other


def test_the_first_releases_stopped_clock_runs_on():
    device = Device("/device", {"code-device": sample("code-device.v1")})
    assert "0:42" in device.text
    device.wait(45)
    assert len(stored(device).past) == 2


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_bots_play_on(version):
    device = Device("/solo", {"code-solo": sample(f"code-solo.{version}")})
    device.wait(10)
    assert stored(device).turn.team is Team.RED
    assert device.can_press("Закончить ход")


def test_a_result_opens_and_has_a_rematch():
    device = Device("/device", {"code-device": sample("device-over")})
    assert "открыли убийцу" in device.text
    device.press("Реванш")
    assert stored(device).is_unplayed


def test_a_lobby_keeps_its_role_its_style_and_its_timer_and_leaves_spoken_clues_to_the_others():
    device = Device("/solo", {"code-solo": sample("solo-lobby")})
    device.press("Играть")
    game = stored(device)
    assert [(each.captain, each.team) for each in game.players if not each.bot] == [(True, Team.RED)]
    assert (game.options.style, game.options.timers.clue, game.options.spoken_clues) == (Style.BOLD, 45, True)


def test_the_last_settings_set_the_first_lobby():
    assert "На подсказку: 45" in Device("/device", {"code-settings": sample("code-settings.v1")}).text


@pytest.mark.parametrize("adult", [False, True])
def test_the_last_result_stays_in_the_lobby_until_the_room_has_its_own(adult):
    saved = json.loads(sample("code-last-result.v1"))
    saved["data"]["adult"] = adult
    device = Device("/device", {"code-last-result": json.dumps(saved)})
    assert ("витраж" in device.text) != adult
    if adult:
        device.press("Да, есть 18")
    assert "Загадано: витраж, кнопка" in device.text
    for control in ("Играть", "Готово"):
        device.press(control)
    open_card(device, word_of(stored(device), Colour.ASSASSIN))
    for control in ("Итоги", "Новая игра"):
        device.press(control)
    assert "витраж" not in device.text


@pytest.mark.parametrize(
    ("guest", "name", "keeps"), [("heir", "Боря", "game"), ("operative", "Вера", "lobby")]
)
def test_a_guest_at_a_table_sees_what_its_host_holds_and_the_host_plays_on(guest, name, keeps):
    host = Authority.load(catalogue.rules, SAVED.load(sample("table-host")).hosted.game)
    member = next(each.id for each in host.room.people if each.name == name)
    sight = SAVED.load(sample(f"table-{guest}")).seat.update.sight(catalogue.rules, member)
    seen, held = Scene(sight, 0).view, host.view(member)
    assert (seen.cards, seen.turn, seen.players, sight.keeps) == (held.cards, held.turn, held.players, keeps)
    assert 60 < held.time_left < 75
    (guesser,) = host.standing.awaited
    assert len(host.apply(guesser, guesser, EndTurn(), host.moment, Random(0)).view("").past) == 1
