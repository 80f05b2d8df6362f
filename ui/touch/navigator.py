"""Which screen is open, and what a touch on it does."""

from collections.abc import Callable

from companion.game.commands import Command
from companion.game.history import Redo, Undo
from companion.refusal import refusal_of
from companion.table.banker import Banker
from companion.table.inputs import OkKey, SettingUp, Tap
from companion.table.snapshot import Notice, Snapshot, cue, is_news, new_notice
from ui.touch.routes import screen_named
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import GAP, TARGET, Rect
from ui.touch.toolkit.sheet import Action, Sheet, Target

TOAST_SECONDS = 3.5
NEW_SCREEN_REST = 0.3  # so that a double tap does not land on the screen that its first half opened

PlaySound = Callable[[str, str, float], None]  # an edition's set of sounds, one of them, and the volume


class Navigator:
    def __init__(self, banker: Banker, play: PlaySound, leave_label: str, leave: Callable[[], None]) -> None:
        self.leave_label = leave_label
        self._leave = leave
        self.send = banker.send
        self.now = banker.now
        self.view = banker.view
        self.toast: str | None = None
        self.toast_ends = 0.0
        self.unlocked = False
        self.after_start = ""  # a screen to open over the next new game
        self.stack: list[Screen] = []
        self._play = play
        self._drawn_revision = self.view.revision
        self._rest_until = float("-inf")
        self._said_setting_up = False
        self._start_over()
        if not (self.view.saved_games or self.view.preferences.settings.toured):
            self.open("tour")

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def setting_up(self) -> bool:
        return any(screen.sets_up for screen in self.stack)

    def open(self, screen: Screen | str) -> None:
        """A name may be followed by numbers for that screen, such as "deeds 2"."""
        if isinstance(screen, Screen):
            self._restack([*self.stack, screen])
        else:
            name, *numbers = screen.split()
            self.open(screen_named(name)(self, *map(int, numbers)))

    def back(self) -> None:
        self._restack(self.stack[:-1] or self.stack)

    def home(self) -> None:
        self._restack(self.stack[:1])

    def guarded(self, action: Action) -> None:
        """Do something that the grown-ups' lock covers. One code lasts until the table is back."""
        if self.view.preferences.settings.lock is None or self.unlocked:
            action()
        else:
            self.open(screen_named("unlock")(self, action))

    def give(self, command: Command | Undo | Redo | OkKey, on_question: bool = False) -> None:
        self.send(Tap(self._drawn_revision, command, on_question))

    def finish(self, command: Command | Undo) -> None:
        """Give a command and return to the table, to see what it did."""
        self.give(command)
        self.home()

    def say(self, text: str, sound: str | None = "refusal") -> None:
        self.toast, self.toast_ends = text, self.now() + TOAST_SECONDS + len(text) / 40
        if sound:
            self.sound(sound)

    def sound(self, name: str) -> None:
        if volume := self.view.preferences.settings.volume:
            self._play(self.screen.edition.sounds, name, volume / 100)

    def leave(self) -> None:
        """Switch the Pi off, or on another computer close the app."""
        if refused := refusal_of(self._leave):
            self.say(refused)
        else:
            self.say("The game is saved. Wait for the Pi’s green light to stop, then pull the plug", None)

    def recover(self, table_fails_too: bool) -> None:
        self._start_over()
        if table_fails_too:
            self.open("setup")  # from where another game can be opened
        self.say("Something went wrong, but the game is safe", None)

    def take(self, view: Snapshot) -> None:
        before, self.view = self.view, view
        if (before.game and before.game.id) != (view.game and view.game.id):
            self._start_over()
        elif before.revision != view.revision:
            self.toast = None
        self._close_stale_screens(board_changed=_layout(before) != _layout(view))
        if tune := cue(before, view) or (
            "payment" if before.preferences.settings.volume != view.preferences.settings.volume else None
        ):
            self.sound(tune)
        if view.game and view.game.news and is_news(before, view):
            if view.game.history.state.over:
                self.home()
                self.open("winner")
                self.rest()
            elif view.game.news.opens:
                self._open_over_table(view.game.news.opens)
        if notice := new_notice(before, view):
            self._hear(notice)

    def _close_stale_screens(self, board_changed: bool) -> None:
        for depth, screen in enumerate(self.stack):
            if (board_changed and not screen.outlives_board) or screen.is_stale:
                self._restack(self.stack[:depth])
                self.rest()  # a finger may be on its way to that screen
                return

    def _open_over_table(self, name: str) -> None:
        if len(self.stack) == 1:
            self.open(name)
            self.rest()

    def draw(self, area: Rect) -> Sheet:
        if self.view.alerts and not isinstance(self.screen, screen_named("alert")):
            self.open("alert")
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
            self._open_over_table(notice.text)
        else:
            self.say(notice.text, None)

    def _start_over(self) -> None:
        self.toast = None
        self._restack([screen_named("table" if self.view.game else "setup")(self)])
        if self.after_start and self.view.game:
            self.open(self.after_start)
        self.after_start = ""

    def _restack(self, stack: list[Screen]) -> None:
        self.stack = stack
        self.unlocked &= len(stack) > 1
        if self.setting_up != self._said_setting_up:
            self._said_setting_up = self.setting_up
            self.send(SettingUp(self.setting_up))


def _layout(view: Snapshot) -> list[tuple[str, str | None]]:
    return (
        [(space.kind, space.group) for space in view.game.history.state.edition.spaces] if view.game else []
    )
