from itertools import islice, product

import pytest

from engine.words.lists import parse
from engine.words.lists.reading import MAX_BYTES
from tests.support.device import Device, text_of, walk
from tests.support.saves import Cramped
from tests.support.word_lists import many, workbook
from ui.core.preferences import PREFERENCES, Preferences
from ui.words.lists.saves import LISTS, WordList

WORDS = tuple("".join(letters) for letters in islice(product("бвгдклмн", "аоуи", "кмрт"), 100))
TRIP = WordList("Поход", WORDS[:30])
WORK = WordList("Работа", WORDS[30:60])


def with_lists(*lists, route="/lists"):
    return Device(route, {LISTS.key: LISTS.dump(lists)})


def kept(device):
    return LISTS.load(device.storage[LISTS.key]) if LISTS.key in device.storage else ()


def paste(device, text):
    device.type("Слова", text)
    device.wait(1)


def choose_file(device, name, data):
    device.press("Выбрать файл")
    effect, reply = device.effects.pop()
    reply(effect.then(name, data[: effect.limit + 1]))


def field(device):
    return next(node for node, _ in walk(device.page) if node.tag == "textarea").attributes["value"]


def cards(device):
    return tuple(map(text_of, device.with_class("lists-cards")[0].children))


def test_a_pasted_list_is_named_and_kept():
    device = Device("/lists")
    device.press("Новый список")
    device.type("Название", "  Поход ")
    device.type("Слова", ", ".join(TRIP.words))
    device.press("Сохранить")
    assert kept(device) == (TRIP,)
    assert device.route == "/lists"
    assert "30 слов" in device.reload().text


def test_the_preview_shows_what_was_read_and_what_was_left_out_and_why():
    device = Device("/lists/new")
    paste(device, "Звери:\nёж\nбелый медведь\nЕЖ")
    assert cards(device) == ("ёж", "белый медведь")
    assert [text_of(item) for item in device.with_class("lists-dropped")[0].children] == [
        "Звери: заголовок, строка 1Вернуть",
        "ЕЖ повтор, строка 4",
    ]


def test_one_tap_strikes_a_word_out_and_another_takes_it_back():
    device = Device("/lists/new")
    paste(device, "ёж\nкот\nлис")
    for word in ("ёж", "кот", "ёж"):
        device.press(word)
    assert "Прочитано 2 слова" in device.text
    device.press("Сохранить")
    assert kept(device)[0].words == ("ёж", "лис")


def test_a_doubtful_word_is_kept_unless_struck_out():
    device = Device("/lists/new")
    paste(device, "\n".join(["Поход", *TRIP.words]))
    assert "Проверьте: 1Поход возможно, заголовок" in device.text
    assert "Прочитано 31 слово" in device.text
    device.press("Вычеркнуть: Поход")
    device.press("Сохранить")
    assert kept(device)[0].words == TRIP.words


def test_what_was_dropped_or_changed_can_be_had_back_and_stays_after_saving():
    device = Device("/lists/new")
    paste(device, "Звери:\nёж\n1984\nMr.\nЕЖ")
    assert not device.can_press("Вернуть: ЕЖ")
    for button in ("Вернуть: Звери:", "Вернуть: 1984", "Как было: Mr"):
        device.press(button)
    device.press("Сохранить")
    assert kept(device)[0].words == ("Звери", "1984", "ёж", "Mr.")
    device.press("Мои слова")
    device.press("Сохранить")
    assert kept(device)[0].words == ("Звери", "1984", "ёж", "Mr.")


def test_a_kept_list_opens_a_word_a_line_and_an_edit_costs_it_no_word():
    odd = WordList("Разное", ("слово", "1984", "Mr.", "раз, два", *(f"{word} 1" for word in WORDS)))
    device = with_lists(odd, route="/lists/1")
    assert tuple(field(device).splitlines()) == odd.words
    paste(device, field(device) + "маяк")
    device = device.reload()
    device.press("Сохранить")
    assert kept(device)[0].words == (*odd.words, "маяк")


def test_a_sheet_is_ticked_with_a_tap_even_if_its_words_were_kept_before():
    device = with_lists(WordList("Поход", ("ёж", "кот")), route="/lists/1")
    choose_file(device, "Поход.xlsx", workbook(Лес=[["ёж"]], Дом=[["кот"]], Заметки=[["спросить"]]))
    device.press("Заменить")
    assert cards(device) == ("ёж", "кот")
    device.press("Заметки (1)")
    device.press("Дом (1)")
    assert cards(device) == ("ёж", "спросить")
    assert "Пропущено: 1кот лист не отмечен" in device.text


LONG = WordList("Словарь", tuple(many(5000)))


