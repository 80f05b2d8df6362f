"""`hornswaggler editions photo`."""

import re
import sys
from pathlib import Path
from time import sleep

import click

from companion.editions.files import edition_text
from companion.editions.model import Edition
from companion.editions.reading.answers import edition_from
from companion.editions.reading.model import Reading
from companion.store.old_encodings import editions_in
from hardware.photo.advice import Flaw, Unreadable
from hardware.photo.jobs import contents_of, read_board
from hardware.photo.messages import Corners
from ui.commands.parts import CannotRun, Refused, data_dir, explained, write_out

_POINT = r"\s*(-?\d{1,6}(?:\.\d+)?)\s*,\s*(-?\d{1,6}(?:\.\d+)?)"


def corners_in(text: str | None) -> Corners | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s".join([_POINT] * 4), text.strip())
    if not found:
        raise CannotRun('Write --corners as four points, such as "900,900 100,900 100,100 900,100"')
    first, second, third, fourth = ((float(found[x]), float(found[x + 1])) for x in (1, 3, 5, 7))
    return first, second, third, fourth


def print_board(file: Path, like_id: str, corners: Corners | None) -> None:
    like, picture = editions_in(data_dir()).get(like_id), contents_of(file)
    try:
        reading = _read(picture, like, corners)
    except Unreadable as refusal:
        is_ours = refusal.flaw in (Flaw.NOT_INSTALLED, Flaw.STOPPED)
        raise (CannotRun if is_ours else Refused)(str(refusal)) from None
    with explained(Refused):
        edition = edition_from(like, reading)
    write_out(edition_text(edition))
    for position, space in enumerate(edition.spaces):
        if not space.confirmed:
            doubts = ", ".join(sorted(reading.spaces[position].unsure)) or "rents"
            click.echo(f"Check space {position}, {edition.names[position]}: {doubts}", err=True)


def _read(picture: bytes, like: Edition, corners: Corners | None) -> Reading:
    job = read_board(picture, like, corners)
    try:
        with click.progressbar(
            length=100, label="Reading", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            while not job.is_done:
                sleep(0.05)
                bar.update(round(100 * job.progress) - bar.pos)
        return job.result()
    finally:
        job.cancel()
