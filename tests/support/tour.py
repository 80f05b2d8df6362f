"""A walk through every screen. Each tour yields a name whenever there is something new to look at."""

from pathlib import Path
from random import Random

from companion.controls.inputs import Alert, CardTap, Device, DieKey, OkKey
from companion.editions.shelf import shipped_edition
from hardware.advice import WrongAddress, oled_advice
from hardware.settings import Hardware
from tests.support.app import Family
from tests.support.bot import Bot
from tests.support.game import Game, give

LONG = "Wolfeschlegelsteinha"  # twenty letters, with nowhere to break
FOUR = "new pirate-opoly Ann Bob Cy Di"


def setting_up(open_app):
    family = open_app()
    yield "setup-empty"
    family.tap("Add a player")
    family.write("ann")
    yield "name"
    family.tap("123 é")
    yield "name-accents"
    family.tap("Done")
    for name in ("bob", "cy"):
        family.tap("Add a player")
        family.write(name)
        family.tap("Done")
    family.tap("Cy starts")
    yield "setup"
    family.tap("Options")
    yield "options"
    family.tap("Starting cash: Other…", "5", "0")
    yield "options-amount"
    family.tap("Done", "Back", "Deal", "Start")
    yield "offer-match"
    family.tap("Play with the guess", "space 1", "space 4", "space 8", "space 9", "space 15")
    yield "real-deal"
    family.tap("Back", "Back", "Deal", "Deal", "Start", "Play with the guess")
    family.press_key(ord("s"))
    yield "buttons"
    family.tap("Skip")
    yield "dealt"


def pirate_turns(open_app):
    owners = "set owner 15 Bob; set owner 16 Bob; set owner 1 Ann; set owner 11 Ann; set owner 22 Cy"
    family = open_app(f"{FOUR} deal=off", owners, "set position Ann 12; transfer Di pot 6")
    family.roll(3)
    yield "claim"
    family.tap("Bob claims")
    yield "rent"
    family.roll(4)
    yield "roll-waiting"
    family.tap("Pay 6 Bits")
    yield "roll-offered"
    family.tap("Play Bob’s roll: 4")
    yield "purchase"
    family.tap("Pay 2 Bits")
    yield "bought"
    family.tap("Undo")
    yield "undone"
    family.tap("Redo")
    family.roll(3)
    yield "card"
    family.tap("Pick the card")
    yield "cards-new"
    family.tap("No Bones About It")
    yield "cards-no-bones"
    family.tap("space 15")
    yield "cards-refused"
    family.tap("space 11", "Pay 3 Bits")
    yield "takeover"
    family.roll(3)
    yield "card-again"
    family.tap("Pick the card")
    yield "cards-seen"
    family.tap("New card", "Pay one player", "3")
    yield "cards-amount"
    family.tap("Back", "Collect from everyone", "2", "Collect 2 Bits from each")
    yield "everyone-pays"
    family.tap("Wrong?")
    yield "wrong"
    family.tap("Cy’s roll")
    yield "put-right"
    family.tap("Ann’s deeds")
    yield "deeds"
    family.tap("Back", "Bank", "From Ann", "To Cy", "5")
    yield "bank"
    family.tap("Back", "Board")
    yield "board"
    family.tap("space 15")
    yield "fix-space"
    family.tap("Add a space after")
    yield "add-space"


def menus(open_app):
    family = open_app(
        "new pirate-opoly Mum Zoë; end", f"{FOUR} deal=off minutes=20; roll 4; pay; roll 6; undo"
    )
    family.send(
        Device("oled", "No OLED", False, "Nothing answers at 0x3C or 0x3D on I²C. Check the four wires")
    )
    yield "timed"
    family.tap("Menu")
    yield "menu"
    for key in ("Saved games", "Ledger", "Someone is leaving", "Finish early"):
        family.tap(key)
        yield key.lower().replace(" ", "-")
        family.tap("Back")
    family.tap("Settings")
    yield "settings"
    family.tap("Grown-up lock: On", "1", "2", "3", "4")
    yield "lock"
    family.tap("Lock", "Back", "Back", "Bank", "1")
    yield "unlock"
    family.tap("2", "3", "4", "Unlock", "From Ann", "To Bob", "9", "Pay", "Menu", "Finish early")
    family.tap("1", "2", "3", "4", "Unlock", "Yes, finish")
    yield "winner"
    family.tap("Table")
    yield "over"


def long_names(open_app):
    family = open_app(
        f'new pirate-opoly {LONG} "Ελένη Παπαδοπούλου" "[b]Анастасия[/b]" Zoë cash=100000 seed=3'
    )
    yield "long-dealt"
    family.roll(1)
    yield "long-table"
    family.tap("Wrong?")
    yield "long-wrong"
    family.tap("Back", "Bank")
    yield "long-bank"
    family.tap("Back", "Menu", "New game")
    yield "long-setup"
    family = open_app("new pirate-opoly Ann Bob seed=2 rent=strict")
    yield "two-dealt"
    family.roll(2)
    yield "two-strict"


