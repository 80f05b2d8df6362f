"""The one way to the speaker, for sounds and for speech. It follows a speaker that is plugged in or out."""

import ctypes
import os
import time
from pathlib import Path
from threading import RLock
from typing import NewType

from companion.language.phrases import Message, Phrase
from companion.refusal import Refusal
from companion.table.reports import Device
from hardware import advice
from hardware.linux.sound_cards import Outlet, choose_outlet
from hardware.systems.system import SYSTEM
from ui.kivy import sdl_mixer

RATE, CHANNELS, BUFFER_FRAMES = 44_100, 2, 4096
SOUNDS_AT_ONCE = 16
RETRY_SECONDS = 30.0  # ALSA writes to the terminal at each failure

Sound = NewType("Sound", int)


class Mixer:
    """Any thread may call it. With no speaker that works it is silent, and `connect` says why."""

    def __init__(self) -> None:
        self.lock = RLock()  # for all of SDL's sound
        self._is_open = False
        self._tried: Outlet | None = None
        self._tried_at = 0.0
        self._fault = ""
        self._card = "auto"
        self.root = Path("/")

    def use(self, card: str, root: Path = Path("/")) -> None:
        """Take the hardware file's choice of card."""
        with self.lock:
            self.close()
            self._card, self.root = card, root

    @property
    def outlet(self) -> Outlet | None:
        """Where sound is going, if anywhere."""
        with self.lock:
            return self._tried if self._is_open else None

    def connect(self) -> Device:
        """Open the right card unless it is open already, and say how the speaker stands."""
        with self.lock:
            if self._card == "none":
                why = Phrase("hardware.toml turns it off")
                return Device("speaker", Phrase("No speaker"), False, why, expected=False)
            try:
                outlet = choose_outlet(self._card, os.environ, self.root)
            except Refusal as refusal:
                self.close()
                return self._failure(refusal.message)
            is_due = not self._is_open and time.monotonic() > self._tried_at + RETRY_SECONDS
            if outlet != self._tried or is_due:
                self._open(outlet)
            if self._is_open:
                return Device("speaker", Phrase("Speaker"), detail=outlet.words)
            return self._failure(_advice(outlet, self._fault), is_there=outlet.card is not None)

    def load(self, wav: bytes) -> Sound | None:
        """Read a WAV file. It stays good, whichever card is opened later, until it is freed."""
        with self.lock:
            if not self.connect().working:
                return None
            sdl = sdl_mixer.library()
            sound = sdl.Mix_LoadWAV_RW(sdl.SDL_RWFromConstMem(wav, len(wav)), 1)
            if sound is None:
                raise OSError(f"A sound cannot be played: {sdl_mixer.last_error()}")
            return Sound(sound)

    def play(self, sound: Sound, volume: float) -> None:
        with self.lock:
            if self._is_open:
                sdl = sdl_mixer.library()
                sdl.Mix_VolumeChunk(sound, round(volume * sdl_mixer.FULL_VOLUME))
                sdl.Mix_PlayChannelTimed(sdl_mixer.ANY_CHANNEL, sound, 0, -1)

    def free(self, sound: Sound) -> None:
        """This also stops it."""
        with self.lock:
            sdl_mixer.library().Mix_FreeChunk(sound)

    def close(self) -> None:
        with self.lock:
            if self._is_open:
                sdl_mixer.library().Mix_CloseAudio()
                sdl_mixer.library().SDL_QuitSubSystem(sdl_mixer.INIT_AUDIO)
            self._is_open, self._tried = False, None

    def _open(self, outlet: Outlet) -> None:
        self.close()
        self._tried, self._tried_at = outlet, time.monotonic()
        sdl = sdl_mixer.library()
        sdl.SDL_SetHint(b"SDL_AUDIODRIVER", b"alsa" if outlet.card else None)
        if sdl.SDL_InitSubSystem(sdl_mixer.INIT_AUDIO) != 0:
            self._fault = sdl_mixer.last_error()
            return
        if outlet.card:
            forget_alsas_cards()
        self._is_open = any(_open_device(name) for name in outlet.alsa_names or (None,))
        if self._is_open:
            sdl.Mix_AllocateChannels(SOUNDS_AT_ONCE)
        else:
            self._fault = sdl_mixer.last_error()
            sdl.SDL_QuitSubSystem(sdl_mixer.INIT_AUDIO)

    def _failure(self, detail: Message, is_there: bool = False) -> Device:
        return Device("speaker", Phrase("No sound"), False, detail, expected=is_there or self._card != "auto")


def forget_alsas_cards() -> None:
    """ALSA reads each card's settings only once, so it would not share a card that came later."""
    ctypes.CDLL("libasound.so.2").snd_config_update_free_global()


def name_next_device(alsa_name: str | None) -> None:
    """SDL takes any ALSA name from AUDIODEV, but as an argument only those that it has listed."""
    # These leave os.environ alone, so it still says whether the user chose a device.
    if name := alsa_name or os.environ.get("AUDIODEV"):
        os.putenv("AUDIODEV", name)
    else:
        os.unsetenv("AUDIODEV")


def _open_device(alsa_name: str | None) -> bool:
    name_next_device(alsa_name)
    sdl = sdl_mixer.library()
    return not sdl.Mix_OpenAudioDevice(RATE, sdl_mixer.SIGNED_16_BITS, CHANNELS, BUFFER_FRAMES, None, 0)


def _advice(outlet: Outlet, fault: str) -> Message:
    if outlet.card and not outlet.card.is_allowed:
        return advice.group_advice("audio")
    if outlet.card:
        return Phrase("{card} cannot be opened: {fault}", card=outlet.card.name, fault=fault)
    return Phrase("{advice}. The usual output fails: {fault}", advice=SYSTEM.if_no_sound, fault=fault)


MIXER = Mixer()  # SDL has one for the whole process
