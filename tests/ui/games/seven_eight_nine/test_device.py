"""A game through its controls, with no browser."""

import re

import pytest

from base.errors import Malformed
from engine.room.tasks import MAX_TASK, MAX_TASKS, Own
from engine.seven_eight_nine.rules import RULES
from tests.support.device import Device, refusing_writes, text_of
from tests.support.dice import seven_at
from ui.core.preferences import PREFERENCES, Preferences
from ui.games.seven_eight_nine.saves import GAME, SETUP, Setup
from ui.play.tasks.saves import TASKS

# Аня ends with three tasks, Боря with two, and Вера wins.
OVER = (["Аня", "Боря", "Вера"], 7, 7, 7, 9, 7, 7, 2, 9, 2)


def at(*moment, **options):
    return Device("/789/play", seven_at(*moment, **options))


def sitting(device):
    return RULES.state.decode(GAME.load(device.saves[GAME.key]).state)


def dealt_on(device):
    return GAME.load(device.saves[GAME.key]).room.tasks.dealt


def texts(device, name):
    return [text_of(node) for node in device.with_class(name)]


@pytest.mark.parametrize(
    ("language", "foreign", "presses"),
    [
        ("ru", "[A-Za-z]", ("Добавить игрока", "Раунды: меньше", "Играть", "Бросить", "Итоги", "Реванш")),
        ("en", "[а-я]", ("Add a player", "Rounds: less", "Play", "Roll", "Results", "Rematch")),
    ],
)
def test_a_game_plays_from_the_lobby_to_rematch_in_one_language(language, foreign, presses):
    add, fewer, play, roll, result, rematch = presses
    device = Device("/789", {PREFERENCES.key: PREFERENCES.dump(Preferences(language))})
    for press in (add, fewer, play, *[roll] * 27, result, rematch):
        device.press(press)
        device.wait(1)
        assert not re.search(foreign, device.text)
    if device.with_class("result-page"):  # tasks are left, so it asks
        device.press({"ru": "Новая партия", "en": "New game"}[language])
    game = sitting(device).game
    assert (game.players, game.rounds, game.starter, game.rolls) == (3, 9, 1, ())


def test_the_lobby_remembers_its_people():
    device = Device("/789")
    for _ in range(4):
        device.press("Добавить игрока")
    device.type("Игрок 1", "Аня")
    device.type("Игрок 3", "Вера")
    device.press("Убрать: Игрок 2")
    device = device.reload()
    device.press("Играть")
    assert texts(device, "seven-player-name") == ["Аня", "Вера", "Игрок 3", "Игрок 4", "Игрок 5"]


def test_the_field_of_someone_just_added_takes_the_focus():
    device = Device("/789")
    device.press("Добавить игрока")
    assert ["autofocus" in field.attributes for field in device.with_class("input")] == [False, False, True]


def test_the_set_up_of_an_earlier_release_sets_the_first_game():
    device = Device("/789/play", {SETUP.key: SETUP.dump(Setup(3, ("Аня", "Боря", "Вера")))})
    assert (texts(device, "seven-player-name"), sitting(device).game.rounds) == (["Аня", "Боря", "Вера"], 3)


def test_namesakes_get_different_labels_and_markup_stays_text():
    shown = texts(at(["Саша", "саша ", "<b>{name}</b>", " "]), "seven-player-name")
    assert shown == ["Саша", "саша (2)", "<b>{name}</b>", "Игрок 4"]


@pytest.mark.parametrize(
    ("sums", "call"),
    [
        ((7,), "Одно задание — в банк"),
        ((7, 7, 7, 8), "Боря берёт 2 задания"),
        ((7, 7, 7, 7, 7, 9), "Боря берёт 5 заданий"),
        ((9,), "Повезло: банк пуст"),
        ((11,), "Мимо!"),
    ],
)
def test_the_table_says_what_came_of_a_roll(sums, call):
    assert texts(at(["Аня", "Боря"], *sums), "seven-call")[0].startswith(call)


def test_a_roll_is_saved_before_it_lands_so_a_reload_brings_the_same_dice_back():
    device = at(["Аня", "Боря"])
    device.press("Бросить")
    ((first, second),) = sitting(device).game.rolls
    assert texts(device, "seven-sum") == [""]
    assert texts(device.reload(), "seven-sum") == [f"{first} + {second} = {first + second}"]
    device.wait(1)
    assert f"Аня: {first} и {second}, в сумме {first + second}." in device.text