def pet_shop_turns(open_app):
    family = open_app("new pirate-opoly Ann Bob Cy Di")
    family.tap("Menu", "New game", "Littlest Pet Shop", "Length", "Length")
    yield "pets-setup"
    family.tap("Options", "Next page")
    yield "pets-house-rules"
    family.tap("Back", "Who starts?", "die 3", "die 4", "die 6", "die 5", "die 2")
    yield "pets-starter"
    owners = (
        give("Ann", 1, 3, 16, 18, 5),
        give("Bob", 6, 8, 9, 21, 12),
        give("Cy", 11, 26),
        give("Di", 31, 32, 15),
    )
    family = open_app("new pet-shop Ann Bob Cy Di", *owners, "set position Ann 13; mortgage 21; mortgage 5")
    family.roll(3, 3)
    yield "pets-offer"
    family.tap("Auction it", "1", "5", "0")
    yield "pets-auction"
    family.tap("Ann", "Ann’s deeds")
    yield "pets-deeds"
    family.tap("Build", "space 16", "space 18", "space 19", "space 16")
    yield "pets-build"
    family.tap("Look", "space 16")
    yield "pets-title-deeds"
    family.tap("Sell down")
    yield "pets-sell-down"
    family.tap(
        "Back",
        "Back",
        "Trade",
        "Bob",
        "space 5",
        "Cash",
        "9",
        "0",
        "Done",
        "Bob gives",
        "space 21",
        "space 12",
    )
    yield "pets-trade"
    family.tap("See the result", "Ann agrees")
    yield "pets-agree"
    family.tap("Bob agrees")
    yield "pets-mortgage-choice"
    family.tap("Lift it: $110", "Keep it so: $11", "Pay $11")
    family.roll(1, 2)
    family.tap("Pick the card")
    yield "pets-cards"
    family.tap("Go to Jail", "Board")
    yield "pets-board"
    family.tap("space 16")
    yield "pets-fix-space"
    family = open_app(
        "new pet-shop Ann Bob Cy pot=on pot_seed=500 minutes=45", "set jail Bob on; set jail-cards Bob 1"
    )
    family.roll(4, 6)
    yield "pets-jail"
    family = open_app("new pet-shop Ann Bob Cy Di quick=on seed=1")
    yield "pets-dealt"


def pet_shop_debts(open_app):
    owners = give("Bob", 16, 18, 19), give("Di", 15, 23, 31, 32, 1, 3)
    built = "set buildings 16 3; set buildings 18 3; set buildings 19 3; set buildings 1 2; set buildings 3 2"
    family = open_app("new pet-shop Ann Bob Cy Di", *owners, built, "set cash Di 95; land Di 16")
    yield "pets-claim"
    family.tap("Bob claims")
    yield "pets-short"
    family.tap("Raise cash", "space 15")
    yield "pets-raise"
    family.tap("Offer a deal", "space 31")
    yield "pets-settle"
    family.tap("See the result")
    yield "pets-settle-agree"
    family.tap("Back", "Back", "Raise it for me")
    yield "pets-plan"
    family.tap("Do it")
    yield "pets-raised"
    family = open_app(
        "new pet-shop Ann Bob Di",
        *owners,
        built,
        "set cash Di 5; set buildings 19 hotel; land Di 19; claim Bob",
    )
    family.tap("Raise cash", "Go bankrupt")
    yield "pets-bankrupt"
    family.tap("Yes, bankrupt")
    yield "pets-out"
    family.tap("Bob’s deeds", "Mortgage", "space 15", "Back", "Menu", "Finish early", "Yes, finish")
    yield "pets-winner"
    full = ";".join(f"set buildings {site} 4" for site in (6, 8, 9, 11, 13, 14, 16))
    family = open_app(
        "new pet-shop Ann Bob Cy", give("Cy", 6, 8, 9, 11, 13, 14, 16, 18, 19), give("Ann", 1, 3), full
    )
    family.tap("Ann’s deeds", "Build", "Others want one too")
    yield "pets-shortage"


