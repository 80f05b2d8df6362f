"""Speech from plain words. It knows nothing of games, or of how a sound reaches the speaker."""

from hardware.voice.playback import AudioOut
from hardware.voice.speech import Speech
from hardware.voice.voice import Voice

__all__ = ["AudioOut", "Speech", "Voice"]
