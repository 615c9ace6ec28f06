from typing import get_args

import pytest

from net.table.events import Status
from tests.support.device import Device, asked
from tests.support.table_device import TableDevice, labels
from ui.table.screens import notices
from ui.table.shared.effects import JoinTable, Unable


def test_every_way_of_not_being_at_the_table_has_its_words():
    statuses = {status for part in get_args(Status) for status in get_args(part)}
    assert statuses - notices.STATUSES.keys() == {"seated", "left", "password_needed", "wrong_password"}


def test_a_damaged_link_and_a_page_without_https_say_so(host):
    assert "Ссылка повреждена" in Device(host.route[:-1]).text
    device = Device(host.route + "/tv")
    device.effects[-1][1](Unable("insecure"))
    assert "Нужен адрес с https" in device.text


def test_an_invited_guest_can_switch_language_before_joining(host):
    guest = TableDevice(host.network, host.route)
    guest.type("Ваше имя", "Bob")
    guest.press("English")
    guest.press("Join the table")
    guest.wait(1)
    assert guest.can_press("Be the captain")
    assert labels(host) == ["Аня", "Bob"]


def test_a_tv_joins_without_a_name(host):
    tv = TableDevice(host.network, host.route)
    tv.press("Подключить как экран")
    tv.wait(1)
    assert (tv.route, tv.seat.sight.here, labels(host)) == (
        host.route + "/tv",
        (),
        ["Аня", "Экран"],
    )


@pytest.mark.parametrize("ending", ["/tv.", "/TV", "/codenames/Ann/tv", "/tv/?from=chat", "/tv?to=a/b"])
def test_a_tv_link_from_a_sentence_or_a_remote_control_still_makes_a_display(host, ending):
    assert [sit.join.display for sit in asked(Device(host.route + ending), JoinTable)] == [True]