def fullest(open_app):
    deeds = give(LONG, *shipped_edition("classic").deeds)
    built = ";".join(
        f"set buildings {site} {n}" for site, n in ((37, "hotel"), (39, "hotel"), (1, 4), (3, 3))
    )
    names = f"{LONG} Bartholomew Cy Di Ελένη Анастасия"
    scene = f"set cash {LONG} 100000; mortgage 5; set jail-cards {LONG} 2; land Cy 39; claim {LONG}"
    family = open_app(f"new classic {names} minutes=90 pot=on", deeds, built, scene)
    yield "full-table"
    family.tap(f"{LONG}’s deeds")
    yield "full-deeds"
    family.tap("space 5")
    yield "full-title-deeds"
    family.tap("Back", "Trade")
    yield "full-partner"
    family.tap("Bartholomew", *(f"space {space}" for space in (5, 6, 8, 9, 32)))
    yield "full-trade"
    family.tap("See the result")
    yield "full-agree"
    family.tap(*["Back"] * 4, "Board")
    yield "full-board"
    family.tap("Back", "Wrong?")
    yield "full-wrong"
    family.tap("Back", "Bank")
    yield "full-bank"
    family.tap("Back", "Menu", "New game")
    yield "full-setup"
    family.tap("Who starts?", *["die 6"] * 11, "die 1")
    yield "full-starter"
    family = open_app(f"new classic {names}", deeds, built, f"land {LONG} 7; card pay 4000")
    family.tap("Raise cash")
    yield "full-raise"
    family.tap("Raise it for me")
    yield "full-plan"
    family = open_app(f"new classic {names} cash=100000", "roll 1 2; decline")
    family.tap("Who won it?")
    yield "full-auction"
    family = open_app(f"new classic {names} cash=100000", deeds, built, "mortgage 5; end")
    family.tap("Standings")
    yield "full-winner"


def own_boards(open_app):
    family = open_app("new pirate-opoly Ann Bob Cy")
    family.tap(
        "Menu", "New game", "Match my board", *["Next"] * 8, "Booty", "Next", "Pirate", "Teal", "4 Bits"
    )
    yield "match"
    family.tap("Next", "Next", "Next", "Back at Ahoy")
    yield "match-look-over"
    family.tap("space 4")
    yield "match-one"
    family.tap("Done", "Back", "More…")
    yield "editions"
    family.tap("Match pet-shop", "Next", "Next")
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
    family.tap("Cy landed", "Menu", "Key in the dice")
    yield "dice-back-on"
    family = open_app(
        "new classic Ann Bob Cy Di Eve Flo dice=off pot=on", give("Ann", 1, 3, 5), give("Bob", 6)
    )
    family.tap("Flo’s salary")
    yield "no-dice-six"
    family.tap("Go to Jail", "Eve landed", "Bail")
    yield "no-dice-bail"
    family.tap("Pay $50")
    family.tap("Menu", "Put things right")
    yield "correct"
    family.tap("Deeds", "Buildings", "space 1", "space 1")
    yield "correct-deeds"


def feel_and_help(open_app):
    family = open_app(toured=False)
    for page in range(1, 5):
        yield f"tour-{page}"
        family.tap("Next" if page < 4 else "Let’s play")
    family.send(
        Alert(
            "The saved games were damaged, and that file is kept in /home/pi/.local/share/hornswaggler/damaged-1. "
            "They are back as they were on 2026-03-01 17:05, about 4 min before they were last saved. "
            "The last game is at action 212: Ann 31 · Bob 42 · Cy 28."
        )
    )
    yield "alert"
    family.tap("I have read it", "Add a player", "123 é", "ø $ ?", "αβγ", "абв", "letter я")
    yield "name-cyrillic"
    family.send(Device("buttons", "Button box", parts=tuple(part for _, part in Hardware().uses)))
    family.send(
        Device("oled", "No OLED", False, oled_advice(WrongAddress(0x3D), Path())),
        Device("reader", "Card reader"),
    )
    family.tap("Back", "The box", "Lamp 2")
    family.send(DieKey(1), DieKey(2), OkKey(), CardTap("04a1b2c3d4e5f6"))
    yield "box"
    for new, pay in (
        ("pirate-opoly Ann Bob Cy deal=off; land Ann 25", "Pay 5 Bits"),
        ("pet-shop Ann Bob Cy; land Ann 29", "Buy for $280"),
    ):
        family, name = open_app(f"new {new}"), new.split("-")[0]
        family.tap("Rule")
        yield f"{name}-rule"
        family.tap("Back", "Menu", "Settings", "For each player: Pay cards")
        family.send(CardTap("04a1b2c3d4e5f6"))
        yield f"{name}-wallets"
        family.tap("Back", "For each player: Sums", "Ann: Count it out")
        yield f"{name}-who-sums"
        family.tap("Back", "Back", "Back", pay, *["Lay 1"] * 2, "Lay 5", "Pay")
        yield f"{name}-count"
        family.tap(
            "Back", "Menu", "Settings", "For each player: Sums", "Ann: What is left?", "Back", "Back", "Back"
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
        family.tap("Back", "Table", "Menu", "Ledger")
        yield f"{name}-ledger"
        family.tap("Only Bob", "jump 2", "line 3")
        yield f"{name}-go-back"


TOURS = (
    feel_and_help,
    looking_back,
    own_boards,
    without_dice,
    setting_up,
    pirate_turns,
    menus,
    long_names,
    pet_shop_turns,
    pet_shop_debts,
    fullest,
)


def walk(tour, size=(800, 480)):
    """Each stop of a tour, with the family who are looking at it."""
    families = []

    def open_app(*lines, **how):
        if families:
            families.pop().close()
        families.append(Family(*lines, size=size, **how))
        return families[0]

    try:
        for name in tour(open_app):
            yield name, families[0]
    finally:
        for family in families:
            family.close()
