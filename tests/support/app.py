"""The real Kivy app, played by touches that go through its window."""

import os

from companion.table.reports import Device
from hardware.devices import Devices
from hardware.systems.system import SYSTEM
from ui.kivy import window

os.environ.update(SDL_WINDOWS_DPI_SCALING="0", SDL_VIDEO_HIGHDPI_DISABLED="1")  # a pixel to a point
# Its pixels cannot grow later, so it starts large.
window.configure(SYSTEM.desktop or "offscreen", (1280, 1280))

from kivy.base import EventLoop  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Window  # noqa: E402
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels  # noqa: E402
from PIL import Image  # noqa: E402

from tests.support.box import Box  # noqa: E402
from tests.support.finger import Finger  # noqa: E402
from tests.support.linux import needs_linux  # noqa: E402
from tests.support.shouting import StillMicrophone  # noqa: E402
from ui.kivy.app import HornswagglerApp  # noqa: E402
from ui.table.toolkit.primitives import Text  # noqa: E402

Clock._max_fps = 0  # the tests never wait for a frame
PAUSE = 1.0  # between a family's touches; longer than every rest


class Family(Box):
    def __init__(self, *lines, size=(800, 480), show_oled=False, power_off=None, **how):
        rotation = 90 if size[1] > size[0] else 0
        if rotation:  # elsewhere Kivy turns a window wrongly, so the app never does
            needs_linux("a screen that is turned")
        super().__init__(*lines, **how)
        self.sounds = []
        self.cries = []
        self.touches = 0
        if (Window.rotation, tuple(Window.system_size)) != (rotation, size):
            Window.rotation = 0
            Window.size = size
            Window.rotation = rotation
            if SYSTEM.desktop:
                Window.create_window()  # or a real window would take its size only at the next frame
        Window.trigger_keyboard_height.cancel()  # Kivy asks for a frame half a second after any new size
        self.app = HornswagglerApp(
            self.banker,
            lambda _, name, __: self.sounds.append(name),
            lambda cry, _: self.cries.append(cry),
            show_oled,
            power_off,
        )
        self.app.nav.debounce.longest_gap = PAUSE - 0.01  # or a test's steady touches would be a burst
        self.app._run_prepare()
        EventLoop.ensure_window()
        self.send(Device("buttons", "Keyboard"))
        self.settle()

    def close(self):
        if self.app.root.parent is None:
            return
        self.app.dispatch("on_stop")
        Window.remove_widget(self.app.root)
        super().close()

    def new_pad(self, name):
        from tests.support.usb import VirtualPad  # it imports this module

        return VirtualPad(self, name)

    def have_box(self, plan):
        self.app.nav.devices = Devices(plan)

    def hear(self, clip=b""):
        """Have the microphone hear this, and draw the frame that a timer would."""
        self.app.nav.microphone = StillMicrophone(clip)
        self.app._draw()
        self.settle()

    def settle(self):
        """Screens send inputs of their own as they open, so go round until nothing more comes."""
        for _ in range(10):
            super().settle()
            view = self.view
            Clock.tick()
            Clock.tick_draw()
            super().settle()
            if self.view is view and self.app.nav.view is view and not self.app._jobs:
                return
        raise AssertionError("The app never came to rest")

    @property
    def screen(self):
        return type(self.app.nav.screen).__name__.removesuffix("Screen")

    @property
    def keys(self):
        return [target.name for target in self.app.sheet.targets]

    @property
    def text(self):
        return "\n".join(part.text for part in self.app.sheet.parts if isinstance(part, Text))

    def targets_called(self, name):
        return [target for target in self.app.sheet.targets if target.name == name]

    def target(self, name):
        found = self.targets_called(name)
        assert len(found) == 1, f"{len(found)} keys are called {name!r} on {self.screen}: {self.keys}"
        return found[0]

    def can(self, name):
        return bool(self.targets_called(name)) and self.target(name).why_not is None

    def tap(self, *names, after=PAUSE):
        for name in names:
            self.wait(after)
            self.touch_key(self.app.sheet.targets.index(self.target(name)))

    def touch_key(self, index):
        self.touch_at(*self.app.sheet.targets[index].rect.centre)

    def touch_at(self, x, y):
        stage = self.app.stage
        x, y = (stage.x + x * stage.scale) / Window.width, (stage.top - y * stage.scale) / Window.height
        self.touch(*((1 - y, x) if Window.rotation else (x, y)))

    def touch(self, x, y):
        finger = Finger(x, y)
        EventLoop.post_dispatch_input("begin", finger)
        EventLoop.post_dispatch_input("end", finger)
        self.touches += 1
        self.settle()

    def roll(self, *faces):
        """Key a roll once every claim's grace is over."""
        self.wait(3)
        if "die 1" in self.keys:
            self.tap(*(f"die {face}" for face in faces), after=0.1)
        else:
            first, second = map(int, faces)
            self.tap(f"double {first}" if first == second and 1 < first < 6 else f"total {first + second}")

    def write(self, text):
        self.tap(*("Space" if letter == " " else f"letter {letter}" for letter in text.lower()))

    def digits(self, number):
        """Type an amount. The touch budgets leave digits aside."""
        self.tap(*str(number))
        self.touches -= len(str(number))

    def press_key(self, key, text=None):
        Window.dispatch("on_key_down", key, 0, text, [])
        if text:
            Window.dispatch("on_textinput", text)
        Window.dispatch("on_key_up", key, 0)
        self.settle()

    def count(self, *names):
        """Tap these, and say how many touches there have been since the last count."""
        self.tap(*names)
        touches, self.touches = self.touches, 0
        return touches

    def picture(self, moving=False):
        (self.app.effects.step if moving else self.app.effects.stop)()
        Window.dispatch("on_draw")
        width, height = Window.system_size
        pixels = glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE)
        return (
            Image.frombytes("RGBA", (width, height), pixels).convert("RGB").transpose(Image.FLIP_TOP_BOTTOM)
        )
