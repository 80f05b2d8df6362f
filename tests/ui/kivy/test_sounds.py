"""Sounds and speech through the real SDL and the real ALSA library, onto cards that are files."""

import time
from array import array
from contextlib import closing

import pytest

from companion.editions.documents import SHIPPED, shipped_edition
from companion.language.current import speak
from hardware.voice.clips import wav_of
from tests.support.box import Box
from tests.support.command import run
from tests.support.made_up_language import MADE_UP
from tests.support.sound_cards import SoundCards
from tests.support.wires import eventually, fake_pi
from ui.kivy.mixer import MIXER
from ui.kivy.roars import roar_clip
from ui.kivy.sounds import SOUNDS, Speaker, tune_clip
from ui.kivy.speech_out import SpeechOut
from ui.touch_and_sound import start_speaker


@pytest.fixture
def cards(tmp_path, monkeypatch, opened):
    """A Pi 4's: the headphone socket is card 0."""
    cards = opened.enter_context(SoundCards(fake_pi(tmp_path / "root"), monkeypatch))
    cards.plug("Headphones", "bcm2835_headpho")
    return cards


def play_a_tune():
    with closing(Speaker()) as speaker:
        speaker.play("sea", "claim", 1.0)


def level(seconds=0.2):
    """A sound that stays at 8,000, so that its loudness is easy to read back."""
    return wav_of(array("h", [8000] * int(22_050 * seconds)).tobytes())


@pytest.mark.parametrize("tune", ["claim", "payment", "win"])
def test_each_edition_has_its_own_sounds(tune):
    games = [edition for edition in SHIPPED if edition != "london"]  # that one is classic
    heard = {tune_clip(shipped_edition(edition).sounds, tune) for edition in games}
    assert len(heard) == len(games)
    assert all(max(memoryview(samples).cast("h")) > 8000 for samples in heard)


def test_a_games_sounds_are_made_once_and_before_they_are_played(cards, monkeypatch, opened):
    made, view = [], opened.enter_context(Box("new pirate-opoly Ann Bob")).view
    monkeypatch.setattr("ui.kivy.sounds.tune_clip", lambda *tune: (made.append(tune), tune_clip(*tune))[1])
    with closing(Speaker()) as speaker:
        speaker.prepare(view)
        eventually(lambda: len(made) == len(SOUNDS["sea"][1]))
        speaker.prepare(view)
        speaker.play("sea", "claim", 1.0)
    assert made == [("sea", name) for name in SOUNDS["sea"][1]]
    eventually(lambda: cards.heard("Headphones"))


def test_each_players_roars_are_made_ahead(cards, monkeypatch, opened):
    made, view = [], opened.enter_context(Box("new pirate-opoly Ann Bob")).view
    monkeypatch.setattr("ui.kivy.sounds.roar_clip", lambda cry: (made.append(cry), roar_clip(cry))[1])
    with closing(Speaker()) as speaker:
        speaker.prepare(view)
        eventually(lambda: len(made) == 6)
        speaker.roar(made[0], 1.0)
    assert len(made) == len(set(made)) == 6
    eventually(lambda: cards.heard("Headphones"))


def test_sounds_and_speech_go_to_a_usb_speaker_and_not_to_card_0_or_a_webcam(cards):
    cards.plug("Webcam", "USB-Audio", plays=False)
    cards.plug("Device", "USB-Audio")
    play_a_tune()
    eventually(lambda: cards.heard("Device"))
    MIXER.close()
    cards.forget("Device")
    SpeechOut().play(level(), 1.0)
    eventually(lambda: cards.heard("Device"))
    assert not cards.heard("Headphones")
    assert str(MIXER.connect().detail) == "The Device card, on USB"


