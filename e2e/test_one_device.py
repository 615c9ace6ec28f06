"""«Скрытый код» with no table: around one screen, and against bots."""

import pytest
from playwright.sync_api import expect

from e2e.support.accessibility import barriers, overflow
from e2e.support.codenames import active_team, cards, give_clue, key_of, open_card, peek, press
from e2e.support.devices import DESKTOP, reload
from e2e.support.qr import read_qr
from e2e.support.server import serving
from engine.codenames.cards import Colour
from engine.words import packs as pack_files
from tests.support.codenames import WORDS
from tests.support.device import ROOT
from ui.words import key_link, packs
from ui.words.board import Face
from ui.words.lettering import letter

NARROW = {"width": 320, "height": 568}
HURRY = "const wait = setTimeout; window.setTimeout = (job, ms, ...rest) => wait(job, ms / 10, ...rest);"
STOP_THE_CLOCK = "() => { window.moment = Math.ceil(performance.now()); performance.now = () => moment; }"
FIT = """words => words.map(word => {
    const text = word.getBoundingClientRect(), card = word.parentElement.getBoundingClientRect();
    const inside = text.left >= card.left && text.right <= card.right
        && text.top >= card.top && text.bottom <= card.bottom;
    return [word.textContent, inside, parseFloat(getComputedStyle(word).fontSize)];
})"""


def key_route(words):
    return "#/key/" + key_link.write([Face(word, list(Colour)[n % 4].value) for n, word in enumerate(words)])


@pytest.fixture(scope="module")
def offline(module_device, site):
    """A phone that has been to the site once, whose server is now gone."""
    with serving(site) as server:
        page = module_device(server.url, service_workers=True, init_script=HURRY)
        expect(page.get_by_text("Работает без интернета")).to_be_visible()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    return reload(page)


def go_home(page):
    page.evaluate("location.hash = '#/'")


def time_the_guesses(page):
    press(page, "settings")
    page.get_by_role("button", name="30", exact=True).last.click()


def deal(page):
    press(page, "start")
    press(page, "scanned")


def test_an_operative_plays_a_whole_game_with_bots_offline(offline):
    page = offline
    page.evaluate("location.hash = '#/solo'")
    press(page, "start")
    while True:
        page.locator("[data-action=end-turn], [data-action=new-game]").wait_for()
        if page.locator("[data-action=new-game]").count():
            break
        open_card(page, key_of(page).index(None))
    expect(page.get_by_text("Загадано").first).to_be_visible()


def test_two_teams_play_a_whole_game_offline_and_it_survives_a_reload(offline):
    page = offline
    page.evaluate("location.hash = '#/device'")
    deal(page)
    team, key = active_team(page), peek(page)
    expect(page.locator(".board [data-colour]")).to_have_count(0)
    give_clue(page, "намёк", more=1)
    open_card(page, key.index("neutral"))

    go_home(page)
    reload(page).get_by_role("link", name="Продолжить на одном экране").click()
    assert active_team(page) != team
    team = active_team(page)
    for index in (index for index, colour in enumerate(key) if colour == team):
        open_card(page, index)
    expect(page.get_by_role("heading", name="Победа")).to_be_visible()
    assert key_of(page) == key


def test_an_own_list_is_played_against_the_clock_with_its_bonus_and_its_warning(device):
    page = device("#/device")
    press(page, "words")
    for name in ("Обычный", "Новый список"):
        page.get_by_role("button", name=name).click()
    words = ["<b>ёж</b>", "Нижний Новгород", *WORDS[:23]]
    page.locator("textarea").fill("\n".join(words))
    for name in ("Сохранить", "Готово"):
        page.get_by_role("dialog").get_by_role("button", name=name).click()
    time_the_guesses(page)
    deal(page)
    assert sorted(page.locator(".card .unseen").all_text_contents()) == sorted(words)

    team, key = active_team(page), peek(page)
    page.evaluate(STOP_THE_CLOCK)
    press(page, "clue")
    open_card(page, key.index(team))
    page.evaluate("moment += 500")
    expect(page.get_by_role("timer")).to_have_text("0:45")
    page.evaluate("moment += 35_000")
    expect(page.locator(".game-clock.urgent")).to_have_text("0:10")
    page.evaluate("moment += 10_000")
    expect(page.locator(".code-status")).not_to_have_attribute("data-team", team)


