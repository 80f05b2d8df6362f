"""`hornswaggler voice`."""

from contextlib import closing
from pathlib import Path

import click

from companion.refusal import Refusal
from companion.store.store import preferences_in
from hardware.systems.languages import choose_language
from ui.commands.parts import CommandGroup, Refused, data_dir, explained, given, language_option


@click.group(cls=CommandGroup)
def voice() -> None:
    """Get the natural voice, and try it."""


@voice.command()
@click.option(
    "--from",
    "source",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Copy the voice's two files from here, and download nothing.",
)
@language_option
def install(source: Path | None) -> None:
    """Download Piper's voice for the app's language (64 MB) from huggingface.co into the data folder."""
    from hardware.voice.install import has_working_voice, install_voice, wanted_voice
    from hardware.voice.piper import voices

    _speak_as_the_app_does()
    with explained(Refused):
        if source is None and has_working_voice(data_dir(), wanted_voice()):
            click.echo("The natural voice is already installed.")
            return
        try:
            install_voice(data_dir(), source)
        except Refusal as refusal:
            if source or not any(has_working_voice(data_dir(), voice) for voice in voices()):
                raise
            click.echo(f"{refusal}\nThe natural voice that is already installed goes on speaking.")
            return
    click.echo("The natural voice is installed. The app uses it from its next start.")


@voice.command()
@click.argument("text")
@language_option
def say(text: str) -> None:
    """Speak TEXT, to try the voice and the speaker."""
    from hardware.plan import plan_for
    from hardware.voice.voice import Voice
    from ui.kivy.mixer import MIXER
    from ui.kivy.speech_out import SpeechOut

    plan = plan_for(data_dir(), preferences_in(data_dir()).box)
    if plan.problem:
        raise Refused(str(plan.problem))
    MIXER.use(plan.hardware.sound.card)
    speaker = MIXER.connect()
    if not speaker.working:
        raise Refused(f"{speaker.text}: {speaker.detail}")
    _speak_as_the_app_does()
    troubles: list[str] = []
    with closing(MIXER), closing(Voice(data_dir(), troubles.append, SpeechOut())) as talker:
        talker.say([text], 1.0).finished.wait()
    if troubles:
        raise Refused("\n".join(troubles))


def _speak_as_the_app_does() -> None:
    choose_language(given("--language") or preferences_in(data_dir()).settings.language)
