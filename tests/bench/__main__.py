"""Measures the real app beside the floor: python -m tests.bench [--against COMMIT] [PART]...

The games are saved under build/, so that commits go to the same disk as the checkout.
"""

import argparse
import compileall
import json
import os
import platform
import shutil
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from companion.store.formats import FILE_NAME
from companion.store.store import Store
from hardware.voice.install import has_working_voice, install_voice
from hardware.voice.piper import voice_folder
from tests.bench import bank, phones, stages
from tests.bench.bank import write_whole_box
from tests.support.game import Game
from tests.support.pn532 import FakePN532

LAUNCHES = 15
ROUNDS = int(os.environ.get("ROUNDS", "2"))
PARTS = ("play", "idle", "launch", "shelf", "language", "bank", "long", "phones", "touches")
VOICE_DIR = Path("build/by-ear").absolute()
_MAKE_THEIR_GAME = """
import pathlib, sys, types
from tests.bench.__main__ import Bench, bank
bench = types.SimpleNamespace(chip=types.SimpleNamespace(path=sys.argv[2]))
Bench._furnished(bench, bank.saved_game(pathlib.Path(sys.argv[1]), 1_000), has_voice=False)
"""


def child(module, *args, checkout=None):
    began = time.monotonic()
    command = [sys.executable, "-m", f"tests.bench.{module}", *map(str, args)]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=checkout)
    figures = json.loads(done.stdout)
    return figures | {"launch": figures["first_frame"] - began} if "first_frame" in figures else figures


def pooled(runs, figure):
    return [sample for run in runs for sample in run[figure]]


def p95(samples):
    return quantiles(samples, n=20)[-1]


def row(figure, ours, floor, most=None, unit="ms", scale=1000):
    target = "|" if most is None else f"≤ {most} | {'met' if ours <= most * floor else '**missed**'}"
    print(
        f"| {figure} | {ours * scale:.4g} {unit} | {floor * scale:.4g} {unit} | {ours / floor:.2f} | "
        f"{target} |",
        flush=True,
    )


def in_milliseconds(seconds_by_stage):
    return "; ".join(f"{stage} {seconds * 1000:.1f} ms" for stage, seconds in seconds_by_stage.items())


def compile_all(checkout):
    for package in ("companion", "hardware", "ui", "tests"):
        compileall.compile_dir(checkout / package, quiet=1)  # as an install does


def change_settings(folder, **changes):
    with closing(Store(folder / FILE_NAME)) as store:
        preferences = store.preferences()
        store.remember(replace(preferences, settings=replace(preferences.settings, **changes)))


def taking_turns(apps, job, rounds):
    """Each app's runs of a job. They take turns, in one order and then the other."""
    runs = {name: [] for name in apps}
    for count in range(rounds):
        for name in reversed(apps) if count % 2 else apps:
            runs[name].append(apps[name](job))
    return runs


def median_launches(*folders):
    """They take many turns, since launches vary more than these differ."""
    apps = {folder: partial(child, "real", folder) for folder in folders}
    runs = taking_turns(apps, "launch", 4 * LAUNCHES)
    return (median(run["launch"] for run in some) for some in runs.values())


class OtherCommit:
    """Another commit's app, run by its own benchmark on a game in its own format."""

    def __init__(self, name, scratch, chip):
        self.checkout, self.game = scratch / "checkout", scratch / "their-game"
        self.checkout.mkdir()
        files = subprocess.run(["git", "archive", name], stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "x"], input=files, cwd=self.checkout, check=True)
        compile_all(self.checkout)
        command = [sys.executable, "-c", _MAKE_THEIR_GAME, self.game, chip.path]
        subprocess.run(command, cwd=self.checkout, check=True)

    def real(self, job):
        folder = shutil.copytree(self.game, f"{self.game}-{time.monotonic_ns()}")
        return child("real", folder, job, checkout=self.checkout)


