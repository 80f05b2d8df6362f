"""Each device has a thread of its own, so that a slow or dead one never delays the game."""

from collections.abc import Callable
from contextlib import ExitStack
from threading import Event, Thread

from companion.table.inputs import Input
from companion.table.reports import Device, Report

Send = Callable[[Input | Report], None]  # to the table

STOP_SECONDS = 3.0  # a device that hangs for longer is left behind


class Worker:
    """The thread that keeps one device connected."""

    name = ""

    def __init__(self, send: Send, check: float) -> None:
        self.send = send
        self.check = check  # seconds between looks at a device, and between tries at a missing one
        self.stopping = False
        self._status: Device | None = None
        self._wake = Event()
        self._thread = Thread(target=self._run, name=self.name, daemon=True)

    def work(self) -> None:
        """Connect, and serve until `stopping`. After any exception it is called again."""
        raise NotImplementedError

    def fault(self, error: Exception) -> Device:
        raise NotImplementedError

    def start(self, running: ExitStack) -> None:
        """It is stopped when the stack is closed."""
        self._thread.start()
        running.callback(self.stop)

    def stop(self) -> None:
        self.stopping = True
        self.wake()
        self._thread.join(STOP_SECONDS)

    def wake(self) -> None:
        self._wake.set()

    def rest(self, seconds: float | None) -> None:
        if not self.stopping and self._wake.wait(seconds):
            self._wake.clear()

    def report(self, status: Device) -> None:
        if status != self._status:
            self._status = status
            self.send(status)

    def _run(self) -> None:
        while not self.stopping:
            try:
                self.work()
            except Exception as error:  # every library has kinds of its own
                self.report(self.fault(error))
                self.rest(self.check)
