import os
import subprocess
import sys

import pytest

from companion.table.inputs import Enrol
from companion.table.presses import PayCardTap
from companion.table.reports import Device
from tests.support.game import give
from tests.support.linux import needs_linux
from tests.support.wires import eventually

ANN, BOB, NEW_CARD, PHONE = "04a1a1a1a1a180", "b0b0b0b0", "04cccccccccc80", "08123456"
NEW = "new pet-shop Ann Bob Cy"


@pytest.fixture
def with_cards(open_box):
    def open_(*lines):
        box = open_box(*lines)
        box.send(Enrol("ann", ANN), Enrol("Bob", BOB), Enrol("Gran", NEW_CARD))
        return box

    return open_


@pytest.mark.parametrize(("scene", "cash"), [("roll 1 2", 1440), ("roll 1 3", 1300)])
def test_a_card_buys_its_holders_offer_or_pays_their_charge(with_cards, scene, cash):
    box = with_cards(NEW, scene)
    box.send(PayCardTap(ANN))
    assert box.cash("Ann") == cash


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (BOB, "this one is for Ann’s card"),
        ("99887766", "don’t know that card"),
        (PHONE, "phone"),
        (NEW_CARD, "Gran is not in"),
    ],
)
def test_the_wrong_card_gets_a_friendly_word_and_moves_nothing(with_cards, card, words):
    box = with_cards(NEW, "roll 1 3")
    before = box.state
    box.send(PayCardTap(card))
    assert (words in box.notice, box.state) == (True, before)


def test_with_nothing_open_a_card_shows_its_wallet_and_never_claims(with_cards):
    box = with_cards(NEW, give("Bob", 1, 3), "roll 1 2")
    box.send(PayCardTap(BOB))
    assert (box.notice, box.charges) == ("Bob has $1,500 and 2 deeds", [])


def test_a_card_follows_a_renamed_player(open_app):
    family = open_app(NEW, "roll 1 3")
    family.send(Enrol("Ann", ANN))
    family.tap("Menu", "Players", "Ann", "Name", "letter a", "Done", "Back", "Back", "Back")
    family.wait(1)
    family.send(PayCardTap(ANN))
    assert family.cash("Anna") == 1300


def test_without_dice_the_visitors_card_pays_the_rent(open_app):
    family = open_app(f"{NEW} dice=off", give("Bob", 39))
    family.send(Enrol("Ann", ANN))
    family.tap("Bob claims")
    family.wait(1)
    family.send(PayCardTap(ANN))
    assert family.cash("Ann", "Bob") == (1450, 1550)


def test_cards_are_enrolled_at_set_up_remembered_and_replaced_in_mid_game(open_app):
    family = open_app(NEW)
    family.send(Device("reader", "Card reader"))
    family.tap("Menu", "Games", "New game", "Cy", "Remove", "Start", "Skip")
    for card, words in (
        (PHONE, "phone"),
        (ANN, "Bob, tap your card"),
        (ANN, "That card is Ann’s"),
        (BOB, "All done"),
    ):
        family.send(PayCardTap(card))
        assert words in family.text
    family.tap("Done", "Menu", "Games", "New game", "Start")
    family.roll(1, 3)
    family.tap("Menu", "Players", "Ann", "Pay card", "Ann")
    family.send(PayCardTap(NEW_CARD))
    family.tap("Done")
    for card, cash in ((ANN, 1500), (NEW_CARD, 1300)):
        family.send(PayCardTap(card))
        assert family.cash("Ann") == cash


def test_a_card_left_on_the_reader_pays_once_even_across_a_fault(with_cards, chip, wire_reader):
    box = with_cards(NEW, "land Ann 7", "card pay-each 10")
    assert wire_reader(box).working

    def rest_a_while():
        reads = chip.reads
        eventually(lambda: box.wait(1) or chip.reads > reads + 3)

    chip.lay(ANN)
    rest_a_while()
    chip.hung = True
    eventually(lambda: not box.device("reader").working)
    chip.hung = False
    rest_a_while()
    assert box.cash("Ann") == 1490
    chip.card = None
    chip.tap(ANN)
    box.settle()
    assert box.cash("Ann") == 1480


def test_a_box_without_a_reader_shows_no_warning(open_app, wire, tmp_path):
    needs_linux("the reader’s library")
    from hardware.reader import CardReader
    from hardware.settings import Nfc

    family = open_app(NEW)
    status = wire(family, CardReader(Nfc("auto"), family.banker.send, root=tmp_path))
    family.settle()
    assert (status.working, "No card reader" in family.text) == (False, False)
    family.tap("Menu", "Settings", "The box", "Card reader")
    assert "is off or unplugged" in family.text


@pytest.mark.parametrize("board", ["RASPBERRY_PI_3B", "RASPBERRY_PI_4B", "RASPBERRY_PI_5"])
def test_the_nfc_library_imports_with_blinka_forced_to_a_pi(board, tmp_path):
    needs_linux("the reader’s library")
    code = "import adafruit_pn532.uart, adafruit_blinka.agnostic as blinka; print(blinka.board_id)"
    environ = os.environ | {"BLINKA_FORCEBOARD": board, "BLINKA_FORCECHIP": "BCM2XXX"}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environ, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.strip() == board, done.stderr
