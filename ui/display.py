"""Finds a display. Left to itself, Kivy would run unseen when there is none."""

import ctypes
import sys
from collections.abc import Mapping
from pathlib import Path

SMALLEST = (800, 480)
OLED_STRIP = 140  # the height that --show-oled adds
NO_DISPLAY = "No display was found: there is no desktop, and no screen on the console."

# What Kivy's own SDL loads at run time, and the Debian package that holds it.
_LIBRARIES = {"libGL.so.1": "libgl1"}
_LIBRARIES_BY_DRIVER = {
    "x11": {"libX11.so.6": "libx11-6", "libXext.so.6": "libxext6"},
    "offscreen": {"libEGL.so.1": "libegl1", "libEGL_mesa.so.0": "libegl-mesa0 libgl1-mesa-dri"},
    "kmsdrm": {
        "libEGL.so.1": "libegl1",
        "libGLESv2.so.2": "libgles2",
        "libgbm.so.1": "libgbm1 libgl1-mesa-dri",
        "libmtdev.so.1": "libmtdev1",
    },
}


def video_driver(environ: Mapping[str, str], root: Path = Path("/")) -> str | None:
    """SDL's driver for this machine. Kivy's SDL has no Wayland, so a desktop means X11 or XWayland."""
    if environ.get("SDL_VIDEODRIVER"):
        return environ["SDL_VIDEODRIVER"].lower()
    if environ.get("DISPLAY") and _x_answers(environ["DISPLAY"]):
        return "x11"
    return "kmsdrm" if console_size(root) else None


def _x_answers(name: str) -> bool:
    """Whether the X server is there. The connection is kept, since X resets when its last client goes."""
    try:
        open_display = ctypes.CDLL("libX11.so.6").XOpenDisplay
    except OSError:
        return True  # `missing_libraries` has the better message
    open_display.restype = ctypes.c_void_p
    return open_display(name.encode()) is not None


def console_size(root: Path = Path("/")) -> tuple[int, int] | None:
    """The size of the first screen that is plugged into this machine."""
    for connector in sorted(root.glob("sys/class/drm/card*-*")):
        card = root / "dev/dri" / connector.name.partition("-")[0]
        try:
            if card.exists() and (connector / "status").read_text().strip() == "connected":
                width, height = (connector / "modes").read_text().split()[0].rstrip("i").split("x")
                return int(width), int(height)
        except (OSError, IndexError, ValueError):
            continue
    return None


def missing_libraries(driver: str) -> str | None:
    """A line that names the packages to install, if any are missing."""
    packages = []
    for library, package in (_LIBRARIES | _LIBRARIES_BY_DRIVER.get(driver, {})).items():
        try:
            ctypes.CDLL(library)
        except OSError:
            packages.append(package)
    return f"System libraries are missing. Run: sudo apt install {' '.join(packages)}" if packages else None


if __name__ == "__main__":
    sys.exit(missing_libraries(sys.argv[1]))  # for the Makefile
