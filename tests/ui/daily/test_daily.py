"""«Загадка дня» as a player meets it: on two devices, over midnight, abroad, in two tabs, after an import."""

import pytest

from engine.daily.puzzle import path
from tests.support.daily import Phone, board_of, lines
from tests.support.device import asked, text_of
from ui.core.effects import Copy, Download, PickFile, Share
from ui.daily import saves
from ui.daily.model import Loaded


def streak(when, storage, zone=0):
    (lid,) = Phone(when, storage, zone, route="/").with_class("lid-daily")
    shown = text_of(lid.children[0].children[-1])
    return int(shown.split()[0]) if "подряд" in shown else 0


def won(*days):
    storage = {}
    for day in days:
        Phone(f"2026-12-0{day} 12:00", storage).win()
    return storage


def answer(phone, kind, *values):
    effect, reply = next(pair for pair in reversed(phone.effects) if isinstance(pair[0], kind))
    reply(effect.then(*values))
    return effect


def imported(here, there):
    source, phone = Phone(storage=there, route="/settings"), Phone(storage=dict(here), route="/settings")
    source.press("Сохранить в файл")
    phone.press("Загрузить из файла")
    answer(phone, PickFile, "файл.json", asked(source, Download)[-1].text.encode())
    if phone.in_reach()[0][0].tag == "dialog":
        phone.press("Загрузить")
    return phone.storage


@pytest.mark.parametrize("language", ["ru", "en"])
def test_two_devices_with_one_date_get_the_same_board_and_clues(language):
    east = Phone("2026-12-02 15:00", zone=10, language=language, seed=1)
    west = Phone("2026-12-04 06:00", zone=-8, language=language, seed=2)
    puzzle = board_of("2026-12-03", language)
    assert east.words == list(puzzle.words)
    neutral = [card for card in range(25) if puzzle.colour(card) == "neutral"]
    for card in (puzzle.agents[4], *neutral[:2], *puzzle.agents[:3], neutral[2]):
        east.open(card)
        west.open(card)
        west = Phone("2026-12-04 06:00", west.storage, zone=-8, language=language, seed=card)
        assert text_of(east.with_class("pair-table")[0]) == text_of(west.with_class("pair-table")[0])


def test_the_page_tells_nothing_of_closed_cards_until_the_end():
    phone = Phone()
    assert not any("data-colour" in card.attributes for card in phone.with_class("card"))
    assert "Загадано" not in phone.text
    phone.lose()
    assert all("data-colour" in card.attributes for card in phone.with_class("card"))
    assert "Загадано" in phone.text


def test_a_streak_waits_for_today_and_ends_at_a_loss_or_a_missed_day():
    storage = won(1, 2)
    assert [streak(f"2026-12-0{day} 23:59", storage) for day in (2, 3, 4)] == [2, 2, 0]
    Phone("2026-12-03 00:00", storage).lose()
    assert streak("2026-12-03 12:00", storage) == 0


@pytest.mark.parametrize(("finished", "days"), [("2026-12-04 00:05", 3), ("2026-12-05 00:05", 0)])
def test_a_game_goes_on_over_midnight_and_counts_unless_it_is_left_for_days(finished, days):
    phone = Phone("2026-12-03 23:58", won(1, 2))
    phone.set_clock(finished)
    phone.win()
    assert phone.puzzle == board_of("2026-12-03")
    assert streak("2026-12-04 12:00", phone.storage) == days
    phone.press("Сегодняшняя")
    assert phone.puzzle == board_of(finished)


def test_a_change_of_time_zone_neither_breaks_the_streak_nor_counts_a_day_twice():
    storage = won(1, 2)
    Phone("2026-12-02 22:00", storage, zone=10).win()
    assert streak("2026-12-02 23:00", storage, zone=-8) == 3
    assert "Решено" in Phone("2026-12-03 20:00", storage, zone=-8).text
    Phone("2026-12-04 20:00", storage, zone=-8).win()
    assert streak("2026-12-04 21:00", storage, zone=10) == 4


