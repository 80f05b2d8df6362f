"""What the emulator's sound cards have played."""

from array import array

HEADER_BYTES = 44
SAMPLES_A_SECOND = 2 * 44_100
AUDIBLE = 200  # of 32,767


def sounding_seconds(wav):
    """How long it has not been silent. QEMU is still writing the file, so its header cannot be trusted."""
    data = wav.read_bytes()[HEADER_BYTES:] if wav.exists() else b""
    samples = array("h", data[: len(data) // 2 * 2])
    step = SAMPLES_A_SECOND // 50
    loud = sum(max(samples[start : start + step]) > AUDIBLE for start in range(0, len(samples), step))
    return loud * step / SAMPLES_A_SECOND
