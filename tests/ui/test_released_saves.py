"""Games stored by the first release open, and can be played on."""

import json

import pytest

from net.saves import readable_by
from tests.support.device import ROOT, Device, text_of
from ui.core.sections import Section
from ui.core.storage import Storage
from ui.play import catalogue


def released(*keys):
    return {key: (ROOT / f"tests/samples/{key}.v1.json").read_text() for key in keys}


def moves(device):
    model = device.app._front.model
    return len((model.model if isinstance(model, Section) else model).scene.standing.moves)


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
    device.press("Ходит Аня")
    assert moves(device) == 1


def test_a_table_whose_game_cannot_be_read_is_set_aside_and_not_dropped():
    text = released("table-seat")["table-seat"].replace("assassin", "bystander")
    backend = {"table-seat": text}
    assert Storage(backend).load(readable_by(catalogue.rules)) is None
    assert backend == {"aside:table-seat:1": text}
