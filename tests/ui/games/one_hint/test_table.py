from net.table.commands import TakeOver
from tests.support.device import text_of
from tests.support.evening import in_game, is_over, lobby, play
from tests.support.table_device import wait

DROPPED = "снято"


def on_the_second_word():
    devices = lobby("one_hint")
    play(devices, in_game)
    play(devices, lambda _: devices[0].seat.view.past)
    return devices


def test_everyone_is_told_of_a_new_host_and_of_the_word_that_went_with_the_old_one():
    host, heir, *others = on_the_second_word()
    word = others[0].seat.view.current.word
    host.seat.close()
    heir.seat.network.until(lambda: heir.seat.snapshot.may_take_over, within=90)
    heir.seat.obey(TakeOver())
    heir.seat.network.until(lambda: all(each.seat.status == "seated" for each in others))
    wait([heir, *others], 1)
    assert [DROPPED in each.text for each in (heir, *others)] == [True] * 3
    assert "Боря" in text_of(others[0].with_class("notice")[0])
    assert heir.seat.view.out == (word,), "its guesser took over, and the hinters have told them"


def test_everyone_is_told_of_a_word_put_away_for_an_absent_guesser():
    host, guesser, *others = on_the_second_word()
    guesser.seat.close()
    play([host, *others], lambda _: host.seat.view.current.stage == "guessing")
    host.seat.network.until(lambda: host.seat.sight.holding_up, within=90)
    host.press("Не ждать")
    wait([host, *others], 1)
    assert [DROPPED in each.text for each in (host, *others)] == [True] * 3


def test_words_that_are_played_are_never_called_put_away():
    devices = on_the_second_word()
    play(devices, lambda standing: is_over(standing) or DROPPED in devices[1].text)
    assert is_over(devices[0].seat.standing)


def test_a_last_result_that_was_left_open_does_not_cover_the_next():
    host, guest, *_ = devices = lobby("one_hint")
    play(devices, in_game)
    play(devices, is_over)
    host.press("Реванш")
    wait(devices, 1)
    guest.press("Итог прошлой партии")
    play(devices, is_over)
    assert guest.in_reach()[0][0].tag != "dialog"
