import sqlite3

import pytest

from sitebuild import cache


def test_a_second_build_waits_for_the_first(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(cache, "_LONGEST_BUILD_SECONDS", 0)
    with cache.one_build_at_a_time(), pytest.raises(sqlite3.OperationalError, match="locked"):
        cache.one_build_at_a_time().__enter__()
    with cache.one_build_at_a_time():
        assert (tmp_path / "lock").exists()