def test_a_second_tap_while_the_dice_fly_does_not_roll_for_the_next_player():
    device = at(["Аня", "Боря"])
    device.press("Бросить")
    device.press("Бросить")
    assert len(sitting(device).game.rolls) == 1


def test_restart_asks_first_and_keeps_the_starter():
    device = at(["Аня", "Боря"], 7, 7)
    device.press("Начать заново")
    assert sitting(device).game.rolls
    device.press("Начать заново")
    assert (sitting(device).game.rolls, sitting(device).game.starter) == ((), 0)


def test_exit_asks_first_and_the_home_screen_offers_the_game():
    device = at(["Аня", "Боря"], 7, 7)
    device.press("Назад")
    assert device.route == "/789/play"
    device.press("Выйти")
    device.press("Продолжить")
    assert texts(device, "seven-bank") == ["Банк 2"]


def test_the_result_says_who_owes_how_many_tasks():
    device = at(*OVER, rounds=3)
    assert texts(device, "result-head") == ["Побеждает Вера!"]
    assert texts(device, "dice-placing-head") == ["Верабез заданий", "Боря2 задания", "Аня3 задания"]


@pytest.mark.parametrize(
    ("sums", "headline"), [((7, 9, 2), "Побеждают Аня и Вера!"), ((2, 2, 2), "Ничья: победили все!")]
)
def test_a_shared_win_is_named_as_such(sums, headline):
    assert texts(at(OVER[0], *sums, rounds=1), "result-head") == [headline]


def test_tasks_are_shown_one_at_a_time_in_turns_the_groups_own_first_and_never_twice():
    device = at(*OVER, rounds=3, tasks=["спеть", "сплясать"])
    for shown in range(5):
        assert len(dealt_on(device)) == shown
        device.press("Открыть задание")
    dealt = dealt_on(device)
    assert not device.can_press("Открыть задание")
    assert [card.who[-1] for card in dealt] == list("01010")
    assert [isinstance(card.task, Own) for card in dealt] == [True, True, False, False, False]
    assert len({card.task for card in dealt}) == 5


def test_each_player_may_swap_one_task():
    device = at(*OVER, rounds=3)
    offers = []
    for _ in range(3):
        device.press("Открыть задание")
        offers.append(device.can_press("Заменить"))
        if offers[-1]:
            before = texts(device, "task-on-show-text")
            device.press("Заменить")
            assert texts(device, "task-on-show-text") != before
            assert not device.can_press("Заменить")
    assert offers == [True, True, False]


def test_with_no_deck_and_no_tasks_the_group_is_asked_to_make_some_up():
    device = Device("/789")
    for press in ("Для семьи", "Играть"):
        device.press(press)
    while not device.can_press("Итоги"):
        device.press("Бросить")
        device.wait(1)
    device.press("Итоги")
    assert not device.can_press("Открыть задание")
    assert "Придумайте вместе" in device.text


def test_a_rematch_keeps_its_starter_after_an_exit_and_the_last_result_stays_in_reach():
    device = at(*OVER, rounds=3)
    device.press("Реванш")
    device.press("Новая партия")
    device.press("Итог прошлой партии")
    assert texts(device, "dice-placing-head") == ["Верабез заданий", "Боря2 задания", "Аня3 задания"]
    for press in ("Закрыть", "Назад", "Выйти", "Семь-восемь-девять"):
        device.press(press)
    assert sitting(device).game.starter == 1


def test_a_tap_in_a_tab_left_behind_erases_no_roll():
    stale = at(["Аня", "Боря"])
    fresh = stale.reload()
    for _ in range(8):
        fresh.press("Бросить")
        fresh.wait(1)
    stale.press("Бросить")
    assert len(sitting(stale).game.rolls) == 8
    assert "в другой вкладке" in stale.text
    assert texts(stale, "seven-bank") == texts(fresh, "seven-bank")


