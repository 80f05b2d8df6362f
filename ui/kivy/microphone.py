"""The microphone, through the same SDL as the speaker. It is open only while a shout is being recorded."""

import ctypes
import os

from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from companion.store.recordings import RATE
from companion.table.reports import Device
from hardware.linux.sound_cards import Outlet, choose_microphone, has_own_route
from ui.kivy import sdl_mixer
from ui.kivy.mixer import MIXER, forget_alsas_cards, name_next_device

_CAPTURE = 1
_BUFFER_FRAMES = 1024
NO_MICROPHONE = Device("microphone", Phrase("No microphone"), False, expected=False)


def microphone_status() -> Device:
    """Found without opening it."""
    if found := _find():
        return Device("microphone", Phrase("Microphone"), detail=found.words)
    return NO_MICROPHONE


def _find() -> Outlet | None:
    with MIXER.lock:
        if not MIXER.connect().working:
            return None  # a recording could not be played
        if has_own_route(os.environ):
            is_there = sdl_mixer.library().SDL_GetNumAudioDevices(_CAPTURE) > 0
            return Outlet(Phrase("The computer’s own choice of microphone")) if is_there else None
        card = choose_microphone(MIXER.root)
        return Outlet(card.name, card) if card else None


class SdlMicrophone:
    """A `Microphone`."""

    def __init__(self) -> None:
        self._device = 0

    def open(self) -> None:
        self.close()
        with MIXER.lock:
            found, sdl = _find(), sdl_mixer.library()
            if found is None:
                raise Refusal(tr("The microphone has been unplugged"))
            if found.card:
                forget_alsas_cards()
            wanted = sdl_mixer.AudioSpec(RATE, sdl_mixer.SIGNED_16_BITS, channels=1, frames=_BUFFER_FRAMES)
            for name in found.alsa_names or (None,):
                name_next_device(name)
                self._device = sdl.SDL_OpenAudioDevice(None, _CAPTURE, ctypes.byref(wanted), None, 0)
                if self._device:
                    sdl.SDL_InitSubSystem(sdl_mixer.INIT_AUDIO)  # or a change of speaker would close it
                    sdl.SDL_PauseAudioDevice(self._device, 0)
                    return
            raise Refusal(tr("The microphone cannot be opened: {fault}", fault=sdl_mixer.last_error()))

    def read(self) -> bytes:
        if not self._device:
            return b""
        second = ctypes.create_string_buffer(2 * RATE)
        count = sdl_mixer.library().SDL_DequeueAudio(self._device, second, len(second))
        return second.raw[:count]

    def close(self) -> None:
        if self._device:
            with MIXER.lock:
                sdl_mixer.library().SDL_CloseAudioDevice(self._device)
                sdl_mixer.library().SDL_QuitSubSystem(sdl_mixer.INIT_AUDIO)
            self._device = 0