def test_past_days_can_be_played_and_do_not_count():
    phone = Phone("2026-12-03 12:00", won(1))
    phone.press("Прошлые дни")
    phone.press("2 декабря")
    assert phone.puzzle == board_of("2026-12-02")
    assert "в серию не идёт" in phone.win().text
    assert streak("2026-12-03 12:00", phone.storage) == 0


def test_the_turns_left_and_the_month_are_named_and_no_streak_is_not_counted_in_days():
    phone = Phone()
    phone.press("Закончить ход")
    assert "осталось 8 ходов" in phone.text
    assert "Серия ещё впереди" in phone.lose().text
    phone.press("Прошлые дни")
    assert "Декабрь 2026" in phone.text


def test_the_other_language_is_no_second_attempt_at_the_streak():
    storage = Phone("2026-12-03 12:00", won(2)).lose().storage
    Phone("2026-12-03 13:00", storage, language="en").win()
    assert streak("2026-12-03 14:00", storage) == 0


def test_two_tabs_play_one_attempt():
    one = Phone(storage=won(2))
    other, puzzle = Phone(storage=one.storage), one.puzzle
    other.press(puzzle.words[puzzle.assassin])
    one.win()
    other.press("Открыть")
    assert "в другой вкладке" in other.text
    assert "Решено" in other.text
    assert streak("2026-12-03 12:00", one.storage) == 2


def test_an_import_joins_two_streaks_and_keeps_each_days_first_attempt():
    joined = imported(won(1, 3), won(2, 4))
    assert streak("2026-12-04 12:00", joined) == 4
    early, late = Phone("2026-12-03 08:00").lose().storage, won(3)
    begun = Phone("2026-12-03 07:00")
    begun.press("Закончить ход")
    for here, there, first in [(early, late, early), (late, early, early), (begun.storage, late, late)]:
        assert imported(here, there)[saves.ATTEMPTS.key] == first[saves.ATTEMPTS.key]


def test_what_is_shared_has_the_link_and_no_word_of_the_board():
    phone = Phone(storage=won(2)).win()
    phone.press("Поделиться")
    share = answer(phone, Share, False)
    assert share.url == f"{phone.address}#/daily"
    assert share.text.count("🟢") == 9
    assert "2 дня подряд" in share.text
    assert {*phone.puzzle.words, *phone.puzzle.clues}.isdisjoint(share.text.split()[2:])
    assert answer(phone, Copy, False).text == f"{share.text}\n{share.url}"
    assert share.url in phone.text


@pytest.mark.parametrize("day", ["2026-12-04", "2026-11-30", "2026-13-01", "9999-12-31", "x"])
def test_a_link_to_no_day_yet_opens_today_and_says_so(day):
    phone = Phone(route=f"/daily/{day}")
    assert phone.puzzle == board_of("2026-12-03")
    assert "Такой загадки пока нет" in phone.text


def test_when_the_boards_run_out_they_repeat_and_a_longer_file_leaves_the_attempt_on_its_own():
    assert "повтор" not in Phone().text
    phone = Phone("2050-01-01 12:00")
    assert "повтор" in phone.text
    puzzle = phone.open(phone.puzzle.agents[0]).puzzle
    phone.hanging.add(path("ru"))
    phone.go("/daily/2050-01-01")
    scope = next(scope for node, scope in phone.in_reach() if node.tag == "main")
    phone.app.send(scope, Loaded("ru", b"\n".join([*lines(), lines()[0]])))
    assert phone.puzzle == puzzle


def test_a_failed_download_can_be_tried_again():
    phone = Phone(route="/")
    phone.missing.add(path("ru"))
    phone.press("Загадка дня")
    assert "не загрузилась" in phone.text
    phone.missing.clear()
    phone.press("Повторить")
    assert len(phone.words) == 25
