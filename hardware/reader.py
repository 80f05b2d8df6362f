"""The card reader: a PN532 with its switches set to HSU. It reads a card's number and nothing else.

Wire its RX to header pin 8, TX to 10, VCC to 17 (3.3 V) and GND to 14.

    reader = CardReader(Nfc("auto"), banker.send)
    reader.start(running)
"""

from pathlib import Path
from select import select
from typing import Any

from companion.language.phrases import Phrase
from companion.table.presses import PayCardTap
from companion.table.reports import Device
from hardware.advice import reader_advice
from hardware.linux.pi import serial_port
from hardware.settings import Nfc
from hardware.worker import Send, Worker

BAUD = 115_200
READ_SECONDS = 0.05
LOOK_SECONDS = 0.1
LIFTED_LOOKS = 5  # a card at the edge of the field comes and goes, and must not pay each time
_UNKNOWN = "?"


class CardReader(Worker):
    """The worker for the NFC reader."""

    name = "reader"

    def __init__(self, nfc: Nfc, send: Send, check: float = 2.0, root: Path = Path("/")) -> None:
        super().__init__(send, check)
        self._port = str(serial_port(root)) if nfc.port == "auto" else nfc.port
        self._root = root
        self._expected = nfc.port != "auto"  # a box need not have one
        self.resting: str | None = _UNKNOWN  # the card that lies on the reader

    def fault(self, error: Exception) -> Device:
        advice = reader_advice(error, Path(self._port), self._root)
        return Device(self.name, Phrase("No card reader"), False, advice, self._expected)

    def work(self) -> None:
        from adafruit_pn532.uart import PN532_UART
        from serial import Serial

        # A card that was put down while the reader was away is not a tap.
        self.resting = _UNKNOWN
        with Serial(self._port, BAUD, timeout=READ_SECONDS, write_timeout=1, exclusive=True) as port:
            chip = PN532_UART(port)
            while not self.stopping:
                try:
                    self._watch(chip, port)
                except RuntimeError:
                    # A card that arrives just as a command goes out garbles one answer, and is still a tap.
                    _ = chip.firmware_version

    def _watch(self, chip: Any, port: Any) -> None:
        """Listen until a card comes, or until it is time to see that the chip is still alive."""
        if not chip.listen_for_passive_target(timeout=0.5):
            raise OSError("The reader stopped answering")
        for _ in range(LIFTED_LOOKS if self.resting else max(1, round(self.check / LOOK_SECONDS))):
            if self.stopping:
                return
            if card := _look(chip, port):
                if self.resting not in (card, _UNKNOWN):
                    self.send(PayCardTap(card))
                self.resting = card
                break
        else:
            _ = chip.firmware_version  # a dead reader looks just like no card
            self.resting = None
        self.report(Device(self.name, Phrase("Card reader")))


def _look(chip: Any, port: Any) -> str | None:
    # The library would wait by waking a hundred times a second, all game long.
    has_spoken = select([port], [], [], LOOK_SECONDS)[0]
    card = chip.get_passive_target(timeout=LOOK_SECONDS) if has_spoken else None
    return bytes(card).hex() if card else None
