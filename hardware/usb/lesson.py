"""Learning the USB buttons, by asking for each in turn."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from companion.store.usb_pads import LearntPad
from hardware.usb.jobs import JOBS
from hardware.usb.pads import Pad, recognise


@runtime_checkable
class Learner(Protocol):
    """Something that takes the pads' presses in place of the table."""

    def usb_pressed(self, pad: Pad, control: str) -> None: ...

    def usb_plugged(self, pads: Sequence[Pad]) -> None: ...


class Lesson:
    """The controls that have been given a job so far, and the job that is being asked for."""

    def __init__(self) -> None:
        self.asked: str | None = next(iter(JOBS))  # None after the last
        self.learnt: dict[str, tuple[Pad, str]] = {}  # the pad and control of each job
        self._seen: set[int] = set()

    @property
    def pads(self) -> tuple[LearntPad, ...]:
        def jobs_of(pad: Pad) -> dict[str, str]:
            return {control: job for job, (its_pad, control) in self.learnt.items() if its_pad == pad}

        return tuple(LearntPad(pad.model, pad.socket, jobs_of(pad)) for pad in self._used)

    def job_of(self, pad: Pad, control: str) -> str | None:
        return next((job for job, its in self.learnt.items() if its == (pad, control)), None)

    def ask(self, job: str) -> None:
        """Ask for a job out of turn, freeing the control that it had."""
        self.learnt.pop(job, None)
        self.asked = job

    def take(self, pad: Pad, control: str) -> None:
        if self.asked:
            self.learnt[self.asked] = pad, control
            self.skip()

    def skip(self) -> None:
        if self.asked:
            later = list(JOBS)[list(JOBS).index(self.asked) + 1 :]
            self.asked = next((job for job in later if job not in self.learnt), None)

    def follow(self, plugged: Sequence[Pad]) -> None:
        """Let a pad that was pulled out and put back keep its jobs."""
        gone = [pad for pad in self._used if pad not in plugged]
        new = {pad.id: pad for pad in plugged if pad.id not in self._seen}
        self._seen |= new.keys()
        back = {gone[index]: new[pad_id] for pad_id, index in recognise(gone, [*new.values()], {}).items()}
        self.learnt = {job: (back.get(pad, pad), control) for job, (pad, control) in self.learnt.items()}

    @property
    def _used(self) -> list[Pad]:
        """In the order of plugging in, which is the last clue for telling two of a kind apart."""
        return sorted({pad for pad, _ in self.learnt.values()}, key=lambda pad: pad.id)
