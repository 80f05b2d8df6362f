import os
from array import array
from pathlib import Path

import pytest

from hardware.voice.cache import ClipCache, _file_name
from hardware.voice.clips import RATE, joined, seconds, trimmed
from tests.support.linux import needs_linux

LOUD = array("h", [9000, 0, -9000] * 1000).tobytes()
HISS = array("h", [200, -200] * RATE).tobytes()


def test_only_the_ends_are_trimmed():
    clip = trimmed(HISS + LOUD + HISS + LOUD + HISS)
    assert LOUD + HISS + LOUD in clip
    assert seconds(clip) == pytest.approx(seconds(LOUD + HISS + LOUD) + 0.04, abs=0.001)
    assert trimmed(HISS) == trimmed(b"") == b""


def test_the_pause_after_a_clause_follows_its_last_mark():
    none, comma, stop = (len(joined([(clause, LOUD)])) for clause in ("Ann", "Ann,", "Ann! "))
    assert len(LOUD) < none < comma < stop


def test_the_least_recently_used_go_first(tmp_path):
    cache = ClipCache(tmp_path, limit=320)
    for key in "abc":
        cache.put(key, bytes(100))
    cache.get("a")
    cache.put("d", bytes(100))
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 320


def test_the_order_of_use_outlives_a_launch(tmp_path):
    cache = ClipCache(tmp_path)
    for age, key in enumerate("abc"):
        cache.put(key, bytes(100))
        os.utime(tmp_path / _file_name(key), (age, age))
    cache.get("a")
    cache = ClipCache(tmp_path, limit=220)
    cache.put("d", bytes(100))
    assert [key for key in "abcd" if cache.get(key)] == ["a", "d"]


def test_on_a_full_disk_a_bounded_number_stay_in_memory(tmp_path, monkeypatch):
    needs_linux("/dev/full")
    monkeypatch.setattr("hardware.voice.cache.MEMORY_BYTES", 250)
    cache = ClipCache(tmp_path)
    cache.has("a")
    for key in "abc":
        (tmp_path / _file_name(key)).symlink_to(Path("/dev/full"))
        cache.put(key, bytes(100))
    assert ([key for key in "abc" if cache.get(key)], list(tmp_path.iterdir())) == (["b", "c"], [])
