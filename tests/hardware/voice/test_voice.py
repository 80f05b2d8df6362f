"""The voice through its own interface, with stand-ins for the engines' programs and the speaker."""

import os
import signal
import sys
import threading
from pathlib import Path

import pytest

from hardware.voice.source import RESTARTS
from hardware.voice.voice import CACHE_FOLDER
from tests.support.linux import needs_linux
from tests.support.wires import eventually


def speak(voice, *clauses):
    speech = voice.say(clauses, 0.5)
    eventually(speech.finished.is_set)
    return speech


def busy(rig, voice):
    hold = rig.hold("busy")
    voice.prepare(["busy"])
    eventually(lambda: "busy" in rig.noted("piper"))
    return hold


def is_running(pid):
    if sys.platform == "win32":
        from win32process import EnumProcesses

        return int(pid) in EnumProcesses()
    needs_linux("/proc")
    return Path("/proc", pid).exists()


def test_until_it_is_used_it_starts_and_writes_nothing(rig):
    before = set(threading.enumerate()), set(rig.folder.rglob("*"))
    rig.voice()
    assert set(threading.enumerate()) <= before[0]
    assert set(rig.folder.rglob("*")) == before[1]


def test_clauses_are_said_in_order_and_made_once_across_launches(rig):
    speak(rig.voice(), "Ann, pay Bob", "six Bits.")
    speak(rig.voice(), "Bob, pay Ann", "six Bits.")
    assert rig.played == ["piper:Ann, pay Bob", "piper:six Bits.", "piper:Bob, pay Ann", "piper:six Bits."]
    assert rig.noted("piper") == ["Ann, pay Bob", "six Bits.", "Bob, pay Ann"]
    assert (set(rig.volumes), rig.sounding, rig.reports) == ({0.5}, False, [])


def test_the_first_clause_does_not_wait_for_the_second(rig):
    hold = rig.hold("two")
    speech = rig.voice().say(["one", "two"], 1)
    eventually(lambda: rig.played == ["piper:one"])
    assert speech.lacks(1)
    hold.unlink()
    eventually(lambda: rig.played == ["piper:one", "piper:two"])


def test_what_is_cached_is_one_sound_and_does_not_wait_for_a_busy_engine(rig, monkeypatch):
    monkeypatch.setattr("hardware.voice.piper.CLAUSE_SECONDS", 600)
    voice = rig.voice()
    voice.prepare([], later=["one", "two"])
    eventually(lambda: "two" in rig.noted("piper"))
    busy(rig, voice)
    speak(voice, "one", "two")
    assert (rig.played, len(rig.volumes)) == (["piper:one", "piper:two"], 1)


def test_now_comes_before_soon_and_soon_before_later_and_a_new_list_replaces_its_own(rig):
    voice = rig.voice()
    hold = busy(rig, voice)
    voice.prepare(["stale"], later=["old stock"])
    voice.prepare(["staler"], later=["stock"])
    voice.prepare(iter(["soon", "next"]))
    voice.say(["overtaken"], 1)
    voice.say(["now"], 1)
    hold.unlink()
    eventually(lambda: "stock" in rig.noted("piper") and rig.played)
    assert (rig.noted("piper"), rig.played) == (["busy", "now", "soon", "next", "stock"], ["piper:now"])


def test_the_newest_interrupts(rig):
    voice = rig.voice()
    first = voice.say(["Endless."], 1)
    eventually(lambda: rig.sounding)
    speak(voice, "newest")
    assert first.finished.is_set()
    assert rig.played == ["piper:Endless.", "piper:newest"]


@pytest.mark.parametrize("how", ["hush", "close"])
def test_it_can_be_silenced(rig, how):
    voice = rig.voice()
    voice.say(["Endless."], 1)
    eventually(lambda: rig.sounding)
    getattr(voice, how)()
    eventually(lambda: not rig.sounding)
    speak(voice, "again")
    assert ("piper:again" in rig.played) == (how == "hush")


def test_closing_ends_a_stalled_engine_and_reports_nothing(rig):
    voice = rig.voice()
    busy(rig, voice)
    voice.close()
    [pid] = rig.noted("started")
    eventually(lambda: not is_running(pid))  # on Windows it is a launcher's child, which ends just after
    assert rig.reports == []


