"""The Kivy app: views in, touches and keys out."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout
from PIL import Image

from companion.table.banker import Banker
from companion.table.snapshot import Snapshot, is_news
from ui.touch.effects import Effects
from ui.touch.keyboard import Keyboard
from ui.touch.navigator import Navigator, PlaySound
from ui.touch.oled_preview import OledPreview
from ui.touch.toolkit.sheet import Sheet, rgb
from ui.touch.toolkit.stage import Stage

log = logging.getLogger(__name__)


class _LogAndGoOn(ExceptionHandler):
    def handle_exception(self, exception: BaseException) -> Any:
        if not isinstance(exception, Exception):
            return ExceptionManager.RAISE
        log.error("Kivy failed", exc_info=exception)
        return ExceptionManager.PASS


class HornswagglerApp(App):
    title = "Hornswaggler"
    use_kivy_settings = False

    def __init__(
        self,
        banker: Banker,
        play: PlaySound,
        show_oled: bool = False,
        power_off: Callable[[], None] | None = None,
    ) -> None:
        super().__init__()
        self.nav = Navigator(banker, play, "Switch off" if power_off else "Quit", power_off or self.stop)
        self.stage = Stage(self._tap)
        self.effects = Effects(self.stage, banker.now)
        self.preview = OledPreview() if show_oled else None
        self.sheet = Sheet(self.nav.screen.edition.theme)
        self._keyboard = Keyboard(self.nav)
        self._views: deque[Snapshot] = deque()
        self._failures = 0
        self._net = _LogAndGoOn()
        self._redraw = Clock.create_trigger(self._draw, -1)
        self._toast_timer = Clock.create_trigger(self._draw, 0.25)
        self._window_events = {
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_textinput": self._text,
        }
        banker.watch(self._take)

    def build(self) -> Any:
        root = BoxLayout(orientation="vertical")
        root.add_widget(self.stage)
        if self.preview:
            root.add_widget(self.preview)
        self.stage.bind(size=self._redraw, pos=self._redraw)
        Window.bind(**self._window_events)
        ExceptionManager.add_handler(self._net)
        return root

    def on_stop(self) -> None:
        Window.unbind(**self._window_events)
        ExceptionManager.remove_handler(self._net)
        self.effects.stop()
        self._toast_timer.cancel()

    def after_first_frame(self, work: Callable[[], None]) -> None:
        def flipped(_: object) -> None:
            Window.unbind(on_flip=flipped)
            Clock.schedule_once(lambda _: work())

        Window.bind(on_flip=flipped)

    def load_kv(self, filename: str | None = None) -> bool:
        return False

    def open_settings(self, *_: object) -> bool:
        return False  # F1 would open Kivy's own panel

    def show_oled(self, page: Image.Image) -> None:
        """Called on the OLED's thread."""
        if preview := self.preview:
            Clock.schedule_once(lambda _: preview.show(page))

    def _take(self, view: Snapshot) -> None:
        """Called on the banker's thread."""
        self._views.append(view)
        self._redraw()

    @contextmanager
    def _surviving_bugs(self) -> Iterator[None]:
        """The game is the banker's, so a screen that fails is only closed."""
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
            latest, screen = None, self.nav.screen
            while self._views:
                view = self._views.popleft()
                latest = view.game if is_news(self.nav.view, view) else latest
                self.nav.take(view)
            sheet = self.sheet = self.nav.draw(self.stage.area)
            Window.clearcolor = (*rgb(sheet.theme.background), 1)
            if self.nav.screen is not screen:
                self.effects.stop()
            if latest and latest.news:
                self.effects.show(
                    sheet, latest.history.state, latest.news, self.nav.view.preferences.settings.less_motion
                )
            self.stage.show(sheet.parts)
            if self.nav.toast:
                self._toast_timer()
            self._failures = 0

    def _tap(self, x: float, y: float) -> None:
        with self._surviving_bugs():
            target, screen = self.sheet.target_at(x, y), self.nav.screen
            if target and self.nav.tap(target):
                # A second finger in this frame must not reach what has changed. A claim is always safe.
                self.sheet.targets = [t for t in self.sheet.targets if t.name.endswith(" claims")]
                if self.nav.screen is screen:
                    self.effects.blink(target.rect, self.sheet.theme.text)
                else:
                    self.effects.stop()
                self._redraw()

    def _key_down(self, _: object, key: int, *__: object) -> bool:
        with self._surviving_bugs():
            screen = self.nav.screen
            self._keyboard.down(key)
            if self.nav.screen is not screen:
                self.sheet.targets.clear()
        self._redraw()
        return True

    def _key_up(self, _: object, key: int, *__: object) -> None:
        self._keyboard.up(key)

    def _text(self, _: object, text: str) -> None:
        with self._surviving_bugs():
            self._keyboard.text(text)
        self._redraw()
