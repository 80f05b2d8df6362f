"""The choices made before a game, as scripts spell them and as the screen offers them."""

from msgspec import Struct

from companion.game.state import Options
from companion.refusal import Refusal
from companion.text.amounts import MAX_AMOUNT

OptionValue = str | bool | int | None


class Option(Struct, frozen=True):
    label: str  # empty if set-up has no row for it
    choices: tuple[tuple[OptionValue, str], ...] = ()
    limits: tuple[int, int] | None = None  # set when it takes any number in a range


_OFF_ON = ((False, "Off"), (True, "On"))
_ON_OFF = ((True, "Off"), (False, "On"))  # for a house rule that switches a real rule off

OPTIONS = {
    "rent": Option("Rent", (("remind", "Remind us"), ("strict", "No hints"), ("auto", "Automatic"))),
    "autopay": Option("Paying", ((False, "Tap to pay"), (True, "Automatic"))),
    "takeover": Option(
        "A takeover", (("owner", "Pays the owner"), ("bank", "Pays the bank"), ("free", "Is free"))
    ),
    "minutes": Option("Minutes of play", ((None, "No limit"), (20, "20"), (45, "45")), limits=(1, 24 * 60)),
    "cash": Option("Starting cash", ((None, "As in the rules"),), limits=(0, MAX_AMOUNT)),
    "dice": Option("Dice", ((True, "We key them in"), (False, "Bank only"))),
    "quick": Option("Quick game", _OFF_ON),
    "pot": Option("Fines go to Free Parking", _OFF_ON),
    "pot_seed": Option(
        "The bank fills that pot with", ((0, "Nothing"), (100, "100"), (500, "500")), (0, MAX_AMOUNT)
    ),
    "go_bonus": Option("Double for landing on GO", _OFF_ON),
    "jail_rent": Option("No rent while in jail", _ON_OFF),
    "first_lap": Option("No buying on the first lap", _OFF_ON),
    "snake_eyes": Option("Double ones pay", ((0, "Nothing"), (100, "100"), (500, "500")), (0, MAX_AMOUNT)),
    "auctions": Option("No auctions", _ON_OFF),
    "building_limit": Option("Buildings never run out", _ON_OFF),
    "fine_ends_turn": Option("The jail fine uses up a turn", _OFF_ON),
    "deal": Option("", ((True, "Shuffled"), (False, "None"))),
    "seed": Option("", limits=(0, 2**63 - 1)),
}
COMMON_OPTIONS = ("rent", "autopay", "dice", "minutes", "cash", "deal", "seed")


def changed_options(options: Options) -> list[str]:
    return [name for name in OPTIONS if getattr(options, name) != getattr(Options(), name)]


def check_options(options: Options, allowed: tuple[str, ...], game: str) -> None:
    for name, option in OPTIONS.items():
        value = getattr(options, name)
        if value == getattr(Options(), name):
            continue
        if name not in allowed:
            raise Refusal(f"{game} has no option {name}")
        if option.limits and not option.limits[0] <= value <= option.limits[1]:
            raise Refusal(f"{option.label or name} must be from {option.limits[0]} to {option.limits[1]:,}")
