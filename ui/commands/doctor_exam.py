"""One run of `doctor`: what it knows of the box, how it asks, and how many faults it has found."""

from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

import click
from msgspec import Struct

from companion.language.phrases import Message
from companion.store.learnt_box import LearntBox
from companion.table.reports import Device
from hardware.plan import Plan

T = TypeVar("T")
Ask = Callable[[str], bool]

WAIT_SECONDS = 15.0
_VERDICTS = {True: "ok", False: "FAULT", None: "note"}


class Exam(Struct):
    """With `ask`, someone is there to press, look and tap."""

    data_dir: Path
    root: Path
    plan: Plan
    learnt: LearntBox
    ask: Ask | None
    faults: int = 0

    def say(self, is_well: bool | None, text: Message) -> None:
        if is_well is False:
            self.faults += 1
        click.echo(f"{_VERDICTS[is_well]:5} {text}")

    def say_how_it_stands(self, device: Device) -> None:
        is_well = True if device.working else False if device.in_box(self.learnt).expected else None
        self.say(is_well, f"{device.text}: {device.detail}" if device.detail else device.text)

    def confirm(self, question: str, fix: str) -> None:
        if self.ask:
            is_well = self.ask(question)
            self.say(is_well, question if is_well else fix)

    def wait_for(self, request: str, answers: SimpleQueue[T], fix: str) -> T | None:
        """What comes once the request is made. If nothing does, that is a fault."""
        while not answers.empty():
            answers.get()
        click.echo(f"{request}…")
        try:
            return answers.get(timeout=WAIT_SECONDS)
        except Empty:
            self.say(False, f"{request}: nothing came. {fix}")
            return None