@pytest.mark.parametrize("control", ["Готово", "Подсказать", "Назад"])
def test_a_typed_task_is_kept_whichever_way_the_field_is_left(control):
    device = Device("/789/tasks")
    device.type("Новое задание", "спеть")
    device.press(control)
    assert TASKS.load(device.storage[TASKS.key]) == ("спеть",)


@pytest.mark.parametrize("opened", [0, 1])
def test_a_rematch_asks_before_dropping_tasks_that_are_unopened_or_not_ticked_off(opened):
    device = at(*OVER, rounds=3, tasks=["спеть"])
    for press in (*["Открыть задание"] * opened, "Реванш"):
        device.press(press)
    assert sitting(device).game.rolls
    device.press("Новая партия")
    assert (dealt_on(device), sitting(device).game.rolls) == ((), ())


def test_a_rematch_starts_at_once_when_every_task_is_ticked_off():
    device = at(*OVER, rounds=3, tasks=["спеть"])
    for _ in range(5):
        device.press("Открыть задание")
        box, scope = next(it for it in device.in_reach() if it[0].attributes.get("aria-checked") == "false")
        device.app.send(scope, box.handlers["click"])
    device.press("Реванш")
    assert sitting(device).game.rolls == ()


def test_a_task_written_after_the_game_is_dealt_and_what_was_dealt_stays():
    device = at(*OVER, rounds=3, tasks=["спеть"])
    for press in ("Открыть задание", "спеть"):
        device.press(press)
    device.go("/789/tasks")
    device.type("Новое задание", "сплясать")
    device.press("Добавить")
    device.go("/789/play")
    device.press("Открыть задание")
    dealt = [(card.task.text, card.done) for card in dealt_on(device.reload())]
    assert dealt == [("спеть", True), ("сплясать", False)]


@pytest.mark.parametrize(
    ("kept", "typed", "problem"),
    [
        (1, "  ", "Сначала напишите"),
        (1, " ЗАДАНИЕ  0", "уже есть"),
        (1, "я" * (MAX_TASK + 1), "Не больше 120"),
        (MAX_TASKS, "ещё одно", "уже 100"),
    ],
)
def test_a_bad_task_is_refused_with_the_reason_and_stays_in_the_field(kept, typed, problem):
    tasks = tuple(f"задание {n}" for n in range(kept))
    device = Device("/789/tasks", {TASKS.key: TASKS.dump(tasks)})
    device.type("Новое задание", typed)
    device.press("Добавить")
    assert problem in texts(device, "problem")[0]
    assert device.with_class("input")[0].attributes["value"] == typed
    assert TASKS.load(device.storage[TASKS.key]) == tasks


def test_a_suggested_task_can_be_kept_removed_and_put_back():
    device = Device("/789/tasks")
    counts = []
    for press in ("Подсказать", "Добавить", "Убрать", "Добавить"):
        device.press(press)
        counts.append(len(device.with_class("task")))
    assert counts == [0, 1, 0, 1]


def test_a_suggestion_that_was_refused_gives_way_to_the_next():
    device = Device("/789/tasks")
    for control in ("Подсказать", "Добавить"):
        device.press(control)
    (kept,) = TASKS.load(device.storage[TASKS.key])
    device.type("Новое задание", kept)
    for control in ("Добавить", "Подсказать"):
        device.press(control)
    assert device.with_class("input")[0].attributes["value"] not in ("", kept)


@pytest.mark.parametrize(
    ("good", "bad"), [('"Аня",', ""), ('"dealt":[]', '"dealt":[{"player":2,"task":""}]')]
)
def test_a_save_that_cannot_be_shown_is_malformed(good, bad):
    with pytest.raises(Malformed):
        GAME.load(seven_at(*OVER, rounds=3)[GAME.key].replace(good, bad))


def test_the_phones_own_back_keeps_a_typed_task():
    device = Device("/789/tasks")
    device.type("Новое задание", "спеть")
    device.go("/789")
    assert "Наши задания: 1" in device.reload().text


@pytest.mark.parametrize("control", ["Добавить", "Готово"])
def test_a_task_that_the_storage_refuses_is_not_called_added(control):
    device = Device("/789/tasks")
    device.type("Новое задание", "спеть")
    with refusing_writes(device):
        device.press(control)
    assert "только пока открыта страница" in device.text
    assert "Добавлено" not in device.text
