import pytest

from engine.codenames.actions import GiveClue, Open
from engine.codenames.cards import Colour
from engine.room.actions import End
from net.table.commands import HandOver, Remove
from net.wire.messages import Side
from tests.support.device import text_of
from tests.support.social_device import start_game
from ui.core.site_status import SiteStatus
from ui.table.chat.delivery import SAID, SAY
from ui.table.chat.log import MAX_WAITING, Edit, Send
from ui.table.chat.reactions import REACT
from ui.table.chat.saves import LOG, MAX_TEXT, Line, Sent


def write(device, text):
    if not device.with_class("chat-log"):
        device.act("chat")
    device.type("Сообщение", text)
    device.tap("Отправить")


def lines(device):
    if not device.with_class("chat-log"):
        device.act("chat")
    return [text_of(line) for line in device.with_class("chat-lines")[0].children if line.key]


def draft(device):
    return device.with_class("chat-form")[0].children[0].attributes["value"]


def test_everyone_reads_the_same_lines_as_they_were_typed(four):
    write(four[1], "  <b>привет</b> {name}  ")
    write(four[0], "да")
    write(four[0], "да")
    assert all(lines(device) == ["Боря: <b>привет</b> {name}", "Аня: да", "Аня: да"] for device in four)


def test_unread_lines_are_counted_until_the_chat_is_opened(pair):
    anya, borya = pair
    write(anya, "раз")
    write(anya, "два")
    assert borya.texts("chat-unread") == ["2"]
    assert borya.texts("chat-fresh") == ["Аня: два"]
    borya.party.wait(6)
    assert not borya.texts("chat-fresh")
    borya.act("chat")
    assert not borya.reload().texts("chat-unread")


def test_a_latecomer_and_a_reloaded_host_have_the_conversation(party, pair):
    anya, borya = pair
    said = [f"{n}" + '"' * (MAX_TEXT - 1) for n in range(8)]
    for text in said:
        write(borya, text)
    anya = anya.reload()
    party.wait(10)
    write(anya, "снова тут")
    expected = [*(f"Боря: {text}" for text in said), "Аня: снова тут"]
    assert lines(party.guest(anya, "Вера")) == lines(borya) == lines(anya) == expected


def test_a_captain_cannot_write_during_their_own_teams_turn(party, four):
    captain, operative, rival = start_game(party, four)
    for _ in ("before the clue", "after it"):
        captain.act("chat")
        assert not captain.can_press("Отправить")
        captain.seat.obey(SAY.ask((Sent("1", "третья слева"),)).command)  # a page that ignores the rule
        captain.seat.play(GiveClue("ъмъ", 1))
        party.wait(1)
    write(rival, "удачи")
    write(operative, "думаем")
    assert [line.partition(": ")[2] for line in lines(operative)] == ["удачи", "думаем"]


@pytest.mark.parametrize(
    "body",
    [
        "",
        "null",
        '["a"]',
        *(f'[{{"id":"1","text":"{text}"}}]' for text in ("", "\\u200b ", "я" * (MAX_TEXT + 1))),
    ],
)
def test_the_host_drops_what_is_not_a_line(party, pair, body):
    pair[1].seat.obey(Side("say", body))
    party.wait(1)
    assert lines(pair[0]) == []


def test_nobody_writes_under_another_name(party, four):
    four[1].seat.obey(SAID.ask((Line(1, four[0].id, "Аня", "я сдаюсь", "1"),)).command)
    party.wait(1)
    assert lines(four[0]) == lines(four[2]) == []


def test_too_long_a_message_stays_in_the_box(pair):
    write(pair[1], "я" * (MAX_TEXT + 1))
    assert "не больше 300" in pair[1].text
    assert len(draft(pair[1])) == MAX_TEXT + 1


def cut_off(device, seconds):
    device.seat.side = 1
    device.party.wait(seconds)
    device.seat.side = 0


@pytest.mark.parametrize("webrtc", [True, False], ids=["direct", "relay"])
@pytest.mark.parametrize("seconds", [2, 5, 6, 7, 9, 18, 40])
def test_lines_written_while_a_guest_is_offline_arrive_once_both_ways(party, pair, seconds, webrtc):
    anya, borya = pair
    borya.seat.webrtc = webrtc
    party.wait(10)
    borya.seat.side = 1
    write(anya, "ау")
    write(borya, "раз")
    write(borya, "раз")
    cut_off(borya, seconds - 1.5)
    party.wait(45)
    assert lines(anya) == lines(borya) == ["Аня: ау", "Боря: раз", "Боря: раз"]


