"""Which sound card to play on. With no sound server, SDL would take card 0 and leave a USB speaker silent."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from companion.language.phrases import Message, Phrase
from companion.refusal import Refusal
from hardware.systems.system import SYSTEM

_CARD_LINE = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)


class SoundCard(Struct, frozen=True):
    """An ALSA card that can play, or that can record."""

    id: str
    name: str
    is_usb: bool
    is_allowed: bool
    inode: int  # it differs once the card has been out and in again. The file's times change with mere use


class Outlet(Struct, frozen=True):
    """Where sound is to go. With no card, that is wherever the computer sends it."""

    words: Message
    card: SoundCard | None = None

    @property
    def alsa_names(self) -> tuple[str, ...]:
        """The first shares the card with other programs. The second suits a card that cannot be shared."""
        return (f"sysdefault:CARD={self.card.id}", f"plughw:CARD={self.card.id}") if self.card else ()


def sound_cards(root: Path = Path("/"), records: bool = False) -> list[SoundCard]:
    try:
        listing = (root / "proc/asound/cards").read_text("utf-8", "replace")
    except OSError:
        return []
    cards = []
    for number, card_id, driver, name in _CARD_LINE.findall(listing):
        with suppress(OSError, IndexError):  # it may only play, or only record
            file = sorted(root.glob(f"dev/snd/pcmC{number}D*{'c' if records else 'p'}"))[0]
            is_usb = driver == "USB-Audio"
            is_allowed = os.access(file, os.W_OK)
            cards.append(SoundCard(card_id, name.strip(), is_usb, is_allowed, file.stat().st_ino))
    return cards


def choose_outlet(wanted: str, environ: Mapping[str, str], root: Path = Path("/")) -> Outlet:
    """Follow the hardware file's `card`, which is "auto", "default" or a card's id."""
    cards = sound_cards(root)
    if wanted not in ("auto", "default"):
        for card in cards:
            if card.id.casefold() == wanted.casefold():
                return Outlet(card.name, card)
        if not cards:
            raise Refusal(
                Phrase(
                    "hardware.toml names the sound card {card}, which is not plugged in. "
                    "There is none at all",
                    card=wanted,
                )
            )
        others = ", ".join(card.id for card in cards)
        raise Refusal(
            Phrase(
                "hardware.toml names the sound card {card}, which is not plugged in. There is: {others}",
                card=wanted,
                others=others,
            )
        )
    if has_own_route(environ):
        return Outlet(Phrase("The computer’s own choice of output"))
    if not cards:
        raise Refusal(Phrase("There is no sound card. Plug in a USB speaker"))
    if wanted == "default":
        return Outlet(Phrase("ALSA’s default output"))
    for card in cards:
        if card.is_usb:
            return Outlet(Phrase("{card}, on USB", card=card.name), card)
    return Outlet(
        Phrase(
            "There is no USB speaker, so ALSA’s default output. The first card is {card}", card=cards[0].name
        )
    )


def choose_microphone(root: Path = Path("/")) -> SoundCard | None:
    """One that only records comes first, since a speaker's card may have a socket with nothing in it."""
    players = {card.id for card in sound_cards(root)}
    cards = (card for card in sound_cards(root, records=True) if card.is_allowed)
    return min(cards, key=lambda card: (card.id in players, not card.is_usb), default=None)


def has_own_route(environ: Mapping[str, str]) -> bool:
    """Whether the system, a sound server or the user already says where sound goes."""
    if SYSTEM.routes_sound:
        return True
    if {"AUDIODEV", "PULSE_SERVER"} & set(environ) or environ.get("SDL_AUDIODRIVER", "alsa") != "alsa":
        return True
    runtime = environ.get("XDG_RUNTIME_DIR")
    return runtime is not None and os.access(f"{runtime}/pulse/native", os.W_OK)  # PipeWire has it too
