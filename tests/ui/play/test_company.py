"""One company for the evening, on one device."""

import pytest

from tests.support.device import Device, text_of, walk
from ui.core.site_status import SiteStatus
from ui.play import catalogue

WAYS = [(name, way) for name in catalogue.NAMES for way in catalogue.box(name).ways]
EVERY_WAY = pytest.mark.parametrize(("game", "way"), WAYS, ids=[way.route for _, way in WAYS])


def names(device):
    return [
        node.attributes["value"] for node, _ in walk(device.page) if node.attributes.get("name") == "person"
    ]


def scene(device):
    model = device.app._front.model
    return getattr(model, "model", model).scene


def three_named():
    device = Device("/")
    device.press("3")
    device.press("Семь-восемь-девять")
    for number, name in enumerate(("Аня", "Боря", "Вера"), 1):
        device.type(f"Игрок {number}", name)
    return device


@pytest.mark.parametrize(("label", "count"), [("1", 1), ("2", 2), ("4–6", 4), ("11+", 11)])
@pytest.mark.parametrize("game", catalogue.NAMES)
def test_the_headcount_is_remembered_picks_the_way_and_reaches_the_lobby(game, label, count):
    device, box = Device("/"), catalogue.box(game)
    device.press(label)
    device = device.reload()
    device.press(box.title.ru)
    assert device.route == box.way_for(count).route
    assert len(names(device)) == max(count, box.way_for(count).people.start)


@pytest.mark.parametrize(
    ("label", "fewest", "most"), [("2", 2, 2), ("4–6", 4, 6), ("9–10", 9, 10), ("11+", 11, 20)]
)
@pytest.mark.parametrize("game", catalogue.NAMES)
def test_a_lid_is_true_of_every_company_in_the_chosen_range(game, label, fewest, most):
    device, rules = Device("/"), catalogue.rules(game)
    device.press(label)
    said = text_of(device.with_class(f"lid-{catalogue.box(game).front}")[0])
    seats = rules.seats(rules.options.hint(), most).most
    assert (f"Не больше {seats} " in said) == ("Не больше" in said) == (fewest > seats)
    assert most <= seats or "В самый раз" not in said


@EVERY_WAY
def test_every_lobby_can_add_a_person_and_a_reload_keeps_them(game, way):
    device = Device(way.route)
    before = len(names(device))
    device.press("Добавить игрока")
    assert len(names(device.reload())) == before + 1


@EVERY_WAY
def test_an_unfinished_match_can_always_be_ended_and_is_not_scored(game, way):
    device = Device(way.route)
    device.press("Играть")
    if not device.can_press("Закончить партию"):
        device.press("Меню игры")
    for _ in range(2):
        device.press("Закончить партию")
    assert (bool(device.with_class("gathering")), device.with_class("evening-score")) == (True, [])
    assert not Device("/", device.storage).can_press("Продолжить")


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_names_and_the_score_carry_to_the_game_that_the_lobby_chooses(game):
    device = three_named()
    device.press("Играть")
    while device.can_press("Бросить"):
        device.press("Бросить")
        device.wait(1)
    device.wait(5)
    for control in ("Новая игра", "Новая партия", catalogue.box(game).title.ru):
        if device.can_press(control):
            device.press(control)
    assert (scene(device).room.game, names(device)[:3]) == (game, ["Аня", "Боря", "Вера"])
    assert all(name in text_of(device.with_class("evening-score")[0]) for name in names(device))


def test_a_game_alone_in_between_costs_neither_the_names_nor_a_match_that_was_left():
    device = three_named()
    device.press("Играть")
    device.press("Бросить")
    left = scene(device).view
    device.go("/liar")
    assert names(device) == ["Аня"]
    device.press("Играть")
    device.go("/789")
    assert (scene(device).view, "Вера" in device.text) == (left, True)
    device.go("/liar")
    assert (len(scene(device).here), scene(device).sight.in_game) == (1, True)
    device.go("/hint")
    assert names(device) == ["Аня", "Боря", "Вера"]


def test_two_tabs_in_different_games_keep_each_others_matches_and_one_score():
    one = three_named()
    other = Device("/hint", one.storage)
    for device in (other, one):
        device.press("Играть")
    while one.can_press("Бросить"):
        one.press("Бросить")
        one.wait(1)
    other.press("Подсмотреть")
    assert other.can_press("Отправить")
    assert len(scene(other).room.score) == len(scene(one.reload()).room.score) == 3


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_a_hidden_page_puts_the_cover_back(game):
    device = Device(catalogue.box(game).way_for(4).route, {"headcount": '{"version":1,"data":4}'})
    device.press("Играть")
    if not scene(device).covered or not device.with_class("covers"):
        return
    device.press(catalogue.game(game).secret.ru)
    assert device.can_press("Спрятать")
    for hidden in (True, False):
        device.wait(1)
        device.app.set_site(SiteStatus(hidden=hidden))
        assert not device.can_press("Спрятать")
