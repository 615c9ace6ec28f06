from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from base.codec import Between, Data, Length, decode, dumps, encode, loads
from base.errors import Malformed


class Suit(Enum):
    HEARTS = "hearts"


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Play:
    rank: Annotated[int, Between(1, 9)]
    suit: Suit = Suit.HEARTS

    def __post_init__(self):
        if self.rank == 7:
            raise ValueError("sevens are out")


@dataclass(frozen=True)
class Trick:
    moves: Annotated[tuple[Pass | Play, ...], Length(0, 3)]
    lead: Play | None
    seen: frozenset[str]
    scores: Mapping[str, float]
    pair: tuple[bool, Literal[1, "x"]]


TRICK = Trick((Pass(), Play(2)), Play(3), frozenset("ёa"), {"Саша": 1.5}, (True, "x"))

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["Play", "Pass", "x", ""]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["type", "rank", "suit"]), inner),
    max_leaves=6,
)


def test_a_value_survives_the_round_trip():
    assert loads(Trick, dumps(Trick, TRICK)) == TRICK


def test_only_members_of_a_union_carry_their_name():
    data = encode(Trick, TRICK)
    assert data["moves"][0] == {"type": "Pass"}
    assert data["lead"] == {"rank": 3, "suit": "hearts"}


def test_a_field_with_a_default_may_be_absent():
    assert decode(Play, {"rank": 1}) == Play(1)


@pytest.mark.parametrize(
    ("hint", "text"),
    [
        (int, "true"),
        (int, "1.0"),
        (int, "9" * 30),
        (int, "9" * 5000),
        (float, "NaN"),
        (float, "1e999"),
        (bool, "1"),
        (Literal[1], "true"),
        (str, '"\\ud800"'),
        (str, b"\xff\xfe\xfd"),
        (Suit, "[]"),
        (Play, "{}"),
        (Play, '{"rank": 0}'),
        (Play, '{"rank": 7}'),
        (Play, '{"rank": 1, "extra": 1}'),
        (Pass | Play, '{"type": "Trick"}'),
        (Annotated[str, Length(1, 2)], '"abc"'),
        (tuple[int, int], "[1]"),
        (tuple[int, ...], "[" * 100_000),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_data_is_malformed(hint, text):
    with pytest.raises(Malformed):
        loads(hint, text)


def test_size_is_checked_before_parsing():
    with pytest.raises(Malformed, match="too long"):
        loads(str, '"' + "a" * 20, limit=10)


@given(st.sampled_from(list(encode(Trick, TRICK))), JSON)
def test_any_damage_is_malformed_or_reads_as_a_sound_value(field, junk):
    try:
        value = decode(Trick, {**encode(Trick, TRICK), field: junk})
    except Malformed:
        return
    assert loads(Trick, dumps(Trick, value)) == value


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (int, "1"),
        (int, 2**60),
        (float, float("nan")),
        (str, "\ud83d"),
        (Literal["a"], "b"),
        (Annotated[str, Length(0, 2)], "abc"),
        (Annotated[int, Between(1, 6)], 7),
        (tuple[int, ...], (1, None)),
        (Length | Between, "neither"),
    ],
)
def test_what_could_not_be_read_is_not_written(hint, value):
    with pytest.raises(ValueError, match="cannot be written"):
        dumps(hint, value)


def test_a_mapping_changed_in_place_is_written_as_it_now_is():
    trick = replace(TRICK, scores={"Саша": 1.0})
    dumps(Trick, trick)
    trick.scores["Саша"] = 2.0
    assert loads(Trick, dumps(Trick, trick)).scores == {"Саша": 2.0}


def test_nested_data_passes_through_but_only_if_it_can_be_written_again():
    assert loads(tuple[Data, ...], '[{"a":[1]},null]') == ({"a": [1]}, None)
    for text in ('["\ud800"]', "[NaN]"):
        with pytest.raises(Malformed):
            loads(tuple[Data, ...], text)


@dataclass(frozen=True)
class Counted:
    count: int


def test_a_record_that_was_read_before_lets_nothing_through_that_only_equals_it():
    assert decode(Counted, {"count": 1}) is decode(Counted, {"count": 1})
    for equal in (True, 1.0):
        with pytest.raises(Malformed):
            decode(Counted, {"count": equal})
