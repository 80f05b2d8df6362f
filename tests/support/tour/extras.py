"""Boards, play without dice, help, sums and looking back."""

from random import Random

from companion.table.presses import DieKey, OkKey, PayCardTap
from companion.table.reports import Alert, Device
from hardware.advice import WRONG_ADDRESS
from hardware.settings import Hardware, parts_on
from tests.support.bot import Bot
from tests.support.game import Game, give


def own_boards(open_app):
    family = open_app("new pirate-opoly Ann Bob Cy")
    family.tap("Menu", "Games", "New game", "Match my board", "first 7")
    yield "match-sides"
    family.tap("second 4", "Teal", "4 Bits", "Teal", "Booty", "Walk the Plank", "Red")
    yield "match"
    family.tap("Red", *["Walk the Plank", "Pink", "Pink", "Booty"] * 4)
    yield "match-look-over"
    family.tap("space 4")
    yield "match-one"
    family.tap("Done", "Use this board", "Back", "Back", "Back")
    yield "take-up"
    family.tap("Keep the old one", "Menu", "Our board")
    yield "board-newer"
    family.tap("Back", "Games", "New game", "More…")
    yield "editions"
    family.tap("Match pet-shop", "first 9", "second 9", "Brown")
    yield "match-pets"
    family.tap("Rents and mortgage")
    yield "match-figures"
    family.tap("Back", "Back", "Edit pet-shop")
    yield "edit-edition"


def without_dice(open_app):
    family = open_app("new pirate-opoly Ann Bob Cy Di dice=off seed=3")
    yield "no-dice-dealt"
    family.tap("Ann’s salary")
    yield "no-dice"
    family.tap("Bob claims")
    yield "no-dice-collect"
    family.tap(f"space {family.state.deeds_of(1)[0]}")
    yield "no-dice-price"
    family.tap(next(key for key in family.keys if key.startswith("It is")))
    yield "no-dice-who"
    family.tap("Cy landed", "Menu", "House rules", "Dice: We key them in")
    yield "dice-back-on"
    family = open_app(
        "new classic Ann Bob Cy Di Eve Flo dice=off pot=on", give("Ann", 1, 3, 5), give("Bob", 6)
    )
    family.tap("Flo’s salary")
    yield "no-dice-six"
    family.tap("Go to Jail", "Eve landed", "Bail")
    yield "no-dice-bail"
    family.tap("Pay $50")
    family.tap("Menu", "Fix something")
    yield "correct"
    family.tap("Deeds", "Buildings", "space 1", "space 1")
    yield "correct-deeds"


def feel_and_help(open_app):
    family = open_app()
    family.send(
        Alert(
            "The file of saved games had lost its newest part. "
            "All that the backups held is back, but newer changes may be missing. "
            "Game 12 lost 20 actions from its end. Game 11 could not be brought back. "
            "2 more games also lost something. The last game is at action 212: Ann 31 · Bob 42 · Cy 28. "
            "The file as it was found is in /home/pi/.local/share/hornswaggler/damaged-1."
        )
    )
    yield "alert"
    family.tap("I have read it", "Add a player", "123 é", "ø $ ?", "αβγ", "абв", "letter я")
    yield "name-cyrillic"
    family.send(Device("buttons", "Button box", parts=tuple(part for _, part in parts_on(Hardware().pins))))
    family.send(
        Device("oled", "No OLED", False, WRONG_ADDRESS.format(address="0x3D")),
        Device("reader", "Card reader"),
    )
    family.tap("Back", "The box")
    family.send(DieKey(1), DieKey(2), OkKey(), PayCardTap("04a1b2c3d4e5f6"))
    yield "box"
    for new, pay in (
        ("pirate-opoly Ann Bob Cy deal=off; land Ann 25", "Pay 5 Bits"),
        ("pet-shop Ann Bob Cy; land Ann 29", "Buy for $280"),
    ):
        family, name = open_app(f"new {new}"), new.split("-")[0]
        family.send(Device("reader", "Card reader"))
        family.tap("Rule")
        yield f"{name}-rule"
        family.tap("Back", "Menu", "Players", "Ann", "Pay card")
        family.send(PayCardTap("04a1b2c3d4e5f6"))
        yield f"{name}-wallets"
        family.tap("Back", "A sum before paying: Count it out")
        yield f"{name}-who-sums"
        family.tap("Back", "Back", "Back", pay, *["Lay 1"] * 2, "Lay 5", "Pay")
        yield f"{name}-count"
        family.tap(
            "Back", "Menu", "Players", "Ann", "A sum before paying: What is left?", "Back", "Back", "Back"
        )
        family.tap(pay, "9", "Pay", "Pay")
        yield f"{name}-change"


def looking_back(open_app):
    for start in ("pirate-opoly Ann Bob Cy Di", "pet-shop Ann Bob Cy Di"):
        new, name = f"new {start} seed=2", start.split("-")[0]
        lines = Bot(Game(new), Random(2)).finish()
        family = open_app(new, *lines[:-3], "undo 2", *lines[-5:])
        family.tap("Standings", "Story")
        yield f"{name}-story"
        family.tap("Back", "Table", "Menu", "History")
        yield f"{name}-ledger"
        family.tap("Only Bob", "jump 2", "line 3")
        yield f"{name}-go-back"


TOURS = (own_boards, without_dice, feel_and_help, looking_back)
