from pathlib import Path

from playwright.sync_api import expect

from e2e.support.devices import reload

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


def test_the_page_reads_a_file_in_every_encoding_and_names_a_file_that_is_no_list(device):
    page = device("#/lists/new")
    choose_file(page, "слова.docx", b"PK\x03\x04")
    expect(page.get_by_role("alert")).to_contain_text("«слова.docx». Это документ Word")
    # Each needs a codec that the site's trimmed standard library must keep.
    for encoding in ("cp1251", "utf-16", "utf-16-be", "utf-32", "koi8-r", "cp866", "mac-cyrillic"):
        page.locator("textarea").fill("")
        words = [f"ёлка {encoding}", *WORDS]
        choose_file(page, "Поход.txt", "\r\n".join(words).encode(encoding))
        expect(page.locator(".lists-cards li")).to_have_text(words)
    expect(page.get_by_label("Название")).to_have_value("Поход")
