"""Serves the phones while a script is read."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from companion.table.banker import Banker
from companion.table.inputs import SwitchPhones
from companion.table.snapshot import Snapshot
from ui.script.session import Session
from ui.web.address import Address
from ui.web.service import PhoneService


@contextmanager
def serving_phones(session: Session, address: Address) -> Iterator[None]:
    """Put the session's table on a thread of its own, which phones can ask things of. It closes the table."""
    session.ask(SwitchPhones(True, lasts=False))
    banker = session.banker = Banker(session.table, session.now, session.desk)
    service = PhoneService(banker, address)
    has_tried = Event()

    def watch(snapshot: Snapshot) -> None:
        service.take(snapshot)
        if snapshot.phones and (snapshot.phones.address or snapshot.phones.trouble):
            has_tried.set()

    banker.watch(watch)
    banker.start()
    try:
        has_tried.wait()
        if banker.view.phones and banker.view.phones.trouble:
            print(banker.view.phones.trouble, file=sys.stderr)
        yield
    finally:
        service.stop()
        banker.stop()
