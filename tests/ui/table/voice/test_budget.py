from itertools import pairwise

import pytest

from net.wire.limits import MAX_MEMBERS
from ui.table.voice.budget import (
    FOR_MOVES,
    PICTURE_OVERHEAD,
    UPLOAD,
    VOICE_HEADERS,
    Relief,
    Share,
    Strain,
    share_upload,
)


def shares(players, onlookers=0):
    return share_upload([f"p{n}" for n in range(players)], [f"o{n}" for n in range(onlookers)])


def cost(share):
    return share.voice + VOICE_HEADERS + (share.picture.rate * PICTURE_OVERHEAD if share.picture else 0)


@pytest.mark.parametrize("players", range(11))
def test_no_table_exceeds_the_upload_or_goes_without_voice(players):
    for onlookers in range(MAX_MEMBERS - players):
        table = shares(players, onlookers).values()
        assert len(table) == players + onlookers
        assert sum(map(cost, table)) + FOR_MOVES <= UPLOAD
        assert all(share.voice >= 16_000 for share in table)


def test_pictures_shrink_as_the_table_grows_and_survive_a_table_of_ten():
    pictures = [shares(others)["p0"].picture for others in range(1, 10)]
    assert all(a.rate >= b.rate and a.side >= b.side and a.frames >= b.frames for a, b in pairwise(pictures))
    assert (pictures[0].side, pictures[-1].side) == (360, 120)


def test_onlookers_lose_pictures_before_players_do():
    assert shares(9, 2)["o0"].picture
    assert shares(9, 8)["p0"].picture
    assert shares(9, 8)["o0"].picture is None
    assert shares(9, 20)["p0"].picture is None


def readings(*round_trips, strain=Strain()):  # noqa: B008
    for round_trip in round_trips:
        strain = strain.after(round_trip)
    return strain


def test_a_congested_connection_gives_up_picture_then_voice_and_takes_them_back():
    full = shares(1)["p0"]
    given = [readings(*[2.0] * count).allow(full) for count in (0, 3, 6, 9, 30)]
    assert given == [full, Share(32_000), Share(10_000), Share(), Share()]
    assert readings(*[2.0] * 30, *[0.05] * 15).allow(full) == full


def test_a_passing_hiccup_costs_nothing():
    assert readings(*[3.0, 3.0, 0.1] * 10).relief is Relief.NONE


def test_a_missing_round_trip_is_neither_slow_nor_calm():
    assert readings(*[2.0, None] * 3, *[None] * 20).relief is Relief.PICTURE