class Bench:
    def __init__(self, scratch, chip, against=None):
        self.scratch = scratch
        self.chip = chip
        self.games = {count: bank.saved_game(scratch / str(count), count) for count in (100, 1_000, 10_000)}
        self.notes = []
        self.apps = {"": lambda job: child("real", self.copy(1_000), job)}  # by what their rows begin with
        if against:
            self.apps[f"At {against}: "] = OtherCommit(against, scratch, chip).real

    def in_turns(self, job, rounds, has_floor=True):
        """Each app's runs of a job, and the floor's."""
        apps = self.apps | ({"floor": partial(child, "floor", self.scratch)} if has_floor else {})
        return taking_turns(apps, job, rounds)

    def copy(self, count):
        folder = Path(shutil.copytree(self.games[count], self.scratch / f"copy-{time.monotonic_ns()}"))
        return self._furnished(folder, has_voice=False)

    def _furnished(self, folder, has_voice):
        change_settings(folder, voice=has_voice)
        write_whole_box(folder, self.chip)
        return folder

    def play(self):
        plays, screens = self.in_turns("play", ROUNDS), self.in_turns("screens", ROUNDS, has_floor=False)
        floor = plays["floor"]
        whole, before_gl = p95(pooled(floor, "press")), p95(pooled(floor, "press before GL"))
        for app in self.apps:
            presses, openings = pooled(plays[app], "press"), pooled(screens[app], "open")
            row(f"{app}Button edge to drawn frame, p95", p95(presses), whole, 4)
            row(f"{app}The same up to GL, p95", p95(pooled(plays[app], "press before GL")), before_gl)
            row(f"{app}Opening a screen, p95", p95(openings), whole, 4)
            row(f"{app}The same up to GL, p95", p95(pooled(screens[app], "open before GL")), before_gl)
            peaks = (max(run["peak"] for run in runs) for runs in (plays[app] + screens[app], floor))
            row(f"{app}Peak memory", *peaks, 1.25, "MiB", 1)
            slowest = sorted(zip(openings, pooled(screens[app], "opened"), strict=True))[:-4:-1]
            named = ", ".join(f"{name} {seconds * 1000:.0f} ms" for seconds, name in slowest)
            self.notes += [
                f"{app}Median press: {median(presses) * 1000:.1f} ms, "
                f"and the floor's {median(pooled(floor, 'press')) * 1000:.1f} ms.",
                f"{app}Slowest openings: {named}.",
            ]

    def idle(self):
        floor, ours = child("floor", self.scratch, "idle"), child("real", self.copy(1_000), "idle")
        row("Idle CPU, of one core", ours["idle_cpu"], floor["idle_cpu"], None, "%", 100)
        self.notes.append(
            f"While idle: {ours['idle_foreign']:.2%} of a core went to lgpio's threads, "
            f"{ours['idle_frames']} frames were drawn, and {ours['idle_oled']} sent to the OLED."
        )

    def voice(self):
        """Only where Piper is installed: `make bench-voice`."""
        if not has_working_voice(VOICE_DIR):
            install_voice(VOICE_DIR, None)
        runs = []
        for has_voice in (False, True):
            folder = self.scratch / f"voice-{has_voice}"
            shutil.copytree(voice_folder(VOICE_DIR), voice_folder(folder))
            Game(
                "new pirate-opoly Oliver Lucy Henry Daisy seed=1 cards=app", path=folder / FILE_NAME
            ).table.close()
            runs.append(child("real", self._furnished(folder, has_voice), "aloud"))
        quiet, aloud = runs
        row("A press with the voice, against none, p95", p95(aloud["press"]), p95(quiet["press"]), 1.1)
        row("The same, median", median(aloud["press"]), median(quiet["press"]), 1.1)
        begun, roared, ready = (
            f"{sum(late <= 0.15 for late in aloud[key])} of {len(aloud[key])}"
            for key in ("begun", "begun_over_a_roar", "ready")
        )
        self.notes.append(
            f"Within 150 ms of their frame, {begun} announcements began, {roared} of those over a roar, "
            f"and {ready} were wholly made. Piper's peak memory was {aloud['engine_peak']:.0f} MiB."
        )

    def launch(self):
        runs = self.in_turns("launch", LAUNCHES)
        medians = {name: median(run["launch"] for run in some) for name, some in runs.items()}
        for app in self.apps:
            row(f"{app}Launch to a resumed 1,000-action game", medians[app], medians["floor"], 1.5)

    def profile(self):
        for name, job in (("A press", "play"), ("Opening a screen", "screens")):
            frames = sorted(child("stages", self.copy(1_000), job)["stages"], key=lambda f: sum(f.values()))
            for which, some in (("all", frames), ("the slowest tenth", frames[-len(frames) // 10 :])):
                means = {stage: mean(frame[stage] for frame in some) for stage in stages.FRAME_STAGES}
                self.notes.append(f"{name}, mean of {which}: {in_milliseconds(means)}.")
        launches = []
        for _ in range(LAUNCHES):
            run = child("stages", self.copy(1_000), "launch")
            marks = [run["first_frame"] - run["launch"], *run["marks"], run["first_frame"]]
            launches.append([end - start for start, end in pairwise(marks)])
        medians = map(median, zip(*launches, strict=True))
        self.notes.append(
            f"Launch: {in_milliseconds(dict(zip(stages.LAUNCH_STAGES, medians, strict=True)))}."
        )

    def shelf(self):
        many, one = bank.with_older_games(self.copy(1_000), 199), self.copy(1_000)
        row("Launch with 200 saved games, against one", *median_launches(many, one), 1.1)

    def language(self):
        german, english = self.copy(1_000), self.copy(1_000)
        change_settings(german, language="de")
        row("Launch in German, against English", *median_launches(german, english), 1.05)

    def bank(self):
        # Alone, or the long game's backups would be running behind the short game's actions.
        alone = bank.actions([self.copy(100)], self.scratch, rounds=200)
        row("One action, decided and committed, median", alone["act", 0], alone["bare"], 2)
        times = bank.actions([self.copy(100), self.copy(10_000)], self.scratch)
        row("An action at 10,000 actions, against 100", times["act", 1], times["act", 0], 1.2)
        row("An undo at 10,000 actions, against 100", times["undo", 1], times["undo", 0], 1.2)
        row(
            "Reopening 10,000 actions, against 1,000",
            *bank.reopening([self.copy(10_000), self.copy(1_000)]),
            10,
        )

    def long(self):
        folder = self.copy(1_000)
        ours, history = child("real", folder, "long")["growth"], child("bank", folder)["history"]
        self.notes.append(
            f"From 2,000 to 10,000 actions the app grew by {ours[0]:.1f} MiB and {ours[1]:,} Python blocks. "
            f"Their history alone takes {history[0]:.1f} MiB and {history[1]:,} blocks."
        )

    def phones(self):
        self.notes += phones.measure(self.scratch, self.chip, row)

    def touches(self):
        for edition, (touches, turns) in child("touches").items():
            kinds = ", ".join(f"{verb} {share:.2f}" for verb, share in touches.items())
            self.notes.append(
                f"{edition}: {sum(touches.values()):.2f} touches a turn, over {turns} turns: {kinds}."
            )


def main(parts, against):
    compile_all(Path())
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    Path("build").mkdir(exist_ok=True)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Figure | Ours | Against | Ratio | Target | |\n|---|---|---|---|---|---|")
    with (
        TemporaryDirectory(dir="build") as name,
        FakePN532((scratch := Path(name).absolute()) / "nfc") as chip,
    ):
        bench = Bench(scratch, chip, against)
        for part in parts:
            getattr(bench, part)()
    print("", *(f"- {note}" for note in bench.notes), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--against", metavar="COMMIT", help="Measure this commit too, in play and launch.")
    main(**vars(parser.parse_intermixed_args()))