def test_an_engine_that_dies_once_is_restarted_quietly(rig):
    voice = rig.voice()
    hold = rig.hold("one")
    speech = voice.say(["one"], 1)
    eventually(lambda: rig.noted("piper"))
    os.kill(int(rig.noted("started")[0]), signal.SIGTERM)
    hold.unlink()
    eventually(speech.finished.is_set)
    assert (rig.played, rig.reports, len(rig.noted("started"))) == (["piper:one"], [], 2)


@pytest.mark.parametrize("fault", ["dies", "stalls"])
def test_a_failing_piper_gives_way_to_espeak(rig, monkeypatch, fault):
    needs_linux("espeak-ng")
    (rig.folder / f"piper-{fault}").touch()
    if fault == "stalls":
        monkeypatch.setattr("hardware.voice.piper.LOAD_SECONDS", 0)
        monkeypatch.setattr("hardware.voice.piper.CLAUSE_SECONDS", 0.2)
    voice = rig.voice()
    speak(voice, "one")
    speak(voice, "two")
    assert rig.played == ["espeak:one", "espeak:two"]
    assert ["espeak-ng speaks instead" in report for report in rig.reports] == [True]
    assert not any(map(is_running, rig.noted("started")))
    if fault == "dies":  # one that is timed out may not have got as far as the log
        assert len(rig.noted("started")) == 1 + RESTARTS


@pytest.mark.parametrize("fault", ["dies", "stalls"])
def test_when_espeak_fails_too_the_bank_says_so_once_and_logs_why(rig, monkeypatch, caplog, fault):
    needs_linux("espeak-ng")
    rig.model.unlink()
    (rig.folder / f"espeak-{fault}").touch()
    monkeypatch.setattr("hardware.voice.programs.CLAUSE_SECONDS", 0.2)
    voice = rig.voice()
    speak(voice, "one")
    speak(voice, "two")
    assert (rig.played, ["is silent" in report for report in rig.reports]) == ([], [True])
    errors = [record.message for record in caplog.records if record.levelname == "ERROR"]
    assert [error.startswith("espeak-ng failed: Command") for error in errors] == [True] * (1 + RESTARTS)


def test_each_engine_has_its_own_clips(rig):
    needs_linux("espeak-ng")
    speak(rig.voice(), "one")
    rig.model.unlink()
    speak(rig.voice(), "one")
    assert (rig.played, rig.reports) == (["piper:one", "espeak:one"], [])


def test_with_no_engine_it_says_once_how_to_get_one(rig):
    rig.model.unlink()
    rig.espeak.unlink()
    voice = rig.voice()
    speak(voice, "one")
    speak(voice, "two")
    assert (rig.played, ["voice install" in report for report in rig.reports]) == ([], [True])


def test_an_engine_is_given_one_line_with_no_markup(rig):
    voice = rig.voice()
    speak(voice)
    speak(voice, "", " \n", "[[a]]\n<b>\x01\ud800c")
    assert rig.noted("piper") == ["a b c"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-2], lambda data: bytes(len(data)), lambda data: bytes(4)]
)
def test_a_damaged_clip_is_made_again(rig, damage):
    voice = rig.voice()
    speak(voice, "one")
    [file] = (rig.data / CACHE_FOLDER).iterdir()
    file.write_bytes(damage(file.read_bytes()))
    speak(voice, "one")
    assert rig.played == ["piper:one"] * 2


def test_where_the_cache_cannot_be_written_clips_stay_in_memory(rig):
    (rig.data / CACHE_FOLDER).write_text("a file, where the folder should be")
    voice = rig.voice()
    speak(voice, "one")
    speak(voice, "one")
    assert (rig.played, rig.noted("piper"), rig.reports) == (["piper:one"] * 2, ["one"], [])


@pytest.mark.logs_a_bug
def test_a_speaker_that_fails_once_loses_only_that_announcement(rig, monkeypatch):
    voice = rig.voice()
    with monkeypatch.context() as patch:
        patch.setattr(rig, "play", lambda *_: 1 / 0)
        speak(voice, "one")
    speak(voice, "two")
    assert rig.played == ["piper:two"]
