"""Records, as «Скрытый код» and «Один намёк» keep them."""

from dataclasses import replace

import pytest

from engine.codenames.cards import Colour
from tests.support.codenames import open_card, stored, word_of
from tests.support.device import Device, text_of
from tests.support.one_hint import passed_round, play_round
from tests.support.room import WORD_GAMES
from ui.games.one_hint.saves import BEST
from ui.pages import merging
from ui.play import catalogue, records
from ui.play.records import RESULTS


def shown(device):
    blocks = device.with_class("records") + device.with_class("record")
    return [text_of(row) for each in blocks for row in each.children]


def solo(storage, *colours, seed=0):
    """Alone against bots: opens these cards, and then every agent that the clues allow."""
    device, colours = Device("/solo", storage, seed), list(colours)
    device.press("Реванш" if device.can_press("Реванш") else "Играть")
    while not (game := stored(device)).is_over:
        if device.can_press("Закончить ход"):
            open_card(device, word_of(game, colours.pop(0) if colours else game.turn.team.colour))
        else:
            device.wait(2)
    device.wait(3)
    return device


def streaks(storage):
    results = sorted(RESULTS.load(storage[RESULTS.key]).values(), key=lambda each: each.at)
    return [each.marks["code-streak"][0] for each in results]


@pytest.mark.parametrize("name", [name for name in WORD_GAMES if catalogue.game(name).bot])
def test_every_word_game_with_bots_keeps_records(name):
    assert catalogue.game(name).records


def test_a_perfect_game_earns_records_once_and_a_loss_ends_the_streak():
    storage = {}
    device = solo(storage)
    game = stored(device)
    turns = sum(turn.team is game.winner for turn in game.turns)
    first = shown(device)
    assert first[:2] == [f"Ходов до победы{it}{turns} Новый рекорд!" for it in ("", " без промаха")]
    assert shown(device.reload()) == first
    second = shown(solo(storage, Colour.NEUTRAL, seed=1))
    assert "Побед над ботами подряд2 Новый рекорд!" in second
    assert not any("без промаха" in row for row in second)
    device = solo(storage, Colour.ASSASSIN, seed=2)
    assert (shown(device), streaks(storage)) == ([], [1, 2, 0])
    device.press("Новая игра")
    assert "Побед над ботами подряд2 " in shown(device)


def test_an_overturned_verdict_replaces_its_record_and_a_released_best_still_stands():
    device = passed_round()
    device.storage[BEST.key] = BEST.dump(12)
    for _ in range(13):
        play_round(device)
    assert shown(device) == ["Новый рекорд!"]
    device.press("Не засчитывать")
    assert shown(device) == shown(device.reload()) == ["Рекорд: 12"]
    assert len(RESULTS.load(device.storage[RESULTS.key])) == 1


def test_an_import_and_two_tabs_unite_their_results():
    one, other = ({name: records.Result(1.0, {"hint-score": (9.0,)})} for name in "ab")
    merged = merging.merge({RESULTS.key: RESULTS.dump(one)}, {RESULTS.key: RESULTS.dump(one | other)})
    assert RESULTS.load(merged.saves[RESULTS.key]) == RESULTS.reconcile(None, one, other) == one | other


def test_old_results_go_unless_they_hold_a_record_or_a_streak():
    dull = {str(at): records.Result(float(at), {"score": (5.0,)}) for at in range(100)}
    dull["1"] = replace(dull["1"], marks={"score": (9.0,), "streak": (4.0,)})
    dull["2"] = replace(dull["2"], marks={"streak": (1.0,)})
    assert [*records._worth_keeping(dull)] == ["1", "2", *map(str, range(80, 100))]
