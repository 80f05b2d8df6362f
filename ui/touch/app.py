"""The Kivy app: views in, touches and keys out."""

from collections import deque
from collections.abc import Callable
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout
from PIL import Image

from companion.banker import Banker
from companion.views.news import Payment
from companion.views.view import View, is_news
from ui.touch.keyboard import Keyboard
from ui.touch.navigator import Navigator
from ui.touch.oled_preview import OledPreview
from ui.touch.routes import ROUTES
from ui.touch.sheet import Sheet, rgb
from ui.touch.stage import Stage

MAX_COINS = 6


class HornswagglerApp(App):
    title = "Hornswaggler"
    use_kivy_settings = False

    def __init__(self, banker: Banker, play: Callable[[str], None], show_oled: bool = False) -> None:
        super().__init__()
        self.nav = Navigator(banker, ROUTES, play)
        self.stage = Stage(self._tap)
        self.preview = OledPreview() if show_oled else None
        self.sheet = Sheet(self.nav.screen.edition.theme)
        self._keyboard = Keyboard(self.nav)
        self._views: deque[View] = deque()
        self._redraw = Clock.create_trigger(self._draw)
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
        return root

    def on_stop(self) -> None:
        Window.unbind(**self._window_events)

    def load_kv(self, filename: str | None = None) -> bool:
        return False

    def open_settings(self, *_: object) -> bool:
        return False  # F1 would open Kivy's own panel

    def show_oled(self, page: Image.Image) -> None:
        """Called on the OLED's thread."""
        if preview := self.preview:
            Clock.schedule_once(lambda _: preview.show(page))

    def _take(self, view: View) -> None:
        """Called on the banker's thread."""
        self._views.append(view)
        self._redraw()

    def _draw(self, *_: object) -> None:
        payments: list[Payment] = []
        while self._views:
            view = self._views.popleft()
            if view.game and view.game.news and is_news(self.nav.view, view):
                payments += view.game.news.payments
            self.nav.take(view)
        sheet = self.sheet = self.nav.draw(self.stage.area)
        Window.clearcolor = (*rgb(sheet.theme.background), 1)
        self.stage.show(sheet)
        for payment in payments:
            if payment.payer in sheet.purses and payment.payee in sheet.purses:
                coins = min(payment.amount, MAX_COINS)
                self.stage.fly_coins(sheet.purses[payment.payer], sheet.purses[payment.payee], coins)
        if self.nav.toast:
            self._toast_timer()

    def _tap(self, x: float, y: float) -> None:
        target, screen = self.sheet.target_at(x, y), self.nav.screen
        if target and self.nav.tap(target):
            if self.nav.screen is screen:
                self.stage.blink(target.rect, self.sheet.theme.text)
            else:
                self.sheet.targets.clear()  # a second finger in this frame must not reach the old screen
            self._redraw()

    def _key_down(self, _: object, key: int, *__: object) -> bool:
        self._keyboard.down(key)
        self._redraw()
        return True

    def _key_up(self, _: object, key: int, *__: object) -> None:
        self._keyboard.up(key)

    def _text(self, _: object, text: str) -> None:
        self._keyboard.text(text)
        self._redraw()
