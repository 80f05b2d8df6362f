"""Works out which parts of the window differ from an earlier frame, so that GL draws only those."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import filterfalse, zip_longest

from ui.kivy.painter import Edges, edges_of

MOST_BUFFERS = 4
MOST_AREAS = 8  # each is a pass over the whole mesh
NEAR = 2  # the widest gap that an area reaches across


class Frames:
    """The last few frames that were drawn, each as the vertices of its parts."""

    def __init__(self) -> None:
        self._drawn: deque[Sequence[bytes]] = deque(maxlen=MOST_BUFFERS)
        self._setting: object = None

    def add(self, frame: Sequence[bytes], setting: object, age: int) -> list[Edges] | None:
        """The areas to draw in a buffer that holds the frame from `age` frames ago. None means all of it.

        `setting` is whatever else decides a pixel. An age of 0 is a new buffer, and no older one is trusted
        after it. Nor is one trusted once a frame is asked for again, as it is when the window was lost.
        """
        if not age or setting != self._setting or frame == self._drawn[-1]:
            self._drawn.clear()
        areas = _changed_areas(self._drawn[-age], frame) if 0 < age <= len(self._drawn) else None
        self._setting = setting
        self._drawn.append(frame)
        return areas


def _changed_areas(old: Sequence[bytes], new: Sequence[bytes]) -> list[Edges] | None:
    changed = set(old) ^ set(new)
    if len(changed) > 0.8 * (len(old) + len(new)):
        return None  # another screen is quicker to draw than to compare
    stayed, staying = (list(filterfalse(changed.__contains__, frame)) for frame in (old, new))
    if stayed != staying:  # they lie in another order, or there are more of one
        changed.update(*(pair for pair in zip_longest(stayed, staying, fillvalue=b"") if pair[0] != pair[1]))
    rows = _runs([edges_of(part) for part in changed if part], axis=1)
    groups = [group for row in rows for group in _runs(row, axis=0)]
    return [_around(group) for group in (groups if len(groups) <= MOST_AREAS else rows)]


def _runs(boxes: list[Edges], axis: int) -> list[list[Edges]]:
    """The boxes in groups, parted wherever there is a gap along one axis."""
    runs: list[list[Edges]] = []
    reach = -math.inf
    for box in sorted(boxes, key=lambda box: box[axis]):
        if box[axis] > reach + NEAR:
            runs.append([])
        runs[-1].append(box)
        reach = max(reach, box[axis + 2])
    return runs


def _around(boxes: list[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
