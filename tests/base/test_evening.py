from functools import reduce

from base.evening import Evening, Trail


def undone(*marks):
    trails = (Trail(1, "dice", each) for each in marks)
    return [trail.marks for trail in reduce(Evening.with_undone, trails, Evening("dice")).undone]


def test_of_one_undone_line_of_play_only_the_longest_account_is_kept():
    assert undone("aaabbb", "aaa", "aaabbbccc", "aaaddd") == ["aaabbbccc", "aaaddd"]


def test_a_member_cannot_make_the_record_of_undone_moves_large():
    assert undone("a" * 100_000, "bbb", "ccc", "ddd", "eee") == ["ccc", "ddd", "eee"]
