"""Sound cards for the real ALSA library: each is a file, and is listed as the kernel would list it."""

import os
import time
from contextlib import suppress
from itertools import count
from threading import Thread

from tests.support.linux import needs_linux
from ui.kivy.mixer import MIXER

# A name such as sysdefault:CARD=Device leads to the card defined as sysdefault_Device, if there is one.
BY_CARD = """pcm.%s {
    @args [ CARD ]
    @args.CARD.type string
    type empty
    slave.pcm { @func concat strings [ "%s_" $CARD ] }
}
"""
# The null device takes sound as fast as it comes, so the silence is left out.
CARD = """pcm.%s {
    type file
    file "|stdbuf -o0 tr -d '\\\\000' >>%s"
    slave.pcm { type null }
}
"""
MICROPHONE = 'pcm.%s { type file file "/dev/null" infile "%s" slave.pcm { type null } }\n'
# As on a real system, the cards come in by a hook, which ALSA runs once and does not watch.
LOAD = '@hooks [ { func load files [ "%s" ] } ]\n'
NAMES = ("sysdefault", "plughw")


class Room:
    """What a microphone hears each time that it is opened: `sound`, and then silence. It is a named pipe."""

    BLOCK = 2048  # the bytes that SDL reads at once. ALSA would fill out a shorter read with rubbish

    def __init__(self, pipe):
        self.sound = b""
        self.is_heard = False
        self.opened = 0
        self._pipe, self._is_gone = pipe, False
        os.mkfifo(pipe)
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        self._is_gone = True
        while self._thread.is_alive():
            os.close(os.open(self._pipe, os.O_RDONLY | os.O_NONBLOCK))
            self._thread.join(0.01)

    def _run(self):
        while not self._is_gone:
            with suppress(BrokenPipeError), self._pipe.open("wb", buffering=0) as pipe:
                self.is_heard, self.opened = True, self.opened + 1
                for start in count(0, self.BLOCK):
                    pipe.write(self.sound[start : start + self.BLOCK].ljust(self.BLOCK, b"\0"))
                    time.sleep(0.005)
            self.is_heard = False


class SoundCards:
    def __init__(self, root, monkeypatch):
        needs_linux("ALSA")
        self.root = root
        self._cards = {}  # each id's number and driver
        self._opens_as = {}
        self._rooms = {}
        for folder in ("proc/asound", "dev/snd"):
            (root / folder).mkdir(parents=True, exist_ok=True)
        for name in ("SDL_AUDIODRIVER", "AUDIODEV", "PULSE_SERVER", "XDG_RUNTIME_DIR"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(root / "alsa.conf"))
        (root / "alsa.conf").write_text(LOAD % (root / "cards.conf"))
        self._write()

    def __enter__(self):
        MIXER.use("auto", self.root)
        return self

    def __exit__(self, *_):
        MIXER.use("auto")
        for room in self._rooms.values():
            room.close()

    def plug_microphone(self, card, opens_as=NAMES):
        self._rooms[card] = Room(self.root / card)
        self.plug(card, "USB-Audio", plays=False, opens_as=opens_as)
        return self._rooms[card]

    def plug(self, card, driver, plays=True, opens_as=NAMES):
        number = max((number for number, _ in self._cards.values()), default=-1) + 1
        self._cards[card] = (number, driver)
        (self.root / f"dev/snd/pcmC{number}D0{'p' if plays else 'c'}").touch()
        self.let_open(card, opens_as)

    def let_open(self, card, names):
        self._opens_as[card] = names
        self._write()

    def unplug(self, card):
        number, _ = self._cards.pop(card)
        for file in self.root.glob(f"dev/snd/pcmC{number}D0?"):
            file.unlink()
        self._write()

    def heard(self, card):
        return (self.root / card).read_bytes() if (self.root / card).exists() else b""

    def forget(self, card):
        (self.root / card).unlink()

    def _write(self):
        config, listing = [BY_CARD % (name, name) for name in NAMES], []
        for card, (number, driver) in self._cards.items():
            names = [f"{name}_{card}" for name in self._opens_as[card]] + ["default"] * (number == 0)
            config += [
                (MICROPHONE if card in self._rooms else CARD) % (name, self.root / card) for name in names
            ]
            listing.append(f"{number:2} [{card:15}]: {driver} - The {card} card\n{'':22}Its long name\n")
        for file, lines in (("cards.conf", config), ("proc/asound/cards", listing)):
            (self.root / "new").write_text("".join(lines))
            (self.root / "new").replace(self.root / file)
