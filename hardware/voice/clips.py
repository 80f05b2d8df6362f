"""A clip is the sound of one clause: 16-bit mono samples at `RATE`, with no header."""

import wave
from collections.abc import Iterable
from io import BytesIO

RATE = 22_050
_QUIET = 400  # of 32,767: above Piper's hiss
_MARGIN = int(0.02 * RATE)  # keeps the soft edge of an "f" or an "s"
_PAUSES = dict.fromkeys(".!?", 0.28) | dict.fromkeys(",;:", 0.22)
_PAUSE_IN_A_SENTENCE = 0.03


def seconds(clip: bytes) -> float:
    return len(clip) / 2 / RATE


def trimmed(clip: bytes) -> bytes:
    """Without the silence at each end, which differs from engine to engine."""
    samples = memoryview(clip).cast("h")
    places = range(len(samples))
    first = next((n for n in places if abs(samples[n]) > _QUIET), None)
    if first is None:
        return b""
    last = next(n for n in reversed(places) if abs(samples[n]) > _QUIET)
    return samples[max(0, first - _MARGIN) : last + 1 + _MARGIN].tobytes()


def joined(spoken: Iterable[tuple[str, bytes]]) -> bytes:
    """Each clause's clip, and then the pause that its last mark asks for."""
    return b"".join(clip + _pause_after(clause) for clause, clip in spoken if clip)


def wav_of(clip: bytes) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(clip)
    return file.getvalue()


def _pause_after(clause: str) -> bytes:
    return bytes(2 * int(RATE * _PAUSES.get(clause.rstrip()[-1:], _PAUSE_IN_A_SENTENCE)))
