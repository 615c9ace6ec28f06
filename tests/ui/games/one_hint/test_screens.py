from tests.support.device import Device, text_of
from tests.support.network import Network
from tests.support.table_device import TableDevice, create, join, wait
from ui.games.one_hint import saves


def word(device):
    return text_of(device.with_class("hint-card")[0])


def write(device, first, second):
    device.type("Намёк", first)
    device.type("Второй намёк", second)
    device.press("Отправить")


def answer(device, text):
    device.type("Ваш ответ", text)
    device.press("Ответить")


def passed_round(*choices):
    device = Device("/hint")
    for _ in range(2):
        device.press("Добавить игрока")
    for control in (*choices, "Играть"):
        device.press(control)
    return device


def peek(device):
    device.hold("Подсмотреть", True)
    device.wait(0.5)
    seen = word(device), device.text
    device.hold("Подсмотреть", False)
    return seen


def play_round(device):
    secret, _ = peek(device)
    write(device, "ъа", "ъо")
    write(device, "ъу", "ъэ")
    device.press("Показать намёки")
    answer(device, secret)
    device.press("Дальше" if device.can_press("Дальше") else "Итоги")


def seated():
    host = create(Network(), route="/table/one_hint")
    devices = [host, join(host, "Боря"), join(host, "Вера"), TableDevice(host.network, f"{host.route}/tv")]
    wait(devices, 2)
    host.press("Начать")
    wait(devices, 1)
    return devices


def test_on_one_device_the_word_and_the_hints_show_only_while_held():
    device = passed_round()
    secret, _ = peek(device)
    assert word(device) == "?" != secret
    write(device, "ъкубик", "ъшарик")
    assert "ъкубик" not in peek(device)[1], "the next hinter does not see the last one's hints"
    write(device, "ъкубик", "ъролик")
    assert "ъшарик" not in device.text
    assert "ъшарик" in peek(device)[1]
    device.press("Показать намёки")
    assert ["ъшарик" in device.text, "ъкубик" in device.text, word(device)] == [True, False, "?"]


def test_a_refused_hint_stays_in_its_field_with_the_reason():
    device = passed_round()
    write(device, "два слова", "ъо")
    assert device.with_class("problem")
    assert device.with_class("input")[0].attributes["value"] == "два слова"


def test_a_game_goes_on_after_a_reload_and_ends_with_a_title_and_a_record():
    device = passed_round()
    play_round(device)
    assert Device("/", device.storage).can_press("Продолжить")
    device = device.reload()
    for _ in range(12):
        play_round(device)
    assert "13 из 13Телепаты" in device.text
    assert saves.BEST.load(device.storage[saves.BEST.key]) == 13
    device.press("Реванш")
    device.press("Итог прошлой партии")
    assert "Телепаты" in device.text


def test_an_adult_result_stays_in_reach_behind_the_question():
    device = passed_round("Выбрать", "18+", "Готово", "Да, есть 18")
    for _ in range(13):
        play_round(device)
    device.press("Новая игра")
    device = device.reload()
    device.press("Итог прошлой партии")
    assert "Телепаты" not in device.text
    device.press("Да, есть 18")
    assert "Телепаты" in device.text


def test_one_person_plays_with_bots():
    device = Device("/hint")
    device.press("Добрать ботами")
    device.wait(8)
    assert len(device.with_class("hint-slip")) == 4
    device.press("Пас")
    device.press("Дальше")
    assert word(device) != "?", "nobody else is at the device, so the word need not be held"
    write(device, "ъа", "ъо")
    device.wait(4)
    device.press("Показать намёки")
    device.wait(4)
    assert device.can_press("Дальше")


def test_at_a_table_a_round_goes_from_secret_hints_to_an_accepted_near_miss():
    guesser, first, second, tv = devices = seated()
    assert word(first) == word(second) != word(guesser) == word(tv) == "?"
    write(first, "ъкубик", "ъшарик")
    write(second, "ъкубики", "ъролик")
    wait(devices, 1)
    assert "ъшарик" not in guesser.text + tv.text
    second.press("Показать намёки")
    wait(devices, 1)
    assert "ъшарик" in guesser.text
    assert "ъкубик" not in guesser.text + tv.text
    answer(guesser, "почти")
    wait(devices, 1)
    first.press("Засчитать")
    wait(devices, 1)
    assert "ъкубики" in tv.text
    assert [mark.attributes["aria-label"] for mark in tv.with_class("hint-marks")] == ["Отгадано: 1 из 13"]


def test_a_hint_being_typed_outlasts_another_players_hint():
    _, first, second, _ = devices = seated()
    first.type("Намёк", "недопис")
    write(second, "ъа", "ъо")
    wait(devices, 1)
    assert first.with_class("input")[0].attributes["value"] == "недопис"


def test_ending_a_game_warns_of_the_evenings_score_only_at_a_table():
    for device, warned in ((passed_round(), False), (seated()[0], True)):
        device.press("Закончить партию")
        assert ("счёт вечера" in device.text) is warned


def test_a_screen_that_only_watched_claims_no_record():
    host, *_, tv = devices = seated()
    while not tv.with_class("hint-result"):
        for player in devices[:-1]:
            if player.can_press("Отправить"):
                write(player, "ъа", "ъо")
            elif player.can_press("Ответить"):
                answer(player, next(word(other) for other in devices if word(other) != "?"))
            elif names := [name for name in ("Показать намёки", "Дальше", "Итоги") if player.can_press(name)]:
                player.press(names[0])
            wait(devices, 0.5)
    assert "Рекорд этого устройства: 13" in host.text
    assert "Рекорд" not in tv.text


def test_a_word_read_out_to_a_screen_reader_does_not_outlast_the_game_screen():
    device = passed_round()
    secret, _ = peek(device)
    play_round(device)
    assert f"Ответ: {secret}" in device.text
    device.go("/")
    assert f"Ответ: {secret}" not in device.text


def test_a_late_tap_at_the_foot_of_the_hints_does_not_pass_the_word():
    device = passed_round()
    write(device, "ъа", "ъо")
    write(device, "ъу", "ъэ")
    device.press("Показать намёки")
    *_, foot = device.with_class("hint-form")[0].children
    assert text_of(foot) == "Ответить"
    assert device.can_press("Пас")


def test_bots_play_adult_words_without_being_asked_their_age():
    device = Device("/hint")
    for control in ("Выбрать", "18+", "Готово", "Да, есть 18", "Добрать ботами"):
        device.press(control)
    device.wait(8)
    assert len(device.with_class("hint-slip")) == 4
    assert device.can_press("Пас")
