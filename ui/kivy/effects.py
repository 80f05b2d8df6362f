"""What moves on top of a screen. None of it takes a touch or delays one."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from kivy.clock import Clock
from msgspec.structs import replace

from companion.game.state import State
from companion.views.roars import Roar
from companion.words.news import Flash, News
from ui.kivy.stage import Stage
from ui.look.colours import DISCS
from ui.look.geometry import Rect
from ui.table.toolkit.primitives import Box, Part, Picture, Text
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.banner import BANNER_SECONDS, banner_parts
from ui.table.widgets.dice import die
from ui.table.widgets.money import GOLD
from ui.table.widgets.roar import roar_parts, shout_banner

MAX_COINS = 6
MOST_COUNTED = 100_000  # a larger figure may be shown only roughly
CONFETTI = 36
FRAME_SECONDS = 1 / 30
_SHOUTED = ("double", "free")
_CONFETTI = list(
    zip(("circle", "triangle", "square", "diamond", "star", "heart"), DISCS.values(), strict=False)
)

Frames = Callable[[float], Iterator[Part]]  # its parts, from 0 at its start to 1 at its end


def _eased(progress: float) -> float:
    progress = min(1.0, max(0.0, progress))
    return progress * progress * (3 - 2 * progress)


class Effects:
    """The animations that are playing."""

    def __init__(self, stage: Stage, now: Callable[[], float]) -> None:
        self._stage = stage
        self._now = now
        self._playing: dict[str, tuple[float, float, Frames]] = {}
        self._counts: dict[Text, tuple[float, Callable[[float], str]]] = {}
        self._next_frame: Any = Clock.create_trigger(self.step, FRAME_SECONDS)

    @property
    def playing(self) -> set[str]:
        return {*self._playing, "counting"} if self._counts else set(self._playing)

    def stop(self) -> None:
        self._playing.clear()
        self._counts.clear()
        self.step()

    def step(self, *_: object) -> None:
        now = self._now()
        self._playing = {
            name: effect for name, effect in self._playing.items() if now < effect[0] + effect[1]
        }
        self._counts = {part: count for part, count in self._counts.items() if now < count[0]}
        counting = {part: replace(part, text=text(ends - now)) for part, (ends, text) in self._counts.items()}
        self._stage.swap(counting)
        moving = (frames((now - began) / lasts) for began, lasts, frames in self._playing.values())
        self._stage.overlay([part for parts in moving for part in parts])
        if self.playing:
            self._next_frame()

    def blink(self, rect: Rect, colour: str) -> None:
        """Show that a touch was felt."""
        self._play("blink", 0.12, lambda _: iter([Box(rect, colour, ring=3)]))

    def show(self, sheet: Sheet, state: State, news: News, less_motion: bool) -> None:
        for flash in news.flashes:
            if flash.kind in _SHOUTED and sheet.banner:
                self._shout(sheet, sheet.banner, flash, less_motion)
            elif flash.kind == "win" and not less_motion:
                self._confetti(self._stage.area)
        self._playing.pop("banner", None)
        if news.banner and sheet.banner:
            frames = partial(banner_parts, sheet, sheet.banner, news.banner, less_motion)
            self._play("banner", BANNER_SECONDS, frames)
        if not less_motion:
            self._coins(sheet, news)
            self._count(sheet, state, news)
            is_tray_covered = news.banner or any(flash.kind in _SHOUTED for flash in news.flashes)
            if news.dice and sheet.dice_tray and not is_tray_covered:
                self._tumble(sheet, sheet.dice_tray, news.dice)

    def roar(self, sheet: Sheet, roar: Roar, shout: str, less_motion: bool) -> None:
        if sheet.banner:
            self._play("roar", roar.seconds, partial(roar_parts, sheet, roar, shout, less_motion))

    def _play(self, name: str, seconds: float, frames: Frames) -> None:
        self._playing[name] = (self._now(), seconds, frames)
        self._next_frame()

    def _coins(self, sheet: Sheet, news: News) -> None:
        flights = [
            (sheet.purses[payment.payer].centre, sheet.purses[payment.payee].centre, coin)
            for payment in news.payments[:MAX_COINS]
            if payment.payer in sheet.purses and payment.payee in sheet.purses
            for coin in range(min(payment.amount, MAX_COINS))
        ]

        def frames(progress: float) -> Iterator[Part]:
            for (x, y), (to_x, to_y), coin in flights:
                if 0 < (flown := _eased(progress * 1.6 - coin * 0.1)) < 1:
                    dip = 160 * flown * (1 - flown)
                    spot = Rect(x + (to_x - x) * flown, y + (to_y - y) * flown + dip, 0, 0)
                    yield Picture(spot.middle(28), "coin", GOLD)

        if flights:
            self._play("coins", 0.8, frames)

    def _count(self, sheet: Sheet, state: State, news: News) -> None:
        lasts = 0.5
        for seat, part in sheet.figures.items():
            cash, change = state.players[seat].cash, news.change(seat)
            if change and not state.players[seat].out and cash < MOST_COUNTED:

                def text(left: float, cash: int = cash, change: int = change) -> str:
                    return state.edition.figure(cash - int(change * min(left / lasts, 0.99)))

                self._counts[part] = (self._now() + lasts, text)
        self._stage.swap({part: replace(part, text=text(lasts)) for part, (_, text) in self._counts.items()})
        if self._counts:
            self._next_frame()

    def _tumble(self, sheet: Sheet, tray: Rect, dice: tuple[int, ...]) -> None:
        def frames(progress: float) -> Iterator[Part]:
            scratch, rolling = Sheet(sheet.theme), 1 - _eased(progress * 2.2)
            for count, face in enumerate(dice):
                x = tray.x + tray.w - (len(dice) - count) * (tray.h + 6) - 120 * rolling
                hop = 22 * rolling * abs(math.sin(progress * 20 + count))
                shown = (face + int(rolling * 8) * (1 + count) - 1) % 6 + 1
                die(scratch, Rect(x, tray.y - hop, tray.h, tray.h), shown)
            return iter(scratch.parts)

        self._play("dice", 1.1, frames)

    def _shout(self, sheet: Sheet, rect: Rect, flash: Flash, is_still: bool) -> None:
        picture = "dice" if flash.kind == "double" else "key"

        def frames(progress: float) -> Iterator[Part]:
            shake = 0 if is_still else 9 * (1 - _eased(progress * 1.6)) * math.sin(progress * 45)
            scratch = Sheet(sheet.theme)
            shout_banner(scratch, rect._replace(x=rect.x + round(shake)), flash.headline, picture)
            return iter(scratch.parts)

        self._play("shout", 0.9, frames)

    def _confetti(self, area: Rect) -> None:
        chance = Random()
        pieces = [
            (chance.random(), chance.uniform(0, 0.8), chance.choice(_CONFETTI)) for _ in range(CONFETTI)
        ]

        def frames(progress: float) -> Iterator[Part]:
            for across, delay, kind in pieces:
                if 0 < (fallen := progress * 1.8 - delay) < 1:
                    x = across * area.w + 24 * math.sin(fallen * 9 + across * 40)
                    yield Picture(Rect(x, fallen * (area.h + 20) - 20, 20, 20), *kind)

        self._play("confetti", 3.5, frames)
