"""The Kivy app: views in, touches and keys out."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout
from PIL import Image

from companion.language.phrases import Phrase, tr
from companion.table.banker import Banker
from companion.table.cues import fresh_news, new_roar
from companion.table.reports import Remark
from companion.table.snapshot import GameSnapshot, Snapshot
from companion.views.roars import Roar
from hardware.glyphs import font_advice
from hardware.usb.box import UsbBox
from hardware.usb.keys import KeySorter
from hardware.usb.lesson import Learner
from ui.kivy.effects import Effects
from ui.kivy.idle import IdleWork
from ui.kivy.joysticks import Joysticks
from ui.kivy.keys import Keys
from ui.kivy.microphone import SdlMicrophone
from ui.kivy.oled_preview import OledPreview
from ui.kivy.stage import Stage
from ui.look.colours import rgb
from ui.table.keyboard import Keyboard
from ui.table.navigator import Navigator, PlaySound, WayOut
from ui.table.shouting import PlayCry
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.rehearsal import rehearse

log = logging.getLogger(__name__)


class _LogAndGoOn(ExceptionHandler):
    """Keeps the app alive after an exception inside Kivy."""

    def handle_exception(self, exception: BaseException) -> Any:
        if not isinstance(exception, Exception):
            return ExceptionManager.RAISE
        log.error("Kivy failed", exc_info=exception)
        return ExceptionManager.PASS


class HornswagglerApp(App):
    """The window. It hands snapshots to the navigator, draws its sheets, and passes on touches and keys."""

    title = "Hornswaggler"
    use_kivy_settings = False

    def __init__(
        self,
        banker: Banker,
        play: PlaySound,
        play_cry: PlayCry,
        show_oled: bool = False,
        power_off: Callable[[], None] | None = None,
    ) -> None:
        super().__init__()
        self._jobs: deque[Callable[[], None]] = deque()
        self._redraw = Clock.create_trigger(self._draw, -1)
        label = Phrase("the box|Switch off") if power_off else Phrase("the app|Quit")
        way_out = WayOut(label, power_off or self.stop)
        self.stage = Stage(self._tap, banker.pictures)
        self.nav = Navigator(banker, self._before_next_frame, play, play_cry, SdlMicrophone(), way_out)
        self.effects = Effects(self.stage, banker.now)
        self.preview = OledPreview() if show_oled else None
        self.sheet = Sheet(self.nav.screen.edition.theme)
        self._usb = UsbBox(banker.send, banker.now, self._redraw)
        self.joysticks = Joysticks(self._usb)
        sorter = KeySorter(self._usb, Keyboard(self.nav, self._draw), banker.send, banker.now)
        self.keys = Keys(sorter, banker.now, self._surviving_bugs)
        self._to_animate: GameSnapshot | None = None
        self._to_roar: Roar | None = None
        self._followers: list[Callable[[Snapshot], None]] = []
        self._idle_work = IdleWork()
        self._rehearsed: object = None
        self._send = banker.send
        self._failures = 0
        self._net = _LogAndGoOn()
        self._toast_timer = Clock.create_trigger(self._draw, 0.25)
        self._live_timer = Clock.create_trigger(self._draw, 0.08)
        banker.watch(lambda view: self._before_next_frame(partial(self._take, view)))

    def build(self) -> Any:
        root = BoxLayout(orientation="vertical", size=Window.size)
        root.add_widget(self.stage)
        if self.preview:
            root.add_widget(self.preview)
        root.do_layout()  # now, or the first screen would be painted at another size, and then again
        self.stage.bind(size=self._redraw, pos=self._redraw)
        Window.bind(on_drop_file=self._drop, dpi=self._refit)
        Window.on_draw = self.stage.draw_window
        self.joysticks.start()
        self.keys.start()
        ExceptionManager.add_handler(self._net)
        return root

    def on_stop(self) -> None:
        Window.unbind(on_drop_file=self._drop, dpi=self._refit)
        self.joysticks.stop()
        self.keys.stop()
        ExceptionManager.remove_handler(self._net)
        self.effects.stop()
        self._redraw.cancel()
        self._toast_timer.cancel()
        self._live_timer.cancel()
        self.nav.microphone.close()
        self._idle_work.stop()

    def after_first_frame(self, work: Callable[[], None]) -> None:
        def flipped(_: object) -> None:
            Window.unbind(on_flip=flipped)
            Clock.schedule_once(lambda _: work())

        Window.bind(on_flip=flipped)

    def watch(self, follower: Callable[[Snapshot], None]) -> None:
        """Give a follower this snapshot, and each later one once it is drawn, so that it delays no frame."""
        self._followers.append(follower)
        follower(self.nav.view)

    def load_kv(self, filename: str | None = None) -> bool:
        return False

    def open_settings(self, *_: object) -> bool:
        return False  # F1 would open Kivy's own panel

    def show_oled(self, page: Image.Image) -> None:
        """Show the OLED's page in the window. The OLED's thread calls this."""
        if preview := self.preview:
            Clock.schedule_once(lambda _: preview.show(page))

    def _before_next_frame(self, job: Callable[[], None]) -> None:
        """Hand a job from the banker's thread to the screen's."""
        self._jobs.append(job)
        self._redraw()

    def _take(self, view: Snapshot) -> None:
        if fresh_news(self.nav.view, view):
            self._to_animate = view.game
        self._to_roar = new_roar(self.nav.view, view) or self._to_roar
        self.nav.take(view)
        self._usb.know(view.usb_pads, frozenset(self.nav.devices.plan.pins(view.preferences.box)))
        self.keys.sorter.reader.remembered = view.preferences.typing_reader
        if self._followers:
            Clock.schedule_once(lambda _: self._tell_followers(view))

    def _tell_followers(self, view: Snapshot) -> None:
        for follower in self._followers:
            follower(view)

    @contextmanager
    def _surviving_bugs(self) -> Iterator[None]:
        """Close a screen that fails. The game is the banker's, so it is safe."""
        try:
            yield
        except Exception:
            log.exception("%s failed", type(self.nav.screen).__name__)
            self._failures += 1
            if self._failures <= 2:
                self.nav.recover(table_fails_too=self._failures == 2)
                self._redraw()

    def _draw(self, *_: object) -> None:
        with self._surviving_bugs():
            screen = self.nav.screen
            while self._jobs:
                self._jobs.popleft()()
            self._usb.teach(self.nav.screen if isinstance(self.nav.screen, Learner) else None)
            sheet = self.sheet = self.nav.draw(self.stage.area)
            Window.clearcolor = (*rgb(sheet.theme.background), 1)
            if self.nav.screen is not screen:
                self.effects.stop()
            game, self._to_animate = self._to_animate, None
            roar, self._to_roar = self._to_roar, None
            less_motion = self.nav.view.preferences.settings.less_motion
            if roar:
                self.effects.roar(sheet, roar, self.nav.screen.edition.words.shout, less_motion)
            if game and game.news:
                self.effects.show(sheet, game.history.state, game.news, less_motion)
            self.stage.show(sheet.parts)
            if self.nav.toast.text:
                self._toast_timer()
            if self.nav.screen.is_live:
                self._live_timer()
            self._plan_rehearsal()
            self._idle_work.wait_for_quiet()
            self._failures = 0

    def _plan_rehearsal(self) -> None:
        """Have the letters and pictures of the game on the table painted, once."""
        if self.nav.view.game is None or self.nav.stack.depth > 1:
            return
        state, sheet = self.nav.view.game.history.state, Sheet(self.sheet.theme, self.sheet.tokens)
        rehearsal = self.nav.view.game.id, sheet.tokens, self.stage.scale, self.nav.view.language
        if rehearsal != self._rehearsed:
            self._rehearsed = rehearsal
            if advice := font_advice((*state.names, *state.edition.names)):
                self._send(Remark(advice))
            self._idle_work.begin(self.stage.prepare(sheet, rehearse(sheet, self.stage.area, state)))

    def _tap(self, x: float, y: float) -> None:
        screen = self.nav.screen
        with self._surviving_bugs():
            target = self.nav.tap(self.sheet, x, y)
            if self.nav.screen is not screen:
                self.effects.stop()
            elif target:
                self.effects.blink(target.rect, self.sheet.theme.text)
        self._draw()  # now, or a second finger in this frame would reach keys that have gone

    def _refit(self, *_: object) -> None:
        """On a screen of another density the window has other pixels, and Kivy goes on with the old."""
        Window.update_viewport()

    def _drop(self, _: object, name: bytes, *__: object) -> None:
        with self._surviving_bugs():
            if not self.nav.screen.dropped(Path(os.fsdecode(name))):
                self.nav.say(tr("To read a board from its picture, drop it on “A new game”"), None)
        self._redraw()
