"""What the last release stored of both dice games opens where it stood, and plays on."""

import json

import pytest

from engine.liars_dice.bids import Bid
from net.finding.invitation import Invitation
from net.table.saves import SAVED
from tests.support.device import ROOT, Device
from tests.support.dice import liar_at
from tests.support.liar_device import play_out, seen, text
from tests.support.network import Network, Page
from tests.support.room import offered
from tests.support.toy_crypto import ToyCrypto
from ui.games.liars_dice.record import RECORD


def sample(name):
    return json.loads((ROOT / f"tests/samples/released/{name}.json").read_text(encoding="utf-8"))


def test_a_match_against_the_computer_keeps_its_dice_its_bids_and_its_opponents():
    device = Device("/liar/play", sample("liars_dice/solo-bidding"))
    view = seen(device)
    assert (view.hand, view.counts, view.standing, len(view.rounds)) == (
        (1, 1, 5),
        (3, 5, 5, 5),
        Bid(4, 6),
        2,
    )
    list(play_out(device))
    assert "Знаток" in text(device, "liar-summary")
    device.press("Реванш")
    assert seen(device).counts == (5, 5, 5, 5)


def test_a_showdown_waits_and_is_not_counted_again():
    device = Device("/liar/play", saves := sample("liars_dice/solo-showdown"))
    record = saves[RECORD.key]
    device.wait(60)
    device.press("Продолжить")
    assert (seen(device).counts, device.storage[RECORD.key]) == ((2, 5, 5, 5), record)


@pytest.mark.parametrize(("phase", "dice"), [("CupsOpen", "33"), ("Over", "3")])
def test_the_first_releases_match_opens_after_a_challenge_too(phase, dice):
    saves = json.loads(liar_at("22", dice)["liar-match"])
    last = {
        "cups": [[2, 2], [*map(int, dice)]],
        "opener": 1,
        "bids": [{"quantity": 3, "face": 3}],
        "party": False,
    }
    saves["data"]["match"] |= {"phase": {"type": phase}, "rounds": [last]}
    device = Device("/liar/play", {"liar-match": json.dumps(saves)})
    assert (seen(device).counts, RECORD.key in device.storage) == ((2, len(dice) - 1), False)
    assert device.can_press("Продолжить" if phase == "CupsOpen" else "Реванш")


def test_a_last_result_in_which_bots_still_had_dice_opens():
    device = Device("/liar/review", sample("liars_dice/solo-after-being-out"))
    assert len(device.with_class("liar-past-round")) == 1


def test_a_result_on_one_phone_keeps_its_winner_and_its_tasks():
    device = Device("/liars", sample("liars_dice/phone-over"))
    device.press("Открыть задание")
    assert ("Побеждает Боря" in device.text, len(device.with_class("task"))) == (True, 2)


def test_a_lobby_on_one_phone_keeps_its_names_its_tasks_and_its_last_result():
    device = Device("/liars", sample("liars_dice/phone-lobby"))
    device.press("Итог прошлой партии")
    assert ("Побеждает Боря" in device.text, len(device.with_class("liar-past-round"))) == (True, 9)
    for press in ("Закрыть", "Играть"):
        device.press(press)
    list(play_out(device))
    assert ("Аня" in device.text, device.can_press("Открыть задание")) == (True, True)


def test_a_game_of_789_keeps_its_rolls():
    device = Device("/789/play", sample("seven_eight_nine/phone-playing"))
    assert [text(device, name) for name in ("seven-round", "seven-bank")] == ["Раунд 4/6", "Банк 4"]
    for _ in range(5):
        device.press("Бросить")
        device.wait(1)
    device.press("Итоги")
    assert "Побеждает" in device.text


@pytest.mark.parametrize(
    ("name", "presses"),
    [("phone-over", []), ("phone-rematch", [*["Закончить партию"] * 2, "Итог прошлой партии"])],
)
def test_a_result_of_789_keeps_its_winner_and_its_task(name, presses):
    device = Device("/789/play", sample(f"seven_eight_nine/{name}"))
    for press in presses:
        device.press(press)
    assert "Побеждает Аня!" in device.text
    assert "прогноз погоды" in text(device, "task")


@pytest.mark.parametrize(
    ("game", "position", "stood"),
    [
        ("liars_dice", lambda it: (it.played.counts, it.played.phase.bids), ((5, 4, 5, 5), (Bid(4, 2),))),
        ("seven_eight_nine", lambda it: it.game.rolls[-2:], ((5, 2), (3, 6))),
    ],
)
def test_a_table_resumes_for_its_host_its_heir_and_a_guest(game, position, stood):
    network, stored = Network(), sample(f"{game}/table")
    for each in stored["pages"]:
        crypto = ToyCrypto(network.rng)
        crypto.public_key = each["key"]
        network.pages.append(Page(network, each["name"], crypto=crypto))
        network.pages[-1].saved = SAVED.load(each["saved"])
    network.invitation = Invitation(stored["secret"], network.pages[0].device)
    for page in network.pages:
        page.open().advance()
    network.until(lambda: all(page.status == "seated" for page in network.pages))
    assert [position(page.view) for page in network.pages] == [stood] * 3
    before = network.host.moment

    def has_moved_on():
        for page in network.pages:
            for play in offered(page.sight, network.rng)[:1]:
                page.obey(play)
        return all(page.moment.is_after(before) for page in network.pages)

    network.until(has_moved_on, within=120)
