"""The `hornswaggler` command. Each part is imported only when it is asked for, to start quickly."""

import io
import os
import re
import sys
from collections.abc import Callable
from typing import Any

import click

from hardware.linux import display
from hardware.systems.system import SYSTEM
from ui.commands.backups import backup, restore
from ui.commands.editions import editions
from ui.commands.games import games
from ui.commands.parts import CommandGroup, data_dir, explained, given, language_option, shared_option
from ui.commands.voice import voice
from ui.display import SMALLEST
from ui.web.address import Address, read_address


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{3,4})[x×]([0-9]{3,4})", text.lower())
    if match is None or min(int(match[1]), int(match[2])) < SMALLEST[1]:
        raise click.BadParameter("write WIDTHxHEIGHT, such as 1024x600, with both sides from 480 to 9999")
    return int(match[1]), int(match[2])


def _address(text: str) -> Address:
    with explained(click.BadParameter):
        return read_address(text)


def _box_option(name: str, **how: Any) -> Callable[[Any], Any]:
    """An option that is offered only where there can be a box."""
    return click.option(name, **how) if SYSTEM.has_box else lambda command: command


_phones_option = shared_option(
    "--phones", metavar="HOST:PORT", type=_address, help="Serve the phones, at this address."
)


@click.group(
    cls=CommandGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@_box_option("--show-oled", is_flag=True, help="Show the OLED's pixels in the window.")
@_box_option(
    "--pins",
    type=click.Choice(["lgpio", "rpi-gpio", "none"], case_sensitive=False),
    help="The GPIO library for the button box. It overrides hardware.toml.",
)
@_box_option(
    "--oled",
    type=click.Choice(["ssd1306", "sh1106", "ssd1309", "none"], case_sensitive=False),
    help="The OLED's controller. It overrides hardware.toml.",
)
@_box_option(
    "--rotate", type=click.Choice([0, 90, 180, 270]), help="Turn the picture. By default, to landscape."
)
@click.option("--size", metavar="WxH", type=_size, help="A window of this size. A Pi fills its screen.")
@click.option("--full-screen", is_flag=True, help="Fill the screen, as a Pi does.")
@_phones_option
@language_option
@click.version_option(package_name="hornswaggler")
@click.pass_context
def main(context: click.Context, /, **options: Any) -> None:
    """The banker for a real board game. With no command, open the touchscreen."""
    if context.invoked_subcommand:
        return
    driver = display.video_driver(os.environ)
    if driver is None and sys.stdin.isatty():
        click.echo(f"{display.NO_DISPLAY} Banking in this terminal instead.")
        from ui.commands.terminal import bank_by_lines

        bank_by_lines(None, as_json=False, save=True, resume=True)
        return
    from ui.launch import Launch, launch

    launch(Launch(data_dir(), driver, phones=given("--phones"), language=given("--language"), **options))


@main.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--json", "as_json", is_flag=True, help="Answer each line with a line of JSON.")
@click.option("--save", is_flag=True, help="Keep games on disk.")
@_phones_option
@language_option
def script(file: io.BufferedReader | None, as_json: bool, save: bool) -> None:
    """Play a game written one action a line, from FILE or standard input."""
    from ui.commands.terminal import bank_by_lines

    sys.exit(0 if bank_by_lines(file, as_json, save) else 1)


@main.command()
def unlock() -> None:
    """Remove a forgotten grown-up lock."""
    from ui.commands.terminal import remove_lock

    click.echo("The lock is off." if remove_lock() else "There is no lock.")


@main.command()
@click.option("--no-questions", is_flag=True, help="Only look. Ask nobody to press or tap.")
def doctor(no_questions: bool) -> None:
    """Check this computer and every part of the box, and name the likely fix for each fault."""
    from ui.commands.doctor import examine

    faults = examine(data_dir(), click.confirm if sys.stdin.isatty() and not no_questions else None)
    sys.exit(1 if faults else 0)


main.add_command(backup)
main.add_command(restore)
main.add_command(editions)
main.add_command(games)
main.add_command(voice)
