"""The word game's own features at a real table: two captains, an operative, a bot and a TV.

The tests run in order, on one table.
"""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers, overflow
from e2e.support.codenames import active_team, cards, give_clue, key_of, open_card, press
from e2e.support.qr import read_qr
from e2e.support.relays import NETWORK_NOISE

TV = {"width": 1920, "height": 1080}
FIVE_MINUTES_FAST = "const now = Date.now; Date.now = () => now() + 300_000;"


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


@pytest.fixture(scope="module")
def night(module_device):
    module_device.expect_error(NETWORK_NOISE)
    host, blue = table.gather(module_device, ["Аня", "Боря"])
    link = host.url
    red = table.join(module_device(link, init_script=FIVE_MINUTES_FAST), "Вера")
    return SimpleNamespace(host=host, blue=blue, red=red, link=link, device=module_device)


def test_people_choose_their_seats_and_the_lobby_says_where_a_bot_will_sit(night):
    host = night.host
    tap(host, "Перемешать команды")
    expect(night.red.locator(".lobby-team .seat")).to_have_count(3)
    for page in (host, night.blue, night.red):
        page.locator(".seat", has_text="вы").locator("[data-action=place]").click()
        tap(page, "По жребию")
    expect(host.locator(".lobby-team .seat")).to_have_count(0)
    for page, seat in [(host, "red-captain"), (night.blue, "blue-captain"), (night.red, "red-operative")]:
        page.locator(f"[data-seat={seat}]").click()
    expect(night.red.locator(".lobby-team[data-team=blue]")).to_contain_text("Сядет 1 бот")
    expect(host.locator("[data-action=fill-and-start]")).to_be_enabled()
    assert barriers(host) == []


def test_a_tv_takes_no_seat_and_shows_a_code_to_join(night):
    night.tv = tv = night.device(night.link, viewport=TV)
    tv.get_by_role("button", name="экран").click()
    assert read_qr(tv.locator(".code-invitation .qr")) == night.link.rpartition("/")[0]  # with no caller
    expect(tv.locator("[data-seat]")).to_have_count(0)
    assert barriers(tv) == []


def test_the_adult_pack_waits_for_everyone_and_shows_who_has_yet_to_answer(night):
    host = night.host
    press(host, "words")
    for name in ("18+", "Готово", "Да, есть 18"):
        tap(host, name)
    for name in ("Боря", "Вера", "экран"):
        expect(host.get_by_text("Ждём ответа")).to_contain_text(name)
    expect(host.locator("[data-action=fill-and-start]")).to_be_disabled()
    assert barriers(night.red) == []
    for page in (night.blue, night.red, night.tv):
        tap(page, "Да, есть 18")
    night.red.evaluate("scrollTo(0, document.body.scrollHeight)")
    press(host, "fill-and-start")
    expect(night.red.locator(".code-status")).to_be_in_viewport(ratio=1)
    expect(cards(night.tv)).to_have_count(25)
    assert key_of(night.tv) == key_of(night.red) == [None] * 25


def test_a_bot_says_what_it_does_not_know(night):
    if active_team(night.host) == "red":
        give_clue(night.host, "ъмъ")
        press(night.red, "end-turn")
    night.blue.locator(".clue-form input").fill("ъмъ")
    press(night.blue, "clue")
    expect(night.blue.locator(".code-status")).to_contain_text("Бот не знает слова «ъмъ»")


def test_a_latecomer_confirms_their_age_watches_and_takes_the_bots_place(night):
    night.late = late = table.join(night.device(night.link), "Гоша")
    expect(late.get_by_text("Вам есть 18 лет?")).to_be_visible()
    expect(cards(late)).to_have_count(0)
    tap(late, "Да, есть 18")
    expect(cards(late)).to_have_count(25)
    assert barriers(late) == []
    late.click("[data-seat=blue-operative]")
    expect(night.tv.locator(".team[data-team=blue] .player")).to_contain_text(["Боря", "Гоша"])


def test_a_half_typed_clue_keeps_its_text_and_focus_when_a_snapshot_arrives(night):
    field = night.blue.locator(".clue-form input")
    field.fill("на")
    press(night.host, "game-menu")
    night.host.get_by_role("group", name="Время на отгадки").get_by_role("button", name="90").click()
    assert barriers(night.host) == []
    night.host.keyboard.press("Escape")
    table.open_menu(night.red).get_by_role("button", name="имя").click()
    night.red.fill("[name=name]", "Верочка")
    night.red.keyboard.press("Enter")
    night.red.keyboard.press("Escape")
    expect(night.blue.get_by_role("main").get_by_text("Верочка")).to_be_attached()
    expect(field).to_be_focused()
    night.blue.keyboard.type("мёк")
    expect(field).to_have_value("намёк")
    expect(night.blue.locator("[data-action=clue]")).to_be_in_viewport(ratio=1)
    assert barriers(night.blue) == []


def test_marks_timers_and_the_pause_reach_every_screen(night):
    night.blue.keyboard.press("Enter")
    expect(night.late.get_by_role("timer")).to_be_visible()
    key = key_of(night.blue)
    cards(night.late).nth(key.index("assassin")).click()
    expect(night.tv.locator(".card-mark")).to_have_text("Гоша")
    open_card(night.late, key.index("blue"))
    press(night.host, "pause")
    for page in (night.red, night.tv):
        expect(page.locator(".code-status")).to_contain_text("Пауза")
        assert seconds_left(page) == seconds_left(night.host)
    press(night.host, "game-menu")
    night.host.get_by_role("group", name="Время на отгадки").get_by_role("button", name="Нет").click()
    night.host.keyboard.press("Escape")
    press(night.host, "resume")
    expect(night.tv.locator(".code-clue")).to_contain_text("намёк")
    expect(night.tv.get_by_role("timer")).to_have_count(0)
    assert overflow(night.tv) == (0, 0)
    assert barriers(night.tv) == barriers(night.late) == []


def test_the_host_replaces_a_captain_with_a_bot_and_the_clue_stands(night):
    key = key_of(night.blue)
    press(night.host, "game-menu")
    press(night.host, "replace-blue")
    assert barriers(night.host) == []
    tap(night.host, "Бот")
    table.confirm(night.host)
    expect(night.blue.get_by_text("Игру продолжит хозяин стола")).to_be_visible()
    assert key_of(night.blue).count(None) == 24
    press(night.host, "resume")
    expect(night.late.locator(".code-clue")).to_contain_text("намёк")
    press(night.late, "end-turn")
    give_clue(night.host, "ъмъ")
    press(night.red, "end-turn")
    # The bot's own clue comes, and the person may guess again.
    open_card(night.late, key.index("assassin"))
    expect(night.tv.get_by_role("heading", name="Победа красных")).to_be_visible()
    assert key_of(night.tv) == key
    expect(night.red.locator(".code-recap")).to_contain_text("Гоша")
    expect(night.red.locator(".code-recap")).to_contain_text("Загадано")
    assert barriers(night.red) == []
