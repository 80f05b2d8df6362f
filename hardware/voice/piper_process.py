"""The program that holds Piper. The app runs it, and never imports it.

Its arguments are the model and its settings. It answers each line of its
input with a signed 4-byte size and then that many bytes: samples, or if negative, the fault.
"""

import json
import os
import sys
import textwrap
from pathlib import Path
from typing import Any

from hardware.systems.processes import lower_own_priority
from hardware.voice.clips import RATE, joined, trimmed
from hardware.voice.pronouncing import enunciated, with_names_mended

MOST_PHONEMES = 50  # at a time: memory grows by about 23 MiB for each second of sound
PEAK = 29_000
LENGTH_SCALE, NOISE_SCALE = 1.2, 0.333  # slower and steadier than the voice's own way, for small children
# Protocol buffers merge, so this after a model gives it one more output: how long each phoneme lasts.
TIMINGS_OUTPUT = b"\x3a\x12\x62\x10\x0a\x0e/Ceil_output_0"
CUT_EARLY, FADE = int(0.06 * RATE), int(0.08 * RATE)  # a consonant colours the vowel before it


def load(model: str, settings: str) -> Any:
    """`PiperVoice.load` would take every core."""
    import onnxruntime
    from piper import PiperConfig, PiperVoice
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    config = PiperConfig.from_dict(json.loads(Path(settings).read_bytes()))
    if config.sample_rate != RATE:
        raise ValueError(f"the voice is made for {config.sample_rate} Hz, not {RATE}")
    config.length_scale, config.noise_scale, config.noise_w_scale = LENGTH_SCALE, NOISE_SCALE, NOISE_SCALE
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for each length of clause
    graph = Path(model).read_bytes() + (TIMINGS_OUTPUT if _is_english(config) else b"")
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # it would keep this copy, of 61 MiB
    os.chdir(ESPEAK_DATA_DIR.parent)  # on Windows, its espeak-ng crashes on a path with an accent
    return PiperVoice(session=session, config=config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))


def speak(voice: Any, text: str) -> bytes:
    def guess(words: str) -> str:
        return "\n".join(map("".join, voice.phonemize(words)))

    phonemes = guess(text)
    if _is_english(voice.config):
        phonemes = enunciated(with_names_mended(text, phonemes, guess))
    return joined((piece, _clip(voice, piece)) for line in phonemes.splitlines() for piece in pieces(line))


def _is_english(config: Any) -> bool:
    return bool(config.espeak_voice.partition("-")[0] == "en")


def _clip(voice: Any, piece: str) -> bytes:
    """Without what comes before "<" or after ">"."""
    import numpy

    def ids(phonemes: str) -> list[int]:
        return list(voice.phonemes_to_ids([each for each in phonemes if each not in "<>"]))

    sound, lengths = voice.phoneme_ids_to_audio(ids(piece), include_alignments=True)
    # Piper puts a blank after each phoneme, and a mark at the end. Both blanks at a cut are kept.
    if ">" in piece:
        sound = sound[: lengths[: len(ids(piece.partition(">")[0])) - 1].sum() - CUT_EARLY]
        sound[-FADE:] *= numpy.linspace(1, 0, len(sound[-FADE:]))
    if "<" in piece:
        sound = sound[lengths[: len(ids(piece.partition("<")[0])) - 2].sum() :]
    return trimmed((sound * (PEAK / abs(sound).max(initial=0.01))).astype(numpy.int16).tobytes())


def pieces(phonemes: str) -> list[str]:
    """Split between words, and evenly, so that no word is left to stand alone."""
    count = len(phonemes) // MOST_PHONEMES + 1
    return textwrap.wrap(phonemes, min(MOST_PHONEMES, len(phonemes) // count + 12))


def main(model: str, settings: str) -> None:
    lower_own_priority()
    # Unless it is told not to, ONNX Runtime reports its use to its maker.
    os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    with os.fdopen(os.dup(1), "wb") as app:
        os.dup2(2, 1)  # whatever a library prints must not get among the clips
        try:
            voice = load(model, settings)
            for line in sys.stdin.buffer:
                clip = speak(voice, line.decode().strip())
                app.write(len(clip).to_bytes(4) + clip)
                app.flush()
        except Exception as error:  # every library has kinds of its own
            reason = f"{type(error).__name__}: {error}".encode()
            app.write((-len(reason)).to_bytes(4, signed=True) + reason)


if __name__ == "__main__":
    main(*sys.argv[1:])
