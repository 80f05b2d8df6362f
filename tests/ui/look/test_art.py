import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageStat

from companion.store.profiles import CREATURES as TOKENS
from ui.look.art.creatures import CREATURES, layers_of
from ui.look.art.masks import PICTURES, picture_mask
from ui.look.art.parrots import PARROTS
from ui.look.colours import DISCS

SEA = ["parrot", "octopus", "crab", "dolphin", "shark", "turtle", "monkey", "whale"]
PETS = ["puppy", "kitten", "bunny", "hamster", "goldfish", "pony", "budgie", "hedgehog"]
every_creature = pytest.mark.parametrize("creature", CREATURES)


def stacked(creature, side, behind):
    image = Image.new("RGB", (side, side), behind)
    for name, colour in layers_of(creature):
        image.paste(colour, mask=picture_mask(name, side))
    return image


def silhouette(creature, side):
    """Wherever the disc does not show through the whole stack."""
    shows = ImageChops.difference(stacked(creature, side, "white"), stacked(creature, side, "black"))
    return ImageChops.invert(shows.convert("L"))


def apart(one, other):
    """From 0 for the same image to 1 for opposites."""
    means = ImageStat.Stat(ImageChops.difference(one, other)).mean
    return sum(means) / len(means) / 255


def test_there_are_eight_creatures_of_the_sea_eight_pets_and_eight_parrots():
    assert sorted(CREATURES) == sorted([*SEA, *PETS, *TOKENS["parrots"]])


@every_creature
def test_a_creature_is_a_few_layers_whose_colours_all_show(creature):
    layers = layers_of(creature)
    assert 3 <= len(layers) <= 6
    shown = {colour for _, colour in stacked(creature, 130, "black").getcolors(130 * 130)}
    for _, colour in layers:
        assert re.fullmatch("#[0-9a-f]{6}", colour)
        assert ImageColor.getrgb(colour) in shown


@every_creature
def test_a_creature_fills_its_disc_and_stays_inside(creature):
    def beyond(radius):
        rest = silhouette(creature, 200)
        near, far = 100 - 2 * radius, 99 + 2 * radius
        ImageDraw.Draw(rest).ellipse((near, near, far, far), 0)
        return rest.getbbox()

    assert beyond(44)
    assert not beyond(48)


@every_creature
def test_a_dark_outline_goes_all_round_a_creature(creature):
    name, colour = layers_of(creature)[0]
    assert max(ImageColor.getrgb(colour)) < 64
    outline = picture_mask(name, 130)
    assert apart(outline, silhouette(creature, 130)) < 0.001
    edge = ImageChops.invert(outline.filter(ImageFilter.MinFilter(3)))
    assert ImageStat.Stat(stacked(creature, 130, colour).convert("L"), edge).extrema[0][1] < 64


def test_small_creatures_differ_in_shape_and_in_colour():
    shapes = {creature: silhouette(creature, 24) for creature in CREATURES}
    looks = {creature: stacked(creature, 24, "grey") for creature in CREATURES}
    pairs = list(combinations(CREATURES, 2))
    pairs_of_kinds = [(a, b) for a, b in pairs if not {a, b} <= set(PARROTS)]
    assert [(a, b) for a, b in pairs_of_kinds if apart(shapes[a], shapes[b]) < 0.05] == []
    looks |= {f"{colour}-parrot": stacked(f"{colour}-parrot", 24, disc) for colour, disc in DISCS.items()}
    assert [(a, b) for a, b in pairs if apart(looks[a], looks[b]) < 0.08] == []


@pytest.mark.parametrize("side", [1, 20, 57])
def test_a_layer_is_a_mask_of_the_size_asked_for(side):
    for name, _ in layers_of("parrot"):
        mask = picture_mask(name, side)
        assert (mask.mode, mask.size) == ("L", (side, side))


def test_every_picture_draws_something():
    inked = {name: ImageStat.Stat(picture_mask(name, 24)).mean[0] / 255 for name in PICTURES}
    assert [name for name, share in inked.items() if not 0.02 < share < 0.95] == []


def test_sections_of_awning_meet_at_the_top_and_are_scalloped_below():
    awning = picture_mask("awning", 40)
    assert awning.crop((0, 0, 40, 20)).getextrema() == (255, 255)
    assert [awning.getpixel((x, 38)) for x in (0, 20, 39)] == [0, 255, 0]
