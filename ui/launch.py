"""Puts the table, the devices and the touchscreen together."""

import gc
import logging
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from companion.language.phrases import Unworded, tr
from companion.refusal import Refusal, refusal_in
from companion.store.formats import FILE_NAME
from companion.store.learnt_box import LearntBox
from companion.store.old_encodings import editions_in, rewrite_as_utf8
from companion.store.store import Store, preferences_in
from companion.table.banker import Banker
from companion.table.inputs import SwitchPhones
from companion.table.reports import Alert, Remark
from companion.table.requests import Request, Script
from companion.table.table import Table
from companion.words.refusals import reason_for
from hardware.devices import Devices, Watch
from hardware.linux import display
from hardware.linux.pi import pi_model
from hardware.linux.power import power_off
from hardware.plan import Plan, plan_for
from hardware.settings import Hardware
from hardware.systems.folder_lock import Busy, only_copy
from hardware.systems.languages import choose_language
from ui.display import OLED_STRIP, SMALLEST
from ui.kivy import window
from ui.link import Link
from ui.table import routes
from ui.web.address import Address

LOG_FILE = "hornswaggler.log"
SCREEN_CHECK_SECONDS = 3.0


class Launch(Struct, frozen=True):
    """How the app was asked to start. None leaves a choice to the hardware file, and then to the machine."""

    data_dir: Path
    driver: str | None
    pins: Any = None
    oled: Any = None
    show_oled: bool = False
    size: tuple[int, int] | None = None
    rotate: int | None = None
    full_screen: bool = False
    root: Path = Path("/")
    phones: Address | None = None  # it also switches them on, for this run
    language: str | None = None


def launch(how: Launch) -> None:
    choose_language(how.language)  # for whatever goes wrong before the settings are read
    try:
        with ExitStack() as running:
            _run(how, running)
    except Busy:
        raise  # the OLED belongs to the copy that is running
    except Exception as error:
        learnt = preferences_in(how.data_dir).box
        oled = _plan(how, learnt).oled(learnt.oled)
        if oled.controller != "none":
            from hardware.oled import show_error

            show_error(oled, str(error) or repr(error))
        raise


def _plan(how: Launch, learnt: LearntBox) -> Plan:
    return plan_for(how.data_dir, learnt, how.root, how.pins, how.oled, how.rotate)


def _no_display(advice: str) -> Refusal:
    return Refusal(f"{display.NO_DISPLAY} {advice}")


def _run(how: Launch, running: ExitStack) -> None:
    if how.driver is None:
        # Note: "One" is a display.
        raise _no_display(tr("To bank without one, run: {command}", command="hornswaggler script"))
    if missing := display.missing_libraries(how.driver):
        raise Refusal(missing)
    gc.disable()  # starting makes many objects and no rubbish
    running.callback(gc.enable)
    running.enter_context(only_copy(how.data_dir))
    running.enter_context(keeping_a_log(how.data_dir))
    rewrite_as_utf8(how.data_dir)
    store = Store(how.data_dir / FILE_NAME)
    choose_language(how.language or store.preferences().settings.language)
    table = Table(store, Random(), time.monotonic, editions_in(how.data_dir))
    plan = _plan(how, table.library.preferences.box)
    hardware = plan.hardware
    table.library.note_box(plan.at_start(table.library.preferences.box))
    alerts = [Alert(plan.problem, "hardware")] if plan.problem else []
    if cannot_resume := refusal_in(table.resume_unfinished):
        alerts.append(Alert(Unworded(reason_for, cannot_resume), "game"))
    banker = Banker(table, time.monotonic)
    running.callback(banker.stop)
    for alert in (*banker.view.alerts, *alerts):
        print(alert.text, file=sys.stderr)
    for alert in alerts:
        banker.send(alert)
    if how.phones:
        banker.ask(Request(Script(), "--phones", SwitchPhones(True, lasts=False)))
    driver = how.driver
    output = _open_window(how, driver, hardware)
    from kivy.core.window import Window

    from ui.kivy.app import HornswagglerApp
    from ui.kivy.mixer import MIXER
    from ui.kivy.sounds import Speaker

    MIXER.use(hardware.sound.card, how.root)
    running.callback(MIXER.close)
    speaker = Speaker()
    running.callback(speaker.close)
    switch_off = power_off if pi_model(how.root) else None
    app = HornswagglerApp(banker, speaker.play, speaker.roar, how.show_oled, switch_off)
    if output:
        app.nav.take_console(how.root)
    app.nav.devices = Devices(plan)
    if hardware.screen.rotation is None and (plan.is_pi or output):
        app.watch(window.keep_upright(Window, lambda: banker.view.preferences.box.is_screen_turned))
    banker.start()

    def once_the_table_is_up() -> None:
        _start_touch_and_sound(how, driver, hardware, banker, running)
        if output and os.environ.get("SYSTEMD_EXEC_PID") == str(os.getpid()):  # so it will restart us
            _make_way_for_a_better_screen(how, hardware, output)
        preview = app.show_oled if how.show_oled else None
        app.nav.devices.start(banker, running, how.data_dir, how.root, preview, app.watch)
        app.watch(speaker.prepare)
        _start_voice_and_phones(how, banker, running, app.watch, app.nav.link)
        routes.load_all()
        gc.freeze()  # what is loaded by now stays, so no collection need look at it again
        gc.enable()

    def draw_again() -> None:
        """On the console, SDL remakes its surface as it shows the first frame, and so shows it black."""
        app.stage.canvas.ask_update()
        app.after_first_frame(once_the_table_is_up)

    app.after_first_frame(draw_again if output else once_the_table_is_up)
    # A clean exit saves the clock and clears the OLED.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    app.run()