def test_a_speaker_is_followed_in_and_out_and_the_table_is_told(cards, opened):
    cards.unplug("Headphones")
    reports = []
    start_speaker(reports.append, opened, check=0.005)
    eventually(lambda: reports)
    assert (str(reports[-1].text), reports[-1].expected) == ("No sound", False)  # none has been there yet
    assert "Plug in a USB speaker" in str(reports[-1].detail)
    speaker = opened.enter_context(closing(Speaker()))
    for card in ("First", "Second"):
        cards.plug(card, "USB-Audio")
        eventually(lambda: reports[-1].working)
        speaker.play("sea", "claim", 1.0)
        eventually(lambda: cards.heard(card))  # noqa: B023
        cards.unplug(card)
        eventually(lambda: not reports[-1].working)


def test_a_card_is_opened_again_when_it_has_been_out_and_in_but_not_for_use_or_a_new_language(
    cards, monkeypatch
):
    cards.plug("Device", "USB-Audio")
    player, opens, really_open = cards.root / "dev/snd/pcmC1D0p", [], MIXER._open
    monkeypatch.setattr(MIXER, "_open", lambda outlet: opens.append(really_open(outlet)))
    MIXER.connect()
    time.sleep(0.02)  # a file's times move in steps
    player.touch()  # as the kernel does when ALSA maps the card's buffer
    MIXER.connect()
    speak(MADE_UP)
    MIXER.connect()
    assert len(opens) == 1
    player.with_name("new").touch()
    player.with_name("new").replace(player)
    MIXER.connect()
    assert len(opens) == 2


@pytest.mark.parametrize("choice", ["headphones", "default"])
def test_the_hardware_file_may_choose_another_card(cards, choice):
    cards.plug("Device", "USB-Audio")
    MIXER.use(choice, cards.root)
    play_a_tune()
    eventually(lambda: cards.heard("Headphones"))
    assert not cards.heard("Device")


def test_a_card_that_cannot_be_shared_is_opened_directly(cards):
    cards.plug("Mono", "USB-Audio", opens_as=["plughw"])
    play_a_tune()
    assert eventually(lambda: cards.heard("Mono"))


def test_a_desktops_sound_server_chooses_for_itself(cards, tmp_path, monkeypatch):
    cards.plug("Device", "USB-Audio")
    (tmp_path / "pulse").mkdir()
    (tmp_path / "pulse/native").touch()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    assert str(MIXER.connect().detail) == "The computer’s own choice of output"


def test_each_failure_says_why(cards):
    cards.plug("Broken", "USB-Audio", opens_as=[])
    assert "The Broken card cannot be opened: ALSA" in str(MIXER.connect().detail)
    MIXER.use("Gone", cards.root)
    assert str(MIXER.connect().detail).endswith("Gone, which is not plugged in. There is: Headphones, Broken")
    MIXER.use("none", cards.root)
    play_a_tune()
    assert (MIXER.connect().working, MIXER.connect().expected, cards.heard("Headphones")) == (
        False,
        False,
        b"",
    )


def test_a_card_that_failed_is_tried_again(cards, monkeypatch):
    cards.plug("Busy", "USB-Audio", opens_as=[])
    assert not MIXER.connect().working
    cards.let_open("Busy", ["sysdefault"])
    monkeypatch.setattr("ui.kivy.mixer.RETRY_SECONDS", 0)
    assert MIXER.connect().working


def test_speech_plays_at_its_volume_and_stops_when_told(cards, tmp_path, monkeypatch):
    mixed = tmp_path / "mixed"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(mixed))

    def latest():
        data = mixed.read_bytes()
        return len(data) > 4 and array("h", data[: len(data) // 4 * 4])[-1]

    out = SpeechOut()
    out.play(level(60), 0.25)
    eventually(lambda: latest() == pytest.approx(2000, abs=20))
    out.stop()
    assert eventually(lambda: latest() == 0)


def test_the_say_command_names_a_speaker_that_does_not_work(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    status, _, errors = run("voice", "say", "Hello")
    assert (status, "No sound" in errors, "no-such-device" in errors) == (1, True, True)


def test_the_say_command_reaches_the_speaker(needs, monkeypatch, tmp_path):
    needs("espeak-ng", "espeak-ng")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mixed"))
    assert run("voice", "say", "Hello")[0] == 0
    assert any((tmp_path / "mixed").read_bytes())
