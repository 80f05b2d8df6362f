"""Keeps the screens in step with the table, and gives them what they all need."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from companion.dialogs.drafts import DialogDraft
from companion.dialogs.every_dialog import dialog_for
from companion.dialogs.newer_board import board_matched_since
from companion.dialogs.parts import Does
from companion.dialogs.question import begin
from companion.game.fouls import Foul, Why
from companion.language.phrases import Phrase, tr
from companion.table.banker import Banker, OnOutcome
from companion.table.cues import fresh_news, new_notice, new_roar
from companion.table.inputs import Input, SettingUp
from companion.table.notices import Notice
from companion.table.requests import Outcome
from companion.table.snapshot import GameSnapshot, Snapshot
from companion.table.sound_cues import cue
from companion.table.spoken_cues import is_speaking
from companion.views.asked import ToOwnUp
from companion.views.roars import Roar
from companion.views.tasks import Task
from companion.words.news import News
from companion.words.refusals import reason_for, refusal_of
from companion.words.screens import play as say
from companion.words.wording import sentences
from hardware.devices import Devices
from hardware.linux.wifi import has_wifi
from hardware.plan import Plan
from ui.link import Link
from ui.look.geometry import Rect
from ui.networking import Networking
from ui.table import routes
from ui.table.destinations import Destination, Unlock
from ui.table.layer import Layer
from ui.table.messenger import Messenger, OnScreensThread
from ui.table.screen_stack import ScreenStack
from ui.table.shouting import Microphone, PlayCry, cry_of
from ui.table.toast import Toast
from ui.table.toolkit.sheet import Action, Sheet, Target
from ui.table.touch_debounce import TouchDebounce

PlaySound = Callable[[str, str, float], None]  # an edition's set of sounds, one of them, and the volume


class WayOut(Struct, frozen=True):
    """Switching the Pi off, or on another computer closing the app."""

    label: Phrase
    leave: Callable[[], None]


class Navigator:
    """What a screen holds, to open other screens and to send requests."""

    def __init__(
        self,
        banker: Banker,
        on_screens_thread: OnScreensThread,
        play: PlaySound,
        play_cry: PlayCry,
        microphone: Microphone,
        way_out: WayOut,
    ) -> None:
        self.view = banker.view
        self.now = banker.now
        self.microphone = microphone
        self.way_out = way_out
        self.after_start: Action | None = None  # to do once the next new game is on the table
        self.stack = ScreenStack(self._stack_changed)
        self.toast = Toast(banker.now)
        self.messenger = Messenger(banker, on_screens_thread)
        self.pictures = banker.pictures
        self.devices = Devices(Plan())
        self.on_screens_thread = on_screens_thread
        self.redraw = partial(on_screens_thread, lambda: None)  # any thread may ask for it
        self.link = Link(banker.now)
        self.link.watch(self.redraw)
        self.networking: Networking | None = None  # a desktop has its own
        self.debounce = TouchDebounce(banker.now)
        self._play = play
        self._play_cry = play_cry
        self._said_setting_up = False
        self._board_offered: object = None
        self._start_over()

    @property
    def screen(self) -> Layer:
        return self.stack.top

    @property
    def has_wifi(self) -> bool:
        return self.networking is not None and has_wifi(self.networking.root)

    def take_console(self, root: Path) -> None:
        """Hear that the app has this machine to itself, so that nothing else can set up its Wi-Fi."""
        self.networking = Networking(root, self.redraw)

    def open(self, screen: Layer) -> None:
        self.stack.push(screen)

    def go(self, destination: Destination) -> None:
        """Open a destination. A draft goes back to its dialog's screen, if that is open already."""
        if isinstance(destination, DialogDraft):
            if self.view.game is None or dialog_for(self.view.game, destination) is None:
                return
            for depth, screen in enumerate(self.stack.screens, 1):
                if screen.takes_up(destination):
                    self.stack.close_down_to(depth)
                    return
        self.open(routes.screen_for(self, destination))

    def open_guarded(self, screen: Layer) -> None:
        self.guarded(partial(self.open, screen))

    def go_guarded(self, destination: Destination) -> None:
        self.guarded(partial(self.go, destination))

    def do(self, does: Does, then: OnOutcome | None = None) -> None:
        """Do what a dialog's key says. `then` gets the outcome of any request."""
        if isinstance(does, DialogDraft):
            self.go(does)
            return
        if does:
            self.send(does.wish, then, does.question)
        if does and does.then:
            self.do(does.then)
        elif not (does and does.stays):
            homes = (depth for depth, screen in enumerate(self.stack.screens, 1) if screen.is_home)
            self.stack.close_down_to(max(homes, default=1))

    def back(self) -> None:
        self.stack.close_down_to(self.stack.depth - 1)

    def home(self) -> None:
        self.stack.close_down_to(1)

    def rest(self) -> None:
        """Take no touch for a moment, since what is under the finger has just changed."""
        self.debounce.rest()

    def send(self, wish: Input, then: OnOutcome | None = None, question: str | None = None) -> None:
        """Make a request. Any refusal is shown, and `then` gets the outcome."""
        if self.view.preferences.settings.lock is not None:
            then = partial(self._ask_for_code_if_needed, partial(self.send, wish, then, question), then)
        self.messenger.send(wish, then, question)

    def send_then(self, wish: Input, action: Action) -> None:
        """Make a request, and go on only if it is granted."""

        def go_on(outcome: Outcome) -> None:
            if outcome.refusal is None:
                action()

        self.send(wish, go_on)

    def attempt(self, action: Action) -> bool:
        """Do something that may be refused, and then say why."""
        if refused := refusal_of(action):
            self.say(refused)
        return refused is None

    def finish(self, wish: Input) -> None:
        """Make a request and return to the table, to see what it did."""
        self.send(wish)
        self.home()

    def guarded(self, action: Action) -> None:
        """Ask for the code first, if the table is going to want it. It lasts until the table is back."""
        if self.view.preferences.settings.lock is None or self.messenger.code is not None:
            action()
        else:
            self.go(Unlock(action))

    def say(self, text: str, sound: str | None = "refusal") -> None:
        self.toast.show(text)
        if sound:
            self.sound(sound)

    def sound(self, name: str) -> None:
        if volume := self.view.preferences.settings.volume:
            self._play(self.screen.edition.sounds, name, volume / 100)

    def roar(self, roar: Roar, is_spoken_over: bool = False) -> None:
        if self.view.game and (volume := self.view.preferences.settings.volume):
            self._play_cry(cry_of(self.view.game, roar, is_spoken_over), volume / 100)

    def leave(self) -> None:
        if self.attempt(self.way_out.leave):
            self.say(tr("The game is saved. Wait for the Pi’s green light to stop, then pull the plug"), None)

    def recover(self, table_fails_too: bool) -> None:
        """Close every screen, after a bug in one."""
        self._start_over()
        if table_fails_too:
            self.go("setup")  # from where another game can be opened
        self.say(reason_for(Foul(Why.BUG)), None)

    def take(self, view: Snapshot) -> None:
        before, self.view = self.view, view
        if _game_id(before) != _game_id(view):
            self._start_over()
        elif before.revision != view.revision:
            self.toast.clear()
        if self.stack.close_stale(board_changed=_layout(before) != _layout(view)):
            self.rest()  # a finger may be on its way to that screen
        if roar := new_roar(before, view):
            self.roar(roar, is_speaking(view))
        if tune := cue(before, view):
            self.sound(tune)
        elif before.preferences.settings.volume != view.preferences.settings.volume:
            self.sound("payment")
        if view.game and (news := fresh_news(before, view)):
            if view.game.state.over and not self.stack.is_setting_up:
                self.home()
                self.go("winner")
                self.rest()
            else:
                self._show_what_arrived(view.game, news)
        if _visit(view) not in (None, _visit(before)) and not any(
            each.holds_work for each in self.stack.screens
        ):
            self.home()  # an owner has named a deed on a phone, and its visitor's tile must be in sight
            self.rest()
        self._tell_of_offers(before, view)
        if notice := new_notice(before, view):
            self._hear(notice)

    def draw(self, area: Rect) -> Sheet:
        if self.view.alerts and not self.screen.is_alert:
            self.go("alert")
        elif self.view.game and not any(screen.halts for screen in self.stack.screens):
            if self.view.preferences.settings.frozen:
                self.go("frozen")
            elif self.view.game.stop:
                self.go("stop")
            elif self.stack.depth == 1:
                self._offer_a_newer_board(self.view.game)
        sheet = Sheet(self.screen.edition.theme, self.screen.tokens)
        self.screen.draw(sheet, area)
        if self.screen.halts:
            self.toast.clear()  # the screen itself says why nothing works
        self.toast.draw(sheet, area)
        self.messenger.drawn = self.view
        return sheet

    def tap(self, sheet: Sheet, x: float, y: float) -> Target | None:
        """Take a touch. Returns the key that it pressed."""
        touch, target = self.debounce.take(sheet, self.screen, x, y), sheet.target_at(x, y)
        if touch.needs_a_word:
            self.say(reason_for(Foul(Why.TOO_SOON)), None)
        if target is None or not touch.counts:
            return None
        self.toast.clear()
        if target.why_not:
            self.say(target.why_not)
            return target
        screen = self.screen
        self.messenger.same_spot = touch.is_again
        try:
            target.action()
        finally:
            self.messenger.same_spot = False
        if self.screen is not screen:
            self.rest()
        return target

    def _offer_a_newer_board(self, game: GameSnapshot) -> None:
        board = board_matched_since(game.id, game.state, self.view.preferences)
        if board and (game.id, board) != self._board_offered:
            self._board_offered = game.id, board
            self.go("take_up")
            self.rest()

    def _show_what_arrived(self, game: GameSnapshot, news: News) -> None:
        """A roll or a claim on the box brings the table back, or is told over a screen that holds work."""
        is_claim = any(flash.kind == "claim" for flash in news.flashes)
        if self.stack.depth > 1 and (news.is_landing or is_claim):
            if any(screen.holds_work for screen in self.stack.screens):
                self.say(sentences([news.brief, game.prompt.title]), None)
            else:
                self.home()
                self.rest()
        if news.task:
            self._begin(news.task)

    def _tell_of_offers(self, before: Snapshot, view: Snapshot) -> None:
        """An offer from a phone waits on its player's tile. Say so, unless their own phone will."""
        if view.game is None or before.game is None:
            return
        name = view.game.state.name
        for number, proposal in view.game.proposals.items():
            sender, receiver = map(name, proposal.seats)
            is_new = bool(proposal.agreed) and number not in before.game.proposals
            if is_new and not view.has_phone(receiver):
                self.say(say.OFFER_WAITS.format(sender=sender, receiver=receiver), None)

    def _ask_for_code_if_needed(self, try_again: Action, then: OnOutcome | None, outcome: Outcome) -> None:
        foul = outcome.refusal if isinstance(outcome.refusal, Foul) else None
        if foul and foul.why in (Why.NEEDS_OWNER, Why.NEEDS_GROWN_UP) and self.messenger.code is None:
            self.toast.clear()
            self.go(Unlock(try_again, foul.who if isinstance(foul.who, int) else None))
            self.rest()
        elif then:
            then(outcome)

    def _hear(self, notice: Notice) -> None:
        if notice.kind == "owner_agreed":
            self.screen.owner_agreed()
        elif notice.press:
            self.screen.pressed(notice.press)
        elif notice.task:
            self._begin(notice.task)
        elif notice.text:
            self.say(notice.text, None)

    def _begin(self, task: Task) -> None:
        """Open a task's screen, unless the players are busy on another."""
        if self.view.game and self.stack.depth == 1:
            self.do(begin(self.view.game, task, self.view.game.questions[0].id))
            self.rest()

    def _start_over(self) -> None:
        self.toast.clear()
        self.stack.become([routes.screen_for(self, "table" if self.view.game else "setup")])
        after_start, self.after_start = self.after_start, None
        if after_start and self.view.game:
            after_start()

    def _stack_changed(self) -> None:
        if self.stack.depth == 1:
            self.messenger.code = None
        if self.stack.is_setting_up != self._said_setting_up:
            self._said_setting_up = self.stack.is_setting_up
            self.send(SettingUp(self._said_setting_up))


def _game_id(view: Snapshot) -> int | None:
    return view.game.id if view.game else None


def _visit(view: Snapshot) -> int | None:
    return view.game.asked.visited if view.game and isinstance(view.game.asked, ToOwnUp) else None


def _layout(view: Snapshot) -> object:
    """What a screen that holds a position or a seat relies on."""
    if view.game is None:
        return None
    state = view.game.state
    return len(state.players), [(space.kind, space.group) for space in state.edition.spaces]
