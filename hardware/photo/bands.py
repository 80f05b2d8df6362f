"""The bands of colour that mark the deeds, and the spaces that have the same picture."""

import cv2
import numpy as np

from companion.editions.reading.sights import Lab

HEIGHT, WIDTH = 100, 60  # of a space, while it is looked at
BAND_DEPTHS = range(12, 40)
SAME_PICTURE = 0.8


def evenly_lit(spaces: list[np.ndarray]) -> list[np.ndarray]:
    """Each space in CIELAB, with the lamp's tint and its fall across the board taken out."""
    spaces = [
        np.float32(cv2.resize(space, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)) for space in spaces
    ]
    lightest = np.array([np.quantile(space.max(axis=2), 0.9) for space in spaces])
    light = np.median([np.roll(lightest, step) for step in range(-2, 3)], axis=0).clip(lightest.max() / 2.5)
    spaces = [space / max(level, 1) for space, level in zip(spaces, light, strict=True)]
    # Warm light takes out blue. Green is left alone, since many boards are green.
    red, _, blue = np.quantile(np.stack(spaces)[:, ::2, ::2].reshape(-1, 3), 0.98, axis=0) + 0.01
    warmth = np.sqrt(np.clip(red / blue, 0.75, 1.6))
    gains = np.float32((1 / warmth, 1, warmth)) * 0.94
    return [cv2.cvtColor((space * gains).clip(0, 1), cv2.COLOR_RGB2LAB) for space in spaces]


def bands_of(spaces: list[np.ndarray], corners: tuple[int, ...]) -> list[Lab | None]:
    """Most boards have them on the inner edge, some on the outer, and some colour the whole space."""
    between = [position for position in range(len(spaces)) if position not in corners]
    sides = [spaces[position] for position in between]
    ways = _along_the_top(sides), _along_the_top([space[::-1] for space in sides]), _all_over(sides)
    varieties = [_variety(way) for way in ways]
    best = next(way for way, variety in zip(ways, varieties, strict=True) if variety >= 0.7 * max(varieties))
    bands = dict(zip(between, best, strict=True))
    return [bands.get(position) for position in range(len(spaces))]


def _apart(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.linalg.norm((one - other) * (0.7, 1, 1), axis=-1)


def _variety(bands: list[Lab | None]) -> int:
    """How many plainly different colours there are."""
    kept: list[np.ndarray] = []
    for band in map(np.array, filter(None, bands)):
        if all(_apart(band, other) > 22 for other in kept):
            kept.append(band)
    return len(kept)


def _plain(patch: np.ndarray) -> tuple[Lab, float]:
    """A patch's commonest colour, and how much of it has that colour."""
    some = patch.reshape(-1, 3)[::5]
    is_near = _apart(some[:, None], some) < 9
    colour = np.median(some[is_near[is_near.sum(axis=1).argmax()]], axis=0)
    return tuple(colour.tolist()), float((_apart(patch, colour) < 9).mean())


def _along_the_top(spaces: list[np.ndarray]) -> list[Lab | None]:
    """A band is plain, and ends in an edge right across its space, as far down as the others do."""
    inside = np.stack(spaces)[:, :, 7:-7]
    steps = np.maximum(_apart(inside[:, 2:], inside[:, :-2])[:, 1:-1], _apart(inside[:, 4:], inside[:, :-4]))
    edges = np.quantile(steps, 0.15, axis=2)  # row r is the edge at r + 2
    depth = max(BAND_DEPTHS, key=lambda depth: (edges[:, depth - 2] / (edges[:, depth - 2] + 20)).sum())
    bands = []
    for space, edge in zip(inside, edges, strict=True):
        colour, share = _plain(space[5 : depth - 4])
        step = edge[depth - 6 : depth + 3].max()
        # A line of print makes an edge too, but the paper goes on below it.
        stands_out = (_apart(space[depth + 2 : depth + 22], colour) < 12).mean() < 0.15
        # A name may be printed on the band itself.
        is_whole = share > 0.9 and step > 6
        is_band = is_whole or (stands_out and step > (6 if share > 0.5 else 18) and share > 0.2)
        bands.append(colour if is_band else None)
    return bands


def _all_over(spaces: list[np.ndarray]) -> list[Lab | None]:
    """Each space's own colour, unless it is the one that most of them have."""
    colours = [_plain(space[6:-6, np.r_[5:11, -11:-5]]) for space in spaces]
    every = np.array([colour for colour, _ in colours])
    paper = max(every, key=lambda colour: (_apart(every, colour) < 10).sum())
    return [colour if share > 0.6 and _apart(paper, colour) > 14 else None for colour, share in colours]


def twins_of(spaces: list[np.ndarray], among: list[int]) -> list[tuple[int, ...]]:
    """For each space, those of some others that have the same shapes on them, in whatever colour."""
    shapes = {position: _outlines(spaces[position]) for position in among}

    def is_twin(one: int, other: int) -> bool:
        pairs = ((shapes[one], shapes[other]), (shapes[other], shapes[one]))
        fits = (cv2.matchTemplate(a, b[4:-4, 3:-3], cv2.TM_CCOEFF_NORMED).max() for a, b in pairs)
        return one != other and min(fits) > SAME_PICTURE and shapes[one].std() > 0.5 < shapes[other].std()

    return [tuple(o for o in among if one in shapes and is_twin(one, o)) for one in range(len(spaces))]


def _outlines(space: np.ndarray) -> np.ndarray:
    change = cv2.morphologyEx(space[5:-5, 5:-5], cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return cv2.GaussianBlur(np.linalg.norm(change, axis=2).clip(0, 40), (0, 0), 1.2)
