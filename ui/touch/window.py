"""Sets Kivy up. It reads all of this as it is imported, so this comes first."""

import logging
import os


def wake_at_once() -> None:
    """Use Kivy's interrupt clock. Its usual one would keep a press waiting for up to 12 ms."""
    os.environ["KIVY_CLOCK"] = "interrupt"


def configure(
    driver: str, size: tuple[int, int], rotation: int = 0, fullscreen: bool = False, touch: str = "auto"
) -> None:
    os.environ.update(
        SDL_VIDEODRIVER=driver,
        KIVY_WINDOW="sdl2",
        KIVY_AUDIO="sdl2",
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",  # another Kivy app's settings must not reach ours
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",  # or Kivy takes over standard error
    )
    from kivy.config import Config

    logging.getLogger("kivy").setLevel(logging.ERROR)
    Config.set("kivy", "exit_on_escape", "0")
    graphics = {
        "width": size[0],
        "height": size[1],
        "rotation": rotation,
        "fullscreen": "auto" if fullscreen else "0",
        "show_cursor": int(driver != "kmsdrm"),
        "multisamples": 0,
        "allow_screensaver": 0,
    }
    for name, value in graphics.items():
        Config.set("graphics", name, str(value))
    # Linux gets two input providers by default, and then every touch counts twice.
    for name in Config.options("input"):
        Config.remove_option("input", name)
    Config.set("input", *input_provider(driver, touch))


def input_provider(driver: str, touch: str) -> tuple[str, str]:
    if touch == "auto":
        touch = "mtdev" if driver == "kmsdrm" else "mouse"
    return (
        ("mouse", "mouse,disable_multitouch")
        if touch == "mouse"
        else ("%(name)s", f"probesysfs,provider={touch}")
    )
