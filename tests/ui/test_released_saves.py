"""Games stored by the first release open, and can be played on."""

import json

import pytest

from bots.liars_dice import Level
from engine.liars_dice.bids import Bid
from net.table.saves import readable_by
from tests.support import liar_device
from tests.support.device import ROOT, Device, text_of
from ui.core.sections import Section
from ui.core.storage import Storage
from ui.play import catalogue


def released(*keys):
    return {key: (ROOT / f"tests/samples/{key}.v1.json").read_text() for key in keys}


def moves(device):
    model = device.app._front.model
    return (model.model if isinstance(model, Section) else model).scene.moment.step


@pytest.mark.parametrize(("route", "key"), [("/device", "code-device"), ("/solo", "code-solo")])
def test_a_word_game_keeps_its_board_and_plays_on(route, key):
    saves = released(key)
    words = json.loads(saves[key])["data"]["game"]["deal"]["words"]
    device = Device(route, saves)
    assert all(word in device.text for word in words)
    before = moves(device)
    for _ in range(10):
        for control in ("Сказано вслух", "Закончить ход"):
            if device.can_press(control):
                device.press(control)
        device.wait(3)
    assert moves(device) > before


def test_a_game_of_789_keeps_its_result_and_its_tasks_and_the_next_player_starts_the_rematch():
    device = Device("/789/play", released("789-game", "789-set-up", "789-tasks"))
    (task,) = device.with_class("task")
    assert (text_of(task), task.attributes["aria-checked"]) == ("Спеть куплет", "true")
    assert "Побеждает Аня!" in device.text
    device.press("Реванш")
    device.press("Новая партия")
    device.press("Ходит Аня")
    assert moves(device) == 1


def test_a_table_whose_game_cannot_be_read_is_set_aside_and_not_dropped():
    text = released("table-seat")["table-seat"].replace("assassin", "bystander")
    backend = {"table-seat": text}
    assert Storage(backend).load(readable_by(catalogue.rules)) is None
    assert backend == {"aside:table-seat:1": text}


def test_a_match_of_liar_keeps_its_dice_its_rounds_and_its_record_and_plays_to_the_end():
    device = Device("/liar/play", released("liar-match", "liar-set-up", "liar-record"))
    device.press("Подглядеть")
    seen = liar_device.seen(device)
    assert liar_device.hand_on_show(device) == (1, 3, 4, 5, 6)
    assert (seen.counts, seen.party, seen.turn, seen.bids) == ((5, 5, 4), True, 0, (Bid(3, 6),))
    assert seen.rounds[0].cups == ((1, 1, 2, 3, 5), (4, 4, 4, 4, 6), (1, 1, 2, 4, 4))
    device.press("Обвинить")
    assert liar_device.seen(device).showdown.cups[1:] == ((1, 2, 3, 5, 6), (1, 1, 1, 6))
    list(liar_device.play_out(device))
    assert liar_device.record(device).matches[Level.MASTER].tried == 3


@pytest.mark.parametrize(
    ("cups", "phase", "shown"),
    [([[2], [3]], "Over", "result"), ([[2, 2], [3]], "CupsOpen", "liar-verdict")],
)
def test_a_match_of_liar_that_stood_at_a_showdown_or_its_result_opens_there(cups, phase, shown):
    past = {"cups": cups, "opener": 0, "bids": [{"quantity": 2, "face": 1}], "party": False}
    data = {"level": "easy", "match": {"party": False, "phase": {"type": phase}, "rounds": [past]}}
    device = Device("/liar/play", {"liar-match": json.dumps({"version": 1, "data": data})})
    assert device.with_class(shown)
    assert "liar-record" not in device.storage
