"""Which parts to use: what the flags and the hardware file say, and for the rest what has been learnt."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from companion.language.phrases import Message
from companion.refusal import Refusal
from companion.store.learnt_box import LearntBox, OledPicture
from hardware.linux import display
from hardware.linux.pi import pi_model
from hardware.settings import (
    LAST_PIN,
    NOTHING_ON_THE_PINS,
    Buttons,
    Hardware,
    Nfc,
    OledSettings,
    ScreenSettings,
    key_for,
    keys_in_file,
    read_hardware,
)
from hardware.systems.system import SYSTEM

NO_DEVICES = replace(NOTHING_ON_THE_PINS, pin_factory="none", oled=OledSettings("none"), nfc=Nfc("none"))
FREE_PINS = tuple(pin for pin in range(LAST_PIN + 1) if pin not in Hardware().reserved)


class Plan(Struct, frozen=True):
    """All that is settled at the start. What is learnt may change at any time, so each method is given it."""

    hardware: Hardware = NO_DEVICES
    fixed: frozenset[str] = frozenset()  # the keys that the file or a flag gives, such as "buttons.ok"
    free_pins: tuple[int, ...] = ()  # those that the screen may give a job
    expects_oled: bool = False  # even if none has ever answered
    has_file: bool = False
    is_pi: bool = False
    problem: Message | None = None  # what is wrong with the file

    def is_fixed(self, job: str) -> bool:
        return key_for(job) in self.fixed

    def pins(self, learnt: LearntBox) -> dict[str, int]:
        """The pin of each job. No pin is driven but those of the lamps and the buzzer in this."""
        if self.hardware.pin_factory == "none":
            return {}
        if learnt.pins is None:
            return self.hardware.pins
        from_file = {job: pin for job, pin in self.hardware.pins.items() if self.is_fixed(job)}
        free = set(self.free_pins) - set(from_file.values())
        return from_file | {job: pin for job, pin in self.to_keep(learnt.pins).items() if pin in free}

    def to_keep(self, pins: dict[str, int]) -> dict[str, int]:
        """These without the file's, which must not outlast it."""
        return {job: pin for job, pin in pins.items() if not self.is_fixed(job)}

    def oled(self, picture: OledPicture | None) -> OledSettings:
        oled, picture = self.hardware.oled, picture or OledPicture()
        if oled.controller != "none" and "oled.controller" not in self.fixed:
            oled = replace(oled, controller=picture.controller)
        return oled if "oled.rotation" in self.fixed else replace(oled, rotation=picture.rotation)

    def allows(self, picture: OledPicture) -> bool:
        oled = self.oled(picture)
        return OledPicture("sh1106" if oled.controller == "sh1106" else "ssd1306", oled.rotation) == picture

    @property
    def can_turn_screen(self) -> bool:
        return self.is_pi and self.hardware.screen.rotation is None

    def at_start(self, learnt: LearntBox) -> LearntBox:
        """What has been learnt, brought up to date. A part that is switched off is no longer missed."""
        switches = {"oled": self.hardware.oled.controller, "speaker": self.hardware.sound.card}
        learnt = replace(learnt, seen=tuple(name for name in learnt.seen if switches.get(name) != "none"))
        if not learnt.predates_lessons or self.problem:
            return learnt
        # Before there were lessons, a Pi or a file had the whole box in all that the file left out.
        had_pins = learnt.pins is None and (self.is_pi or self.has_file)
        pins = self.to_keep(Hardware().pins) if had_pins else learnt.pins
        return replace(learnt, pins=pins, predates_lessons=False)


def _left_out(learnt: LearntBox) -> Hardware:
    """What a file means by the keys that it leaves out. Only a box that drove its usual pins goes on so."""
    if learnt.pins is not None:
        return NOTHING_ON_THE_PINS
    return Hardware() if learnt.predates_lessons else replace(NOTHING_ON_THE_PINS, buttons=Buttons())


def plan_for(
    data_dir: Path,
    learnt: LearntBox,
    root: Path = Path("/"),
    pins: str | None = None,
    oled: str | None = None,
    rotate: int | None = None,
) -> Plan:
    """The plan for this machine and these flags. With a faulty file, no pin is touched."""
    if not SYSTEM.has_box:  # a file that came in a Pi's backup is only kept
        return Plan(replace(NO_DEVICES, screen=ScreenSettings(rotation=0)))
    is_pi = pi_model(root) is not None
    usual = NOTHING_ON_THE_PINS if is_pi else NO_DEVICES
    try:
        from_file, fixed, problem = read_hardware(data_dir, _left_out(learnt)), keys_in_file(data_dir), None
    except Refusal as refusal:
        from_file, fixed, problem = None, frozenset(), refusal.message
        usual, pins = replace(NO_DEVICES, oled=usual.oled), "none"
    hardware = from_file or usual
    hardware = replace(
        hardware,
        pin_factory=pins or hardware.pin_factory,
        oled=replace(hardware.oled, controller=oled or hardware.oled.controller),
        screen=hardware.screen if rotate is None else replace(hardware.screen, rotation=rotate),
    )
    if oled:
        fixed |= {"oled.controller"}
    names_oled = any(key.startswith("oled.") for key in fixed)
    # A DPI panel is itself on the pins, and would go dark if they were listened to.
    has_pins = hardware.pin_factory != "none" and not display.has_panel_on_the_pins(root)
    return Plan(
        hardware,
        fixed,
        free_pins=FREE_PINS if has_pins else (),
        expects_oled=names_oled or (from_file is not None and learnt.pins is None),
        has_file=bool(from_file or problem),
        is_pi=is_pi,
        problem=problem,
    )
