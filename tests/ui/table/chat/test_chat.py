import pytest

from engine.codenames.actions import GiveClue
from net.commands import Remove
from net.messages import Side
from tests.support.device import text_of
from tests.support.social_device import start_game
from ui.table.chat.log import LOG, MAX_TEXT, SAID, SAY, Line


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
    assert "Аня: два" in borya.texts("chat-opener")[0]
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
        captain.seat.obey(SAY.ask("третья слева").command)  # a page that ignores the rule
        captain.seat.play(GiveClue("ъмъ", 1))
        party.wait(1)
    write(rival, "удачи")
    write(operative, "думаем")
    assert [line.partition(": ")[2] for line in lines(operative)] == ["удачи", "думаем"]


@pytest.mark.parametrize("body", ["", "null", '""', '"\\u200b "', '["a"]', '"' + "я" * (MAX_TEXT + 1) + '"'])
def test_the_host_drops_what_is_not_a_line(party, pair, body):
    pair[1].seat.obey(Side("say", body))
    party.wait(1)
    assert lines(pair[0]) == []


def test_nobody_writes_under_another_name(party, four):
    four[1].seat.obey(SAID.ask((Line(1, four[0].id, "Аня", "я сдаюсь"),)).command)
    party.wait(1)
    assert lines(four[0]) == lines(four[2]) == []


def test_too_long_a_message_stays_in_the_box(pair):
    write(pair[1], "я" * (MAX_TEXT + 1))
    assert "не больше 300" in pair[1].text
    assert len(draft(pair[1])) == MAX_TEXT + 1


def test_a_message_that_does_not_arrive_returns_to_the_box(party, pair):
    anya, borya = pair
    anya.seat.frozen = True
    write(borya, "ау")
    assert draft(borya) == ""
    party.wait(11)
    assert draft(borya) == "ау"


def test_a_removed_member_reads_no_more(party, four):
    anya, borya, *_ = four
    write(anya, "раз")
    anya.seat.obey(Remove(borya.id))
    party.wait(1)
    write(anya, "два")
    assert [line.text for line in LOG.load(borya.storage["chat"]).lines] == ["раз"]
