"""Why a picture cannot be read, and how to take a better one."""

from enum import Enum, auto
from functools import cache
from importlib.util import find_spec

from companion.language.phrases import Phrase
from companion.refusal import Refusal

MOST_MEGABYTES = 40
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_MEGAPIXELS = 52  # a "50-megapixel" camera makes a little more than that


class Flaw(Enum):
    """Everything that can stop a reading. The reader's process knows no language, so the app words it."""

    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    NOT_A_PICTURE = auto()
    DARK = auto()
    BLURRED = auto()
    SMALL = auto()
    SLANTED = auto()
    CROPPED = auto()
    NO_BOARD = auto()
    WRONG_CORNERS = auto()
    NO_START = auto()
    NO_DEEDS = auto()
    NOT_INSTALLED = auto()
    STOPPED = auto()

    @property
    def advice(self) -> str:
        return _ADVICE[self].format(megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS)


_ADVICE = {
    Flaw.TOO_MANY_BYTES: Phrase("This file is over {megabytes} MB. Take the picture at a smaller size"),
    Flaw.TOO_MANY_PIXELS: Phrase("This picture is over {megapixels} megapixels. Take it at a smaller size"),
    Flaw.NOT_A_PICTURE: Phrase("This is not a whole JPEG, PNG, WebP or HEIC picture. Take the picture again"),
    Flaw.DARK: Phrase("The picture is too dark. Turn on a light, and take it again without the flash"),
    Flaw.BLURRED: Phrase("The picture is blurred. Hold still, tap the board to focus, and take it again"),
    Flaw.SMALL: Phrase("The board is too small to read. Come closer, so that it fills the picture"),
    Flaw.SLANTED: Phrase(
        "The board is seen from the side. Stand up, and take the picture from straight above it"
    ),
    Flaw.CROPPED: Phrase(
        "Part of the board is cut off. Step back, so that all four corners are in the picture"
    ),
    Flaw.NO_BOARD: Phrase("No board was found. Lay it open, and take the whole of it from straight above"),
    Flaw.WRONG_CORNERS: Phrase(
        "No ring of spaces has these corners. Put them on the board’s four corners, in order"
    ),
    Flaw.NO_START: Phrase(
        "The first space could not be told from the others. Give the corners, starting with it"
    ),
    Flaw.NO_DEEDS: Phrase(
        "No deeds could be made out. Clear the board, and take it again from above in good light"
    ),
    Flaw.NOT_INSTALLED: Phrase(
        "Reading photographs is not installed. Install Hornswaggler with its photo extra"
    ),
    Flaw.STOPPED: Phrase("The reading stopped before it was done. Close other programs, and try again"),
}


@cache
def is_installed() -> bool:
    return find_spec("rapidocr") is not None


class Unreadable(Refusal):
    """A flaw, with its advice as the text."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.advice)
        self.flaw = flaw
