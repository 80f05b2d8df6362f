"""A PN532 at the far end of a pseudo-terminal. It speaks the chip's frames, from its user manual."""

import os
import pty
import select
import tty
from threading import Event, Thread

from tests.support.wires import eventually

ACK = b"\x00\x00\xff\x00\xff\x00"
FIRMWARE, SAM, LIST_TARGETS = 0x02, 0x14, 0x4A


def frame(data):
    return bytes([0, 0, 0xFF, len(data), -len(data) & 0xFF, *data, -sum(data) & 0xFF, 0])


class FakePN532:
    def __init__(self, path):
        self.path = path
        self.card = None
        self.hung = False
        self.reads = 0
        self.reader = None  # the driver, so that a finger can wait until it has noticed
        self._thread = None
        self.plug_in()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def plug_in(self):
        self._ours, self._theirs = pty.openpty()
        tty.setraw(self._theirs)
        self._pulled = Event()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()
        self.path.symlink_to(os.ttyname(self._theirs))

    def unplug(self):
        if self._thread:
            self.path.unlink()
            self._pulled.set()
            self._thread.join()
            os.close(self._ours)
            os.close(self._theirs)
            self._thread = None

    def lay(self, card):
        eventually(lambda: self.reader.resting is None)
        self.card = card
        eventually(lambda: self.reader.resting == card)

    def tap(self, card):
        self.lay(card)
        self.card = None

    def _serve(self):
        heard, listening = b"", False
        while not self._pulled.is_set():
            if select.select([self._ours], [], [], 0.003)[0]:
                heard += os.read(self._ours, 256)
            if self.hung:
                heard, listening = b"", False
            start = heard.find(b"\x00\xff")
            if start >= 0 and len(heard) > start + 2 and len(heard) >= (end := start + 6 + heard[start + 2]):
                data, heard = heard[start + 4 : end - 1], heard[end:]
                assert (data[0], sum(data) & 0xFF) == (0xD4, 0)
                answer = {FIRMWARE: b"\x32\x01\x06\x07", SAM: b"", LIST_TARGETS: None}[data[1]]
                listening = answer is None
                os.write(self._ours, ACK + (b"" if listening else frame(bytes([0xD5, data[1] + 1, *answer]))))
            if listening and (card := self.card):
                uid, listening, self.reads = bytes.fromhex(card), False, self.reads + 1
                os.write(self._ours, frame(bytes([0xD5, LIST_TARGETS + 1, 1, 1, 0, 0x44, 0, len(uid), *uid])))