def test_a_waiting_line_outlives_a_reload(party, pair):
    anya, borya = pair
    borya.seat.side = 1
    write(borya, "ау")
    assert borya.texts("waiting") == [" ау"]
    borya = borya.reload()
    borya.seat.side = 0
    party.wait(30)
    assert lines(anya) == lines(borya) == ["Боря: ау"]


def test_a_new_host_who_missed_a_line_gets_it_from_its_author(party, four):
    anya, borya, vera, _ = four
    borya.seat.side = 1
    write(vera, "было")
    party.devices.remove(anya)
    anya.seat.close()
    cut_off(borya, 2)
    party.wait(30)
    borya.act("take-over")
    party.wait(20)
    assert borya.seat.is_host
    assert all(lines(device) == ["Вера: было"] for device in four[1:])


def test_a_line_in_flight_at_a_hand_over_arrives(party, four):
    anya, borya, vera, _ = four
    vera.seat.side = 1
    write(vera, "ау")
    anya.seat.obey(HandOver(borya.id))
    cut_off(vera, 3)
    party.wait(30)
    assert all(lines(device) == ["Вера: ау"] for device in four)


def take_turn(device, host):
    """A captain gives a clue; an operative opens a neutral card."""
    cards = host.view.cards
    neutral = next(n for n, card in enumerate(cards) if card.colour is Colour.NEUTRAL and not card.opened)
    device.seat.play(Open(neutral) if host.view.turn.clue else GiveClue("ъмъ", 1))
    device.party.wait(0.25)


def test_a_line_refused_during_a_turn_that_its_author_never_saw_is_sent_again(party, four):
    captain, operative, rival = start_game(party, four)
    host = four[0].seat
    if rival is four[0]:
        for device in (captain, operative):
            take_turn(device, host)
        captain, operative, rival = rival, four[2], captain
    rival.seat.frozen = True  # hears nothing for a moment, and then everything at once
    for device in (captain, operative):
        take_turn(device, host)
    assert rival.id in host.standing.may_not_chat
    for message in (Edit("удачи"), Send()):
        rival.app.send(rival.app._front.scope, message)
    party.wait(0.25)
    host.play(End())
    party.wait(0.25)
    rival.seat.frozen = False
    party.wait(10)
    assert [line.partition(": ")[2] for line in lines(operative)] == ["удачи"]


def test_waiting_lines_are_few_and_nothing_repeats_them_on_a_timer(party, pair):
    anya, borya = pair
    anya.seat.frozen = True
    for number in range(MAX_WAITING + 1):
        write(borya, str(number))
    assert (draft(borya), "Подождите" in borya.text) == (str(MAX_WAITING), True)
    party.wait(15)
    sent = []
    borya.seat.obey = sent.append
    party.wait(60)
    assert sent == []


def test_a_wide_screen_has_the_chat_docked_and_nothing_unread(pair):
    anya, borya = pair
    borya.app.set_site(SiteStatus(wide=True))
    write(anya, "раз")
    write(borya, "два")
    assert lines(borya) == ["Аня: раз", "Боря: два"]
    assert not borya.with_class("sheet")
    borya.app.set_site(SiteStatus())
    assert not borya.texts("chat-unread")


def stickers(device):
    return [node.attributes["aria-label"] for node in device.with_class("sticker")]


def test_a_reaction_shows_everywhere_for_a_moment(party, four):
    four[1].act("chat")
    four[1].tap("Смешно")
    four[1].act("chat")
    four[1].tap("Хм")  # too soon after the last
    assert [stickers(device) for device in four] == [["Смешно"]] * 4
    party.wait(4)
    assert not any(map(stickers, four))


def test_whoever_may_not_chat_may_not_react(party, four):
    captain, operative, _ = start_game(party, four)
    captain.act("chat")
    assert not captain.can_press("Здорово")
    captain.seat.obey(REACT.ask("like").command)  # a page that ignores the rule
    party.wait(1)
    assert stickers(operative) == []


def test_a_removed_member_reads_no_more(party, four):
    anya, borya, *_ = four
    write(anya, "раз")
    anya.seat.obey(Remove(borya.id))
    party.wait(1)
    write(anya, "два")
    assert [line.text for line in LOG.load(borya.storage["chat"]).lines] == ["раз"]
