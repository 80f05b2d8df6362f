"""Which bands are one colour, by comparing each with its neighbours, and what that colour is called."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import atan2, hypot, sin, sqrt
from statistics import median

from msgspec import Struct

from companion.editions.model import Edition, Group
from companion.editions.reading.sights import Lab

SAME = 14  # bands that are further apart than this may be two colours
# The shades that printers use for each name, in CIELAB. They are our own estimates.
SHADES: dict[str, tuple[Lab, ...]] = {
    "brown": ((43, 22, 30), (30, 32, 30), (36, 14, 38), (28, 12, 16)),
    "light_blue": ((85, -12, -19), (70, -15, -36), (82, 0, -18)),
    "pink": ((52, 68, -14), (68, 50, -10), (42, 62, -5), (80, 28, -2)),
    "orange": ((70, 28, 68), (62, 48, 64), (78, 16, 58)),
    "red": ((50, 70, 48), (42, 62, 38), (55, 60, 30)),
    "yellow": ((92, -14, 86), (86, -2, 76), (94, -12, 55)),
    "green": ((64, -54, 34), (46, -45, 32), (75, -42, 58)),
    "blue": ((47, 4, -47), (27, 24, -52), (45, 25, -62), (22, 8, -30)),
    "purple": ((20, 36, -12), (28, 32, -34), (33, 40, -49), (46, 46, -50), (36, 48, -28), (62, 28, -30)),
    "teal": ((66, -37, -6), (48, -28, -8)),
    "white": ((95, 0, -2),),
    "grey": ((66, 0, -3), (48, 0, 0)),
    "black": ((12, 0, 0),),
}
SHADES["dark_blue"] = SHADES["blue"]
# For a board that has a colour which its edition lacks.
SPARE_COLOURS = {
    "white": Group("White", "whites", "#f2f2f2"),
    "grey": Group("Grey", "greys", "#9aa3ad"),
    "black": Group("Black", "blacks", "#26262b"),
}


class Colour(Struct, frozen=True):
    """The spaces that have one band."""

    key: str
    spaces: tuple[int, ...]
    is_sure: bool


def palette(like: Edition) -> dict[str, Group]:
    """The colours that a reading may use. An edition has room for sixteen."""
    spare = [(key, group) for key, group in SPARE_COLOURS.items() if key not in like.groups]
    return dict([*like.colours.items(), *spare][:16])


def apart(one: Lab, other: Lab) -> float:
    """Shadow and glare change lightness and strength far more than hue, so hue counts most."""
    strengths = hypot(*one[1:]), hypot(*other[1:])
    turn = atan2(one[2], one[1]) - atan2(other[2], other[1])
    hue = 2 * sqrt(strengths[0] * strengths[1]) * sin(turn / 2)
    strength = (strengths[0] - strengths[1]) / (1 + sum(strengths) / 100)
    return hypot(0.6 * (one[0] - other[0]), strength, hue / (1 + sum(strengths) / 400))


def runs_of(bands: Mapping[int, Lab], usual_sizes: Sequence[int]) -> list[tuple[int, ...]]:
    """The bands, in order, cut into the runs that are most alike within and of the usual sizes."""
    order = sorted(bands)
    best: list[tuple[float, list[tuple[int, ...]]]] = [(0, [])]
    for end in range(1, len(order) + 1):
        ways = []
        for start in range(max(end - 4, 0), end):
            run, (cost, before) = tuple(order[start:end]), best[start]
            cost += _spread(bands, run) * (len(run) - 1) + (SAME if len(run) in usual_sizes else 1.8 * SAME)
            ways.append((cost, [*before, run]))
        best.append(min(ways))
    return best[-1][1]


def _spread(bands: Mapping[int, Lab], run: Sequence[int]) -> float:
    seen = [bands[position] for position in run if position in bands]
    return max((apart(one, other) for one, other in combinations(seen, 2)), default=0)


def colours_of(
    like: Edition, bands: Mapping[int, Lab], runs: Sequence[tuple[int, ...]], known: Sequence[str] = ()
) -> list[Colour]:
    """Each run's colour. `known` is what the edition has for each, if the board is laid out like it."""
    seen = [[bands[position] for position in run if position in bands] for run in runs]
    shades = [_middle(each or [lab_of(like.groups[known[run]].colour)]) for run, each in enumerate(seen)]
    costs = [_costs(like, shade) for shade in shades]
    leaning = [dict(cost) for cost in costs]
    for cost, lean, key in zip(costs, leaning, known, strict=False):
        cost[key] -= SAME / 2
        lean[key] -= SAME  # the guess leans further that way than sureness does
    colours = []
    for run, shade, cost, key in zip(runs, shades, costs, _shared_out(leaning), strict=True):
        others = [apart(shade, other) for other in shades if other is not shade]
        spread = _spread(bands, run)
        stands_apart = min(others, default=99) > max(spread, SAME / 2)
        is_one_colour = spread < SAME * (1.5 if known else 1) and stands_apart
        next_best = min((each for other, each in cost.items() if other != key), default=99)
        is_named = cost[key] < 1.5 * SAME and cost[key] < next_best - 2
        colours.append(Colour(key, run, is_one_colour and is_named))
    return colours


def _middle(shades: Sequence[Lab]) -> Lab:
    lightness, redness, yellowness = map(median, zip(*shades, strict=True))
    return lightness, redness, yellowness


def _costs(like: Edition, shade: Lab) -> dict[str, float]:
    return {
        key: min(apart(shade, each) for each in (lab_of(group.colour), *SHADES.get(key, ())))
        for key, group in palette(like).items()
    }


def _shared_out(costs: Sequence[Mapping[str, float]]) -> list[str]:
    """A name for each run, and none twice while there are names left. The closest fits choose first."""
    chosen: dict[int, str] = {}
    for _, run, key in sorted((c, run, key) for run, cost in enumerate(costs) for key, c in cost.items()):
        if run not in chosen and key not in chosen.values():
            chosen[run] = key
    keys = [chosen.get(run) or min(cost, key=cost.__getitem__) for run, cost in enumerate(costs)]
    for one, other in combinations(range(len(keys)), 2):
        if_swapped = costs[one][keys[other]] + costs[other][keys[one]]
        if if_swapped < costs[one][keys[one]] + costs[other][keys[other]]:
            keys[one], keys[other] = keys[other], keys[one]
    return keys


def lab_of(colour: str) -> Lab:
    """A colour that is written like "#d63840", by the sRGB and CIE formulas."""
    levels = [level / 255 for level in bytes.fromhex(colour[1:])]
    linear = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
    to_xyz = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))
    xyz = (sum(share * level for share, level in zip(row, linear, strict=True)) for row in to_xyz)
    x, y, z = (value ** (1 / 3) if value > 0.008856 else 7.787 * value + 16 / 116 for value in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
