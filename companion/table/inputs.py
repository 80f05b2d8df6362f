"""Everything that a request can ask for: a press, a command, or one of the wishes here."""

from typing import Literal

from msgspec import Struct

from companion.editions.changing import Changes
from companion.editions.matching import Draft
from companion.editions.model import Card, Deck, Edition
from companion.game.commands import Command
from companion.game.history import Redo, Undo
from companion.game.opening import NewGame
from companion.game.starter import StartingRoll
from companion.rules.consent import Deal
from companion.rules.sums import SumKind
from companion.rules.without_dice import Visit
from companion.store.profiles import Token
from companion.store.usb_pads import UsbPads
from companion.table.presses import Press
from companion.table.reports import AlertTopic, Output

SettingName = Literal[
    "grace", "volume", "less_motion", "lock", "voice", "teasing", "die_faces", "frozen", "language"
]


class AppRoll(Struct, frozen=True):
    """Throw the app's dice, and play them at once."""


class AnswerSum(Struct, frozen=True):
    """A child's answer to the sum before their payment. The right one pays."""

    seat: int
    answer: int | None  # None if they gave none


class SkipSum(Struct, frozen=True):
    """Make a child's payment without the sum."""

    seat: int


class PauseClock(Struct, frozen=True):
    """Stop the clock of a timed game, or start it again."""

    paused: bool


Move = Command | Undo | Redo | AppRoll | AnswerSum | SkipSum | PauseClock | Visit


class Propose(Struct, frozen=True):
    """Put a deal on the table."""

    deal: Deal
    signed: bool = False  # its proposer agrees already, as they do by sending it from their phone
    counters: int | None = None  # the other player's proposal, whose place it takes


class Agree(Struct, frozen=True):
    """Agree to a proposal, or take that back."""

    proposal: int
    seat: int
    agrees: bool = True


class Withdraw(Struct, frozen=True):
    """Take a proposal off the table."""

    proposal: int
    seat: int | None = None  # who turns it down, if that is known


class PlaceBid(Struct, frozen=True):
    """Bid for the deed that is being auctioned."""

    seat: int
    price: int


class PassBid(Struct, frozen=True):
    """Say that this seat will bid no more. Once nobody is left to beat the top bid, the auction ends."""

    seat: int


DealOrBid = Propose | Agree | Withdraw | PlaceBid | PassBid


class StartGame(Struct, frozen=True):
    """Start a game, on the installed edition that it names unless it brings its own."""

    new: NewGame
    edition: Edition | None = None


class OpenGame(Struct, frozen=True):
    """Reopen a saved game, by default the one played last."""

    id: int | None = None


class DeleteGame(Struct, frozen=True):
    """Delete a saved game."""

    id: int


class RetitleGame(Struct, frozen=True):
    """Give a saved game a name."""

    id: int
    title: str


class ReloadLists(Struct, frozen=True):
    """Reload the lists of saved games and editions."""


class ReadTrophies(Struct, frozen=True):
    """Work out the awards of some finished games."""

    games: tuple[int, ...]


class ThrowForStarter(Struct, frozen=True):
    """Have the app throw for the next player in the roll for who starts."""

    so_far: StartingRoll
    seed: int | None


class KeepDraft(Struct, frozen=True):
    """Save a board that is still being matched."""

    key: str
    draft: Draft


class KeepBoard(Struct, frozen=True):
    """Use a matched board for later games."""

    edition: Edition
    pictures: tuple[bytes, ...] = ()  # of its spaces, if it was photographed


class ChangeEdition(Struct, frozen=True):
    """Save an edition with some values changed, in its own file or as a copy."""

    id: str
    changes: Changes
    as_copy: bool


class ChangeSetting(Struct, frozen=True):
    """Change one setting. Sending them all would put back any that had changed since they were read."""

    name: SettingName
    value: object


class ChooseSums(Struct, frozen=True):
    """Set which sum a player does before paying, if any."""

    name: str
    kind: SumKind | None


class PickToken(Struct, frozen=True):
    """Remember a player's creature, from one set, and their colour."""

    name: str
    creature_set: str
    token: Token


class ChangeProfile(Struct, frozen=True):
    """Change one thing about the help that a player gets. None goes back to the usual."""

    name: str
    field: Literal["say_like", "grace"]
    value: str | float | None


class KeepShout(Struct, frozen=True):
    """Keep a player's own recording of their shout. None removes it."""

    name: str
    clip: bytes | None


class KeepDeck(Struct, frozen=True):
    """Save one of the family's decks. It replaces the edition's once it is confirmed."""

    edition: Edition
    kind: str
    deck: Deck


class EnterCard(Struct, frozen=True):
    """Add a card to a deck that the family is entering for the game in hand. None takes the last one off."""

    kind: str
    card: Card | None


class KeepReader(Struct, frozen=True):
    """Remember which USB keyboard is a card reader."""

    model: str


class KeepUsbPads(Struct, frozen=True):
    """Save what has been learnt of the USB buttons, in place of what was."""

    pads: UsbPads


class ChangeBox(Struct, frozen=True):
    """Change one thing that has been learnt of the box."""

    name: Literal["pins", "oled", "is_screen_turned", "seen"]
    value: object


class ChooseButtons(Struct, frozen=True):
    """Say whose Arrggh button is whose."""

    names: tuple[str, ...]
    buttons: tuple[int, ...]  # every one: those players', and then the spare ones


class Enrol(Struct, frozen=True):
    """Make an NFC card a player's pay card."""

    name: str
    card: str


class SwitchPhones(Struct, frozen=True):
    """Open the door to phones, or shut it."""

    on: bool
    lasts: bool = True  # False for this run alone


class Invite(Struct, frozen=True):
    """Give a player's phone, or with no name the scoreboard, a new secret. With none, it is cut off."""

    name: str | None
    secret: str | None


class CheckCode(Struct, frozen=True):
    """Do nothing, but only for a grown-up. Its outcome says whether the code was right."""


class SettingUp(Struct, frozen=True):
    """While this is on, the box plays no game, and its buttons only report themselves."""

    active: bool


class TryPart(Struct, frozen=True):
    """Light a lamp, sound the buzzer or show the OLED's pattern. None stops the try."""

    part: Output | None


class SayAgain(Struct, frozen=True):
    """Have the voice repeat what happened last, and the question."""


class ReadAlert(Struct, frozen=True):
    """Take down an alert."""

    topic: AlertTopic


AppWish = (
    StartGame
    | OpenGame
    | DeleteGame
    | RetitleGame
    | ReloadLists
    | ReadTrophies
    | ThrowForStarter
    | KeepDraft
    | KeepBoard
    | ChangeEdition
    | ChangeSetting
    | ChooseSums
    | PickToken
    | ChangeProfile
    | KeepShout
    | KeepDeck
    | EnterCard
    | KeepUsbPads
    | KeepReader
    | ChangeBox
    | ChooseButtons
    | Enrol
    | SwitchPhones
    | Invite
    | CheckCode
    | SettingUp
    | TryPart
    | SayAgain
    | ReadAlert
)


class AskOwner(Struct, frozen=True):
    """Wait for this seat's own button or card, in place of the code. None stops waiting."""

    seat: int | None


class PlayOn(Struct, frozen=True):
    """End a stop for mashing, keeping what it played or taking that back."""

    takes_back: bool


Input = Press | Move | DealOrBid | AppWish | AskOwner | PlayOn
