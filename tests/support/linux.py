"""For the tests, and the fakes, that cannot work on Windows or macOS."""

import sys

import pytest

IS_LINUX = sys.platform == "linux"


def needs_linux(what):
    if not IS_LINUX:
        pytest.skip(f"It needs Linux, for {what}")