def test_a_long_list_shows_its_top_and_an_edit_there_keeps_the_rest():
    device = with_lists(LONG, route="/lists/1")
    top = tuple(field(device).splitlines())
    assert top == LONG.words[:1001]
    assert "Скрыто ещё 3999 строк" in device.text
    paste(device, field(device) + "\nмаяк")
    device.press(top[0])
    assert field(device).endswith("маяк")
    device = device.reload()
    device.press("Сохранить")
    assert kept(device)[0].words == (*top[1:], "маяк", *LONG.words[1001:])


def test_a_long_file_is_shown_whole_on_request_and_a_short_one_replaces_all_of_it():
    device = Device("/lists/new")
    choose_file(device, "Словарь.txt", "\n".join(LONG.words).encode())
    device.press("Показать весь список")
    assert tuple(field(device).splitlines()) == LONG.words
    device = device.reload()
    choose_file(device, "cat.txt", b"cat")
    device.press("Заменить")
    paste(device, "dog")
    assert cards(device) == ("dog",)


def test_taking_back_a_word_that_is_there_makes_no_repeat():
    device = Device("/lists/new")
    paste(device, "Ёж:\nеж\nкот")
    device.press("Вернуть: Ёж:")
    assert cards(device) == ("Ёж", "кот")


def test_ticks_and_strikes_outlast_typing_and_a_reload():
    device = Device("/lists/new")
    rows = [["Слово", "Перевод"], *zip(WORDS[:5], WORDS[5:10], strict=True)]
    choose_file(device, "Поход.xlsx", workbook(Лист=rows))
    assert cards(device) == WORDS[:5]
    for control in ("Перевод (5)", "Слово (5)", WORDS[5]):
        device.press(control)
    paste(device, field(device) + "\nёж\tкот")
    device = device.reload()
    device.press("Сохранить")
    assert kept(device) == (WordList("Поход", (*WORDS[6:10], "кот")),)


def test_a_list_with_every_word_struck_out_is_not_kept():
    device = Device("/lists/new")
    paste(device, "ёж")
    device.press("ёж")
    device.press("Сохранить")
    assert "нет ни одного слова" in device.text
    assert kept(device) == ()


def test_a_file_chosen_before_its_readers_can_be_had_says_so_and_can_be_chosen_again():
    device = Device("/lists/new")
    device.missing.add("files.pack")
    choose_file(device, "cat.txt", b"cat")
    assert "нужен интернет" in device.text
    device.missing.clear()
    choose_file(device, "cat.txt", b"cat")
    assert cards(device) == ("cat",)


def refused_write():
    device = Device("/lists/new", Cramped({LISTS.key: LISTS.dump((WORK,))}))
    device.type("Название", TRIP.name)
    paste(device, "\n".join(TRIP.words))
    device.storage.full = True
    device.press("Сохранить")
    return device


def test_a_list_that_the_storage_refuses_is_not_called_saved_and_is_not_lost():
    device = refused_write()
    assert "Сохранить не удалось" in device.text
    assert "«Поход» сохранён" not in device.text
    device.press("Скачать")
    assert parse(device.effects.pop()[0].text).words == TRIP.words
    assert cards(device.reload()) == TRIP.words
    device.press("Назад")
    assert len(device.with_class("lists-box")) == 1


def test_a_refused_list_is_saved_once_there_is_room():
    device = refused_write()
    device.storage.full = False
    device.press("Сохранить")
    assert "«Поход» сохранён" in device.text
    assert kept(device) == (WORK, TRIP)


def test_a_refused_list_can_be_played_with_until_the_page_closes():
    device = refused_write()
    device.press("Играть без сохранения")
    assert "пока открыта страница" in device.text
    assert (len(device.with_class("lists-box")), kept(device)) == (2, (WORK,))


def test_a_long_preview_grows_on_request():
    device = Device("/lists/new")
    paste(device, "\n".join(WORDS))
    assert cards(device) == WORDS[:40]
    device.press("Показать ещё")
    assert cards(device) == WORDS


def test_a_short_list_says_how_many_words_it_lacks_and_can_be_kept_for_mixing():
    device = Device("/lists/new")
    paste(device, "ёж, кот, лис")
    assert "на поле нужно 25. Добавьте ещё 22" in device.text
    device.press("Сохранить")
    assert kept(device) == (WordList("Мои слова", ("ёж", "кот", "лис")),)


def test_an_empty_list_is_not_kept():
    device = Device("/lists/new")
    device.press("Сохранить")
    assert "нет ни одного слова" in device.text
    assert kept(device) == ()


def test_a_long_entry_is_named_and_can_be_removed():
    device = Device("/lists/new")
    paste(device, "ёж\n" + "я" * 31 + "\nкот")
    device.press("Сохранить")
    assert f"Строка 2: запись «{'я' * 31}» длиннее 30 символов" in device.text
    assert kept(device) == ()
    device.press("Убрать длинные записи")
    assert cards(device) == ("ёж", "кот")


