"""«Закончить вечер»: the podium, its titles, and the ways on from it."""

from random import Random

import pytest

from base.errors import Refused
from base.game import HOST, MAX_PEOPLE
from engine.room.actions import EndEvening, NewEvening
from engine.room.room import Person, Room, Tally
from engine.room.sight import Sight
from engine.seven_eight_nine.rules import Options
from tests.support import evening, room, tour
from tests.support.device import Device, asked, text_of
from tests.support.liar_device import tap
from tests.support.table_device import wait
from ui.core.effects import Cue, SharePicture, Sound
from ui.play import catalogue, honours
from ui.play.company import COMPANY, Company
from ui.play.scene import Scene

DICE = "seven_eight_nine"


def on_the_podium():
    people, score = (
        (Person("a", "Аня", "a"), Person("b", "Боря", "a")),
        (Tally("a", DICE, 1, 1), Tally("b", DICE, 1)),
    )
    company = Company(Room(DICE, people=people, leader="a", score=score))
    device = Device("/789", {COMPANY.key: COMPANY.dump(company)})
    tap(device, "end-evening")
    return device


def scored(*tallies):
    people = tuple(Person(who, who, who) for who in dict.fromkeys(["fan", *(it.who for it in tallies)]))
    own = Room(DICE, people=people, score=tallies)
    scene = Scene(Sight(catalogue.rules(DICE), "fan", own, None, {}), 0)
    lines = honours.standings(scene, Device().app._context())
    return lines, honours.titles(lines, own)


def test_the_podium_outlasts_a_reload_and_a_new_evening_starts_from_it():
    device = on_the_podium().reload()
    assert "АняЗвезда вечера" in text_of(device.with_class("podium-step")[0])
    assert "БоряПовезёт в любви" in text_of(device.with_class("podium-others")[0])
    tap(device, "new-evening")
    device.press("Новый вечер")
    assert device.with_class("gathering")
    assert not device.reload().with_class("evening-score")


def test_a_step_that_nobody_stands_on_is_not_drawn():
    device = on_the_podium()
    assert [step.attributes["data-place"] for step in device.with_class("podium-step")] == ["1"]


def test_playing_on_keeps_the_score():
    device = on_the_podium()
    tap(device, "play-on")
    assert "Аня1 из 1" in text_of(device.with_class("evening-score")[0])


def test_the_picture_has_every_name_and_title():
    device = on_the_podium()
    tap(device, "share-podium")
    words = text_of(asked(device, SharePicture)[-1].draw())
    assert all(each in words for each in ("Аня", "Звезда вечера", "Боря", "Повезёт в любви", "1 из 1"))


def test_every_screen_at_a_table_shows_it_and_the_host_alone_leads_on():
    devices = tour.seated(DICE, "ru", 3)
    devices[0].seat.play(Options(1))
    evening.play(devices, lambda standing: standing.phase == "over")
    devices[-1].effects.clear()
    devices[0].seat.play(EndEvening())
    wait(devices, 1)
    assert len({text_of(device.with_class("podium-steps")[0]) for device in devices}) == 1
    assert all(name in devices[-1].text for name in tour.NAMES[:3])
    assert [device.can_press("Новый вечер") for device in devices] == [True, False, False, False]
    assert Cue.WIN in {sound.cue for sound in asked(devices[-1], Sound)}


def test_an_evening_ends_only_between_matches_and_a_late_tap_clears_no_later_score():
    table = room.Room(DICE, Options(1), a=1, b=1)
    for who, action, then in (
        (HOST, EndEvening(), lambda: table.start().play_out()),  # there is no score yet
        (HOST, NewEvening(), lambda: None),
        ("b", EndEvening(), lambda: (table.do(HOST, EndEvening()), table.start())),
        (HOST, EndEvening(), lambda: None),  # a match is on
        (HOST, NewEvening(), lambda: None),
    ):
        with pytest.raises(Refused):
            table.do(who, action)
        then()
    assert (table.room.podium, len(table.room.score)) == (False, 2)


def test_a_tie_shares_a_step_and_a_game_gives_its_title_to_whoever_won_it_most():
    lines, titles = scored(Tally("a", DICE, 3, 2), Tally("b", "liars_dice", 2, 2), Tally("c", DICE, 3, 1))
    assert {line.who: line.place for line in lines} == {"a": 1, "b": 1, "c": 2, "fan": None}
    assert titles == {
        "a": catalogue.box(DICE).honour,
        "b": catalogue.box("liars_dice").honour,
        "c": honours.KIND_WORDS[0],
        "fan": honours.AUDIENCE,
    }


@pytest.mark.parametrize("seed", range(10))
def test_no_two_players_of_a_full_room_get_the_same_title(seed):
    rng = Random(seed)
    tallies = [Tally(f"p{n}", rng.choice(catalogue.NAMES), 3, rng.randrange(4)) for n in range(MAX_PEOPLE)]
    assert len(set(scored(*tallies)[1].values())) == MAX_PEOPLE + 1


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_every_lid_knows_its_best_company_and_its_title(game):
    box = catalogue.box(game)
    assert box.honour
    assert box.best_for
    assert all(map(box.suits, box.best_for))
