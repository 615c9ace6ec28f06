"""Both dice games in a browser. Their finer points are tested without one, in tests/ui/."""

import re

import pytest
from playwright.sync_api import expect

from bots.liars_dice import Level
from e2e.support import table
from e2e.support.accessibility import barriers, overflow
from e2e.support.devices import DESKTOP, PHONE, reload
from e2e.support.dice import (
    HURRY,
    by_keyboard,
    control,
    play_789,
    play_liar,
    play_liar_together,
    stored,
    visit,
)
from e2e.support.relays import NETWORK_NOISE
from tests.support.dice import liar_at, seven_at
from ui.core.preferences import PREFERENCES, Preferences

# The fullest that each table gets.
CROWDED_LIAR = liar_at(
    "44444", "11111", "44444", "12356",
    opener=1, bids=[(4, 2), (5, 3), (6, 4), (7, 5), (8, 6), (9, 6), (18, 4)], party=True, coach=True,
)  # fmt: skip
NAMES = ["Дедушка Константин", "Александра", "", "Саша", "саша ", "Щ" * 20]
CROWDED_789 = seven_at(NAMES, *[7] * 11, 8, rounds=30)
LAST_DIE = liar_at("4", "11111", "44", "123", opener=3, bids=[(5, 4)], party=True)


def button(page, name):
    return page.get_by_role("button", name=name).first


def test_a_match_of_liar_from_the_home_screen_to_its_review(device):
    page = device(init_script=HURRY)
    page.get_by_role("link", name="Лжец").click()
    control(page, "settings").click()
    button(page, "Мастер").click()
    page.get_by_role("switch", name="Вечеринковый подсчёт").click()
    control(page, "start").click()

    control(page, "bid").or_(control(page, "challenge")).first.wait_for()
    control(page, "peek").click()
    felt = page.locator(".liar-felt").inner_html()
    page.go_back()
    reload(page)
    page.get_by_role("link", name="Продолжить").click()
    control(page, "bid").or_(control(page, "challenge")).first.wait_for()
    control(page, "peek").click()
    assert page.locator(".liar-felt").inner_html() == felt

    play_liar(page)
    expect(page.locator(".dice-placing")).to_have_count(3)
    control(page, "review").click()
    expect(page.get_by_text("Мастер судит")).to_be_visible()
    assert page.locator(".liar-past-round").count() >= 10
    page.keyboard.press("Escape")
    control(page, "rematch").click()
    expect(page.locator(".liar-rival:not(.out)")).to_have_count(2)


def test_the_guided_round_the_coach_and_a_match_by_keyboard_alone(device):
    page = device("#/liar", init_script=HURRY)
    by_keyboard(page.get_by_role("link", name="Пробный раунд"))
    by_keyboard(control(page, "peek"))
    for steps in (
        ["Количество: больше", *["Грань: больше"] * 3],
        ["Количество: больше", *["Грань: меньше"] * 2],
    ):
        for step in steps:
            expect(button(page, step)).to_be_enabled()
            by_keyboard(button(page, step))
        by_keyboard(control(page, "bid"))
    by_keyboard(control(page, "challenge"))
    expect(button(page, "Сыграть по-настоящему")).to_be_focused()

    visit(page, "#/liar/play", liar_at("55", "23", opener=1, bids=[(3, 5)], level=Level.EASY))
    by_keyboard(control(page, "coach"))
    expect(page.locator(".liar-odds")).to_have_text(["шанс 56%", "Столько точно не наберётся"])
    by_keyboard(control(page, "advice"))
    advice = page.locator(".liar-advice").inner_text()
    expect(page.get_by_role("log")).to_contain_text(advice, ignore_case=True)
    play_liar(page, by_keyboard)
    expect(control(page, "review")).to_be_focused()


def test_liar_on_one_phone_shows_a_cup_only_behind_its_cover(device):
    page = device("#/liars", init_script=HURRY)
    for number, name in enumerate(("Аня", "Боря"), 1):
        page.get_by_label(f"Игрок {number}", exact=True).fill(name)
    control(page, "start").click()
    control(page, "peek").click()
    expect(page.locator(".liar-hand .die")).to_have_count(5)
    control(page, "bid").dblclick()
    expect(page.locator(".liar-trail li")).to_have_count(1)
    expect(page.locator(".liar-hand")).to_have_count(0)
    play_liar_together([page])
    expect(page.locator("[data-result] h2")).to_have_text(re.compile("Побеждает (Аня|Боря)"))


def test_liar_at_a_table_from_the_lobby_to_a_rematch(device):
    device.expect_error(NETWORK_NOISE)
    host = device("#/table/liars_dice")
    guest = table.join(device(table.create(host)), "Боря")
    guest.set_viewport_size(DESKTOP)
    expect(host.locator(".seat")).to_have_count(2)
    control(host, "start").click()
    control(guest, "peek").click()
    expect(guest.locator(".liar-hand .die")).to_have_count(5)
    assert barriers(guest) == []
    play_liar_together([host, guest])
    assert host.inner_text("[data-result] h2") == guest.inner_text("[data-result] h2")
    expect(guest.locator(".evening-score")).to_contain_text("1 из 1")
    assert barriers(host) == []
    control(host, "rematch").click()
    expect(guest.locator(".liar-facts")).to_have_text("В игре 10 костей")


