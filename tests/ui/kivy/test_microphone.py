"""Recording by touch, through the real SDL and the real ALSA library, from a card that is a pipe."""

from contextlib import closing

import pytest

from companion.table.inputs import ChangeSetting
from companion.table.reports import Alert
from hardware.levels import loudness, samples_of
from hardware.linux.sound_cards import choose_microphone
from hardware.voice.clips import seconds
from tests.support.game import give
from tests.support.shouting import heard, hertz_of
from tests.support.sound_cards import SoundCards
from tests.support.wires import eventually, fake_pi
from ui.kivy.microphone import microphone_status
from ui.kivy.mixer import MIXER
from ui.kivy.roars import LOUDNESS, roar_clip
from ui.kivy.sounds import Speaker
from ui.table.shouting import Cry
from ui.touch_and_sound import start_microphone

SHOUT = heard((0.5, 0), (0.8, 0.3))


@pytest.fixture
def cards(tmp_path, monkeypatch, opened):
    cards = opened.enter_context(SoundCards(fake_pi(tmp_path / "root"), monkeypatch))
    cards.plug("Speaker", "USB-Audio")
    return cards


@pytest.fixture
def room(cards):
    return cards.plug_microphone("Mic")


@pytest.fixture
def family(cards, open_app):
    return open_app("new pirate-opoly Ann Bob deal=off", give("Bob", 4))


def to_bob(family):
    family.send(microphone_status())
    family.app.nav.home()
    frame(family)
    family.tap("Menu", "Players", "Bob")


def frame(family):
    family.app._draw()
    family.settle()


def start_recording(family, room):
    to_bob(family)
    family.tap("Shout", "Record")
    assert (family.app.nav.screen.is_live, room.opened) == (True, 0)
    family.wait(0.3)
    frame(family)
    eventually(lambda: room.is_heard)


def until_it_stops(family):
    eventually(lambda: frame(family) or not family.app.nav.screen.is_live)


def test_two_touches_record_a_shout_and_it_plays_at_each_claim(family, room, cards):
    room.sound = SHOUT
    start_recording(family, room)
    until_it_stops(family)
    eventually(lambda: not room.is_heard)
    nobodys, clip = family.view.game.recordings
    assert (nobodys, seconds(clip), hertz_of(clip)) == (
        None,
        pytest.approx(0.88, abs=0.05),
        pytest.approx(440, abs=8),
    )
    family.app.nav.home()
    frame(family)
    family.roll(4)
    family.tap("Bob claims")
    assert ([cry.recording for cry in family.cries], room.opened) == ([clip, clip], 1)
    for size, level in enumerate(LOUDNESS):
        roar = roar_clip(Cry(family.cries[-1].token, size, clip))
        assert loudness(samples_of(roar)) == pytest.approx(level, rel=0.05)
        assert size == 2 or hertz_of(roar) == pytest.approx(440, abs=8)
    with closing(Speaker()) as speaker:
        speaker.roar(family.cries[-1], 1.0)
    assert eventually(lambda: cards.heard("Speaker"))


@pytest.mark.parametrize("how", ["Never mind", "Back", Alert("Trouble"), ChangeSetting("frozen", True)])
def test_it_stops_listening_as_soon_as_the_screen_stops_saying_so(family, room, how):
    room.sound = heard((6, 0.001))
    start_recording(family, room)
    family.tap(how) if isinstance(how, str) else family.send(how)
    eventually(lambda: not room.is_heard)
    assert not any(screen.is_live for screen in family.app.nav.stack.screens)
    assert family.view.game.recordings == (None, None)


def test_silence_keeps_nothing_and_says_so(family, room):
    start_recording(family, room)
    until_it_stops(family)
    assert (family.view.game.recordings, family.sounds[-1], family.can("Record")) == (
        (None, None),
        "refusal",
        True,
    )


def test_a_change_of_speaker_does_not_spoil_a_take(family, room):
    room.sound = SHOUT
    start_recording(family, room)
    MIXER.close()
    until_it_stops(family)
    assert family.view.game.recordings[1]


def test_with_no_microphone_there_is_no_key_unless_a_shout_is_left_to_remove(family, cards):
    to_bob(family)
    assert "Shout" not in family.keys
    room = cards.plug_microphone("Mic")
    room.sound = SHOUT
    start_recording(family, room)
    until_it_stops(family)
    cards.unplug("Mic")
    to_bob(family)
    family.tap("Shout")
    assert family.keys == ["Back", "Hear it", "Remove"]
    family.tap("Remove", "Yes, remove it", "Back")
    assert (family.view.game.recordings, "Shout" in family.keys) == ((None, None), False)


@pytest.mark.parametrize("is_unplugged", [False, True])
def test_one_that_cannot_be_opened_says_why(family, cards, is_unplugged):
    cards.plug_microphone("Mic", opens_as=[])
    to_bob(family)
    family.tap("Shout", "Record")
    if is_unplugged:
        cards.unplug("Mic")
    family.wait(0.3)
    frame(family)
    assert ("unplugged" if is_unplugged else "cannot be opened: ALSA") in family.app.nav.toast.text
    assert family.can("Record")


def test_it_is_found_without_being_opened_and_comes_before_a_speakers_empty_socket(cards, opened):
    reports = []
    start_microphone(reports.append, opened, check=0.005)
    eventually(lambda: reports)
    assert (reports[-1].working, reports[-1].expected) == (False, False)
    (cards.root / "dev/snd/pcmC0D0c").touch()
    room = cards.plug_microphone("Mic")
    eventually(lambda: str(reports[-1].detail) == "The Mic card")
    assert (choose_microphone(cards.root).id, room.opened) == ("Mic", 0)


def test_a_computer_that_chooses_its_own_microphone_is_asked_through_sdl(family, tmp_path, monkeypatch):
    (tmp_path / "in").write_bytes(heard((0.8, 0.3), (1, 0)))
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out"))
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "in"))
    to_bob(family)
    family.tap("Shout", "Record")
    family.wait(0.3)
    until_it_stops(family)
    assert hertz_of(family.view.game.recordings[1]) == pytest.approx(440, abs=8)
