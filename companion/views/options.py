"""The options that set-up offers, in words."""

from msgspec import Struct

from companion.game.state import OptionValue


class OptionWords(Struct, frozen=True):
    """An option's label, and the values that get a key of their own."""

    label: str
    choices: tuple[tuple[OptionValue, str], ...]


_OFF_ON = ((False, "Off"), (True, "On"))
_ON_OFF = ((True, "Off"), (False, "On"))  # for a house rule that switches a real rule off
_PRIZES = ((0, "Nothing"), (100, "100"), (500, "500"))

OPTION_WORDS = {
    "rent": OptionWords("Rent", (("remind", "Remind us"), ("strict", "No hints"), ("auto", "Automatic"))),
    "autopay": OptionWords("Paying", ((False, "Tap to pay"), (True, "Automatic"))),
    "takeover": OptionWords(
        "A takeover", (("owner", "Pays the owner"), ("bank", "Pays the bank"), ("free", "Is free"))
    ),
    "minutes": OptionWords("Minutes of play", ((None, "No limit"), (20, "20"), (45, "45"))),
    "cash": OptionWords("Starting cash", ((None, "As in the rules"),)),
    "dice": OptionWords("Dice", ((True, "We key them in"), (False, "Bank only"))),
    "cards": OptionWords("Cards", (("real", "We draw"), ("app", "The app draws"))),
    "quick": OptionWords("Quick game", _OFF_ON),
    "pot": OptionWords("Fines go to Free Parking", _OFF_ON),
    "pot_seed": OptionWords("The bank fills that pot with", _PRIZES),
    "go_bonus": OptionWords("Double for landing on GO", _OFF_ON),
    "jail_rent": OptionWords("No rent while in jail", _ON_OFF),
    "first_lap": OptionWords("No buying on the first lap", _OFF_ON),
    "snake_eyes": OptionWords("Double ones pay", _PRIZES),
    "auctions": OptionWords("No auctions", _ON_OFF),
    "building_limit": OptionWords("Buildings never run out", _ON_OFF),
    "fine_ends_turn": OptionWords("The jail fine uses up a turn", _OFF_ON),
}


def option_text(name: str, value: OptionValue) -> str:
    """An option with its value, such as "Rent, Automatic"."""
    words = OPTION_WORDS[name]
    label = next((label for choice, label in words.choices if choice == value), None)
    return f"{words.label}, {label or f'{value:,}'}"
