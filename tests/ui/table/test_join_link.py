from urllib.parse import quote

import pytest

from net.finding.invitation import Invitation
from ui import routes
from ui.table.screens import join


@pytest.mark.parametrize(
    ("tail", "game", "caller"),
    [
        ("", "", ""),
        ("liars_dice", "liars_dice", ""),
        ("Seven-Eight-Nine/Anna%20K", "seven_eight_nine", "Anna K"),
        ("liars-dice/" + quote("Аня") + ").", "liars_dice", "Аня"),
        ("liars-dice/" + quote("Аня»"), "liars_dice", "Аня"),
        ("liars-dice/" + quote("Аня")[:-3], "liars_dice", "Ан"),
        ("from-a-later-release/" + quote("\u202eАня\n"), "", "Аня"),
        ("codenames/" + "x" * 500, "codenames", "x" * 20),
    ],
)
def test_a_links_tail_names_the_game_and_the_caller(tail, game, caller):
    _, path = routes.split(f"/table/code/{tail}")
    form = join.start(Invitation("12" * 16, "34" * 16), path.partition("/")[2])
    assert (form.game, form.caller) == (game, caller)
