"""Each language is read by a voice of its own."""

import gettext
import shutil

import pytest

from companion.language.current import ENGLISH, Language, language_codes, language_of, speak
from companion.table.inputs import ChangeSetting
from hardware.voice.clips import seconds, trimmed
from hardware.voice.engine import plain
from hardware.voice.install import hub_folder
from hardware.voice.piper import VOICE, voice_files, voice_folder, voices
from hardware.voice.programs import Espeak
from tests.hardware.voice.test_narrator import narrated
from tests.hardware.voice.test_voice import speak as say
from tests.support.linux import needs_linux
from tests.support.wires import eventually

THORSTEN = "de_DE-thorsten-medium"


def german(voice=THORSTEN):
    """With a catalogue that has only the name of its voice."""
    catalogue = gettext.NullTranslations()
    catalogue.pgettext = lambda _, message: voice if message == VOICE else message
    return Language("de", catalogue)


def install(rig, voice):
    voice_folder(rig.data, voice).mkdir()
    for name in voice_files(voice):
        (voice_folder(rig.data, voice) / name).write_text("model")


@pytest.mark.parametrize("named", [THORSTEN, VOICE])
def test_an_english_piper_never_reads_german(rig, named):
    needs_linux("espeak-ng")
    speak(german(named))
    say(rig.voice(), "Jürgen, zwölf Bits.")
    assert (rig.played, rig.noted("voice")) == (["espeak:Jürgen, zwölf Bits."], ["de"])


@pytest.mark.parametrize("has_piper", [True, False])
def test_a_clip_is_never_played_in_another_language(rig, has_piper):
    needs_linux("espeak-ng")
    install(rig, THORSTEN)
    if not has_piper:
        shutil.rmtree(rig.data / "voices")
    for spoken in (language_of(ENGLISH), german()) * 2:
        speak(spoken)
        say(rig.voice(), "Anna")
    assert len(rig.played) == 4
    assert rig.noted("piper" if has_piper else "espeak") == ["Anna", "Anna"]
    assert set(rig.noted("voice")) == ({VOICE, THORSTEN} if has_piper else {"en-us", "de"})


def test_only_english_loses_its_accents(rig):
    install(rig, THORSTEN)
    for spoken in (language_of(ENGLISH), german()):
        speak(spoken)
        say(rig.voice(), "¡Zoë, José, Œuf, Weiß\u202f!")
    assert rig.played == ["piper:¡Zoe, Jose, Oeuf, Weiss !", "piper:¡Zoë, José, Œuf, Weiß !"]


def test_the_voice_changes_with_the_language_and_asks_again(open_box, rig, opened, monkeypatch):
    needs_linux("espeak-ng")
    spoken = {"de": german(), ENGLISH: language_of(ENGLISH)}
    monkeypatch.setattr("companion.table.app_wishes.nearest_language", lambda codes: spoken[codes[0]])
    box = open_box("new pirate-opoly Ann Bob deal=off")
    narrated(box, rig, opened)
    eventually(lambda: rig.played)
    for code, engine in (("de", "espeak:"), (ENGLISH, "piper:")):
        box.send(ChangeSetting("language", code))
        eventually(lambda engine=engine: rig.played[-1].startswith(engine))
    assert set(rig.noted("voice")) == {VOICE, "de"}


@pytest.mark.parametrize("code", language_codes())
def test_each_language_names_a_voice_of_its_own(code):
    speak(language_of(code))
    assert hub_folder(voices()[0]).startswith(f"{code}/{code}_")


@pytest.mark.parametrize(
    ("code", "accented", "bare"), [("de", "zwölf", "zwolf"), ("fr", "payé", "paye"), ("es", "año", "ano")]
)
def test_the_real_espeak_has_each_language_and_hears_its_accents(needs, code, accented, bare):
    needs("espeak-ng", "espeak-ng")
    espeak = Espeak(Language(code, gettext.NullTranslations()))
    clip = trimmed(espeak.make(plain(accented)))
    assert 0.2 < seconds(clip) < 0.9  # any longer, and a letter was spelt out
    assert clip not in (trimmed(espeak.make(bare)), trimmed(Espeak(language_of(ENGLISH)).make(accented)))
