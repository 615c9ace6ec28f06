"""What the release before the shared room stored opens as it stood, and plays on."""

from random import Random

from engine.one_hint.table import Write
from engine.room.authority import Authority
from net.table.saves import SAVED
from tests.support.device import ROOT, Device
from tests.ui.games.one_hint.test_screens import answer, lift, write
from ui.play import catalogue
from ui.play.scene import Scene


def sample(name):
    return (ROOT / f"tests/samples/{name}.json").read_text()


def test_a_game_on_one_device_keeps_its_score_its_word_and_its_hints():
    device = Device("/hint", {"hint-game": sample("hint-game.v1")})
    assert (lift(device), "Пишет Игрок 3" in device.text) == ("матрёшка", True)
    write(device, "кукла", "дерево")
    lift(device)
    device.press("Показать намёки")
    assert "снег" in device.text
    answer(device, "матрёшка")
    assert device.with_class("hint-marks")[0].attributes["aria-label"] == "Отгадано: 2 из 13"
    device.press("Дальше")
    assert (lift(device), "Пишет Игрок 1" in device.text) == ("Эйнштейн", True)


def test_a_result_opens_and_so_does_a_lobby_with_its_last_result():
    over, lobby = (
        Device("/hint", {"hint-game": sample(f"released/one_hint/phone-{it}")}) for it in ("over", "lobby")
    )
    lobby = lobby.reload()
    lobby.press("Итог прошлой партии")
    assert ["13 из 13. Телепаты" in each.text for each in (over, lobby)] == [True, True]
    assert [tally.won for tally in over.app._front.model.model.scene.room.score] == [1, 1, 1]


def test_the_last_settings_set_the_first_lobby():
    stored = '{"version":1,"data":{"words":{"packs":["ru/food"]}}}'
    assert "СловаЕда" in Device("/hint", {"hint-settings": stored}).text


def test_each_guest_at_a_table_sees_what_its_host_holds_and_the_host_plays_on():
    saves = {it: SAVED.load(sample(f"released/one_hint/table-{it}")) for it in ("host", "hinter", "tv")}
    host = Authority.load(catalogue.rules, saves["host"].hosted.game)
    members = [member.id for member in saves["host"].hosted.roster.members]
    for name, member in (("hinter", members[1]), ("tv", members[3])):
        assert Scene(saves[name].seat.update.sight(catalogue.rules, member), 0).view == host.view(member)
    host = host.apply(members[2], members[2], Write(("ъа", "ъо")), host.moment, Random(0))
    assert [hint.word for hint in host.view(members[1]).current.hints] == ["ъкубик", "ъшарик", "ъа", "ъо"]