def test_a_game_of_789_by_keyboard_alone_with_a_reload(device):
    page = device("#/789", init_script=HURRY)
    by_keyboard(button(page, "Добавить игрока"))
    expect(page.get_by_label("Игрок 3", exact=True)).to_be_focused()
    page.keyboard.type("<b>Вера</b>")
    by_keyboard(button(page, "Наши задания"))
    by_keyboard(button(page, "Подсказать"))
    by_keyboard(page.get_by_label("Новое задание"))
    expect(page.locator(".task")).to_have_count(1)
    by_keyboard(button(page, "Готово"))
    by_keyboard(control(page, "settings"))
    for _ in range(7):
        by_keyboard(button(page, "Раунды: меньше"))
    by_keyboard(control(page, "start"))

    by_keyboard(control(page, "roll"))
    expect(control(page, "roll")).to_contain_text("Игрок 2")
    before = page.locator("main").inner_html()
    assert reload(page).locator("main").inner_html() == before

    play_789(page, by_keyboard)
    expect(page.locator(".dice-placing")).to_have_count(3)
    expect(page.locator(".dice-placings")).to_contain_text("<b>Вера</b>")
    while control(page, "reveal-task").count():
        by_keyboard(control(page, "reveal-task"))
    for task in page.get_by_role("checkbox").all():
        by_keyboard(task)
    by_keyboard(control(page, "rematch"))
    expect(control(page, "roll")).to_contain_text("Игрок 2")


def test_cups_lift_in_turn_the_dice_gather_and_the_verdict_comes_last_unless_motion_is_reduced(device):
    page = device("#/liar/play", storage=stored(LAST_DIE), motion=True)
    control(page, "challenge").click()
    delays = [
        delay
        for parts in (".liar-felt .liar-cup", ".liar-place > span", ".liar-verdict")
        for delay in page.locator(parts).evaluate_all(
            "(parts) => parts.map((part) => parseFloat(getComputedStyle(part).animationDelay))"
        )
    ]
    assert (len(delays), delays) == (4 + 15 + 1, sorted(set(delays)))
    page.evaluate(
        "document.getAnimations().forEach((motion) => { motion.pause(); motion.currentTime = 2900 })"
    )
    assert overflow(page) == (0, 0)
    assert (
        page.locator(".liar-afterwards").evaluate("(part) => getComputedStyle(part).pointerEvents") == "none"
    )
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.fixture(scope="module")
def page(module_device):
    return module_device()


def every_screen(page, language):
    """Bring up each screen and dialog in turn, and yield its name."""
    speaking = {PREFERENCES.key: PREFERENCES.dump(Preferences(language))}
    visit(page, "#/liar/play", CROWDED_LIAR | speaking)
    yield "table: bidding"
    control(page, "peek").click()
    control(page, "advice").click()
    expect(page.locator(".liar-advice")).to_be_visible()
    yield "table: advice"
    for question in (-1, -2):
        page.locator(".tools button").nth(question).click()
        yield "question"
        page.keyboard.press("Escape")
    visit(page, "#/liar/play", LAST_DIE)
    control(page, "challenge").click()
    yield "table: showdown"
    visit(page, "#/liar/play", CROWDED_LIAR)
    control(page, "challenge").click()
    yield "table: big showdown"
    visit(page, "#/liar/learn", {})
    control(page, "peek").click()
    yield "table: guided"
    visit(page, "#/liar/play", liar_at("5", "15", opener=1, bids=[(2, 5)]))
    control(page, "challenge").click()
    control(page, "proceed").click()
    yield "liar result"
    visit(page, "#/liar/review", {})
    expect(page.locator(".liar-past-round")).to_be_visible()
    yield "review"
    visit(page, "#/789/play", CROWDED_789)
    yield "table: 789"
    page.evaluate("localStorage.removeItem('igroteka:789-game')")
    for route in ("#/liar", "#/liar/rules", "#/liar/record", "#/789", "#/789/rules"):
        visit(page, route, {})
        yield route
    visit(page, "#/789/play", seven_at(NAMES[-2:], 7, 7, 7, 9, rounds=2, tasks=["Спеть", "Я" * 120]))
    yield "789 result"
    visit(page, "#/789/tasks", {})
    page.locator("form [type=submit]").click()
    yield "tasks"


@pytest.mark.parametrize(("language", "width"), [("ru", 320), ("en", 360)])
def test_no_screen_has_a_barrier(page, language, width):
    page.set_viewport_size({**PHONE, "width": width})
    assert {name: found for name in every_screen(page, language) if (found := barriers(page))} == {}


@pytest.mark.parametrize("size", [(360, 640), (740, 340), (820, 1180), (1440, 900)])
def test_the_rematch_does_not_appear_where_continue_was(page, size):
    page.set_viewport_size(dict(zip(PHONE, size, strict=True)))
    visit(page, "#/liar/play", liar_at("5", "15", opener=1, bids=[(2, 5)]))
    control(page, "challenge").click()
    old = control(page, "proceed").bounding_box()
    control(page, "proceed").click()
    for action in ("rematch", "new-game"):
        new = control(page, action).bounding_box()
        assert new["y"] + new["height"] <= old["y"] or new["x"] + new["width"] <= old["x"]


def test_a_table_never_scrolls_on_a_phone_in_landscape_when_zoomed_or_on_a_tv(page):
    scrolling = {}
    for name in every_screen(page, "ru"):
        if name.startswith("table"):
            for size in (
                (320, 568),
                (360, 600),
                (640, 360),
                (720, 450),
                (768, 1024),
                (1366, 650),
                (1920, 1080),
                (360, 640),
            ):
                page.set_viewport_size(dict(zip(PHONE, size, strict=True)))
                if any(pixels := overflow(page)):
                    scrolling[name, size] = pixels
    assert scrolling == {}
