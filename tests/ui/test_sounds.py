import os
import subprocess
import sys
import wave

import pytest

from companion.editions.installed import SHIPPED, shipped_edition
from ui.touch.sounds import write_tune

PLAY = """
from ui.touch import sounds, window
window.configure("offscreen", (800, 480))
speaker = sounds.Speaker()
speaker.play("sea", "claim", 0.35)
speaker.close()
print([round(sound.volume, 2) for sound in speaker._loaded.values() if sound and sound.length])
"""


@pytest.mark.parametrize("tune", ["claim", "payment", "win"])
def test_each_edition_has_its_own_sounds(tmp_path, tune):
    heard = set()
    for edition in map(shipped_edition, SHIPPED):
        write_tune(edition.sounds, tune, tmp_path / "tune.wav")
        with wave.open(str(tmp_path / "tune.wav")) as file:
            heard.add(file.readframes(file.getnframes()))
    assert len(heard) == len(SHIPPED)
    assert all(max(memoryview(samples).cast("h")) > 8000 for samples in heard)


@pytest.mark.parametrize(("driver", "volumes"), [("dummy", "[0.35]"), ("no-such-device", "[]")])
def test_it_plays_at_the_set_volume_and_no_sound_device_is_no_error(driver, volumes):
    done = subprocess.run(
        [sys.executable, "-c", PLAY],
        env=os.environ | {"SDL_AUDIODRIVER": driver},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() == volumes
