"""A guest who reads another language than the host."""

from engine.room.actions import ChooseGame
from tests.support.device import Device

WARNING = "Bob: на экране английский, а карточки русские"


def test_an_invitation_and_the_home_screen_offer_both_languages_first(party):
    for device in (party.open(party.host().route), Device("/")):
        assert [
            each.children[0].children[0] for each in device.with_class("first-languages")[0].children
        ] == [
            "Русский",
            "English",
        ]
        device.press("English")
        assert device.can_press("Join")


def test_the_host_is_told_while_someone_may_not_read_the_cards(party):
    host = party.host()
    guest = party.guest(host, "Bob")
    assert WARNING not in host.text
    guest.tap("Стол", "English", "Close")
    assert WARNING in host.text
    assert "Invite" in guest.text
    host.seat.play(ChooseGame("liars_dice"))
    party.wait(1)
    assert WARNING not in host.text
    host.seat.play(ChooseGame("codenames"))
    party.wait(1)
    assert WARNING in host.text
    host.act("words")
    host.tap("Английский", "Обычный")
    assert WARNING not in host.text


def test_the_language_changes_from_a_games_rules_on_one_device():
    device = Device("/789")
    device.press("Правила")
    device.press("English")
    assert device.can_press("Close")