def _start_voice_and_phones(
    how: Launch, banker: Banker, running: ExitStack, watch: Watch, link: Link
) -> None:
    from hardware.narrator import Narrator
    from hardware.voice.voice import Voice
    from ui.kivy.speech_out import SpeechOut
    from ui.web.service import PhoneService

    narrator = Narrator(lambda: Voice(how.data_dir, lambda text: banker.send(Remark(text)), SpeechOut()))
    narrator.start()
    phones = PhoneService(banker, how.phones, link=link)
    for follower in (narrator, phones):
        running.callback(follower.stop)
        watch(follower.take)


@contextmanager
def keeping_a_log(data_dir: Path) -> Iterator[None]:
    """Log faults to the data folder. The file is opened only when there is one to write."""
    file = RotatingFileHandler(
        data_dir / LOG_FILE, maxBytes=500_000, backupCount=3, encoding="utf-8", delay=True
    )
    file.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    if os.access(data_dir, os.W_OK):
        handlers.append(file)
    for handler in handlers:
        handler.setLevel(logging.ERROR)
        logging.root.addHandler(handler)
    try:
        yield
    finally:
        for handler in handlers:
            logging.root.removeHandler(handler)
        file.close()


def _open_window(how: Launch, driver: str, hardware: Hardware) -> display.Output | None:
    """Gives the console's screen that it is on, or None under a desktop."""
    on_console = driver == "kmsdrm"
    width, height = SMALLEST
    output = display.choose_output(hardware.screen.output, how.root) if on_console else None
    if on_console and output is None:
        # Note: The screen's.
        raise _no_display(tr("Check its cable"))
    size = how.size or (output.size if output else None)
    size = size or (width, height + OLED_STRIP if how.show_oled else height)
    chosen_rotation = hardware.screen.rotation
    rotation = (90 if size[1] > size[0] else 0) if chosen_rotation is None else chosen_rotation
    fullscreen = how.full_screen or (how.size is None and (on_console or bool(pi_model(how.root))))
    window.wake_at_once()
    window.configure(driver, size, rotation, fullscreen, hardware.screen.touch)
    if output:
        window.place_on(output)
    window.skip_widget_styles()
    from kivy.core.window import Window

    if Window is None:
        raise Refusal(tr("A window could not be opened with SDL's {driver} driver", driver=driver))
    return output


def _start_touch_and_sound(
    how: Launch, driver: str, hardware: Hardware, banker: Banker, running: ExitStack
) -> None:
    from ui import touch_and_sound
    from ui.kivy.fingers import Fingers
    from ui.kivy.sdl_fingers import SdlFingers

    reader = window.touch_reader(driver, hardware.screen.touch)
    fingers = Fingers()
    touch_and_sound.start_touch(reader, fingers.take, banker.send, running, how.root)
    if reader == "mouse" and driver == "kmsdrm":
        running.callback(SdlFingers(fingers.take).close)
    touch_and_sound.start_speaker(banker.send, running)
    touch_and_sound.start_microphone(banker.send, running)
    touch_and_sound.start_voice(how.data_dir, banker.send, running)


def _make_way_for_a_better_screen(how: Launch, hardware: Hardware, output: display.Output) -> None:
    """SDL counts the screens only once. So stop when a late panel appears, and systemd starts us again."""
    from kivy.clock import Clock

    watch = display.ScreenWatch(output, hardware.screen.output, how.root)

    def look(_: float) -> None:
        if better := watch.better_screen():
            print(f"Starting again, to move to the screen on {better}", file=sys.stderr)
            sys.exit()

    Clock.schedule_interval(look, SCREEN_CHECK_SECONDS)
