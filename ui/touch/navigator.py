"""Which screen is open, and what a touch on it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from companion.banker import Banker
from companion.commands import Command
from companion.controls.inputs import OkKey, SettingUp, Tap
from companion.history import Redo, Undo
from companion.views.view import Notice, View, is_news
from ui.touch.geometry import GAP, TARGET, Rect
from ui.touch.screen import Screen
from ui.touch.sheet import Action, Sheet, Target

TOAST_SECONDS = 3.5
NEW_SCREEN_REST = 0.3  # so that a double tap does not land on the screen that its first half opened


@dataclass(frozen=True)
class Routes:
    """The screens that are opened by name, which saves them from importing each other."""

    named: Mapping[str, Callable[..., Screen]]  # each takes the navigator, and any numbers after its name
    lock: Callable[["Navigator", Action], Screen]


class Navigator:
    def __init__(self, banker: Banker, routes: Routes, play: Callable[[str], None]) -> None:
        self.send = banker.send
        self.now = banker.now
        self.view = banker.view
        self.toast: str | None = None
        self.toast_ends = 0.0
        self.unlocked = False
        self.after_start = ""  # a screen to open over the next new game
        self.stack: list[Screen] = []
        self._routes = routes
        self._play = play
        self._drawn_revision = self.view.revision
        self._rest_until = float("-inf")
        self._said_setting_up = False
        self._start_over()

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def setting_up(self) -> bool:
        return any(screen.sets_up for screen in self.stack)

    def open(self, screen: Screen | str) -> None:
        if isinstance(screen, str):
            name, *numbers = screen.split()
            screen = self._routes.named[name](self, *map(int, numbers))
        self._restack([*self.stack, screen])

    def back(self) -> None:
        self._restack(self.stack[:-1] or self.stack)

    def home(self) -> None:
        self._restack(self.stack[:1])

    def guarded(self, action: Action) -> None:
        """Do something that the grown-ups' lock covers. One code lasts until the table is back."""
        if self.view.memory.settings.lock is None or self.unlocked:
            action()
        else:
            self.open(self._routes.lock(self, action))

    def give(self, command: Command | Undo | Redo | OkKey, on_question: bool = False) -> None:
        self.send(Tap(self._drawn_revision, command, on_question))

    def finish(self, command: Command) -> None:
        """Give a command and return to the table, to see what it did."""
        self.give(command)
        self.home()

    def say(self, text: str, sound: str | None = "refusal") -> None:
        self.toast, self.toast_ends = text, self.now() + TOAST_SECONDS + len(text) / 40
        if sound:
            self.sound(sound)

    def sound(self, name: str) -> None:
        if self.view.memory.settings.sound:
            self._play(name)

    def take(self, view: View) -> None:
        before, self.view = self.view, view
        if (before.game and before.game.id) != (view.game and view.game.id):
            self._start_over()
        elif before.revision != view.revision:
            self.toast = None
        if stale := [depth for depth, screen in enumerate(self.stack) if screen.is_stale]:
            self._restack(self.stack[: stale[0]])
        if view.game and view.game.news and is_news(before, view):
            kinds = [flash.kind for flash in view.game.news.flashes]
            self.sound(
                next((k for k in ("win", "double", "claim", "lapse", "payment") if k in kinds), "roll")
            )
            if "win" in kinds:
                self.home()
                self.open("winner")
            elif view.game.news.opens and len(self.stack) == 1:
                self.open(view.game.news.opens)
                self.rest()
        if view.notice and view.notice != before.notice:
            self._hear(view.notice)

    def draw(self, area: Rect) -> Sheet:
        sheet = Sheet(self.screen.edition.theme)
        self.screen.draw(sheet, area)
        self._drawn_revision = self.view.revision
        if self.toast and self.now() >= self.toast_ends:
            self.toast = None
        if self.toast:
            toast = sheet.toast or area.inset(GAP).top(TARGET)[0]  # touches go through it
            sheet.box(toast, sheet.theme.text)
            sheet.text(toast.inset(14, 3), self.toast, 21, sheet.theme.background, bold=True, align="centre")
        return sheet

    def tap(self, target: Target) -> bool:
        """Whether the touch was taken."""
        if self.now() < self._rest_until:
            return False
        self.toast = None
        if target.why_not:
            self.say(target.why_not)
        else:
            screen = self.screen
            target.action()
            if self.screen is not screen:
                self.rest()
        return True

    def rest(self) -> None:
        self._rest_until = self.now() + NEW_SCREEN_REST

    def _hear(self, notice: Notice) -> None:
        if notice.press:
            self.screen.pressed(notice.press)
        elif notice.kind == "open":
            if len(self.stack) == 1:
                self.open(notice.text)
                self.rest()
        else:
            self.say(notice.text, None if notice.kind == "hint" else notice.kind)

    def _start_over(self) -> None:
        self.toast = None
        self._restack([self._routes.named["table" if self.view.game else "setup"](self)])
        if self.after_start and self.view.game:
            self.open(self.after_start)
        self.after_start = ""

    def _restack(self, stack: list[Screen]) -> None:
        self.stack = stack
        self.unlocked &= len(stack) > 1
        if self.setting_up != self._said_setting_up:
            self._said_setting_up = self.setting_up
            self.send(SettingUp(self.setting_up))
