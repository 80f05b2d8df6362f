"""What the voice is asked to say in a running app, how soon it is ready, and what its engine takes."""

import os
from pathlib import Path

from hardware.voice.voice import Voice


def engines():
    """This process's children, of which Piper is the only one that lasts."""
    lists = Path("/proc/self/task").glob("*/children")
    return [int(pid) for children in lists for pid in children.read_text().split()]


class Listener:
    def __init__(self, probe):
        self._speeches = []
        say = Voice.say

        def noted(voice, *args, **how):
            speech = say(voice, *args, **how)
            # What a card or a bid leads to is not timed by the probe, and is asked for just after its frame.
            frame = probe.drawn_at if speech.asked - probe.drawn_at < 1 else speech.asked
            self._speeches.append((frame, speech))
            return speech

        Voice.say = noted
        for pid in engines():
            for thread in Path(f"/proc/{pid}/task").iterdir():
                os.sched_setaffinity(int(thread.name), {max(os.sched_getaffinity(0))})

    def figures(self):
        """An announcement that was cut off before it was ready counts as very late."""
        peaks = (Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0] for pid in engines())
        return {
            "first_ready": [(speech.first_ready or frame + 99) - frame for frame, speech in self._speeches],
            "all_ready": [(speech.all_ready or frame + 99) - frame for frame, speech in self._speeches],
            "engine_peak": max(map(int, peaks), default=0) / 1024,
        }
