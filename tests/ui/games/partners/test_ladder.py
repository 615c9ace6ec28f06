from engine.partners.missions import MISSIONS
from engine.words import packs
from tests.support.device import ROOT, Device, name_of
from tests.support.partners import cards, climbed, open_card, pair, peek, run_out, win
from ui.games.partners import ladder, saves
from ui.play.records import RESULTS


def done(device):
    return saves.MISSIONS.load(device.storage[saves.MISSIONS.key])


def before(**terms):
    """A storage in which the first mission with these terms is the next."""
    return climbed(next(n for n, each in enumerate(MISSIONS) if terms.items() <= vars(each).items()))


def test_a_dozen_missions_differ_and_have_names():
    assert len(set(MISSIONS)) == len(ladder.NAMES) == 12


def test_a_win_opens_the_next_mission_and_leads_to_it():
    device = Device("/partners")
    device.press("Миссии")
    assert not device.can_press("Миссия 2")
    device.press("Миссии")
    device = pair("Миссии", storage=device.storage)
    win(device)
    assert [name_of(each) for each in device.with_class("primary")] == ["Дальше: «Ночной поезд»"]
    device.press("Дальше")
    assert "Миссия 2" in device.text
    device = device.reload()
    assert (device.can_press("Миссия 2"), device.can_press("Миссия 3")) == (True, False)
    assert done(device) == {1}
    assert RESULTS.key not in device.storage, "a mission sets no record of the usual game"


def test_the_last_mission_ends_the_ladder():
    device = pair("Миссии", storage=climbed(11))
    win(device)
    assert "последняя миссия" in device.text
    assert len(done(device)) == 12


def test_a_mission_that_is_lost_opens_nothing():
    device = pair("Миссии", storage=before(overtime=False))
    was = done(device)
    run_out(device)
    assert "Поражение: 0 из 15" in device.text
    assert not device.can_press("Дальше")
    assert done(device) == was


def test_the_board_counts_down_the_misses_to_spare():
    device = pair("Миссии", storage=before(misses=1))
    assert "промахов в запасе: 1" in device.text
    open_card(device, peek(device, "Аня").index("neutral"))
    assert "промахов в запасе: 0" in device.text


def test_hard_words_are_dealt_for_their_mission_alone():
    hard = {word for word, level in packs.read((ROOT / packs.path("ru/general")).read_bytes()) if level == 3}
    storage = before(hard_words=True)
    assert {name_of(card) for card in cards(pair("Миссии", storage=dict(storage)))} <= hard
    device = pair("Миссии", "Выбрать", "Еда", "Готово", storage=storage)
    assert device.app._front.model.model.scene.room.words.levels == {1, 2, 3}


def test_an_import_and_another_tab_add_their_missions_to_ours():
    ours, theirs = frozenset({1, 2}), frozenset({1, 3})
    assert saves.MISSIONS.merge(ours, theirs) == {1, 2, 3}
    assert saves.MISSIONS.reconcile(frozenset({1}), ours, theirs) == {1, 2, 3}
