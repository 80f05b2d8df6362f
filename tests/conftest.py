import logging
import os
import shutil
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_swallowed_bug(caplog, request):
    """The app logs a bug and plays on. A test must not."""
    yield
    if not request.node.get_closest_marker("logs_a_bug"):
        bugs = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
        assert not bugs, caplog.text


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def open_box(opened):
    from tests.support.box import Box

    return lambda *lines, **how: opened.enter_context(Box(*lines, **how))


@pytest.fixture
def open_app(opened):
    from tests.support.app import Family  # opens the window

    return lambda *lines, **how: opened.enter_context(Family(*lines, **how))


@pytest.fixture
def needs():
    def check(program, package):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Run: sudo apt install {package}")

    return check
