"""What is measured inside a running Kivy app, in the same way for ours and for the floor."""

import json
import os
import resource
import sys
import threading
import time
import traceback
from pathlib import Path
from random import Random
from threading import Event, Thread

PRESSES = int(os.environ.get("PRESSES", "120"))
IDLE_SECONDS = 15
DRIVER = os.environ.get("SDL_VIDEODRIVER", "offscreen")


def memory():
    """Resident MiB, and Python's live blocks, which leave out what the allocator holds in reserve."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 2**20, sys.getallocatedblocks()


def foreign_cpu():
    """The CPU seconds of the threads that are not Python's. While nothing is drawn, those are lgpio's."""
    ours = {str(thread.native_id) for thread in threading.enumerate()}
    others = (task for task in Path("/proc/self/task").iterdir() if task.name not in ours)
    return sum(int((task / "schedstat").read_text().split()[0]) for task in others) / 1e9


def growth_since(before):
    return [now - then for now, then in zip(memory(), before, strict=True)]


class Probe:
    def __init__(self, script):
        from kivy.core.window import Window
        from kivy.graphics.opengl import glFinish

        self.figures = {}
        self.frames = 0
        self._finish = glFinish
        self._script = script
        self._chance = Random(1)
        self._awaited = None
        self._drawn = Event()
        self.drawn_at = 0.0
        self._gl_began = 0.0
        self._gl_seconds = 0.0
        Window.bind(on_draw=self._drawing, on_flip=self._flipped)

    def _drawing(self, _):
        self._gl_began = time.perf_counter()

    def _flipped(self, _):
        self._finish()
        self.frames += 1
        if self.frames == 1:
            self.figures["first_frame"] = time.monotonic()
            Thread(target=self._run, daemon=True).start()
        if self._awaited and self._awaited():
            self._awaited, self.drawn_at = None, time.perf_counter()
            self._gl_seconds = self.drawn_at - self._gl_began
            self._drawn.set()

    def _run(self):
        try:
            self._script(self)
            self.figures["peak"] = (
                int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
            )
            print(json.dumps(self.figures), flush=True)
        except Exception:
            traceback.print_exc()
        os._exit(0)

    def time(self, figure, cause, is_shown, pause=0.8):
        """From a cause on this thread to the end of the frame that shows it. A finger comes at any phase."""
        time.sleep(pause + self._chance.uniform(0, 0.034))
        self._drawn.clear()
        self._awaited, began = is_shown, time.perf_counter()
        cause()
        assert self._drawn.wait(10), f"{figure} was never shown"
        self.figures.setdefault(figure, []).append(self.drawn_at - began)
        self.figures.setdefault(f"{figure} before GL", []).append(self.drawn_at - began - self._gl_seconds)

    def idle(self):
        time.sleep(12)  # for the last flashes and animations
        frames, cpu, threads = self.frames, time.process_time(), foreign_cpu()
        self.figures["idle_from"] = time.monotonic()
        time.sleep(IDLE_SECONDS)
        self.figures |= {
            "idle_cpu": (time.process_time() - cpu) / IDLE_SECONDS,
            "idle_foreign": (foreign_cpu() - threads) / IDLE_SECONDS,
            "idle_frames": self.frames - frames,
        }
