"""Things that type. Their keys go into SDL's own queue, and into /dev/input if the app may read that."""

import os
import shutil
import struct
from ctypes import c_char_p, c_int, c_uint32
from itertools import count

import tests.support.app  # noqa: F401 (opens the window)

# isort: split
from kivy.core.window import Window

from tests.support.linux import needs_linux
from ui.kivy.sdl import bind

SHIFT, CTRL, ESCAPE = "⇧", "^", "\x1b"
SCANCODES = {
    **{letter: code for code, letter in enumerate(f"abcdefghijklmnopqrstuvwxyz1234567890\n{ESCAPE}\b\t ", 4)},
    ",": 54,
    CTRL: 224,
    SHIFT: 225,
}
_push = bind("PushEvent", c_int, c_char_p)
_key_at = bind("GetKeyFromScancode", c_uint32, c_int)
_numbers = count()


class FakeKeyboard:
    """With no root it is one that the app cannot tell from the others."""

    def __init__(self, family, root=None, name="Keyboard"):
        self.family, self._root, self._name, self._stream = family, root, name, None

    def __enter__(self):
        return self.plug_in()

    def __exit__(self, *_):
        if self._stream:
            self._remove()

    def plug_in(self):
        if self._root:
            number = next(_numbers)
            self._node = self._root / f"dev/input/event{number}"
            self._entry = self._root / f"sys/class/input/event{number}"
            self._node.parent.mkdir(parents=True, exist_ok=True)
            (self._entry / "device/capabilities").mkdir(parents=True)
            facts = {
                "name": self._name,
                "uevent": f'PRODUCT=3/d209/420/111\nPHYS="usb-1.{number}/input1"',
                "capabilities/key": "fffffffffffffffe",
                "capabilities/abs": "0",
                "properties": "0",
            }
            for file, text in facts.items():
                (self._entry / "device" / file).write_text(f"{text}\n")
            needs_linux("/dev/input")
            os.mkfifo(self._node)
            self._stream = os.open(self._node, os.O_RDWR)
            self.family.app.keys.sorter.keyboards.root = self._root
        return self._noticed()

    def unplug(self):
        self._remove()
        self._noticed()

    def overflow(self):
        self._emit((0, 3, 0))

    def down(self, key, text=None, repeats=False):
        self._key(key, 2 if repeats else 1)
        text = key if text is None and key.isprintable() and key not in (SHIFT, CTRL) else text
        if text:
            assert _push(struct.pack("III44s", 0x303, 0, 0, text.encode())) == 1

    def up(self, key):
        self._key(key, 0)

    def after(self, seconds):
        """One frame of the app: what was waiting is read, time passes, and its timer runs."""
        Window.mainloop()
        self.family.wait(seconds)
        self.family.app.keys.listen()

    def rest(self):
        self.after(1.5)
        self.family.settle()

    def strike(self, keys, gap):
        """Each key is let go before the next."""
        for key in keys:
            if key.isupper():
                self.down(SHIFT)
            self.down(key.lower(), key if key.isupper() else None)
            self.up(key.lower())
            if key.isupper():
                self.up(SHIFT)
            self.after(gap)

    def tap(self, number, gap=0.016):
        self.strike(number, gap)
        self.rest()

    def press(self, keys):
        for key in keys:
            self.down(key)
            self.after(0.1)
            self.up(key)
            self.rest()

    def _key(self, key, value):
        code = SCANCODES[key]
        scan = [] if value == 2 else [(4, 4, 0x70000 + code)]
        self._emit(*scan, (1, code, value), (0, 0, 0))  # the app has no use for Linux's own number for it
        kind = 0x300 if value else 0x301
        assert (
            _push(struct.pack("IIIBBxxII32x", kind, 0, 0, bool(value), value == 2, code, _key_at(code))) == 1
        )

    def _emit(self, *events):
        if self._stream:
            os.write(self._stream, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def _remove(self):
        shutil.rmtree(self._entry)
        self._node.unlink()
        os.close(self._stream)
        self._stream = None

    def _noticed(self):
        self.family.app.keys.sorter.look()
        self.family.settle()
        return self