def test_the_qr_code_opens_the_key_on_a_captains_phone(device):
    page = device("#/device")
    deal(page)
    key = peek(page)
    press(page, "key-code")
    page.get_by_role("button", name="Показать").click()
    phone = device(read_qr(page.locator(".qr")))
    assert key_of(phone) == key
    assert phone.locator(".card-word").all_inner_texts() == page.locator(".card-word").all_inner_texts()


def test_a_turn_is_played_by_keyboard_alone_and_announced(device):
    page = device("#/device", viewport=DESKTOP)
    start = page.locator("[data-action=start]")
    expect(start).to_be_enabled()
    while not start.evaluate("button => button === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    for action in ("scanned", "clue"):
        expect(page.locator(f"[data-action={action}]")).to_be_focused()
        page.keyboard.press("Enter")
    while not page.locator(".card:focus").count():
        page.keyboard.press("Shift+Tab")
    for key in ("ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(cards(page).nth(7)).to_have_attribute("aria-pressed", "true")
    word = cards(page).nth(7).locator(".unseen").text_content().split(",")[0]
    assert key_of(page) == [None] * 25
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text(f"{word}: ")


def test_the_widest_built_in_words_are_whole_and_legible_at_320_px(device):
    words = {
        word
        for pack in packs.PACKS
        for word, _ in pack_files.read((ROOT / pack_files.path(pack)).read_bytes())
    }
    widest = sorted(words, key=lambda word: (letter(word).width, word))
    broken = [word for word in widest if len(letter(word).lines) > 1]
    page = device(key_route([*widest[-13:], *broken[-6:], *broken[:6]]), viewport=NARROW)
    page.evaluate("document.fonts.ready")
    drawn = page.locator(".card-word").evaluate_all(FIT)
    assert len(drawn) == 25
    assert [(word, size) for word, inside, size in drawn if not inside or size < 11] == []
    assert overflow(page)[0] <= 0


def test_without_colour_all_four_kinds_open_and_closed_differ_in_shape(device):
    page = device(key_route(["слово"] * 25), forced_colors="active")
    for index in range(4, 8):
        cards(page).nth(index).click()
    looks = page.locator(".card .icon").evaluate_all(
        "icons => icons.map(icon => `${icon.innerHTML} ${Math.round(icon.getBoundingClientRect().width)}`)"
    )
    assert len(set(looks[:8])) == 8


@pytest.mark.parametrize(("language", "viewport"), [("ru", NARROW), ("en", DESKTOP)])
def test_no_state_of_the_game_has_barriers_or_a_move_below_the_fold(device, language, viewport):
    preferences = {"version": 1, "data": {"language": language}}
    page = device("#/solo", viewport=viewport, storage={"igroteka:preferences": preferences})

    def check(control=None):
        assert barriers(page) == []
        if control:
            expect(page.locator(f"[data-action={control}]")).to_be_in_viewport(ratio=1)

    def check_dialog(action):
        press(page, action)
        check()
        page.keyboard.press("Escape")

    check("start")
    page.goto(f"{device.url}#/device")
    check_dialog("words")
    time_the_guesses(page)
    press(page, "start")
    check("scanned")
    press(page, "scanned")
    check("clue")
    check_dialog("game-menu")
    check_dialog("key-code")
    key = peek(page)
    give_clue(page, "достопримечательность", more=2)
    check("open")
    open_card(page, key.index("assassin"))
    check("new-game")