def test_a_file_gives_its_words_and_its_name():
    device = Device("/lists/new")
    choose_file(device, "Поход.csv", "\r\n".join(TRIP.words).encode("cp1251"))
    device.press("Сохранить")
    assert kept(device) == (TRIP,)


def test_a_file_replaces_typed_words_only_after_a_yes():
    device = Device("/lists/new")
    paste(device, "ёж")
    choose_file(device, "cat.txt", b"cat")
    assert field(device) == "ёж"
    device.press("Заменить")
    assert cards(device) == ("cat",)


@pytest.mark.parametrize(("typed", "name"), [("", "fox"), ("Звери", "Звери")])
def test_a_file_replaces_an_earlier_files_name_but_not_one_that_was_typed(typed, name):
    device = Device("/lists/new")
    choose_file(device, "cat.txt", b"cat")
    if typed:
        device.type("Название", typed)
    for word, answer in (("dog", "Отмена"), ("fox", "Заменить")):
        choose_file(device, f"{word}.txt", word.encode())
        device.press(answer)
    device.press("Сохранить")
    assert kept(device) == (WordList(name, ("fox",)),)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04", "документ Word"),
        (b"\x89PNG", "картинка"),
        (b"\x7fELF\x02\x01" + bytes(range(256)), "не текст"),
        (b"<html>", "веб-страницу"),
        (b"", "нет ни одного слова"),
        (b"cat\n" * 20_001, "больше 20\xa0000 записей"),
        (b" " * (MAX_BYTES + 9), "больше 1 МБ"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause_and_loses_nothing(data, cause):
    device = Device("/lists/new")
    paste(device, "ёж")
    choose_file(device, "файл", data)
    assert cause in text_of(device.with_class("problem")[0])
    assert field(device) == "ёж"


def test_names_are_unique_whatever_their_case():
    device = with_lists(TRIP, route="/lists/new")
    device.type("Название", "ПОХОД")
    paste(device, "ёж")
    device.press("Сохранить")
    assert "с таким названием уже есть" in device.text
    assert kept(device) == (TRIP,)


def test_an_unnamed_list_gets_the_first_free_name():
    device = with_lists(WordList("Мои слова", WORDS), route="/lists/new")
    paste(device, "ёж")
    device.press("Сохранить")
    assert kept(device)[1].name == "Мои слова 2"


def test_an_edited_and_renamed_list_keeps_its_place():
    device = with_lists(TRIP, WORK)
    device.press("Поход")
    device.type("Название", "Сплав")
    paste(device, field(device) + "байдарка")
    device.press("Сохранить")
    assert kept(device) == (WordList("Сплав", (*TRIP.words, "байдарка")), WORK)
    assert "несохранённые" not in device.text


def test_a_draft_survives_leaving_and_reloading_until_it_is_discarded():
    device = with_lists(TRIP, route="/lists/1")
    device.type("Слова", "ёж")
    device.press("Назад")
    device = device.reload()
    assert "есть несохранённые изменения" in device.text
    device.press("Поход")
    assert field(device) == "ёж"
    device.press("Сбросить")
    device.press("Сбросить")
    assert cards(device.reload()) == TRIP.words


def test_an_exported_list_reads_back_the_same():
    device = with_lists(WordList("Да/нет", TRIP.words))
    device.press("Скачать список «Да/нет»")
    download, _ = device.effects.pop()
    assert download.name == "Да_нет.txt"
    assert parse(download.text.encode()).words == TRIP.words


def test_deleting_asks_first():
    device = with_lists(TRIP, WORK)
    device.press("Удалить список «Поход»")
    device.press("Отмена")
    assert kept(device) == (TRIP, WORK)
    device.press("Удалить список «Поход»")
    device.press("Удалить")
    assert kept(device) == (WORK,)


def test_a_list_that_would_overfill_the_storage_is_refused():
    huge = [WordList(name, ("я" * 22,) * 20_000) for name in "абв"]
    device = with_lists(*huge, route="/lists/new")
    paste(device, "ёж")
    device.press("Сохранить")
    assert "не хватает места" in device.text
    assert len(kept(device)) == 3


def test_a_link_to_a_list_that_is_gone_leads_to_the_lists():
    assert with_lists(TRIP, route="/lists/2").route == "/lists"


def test_the_editor_speaks_english():
    device = Device("/lists/new", {PREFERENCES.key: PREFERENCES.dump(Preferences(language="en"))})
    device.type("Words", "cat, CAT")
    device.wait(1)
    assert "1 word read" in device.text
    assert "a repeat, line 1" in device.text
