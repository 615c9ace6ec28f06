from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from e2e.support.devices import reload
from e2e.support.server import serving
from tests.support import word_lists
from tests.support.word_lists import workbook

READERS_FETCHED = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/files.'))"
WORDS = [
    "Великий Устюг",
    "<b>ёж</b>",
    *(f"{first}{last}" for first in "кмрст" for last in ("ок", "ак", "ор", "он", "ел")),
]


def choose_file(page, name, data):
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Выбрать файл").click()
    choosing.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_pasted_list_is_previewed_kept_edited_exported_and_deleted(device):
    page = device("#/lists", viewport={"width": 320, "height": 640})
    page.get_by_role("link", name="Новый список").click()
    page.get_by_label("Название").fill("Щ" * 30)
    page.locator("textarea").fill("Наши слова:\n" + ", ".join([*WORDS, "КОК"]))
    expect(page.locator(".lists-cards li")).to_have_text(WORDS)
    expect(page.locator(".lists-dropped li")).to_contain_text(["заголовок", "повтор"])
    page.get_by_role("button", name="Сохранить").click()
    expect(page.locator(".lists-box")).to_contain_text("27 слов")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320

    reload(page)
    page.locator(".lists-box a").press("Enter")
    page.get_by_label("Название").fill("Поход")
    page.locator("textarea").press("Control+End")
    page.keyboard.type("маяк")
    page.get_by_role("button", name="Сохранить").press("Enter")
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Скачать список «Поход»").click()
    assert Path(downloading.value.path()).read_text(encoding="utf-8-sig").splitlines() == [*WORDS, "маяк"]

    page.get_by_role("button", name="Удалить список «Поход»").click()
    page.get_by_role("dialog").get_by_role("button", name="Удалить").click()
    expect(page.locator(".lists-box")).to_have_count(0)


def test_files_are_read_offline_by_libraries_that_load_only_then(device, site):
    with serving(site) as server:
        page = device(server.url, service_workers=True)
        expect(page.get_by_text("Работает без интернета")).to_be_visible()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("location.hash = '#/lists/new'")
    reload(page)
    page.locator("textarea").fill("ёж")
    expect(page.locator(".lists-cards li")).to_have_text(["ёж"])
    assert not page.evaluate(READERS_FETCHED)

    page.locator("textarea").fill("")
    choose_file(page, "пусто.txt", b"")
    expect(page.get_by_role("alert").filter(has_text="пусто.txt")).to_contain_text("нет ни одного слова")
    rows = [
        ["Слово", "Перевод", "Дата"],
        *([word, f"word {n}", date(2026, 5, 1)] for n, word in enumerate(WORDS)),
    ]
    choose_file(page, "Поход.xlsx", workbook(Лист=rows))
    expect(page.locator(".lists-cards li")).to_have_text(WORDS)
    expect(page.get_by_label("Название")).to_have_value("Поход")
    assert page.evaluate(READERS_FETCHED)
    page.get_by_role("button", name="Перевод (27)").click()
    page.get_by_role("button", name="word 0", exact=True).click()
    expect(page.locator(".lists-summary")).to_contain_text("53 слова")

    # Each needs a codec that the build must keep.
    for encoding in ("cp1251", "utf-16", "utf-16-be", "utf-32", "koi8-r", "cp866", "mac-cyrillic"):
        page.locator("textarea").fill("")
        words = [f"Ёлка {encoding}", *word_lists.WORDS]
        choose_file(page, "Поход.txt", "\r\n".join(words).encode(encoding))
        expect(page.locator(".lists-cards li")).to_have_text(words)

    choose_file(page, "слова.docx", b"PK\x03\x04")
    expect(page.get_by_role("alert")).to_contain_text("«слова.docx». Это документ Word")
