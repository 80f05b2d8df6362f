"""Builds each system, installs the app in it, and plays the scenes."""

import time
import traceback

import click

from tests.boot import debian, installing, supplies
from tests.boot.machine import new_disk
from tests.boot.scenes import SCENES


@click.command()
@click.option(
    "--suite", "suites", multiple=True, type=click.Choice(list(supplies.SUITES)), help="By default, both."
)
@click.option("--scene", "scenes", multiple=True, type=click.Choice(list(SCENES)), help="By default, all.")
@click.option(
    "--update", is_flag=True, help="Install over the last run's disk, which is quicker than a bare one."
)
@click.option("--as-it-is", is_flag=True, help="Install nothing. This is for work on the scenes themselves.")
def main(suites, scenes, update, as_it_is):
    """Boot the real install in an emulator. Logs and screenshots go into build/boot."""
    started, results = time.monotonic(), []
    for suite in suites or supplies.SUITES:

        def say(mark, text, suite=suite):
            click.echo(f"{(time.monotonic() - started) / 60:5.1f} min  {suite}  {mark}  {text}")

        folder = supplies.ROOT / "build/boot" / suite
        (folder / "pictures").mkdir(parents=True, exist_ok=True)
        if not (folder / "bare.img").exists():
            debian.build_system(suite, folder)
        supplies.gather(suite, folder)
        if not as_it_is:
            say("    ", install(folder, update))
        for name in scenes or SCENES:
            try:
                for shown in SCENES[name](
                    folder, new_disk(folder / f"{name}.qcow2", folder / "installed.qcow2")
                ):
                    results.append(True)
                    say("ok  ", shown)
            except Exception:
                results.append(False)
                say("FAIL", f"{name}\n{traceback.format_exc()}")
    click.echo(f"{results.count(True)} passed, {results.count(False)} failed")
    raise SystemExit(0 if all(results) else 1)


def install(folder, update):
    if update and (folder / "installed.qcow2").exists():
        installing.update(folder)
        return "install.sh has run over the last install"
    installing.install_afresh(folder)
    return "install.sh has run on a bare system"


main()
