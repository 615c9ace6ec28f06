"""Whole apps: on one phone, and at a table with a TV."""

from tests.support import telephone as play
from tests.support.device import asked, refusing_writes, text_of, walk
from tests.support.explain import can, having, tap
from tests.support.telephone import PHRASE, done, edit, make, strokes
from ui.core.effects import SharePicture
from ui.games.telephone.effects import TakePen
from ui.games.telephone.saves import DRAFTS

MARKUP = "<img src=x onerror=alert(1)> {name} &amp;"


def at_the_sheet(**options):
    device = play.phone(**options)
    make(device)
    tap(device, "peek")
    return device


def revealed(phrase=PHRASE):
    device = play.phone()
    for _ in range(3):
        make(device, phrase)
    for _ in range(3):
        tap(device, "turn-page")
    return device


def test_each_page_waits_behind_its_owners_cover_and_shows_only_the_last():
    device = play.phone()
    tap(device, "peek")
    offer = text_of(having(device, "data-action", "offer")[2][0])
    tap(device, "offer", 2)
    done(device)
    assert (offer in device.text, can(device, "done")) == (False, False)
    tap(device, "peek")
    assert offer in device.text
    play.fill(device)
    drawn = strokes(device)
    done(device)
    assert not device.with_class("phone-picture")
    tap(device, "peek")
    assert (offer in device.text, strokes(device)) == (False, drawn)


def test_the_first_player_begins_and_the_next_is_passed_the_phone():
    device = play.phone()
    assert "Начинает Игрок 1" in device.text
    assert [text_of(it) for it in device.with_class("avatar")] == ["1", "2", "3"]
    make(device)
    assert "Передайте дальше: Игрок 2" in device.text


def test_eight_colours_three_widths_an_eraser_undo_and_redo_and_a_reload_keeps_it_all():
    device = at_the_sheet()
    assert (len(device.with_class("phone-ink")), len(device.with_class("phone-nib"))) == (8, 3)
    for name in ("Красный", "Толсто", "Ластик"):
        device.press(name)
        edit(device, "10,10 90,90")
    tap(device, "undo")
    device = device.reload()
    tap(device, "peek")
    assert len(strokes(device)) == 2
    tap(device, "redo")
    tap(device, "redo")
    lines = [it.attributes for it, _ in having(device, "stroke")]
    assert [(it["stroke"], it["stroke-width"]) for it in lines] == [
        ("#d63a22", "10"),
        ("#d63a22", "30"),
        ("#fffaee", "60"),
    ]


def test_an_empty_page_is_not_handed_in_and_the_screen_says_why():
    device = play.phone()
    tap(device, "peek")
    done(device)
    assert "напишите хоть слово" in device.text
    make(device)
    tap(device, "peek")
    done(device)
    assert "Лист пустой" in device.text
    assert having(device, "data-drawing")


def test_the_timer_ends_during_a_stroke_which_is_handed_in_too():
    device = at_the_sheet(seconds=60)
    edit(device, "10,10 90,90")
    device.wait(60.5)
    edit(device, "200,200 300,200")
    play.lift_pen(device)
    device.wait(40)  # the clock stands while the phone changes hands
    tap(device, "peek")
    assert len(strokes(device)) == 2


def test_with_a_full_storage_the_game_goes_on():
    device = at_the_sheet()
    with refusing_writes(device):
        edit(device, "10,10 90,90")
        done(device)
        tap(device, "peek")
        assert len(strokes(device)) == 1


def test_pens_that_did_not_load_are_tried_again():
    device = at_the_sheet()
    effect, reply = next(each for each in device.effects if isinstance(each[0], TakePen))
    reply(effect.then(False))
    assert "Карандаши не загрузились" in device.text
    device.wait(5)
    assert len(asked(device, TakePen)) == 2


def test_someone_who_cannot_draw_passes_the_phrase_on():
    device = at_the_sheet()
    device.press("Не рисую")
    device.press("Не рисую")
    tap(device, "peek")
    assert PHRASE in device.text
    assert "Нарисуйте 3/3" in device.text


def test_a_phrase_that_looks_like_markup_stays_text_on_the_screen_and_in_the_picture():
    device = revealed(MARKUP)
    assert {text_of(slip) for slip in device.with_class("phone-slip")} == {MARKUP}
    tap(device, "share-album")
    (share,) = asked(device, SharePicture)
    parts = [node for node, _ in walk(share.draw())]
    assert {node.tag for node in parts} == {"svg", "g", "rect", "text", "path"}
    assert MARKUP in " ".join(text_of(node) for node in parts if node.tag == "text")


def test_everyone_at_a_device_has_their_own_heart_and_the_album_stays_as_the_last_result():
    device = revealed()
    assert len(having(device, "data-action", "heart")) == 6
    tap(device, "heart", 0)
    tap(device, "heart", 1)
    tap(device, "turn-page")
    assert "Игрок 3" in text_of(having(device, "data-result")[0][0])
    drawn = strokes(device)
    tap(device, "new-game")
    device = device.reload()
    tap(device, "previous")
    assert (strokes(device), DRAFTS.key in device.storage) == (drawn, False)


def test_one_device_keeps_one_old_album_however_many_are_played():
    device = revealed()
    for _ in range(3):
        tap(device, "turn-page")
        tap(device, "rematch")
        for _ in range(3):
            make(device)
        for _ in range(3):
            tap(device, "turn-page")
    assert sum(key.startswith("device-parcel") for key in device.storage) == 3 + 1 + 3


def test_at_a_table_each_page_appears_on_every_screen_at_once_and_a_drawing_replays():
    party = play.table()
    host, guest, _, tv = party.devices
    for _ in range(3):
        play.step(party)
        assert PHRASE not in tv.text
    host.act("turn-page")
    assert all(PHRASE in device.text for device in party.devices)
    assert not can(guest, "turn-page")
    host.act("turn-page")
    assert all(strokes(device) == strokes(host) != [] for device in party.devices)
    starts = [float(it.style["--at"][:-1]) for it, _ in having(tv, "pathLength")]
    assert starts == sorted(set(starts))
    assert "Александра" in text_of(tv.with_class("live")[0])
    host.act("heart")
    assert len(tv.with_class("phone-flying")[0].children) == 1


def test_someone_who_came_late_watches_the_reveal_and_gives_a_heart():
    party = play.table()
    host = party.devices[0]
    for _ in range(3):
        play.step(party)
    late = party.guest(host, "Бабушка")
    host.act("turn-page")
    late.act("heart")
    assert text_of(host.with_class("phone-count")[0]) == "1"
    assert having(late, "data-action", "heart")[0][0].attributes["aria-pressed"] == "true"


def test_when_time_runs_out_a_shared_device_hands_in_what_each_of_its_people_has():
    party = play.table(2, shared=1, seconds=60)
    host, guest, _ = party.devices
    play.fill(guest, "Недописанная фра")
    tap(guest, "cover")
    party.wait(60)
    for device in (host, guest):
        play.lift_pen(device)
    party.wait(1)
    assert [len(album) for album in host.seat.view.match.albums] == [0, 1, 0]
    tap(guest, "peek")
    make(guest)
    party.wait(1)
    tap(guest, "peek")
    assert "Недописанная фра" in guest.text


def test_a_page_that_was_lost_with_its_device_is_said_to_be_and_play_goes_on():
    party = play.table()
    host, guest, *_ = party.devices
    make(host)
    party.wait(1)
    host.seat.parcels = {}
    party.devices[0].reload()
    play.step(party)
    assert "не дошла" in guest.text
    play.step(party)
    assert guest.seat.view.match.step == 2
