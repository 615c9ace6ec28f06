"""One link for the whole evening."""

import pytest

from engine.room.actions import ChooseGame, ChooseWords, ConfirmAge, End, Start
from engine.room.tasks import AddTasks
from engine.words.choice import ADULT_PACK, WordChoice
from net.table.commands import Play
from tests.support import evening
from tests.support.device import text_of, walk
from tests.support.games import support
from tests.support.network import Network
from tests.support.room import WORD_GAMES
from tests.support.table_device import TableDevice, create, join, wait
from ui.core.effects import Share
from ui.play import catalogue


@pytest.fixture
def pair():
    host = create(Network())
    return host, join(host, "Боря")


def choose(pair, title):
    pair[0].press(title)
    wait(pair, 1)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_host_chooses_the_game_and_a_guest_is_told_how_it_is_played(pair, name):
    box = catalogue.box(name)
    choose(pair, box.title.ru)
    assert pair[1].seat.moment.game == name
    assert box.pitch.ru in pair[1].text
    assert not pair[1].with_class("game-option")


def test_each_game_remembers_its_settings(pair):
    choose(pair, "Семь-восемь-девять")
    pair[0].press("Раунды: меньше")
    choose(pair, "Скрытый код")
    pair[0].press("45")
    choose(pair, "Семь-восемь-девять")
    assert "9 раундов" in pair[1].text
    choose(pair, "Скрытый код")
    assert "На подсказку: 45 секунд" in pair[1].text


def test_the_game_cannot_be_changed_during_a_match_or_by_a_guest(pair):
    choose(pair, "Семь-восемь-девять")
    pair[1].seat.play(ChooseGame("codenames"))
    wait(pair, 1)
    evening.play(pair, evening.in_game)
    pair[0].seat.play(ChooseGame("codenames"))
    assert (pair[0].seat.refusals, pair[1].seat.refusals) == (["not_now"], ["not_host"])


def test_a_late_move_cannot_land_in_the_next_match(pair):
    choose(pair, "Семь-восемь-девять")
    earlier = pair[0].seat.moment
    choose(pair, "Скрытый код")
    choose(pair, "Семь-восемь-девять")
    assert pair[0].seat.moment.step == earlier.step
    pair[0].seat.obey(Play(Start(), earlier))
    assert (pair[0].seat.standing.phase, pair[0].seat.refusals) == ("lobby", ["stale"])


def test_the_score_outlasts_a_change_of_game_a_reload_and_a_change_of_host_and_can_be_shared(pair):
    host, guest = pair
    choose(pair, "Семь-восемь-девять")
    evening.play(pair, evening.is_over)
    wait(pair, 5)
    score = text_of(guest.with_class("evening-score")[0])
    host.seat.play(End())
    choose(pair, "Скрытый код")
    host = host.reload()
    wait([host, guest], 15)
    host.seat.close()
    host.seat.network.until(lambda: guest.can_press("Принять стол"), within=60)
    guest.press("Принять стол")
    guest.wait(1)
    assert text_of(guest.with_class("evening-score")[0]) == f"{score}Закончить вечер"
    guest.press("Поделиться счётом")
    (share,) = (effect for effect, _ in guest.effects if isinstance(effect, Share))
    assert "Аня: " in share.text
    assert "Семь-восемь-девять" in share.text


def test_an_invitation_says_who_is_calling_and_to_what(pair):
    choose(pair, "Семь-восемь-девять")
    (field,) = (node for node, _ in walk(pair[1].page) if "data-invitation" in node.attributes)
    invited = TableDevice(pair[0].network, field.attributes["value"].partition("#")[2])
    assert "Боря" in invited.text
    assert catalogue.box("seven_eight_nine").pitch.ru in invited.text


@pytest.mark.parametrize("game", WORD_GAMES)
def test_an_adult_match_and_its_result_reach_nobody_before_they_answer(game):
    host, *_ = devices = evening.lobby(game)
    host.seat.play(
        next(each for each in support(game).OPTIONS if not host.seat.sight.rules.deck(each, 4).pack)
    )
    host.seat.play(ChooseWords(WordChoice(frozenset([ADULT_PACK]))))
    for each in devices:
        each.seat.play(ConfirmAge(True))
    wait(devices, 1)
    evening.play(devices, evening.in_game)
    late = join(host, "Даша")
    evening.play(devices, evening.is_over)
    assert (late.seat.saved.seat.update.views, late.seat.id in host.seat.standing.seated) == ({}, False)
    for action in (ChooseGame("seven_eight_nine"), ChooseWords(WordChoice()), ChooseGame(game)):
        host.seat.play(action)
        wait(devices, 1)
    late.press("Итог прошлой партии")
    assert not late.seat.parcels
    late.press("Да, есть 18")
    late.wait(1)
    assert late.seat.parcels == host.seat.parcels != {}


def test_people_bots_watchers_and_tasks_outlast_a_change_of_game(pair):
    host, guest = pair
    choose(pair, "Семь-восемь-девять")
    guest.press("Игрок без телефона")
    wait(pair, 1)
    guest.type("Игрок 3", "Бабушка")
    wait(pair, 1)
    guest.press("В зрители: Боря")
    guest.seat.play(AddTasks(("Спеть",)))
    choose(pair, "Лжец")
    host.press("Добавить бота")
    for title in ("Семь-восемь-девять", "Один намёк"):
        choose(pair, title)
    evening.play(pair, evening.in_game)
    sight = host.seat.sight
    assert sorted(sight.room.by_id[who].name for who in sight.standing.seated) == ["", "Аня", "Бабушка"]
    assert sight.room.tasks.own == ("Спеть",)
