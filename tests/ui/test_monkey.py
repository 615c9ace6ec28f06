import pytest

from tests.support.codenames import Table
from tests.support.monkey import Monkey
from ui.games.codenames.local import key_link

KEY = f"/key/{key_link.write(Table.playing().stage.cards)}"
OFFLINE = {
    "device": ["/device"],
    "solo": ["/solo"],
    "liar": ["/liar"],
    "789": ["/789"],
    "lists": ["/lists"],
    "key": [KEY],
    "shell": ["/settings", "/privacy", "/code", "/"],
}


@pytest.mark.parametrize(("language", "seed"), [("ru", 1), ("en", 2)])
@pytest.mark.parametrize("routes", OFFLINE.values(), ids=OFFLINE)
def test_random_presses_meet_no_bug_dead_end_placeholder_or_unnamed_control(routes, language, seed):
    Monkey(routes, language, seed).play(150)
