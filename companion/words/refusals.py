"""Refusals in words that a child can read."""

from collections.abc import Callable

from companion.game.commands import Command
from companion.game.fouls import Foul, Why
from companion.game.history import History
from companion.language.figures import grouped
from companion.language.phrases import Phrase
from companion.refusal import Refusal, refusal_in
from companion.rules.actions import take_action
from companion.rules.moves import Move
from companion.words.options import OPTION_WORDS, option_label
from companion.words.wording import nouns_of, party_name, whole_group_text

_REASONS = {
    # The game
    Why.NO_GAME: Phrase("There is no game yet. Start a new one"),
    Why.NO_SAVED_GAME: Phrase("There is no saved game to resume"),
    Why.GAME_OVER: Phrase("The game is over. Undo, or start a new one"),
    Why.NOT_IN_THIS_GAME: Phrase("That is not part of {game}"),
    Why.PLAYER_COUNT: Phrase("{game} is for {least} to {most} players"),
    Why.NO_SUCH_OPTION: Phrase("{game} has no option {name}"),
    Why.OPTION_OUT_OF_RANGE: Phrase("{option} must be from {least} to {most}"),
    Why.DEALT_TWICE: Phrase("{space} was dealt twice"),
    Why.NO_SUCH_SEAT: Phrase("Nobody sits there"),
    Why.PLAYER_IS_OUT: Phrase("{who} is out of the game"),
    Why.NO_CLOCK: Phrase("This game has no clock"),
    Why.TIME_ALREADY_UP: Phrase("Time is already up"),
    Why.PAY_BEFORE_THE_END: Phrase("{who} must pay {amount} before the game ends"),
    Why.NOTHING_TO_UNDO: Phrase("There is nothing to undo"),
    Why.UNDO_TOO_FAR: Phrase("The game does not go back that far"),
    Why.NOTHING_TO_REDO: Phrase("There is nothing to redo"),
    # Bending a game
    Why.TABLE_IS_FULL: Phrase("{game} has room for {most} players"),
    Why.PLAYER_IS_AWAY: Phrase("{who} is away"),
    Why.NOBODY_LEFT_TO_ROLL: Phrase("Somebody must be left to roll"),
    Why.TAKE_LESS: Phrase("{who} owes {amount}. Take less than that"),
    Why.ALREADY_LAST_ROUND: Phrase("This is the last round already"),
    Why.NOT_LAST_ROUND: Phrase("No last round has been called"),
    Why.OPTION_OF_THE_OPENING: Phrase("{option} can be chosen only before the game starts"),
    Why.NO_SUCH_LINE: Phrase("The ledger has no such line"),
    Why.LINE_WAS_UNDONE: Phrase("That line was taken back already"),
    Why.NOTHING_TO_REVERSE: Phrase("That line has nothing left to give back"),
    Why.LATER_LINE_IN_THE_WAY: Phrase("Line {line} has used what this line moved. Reverse line {line} first"),
    Why.LEAVER_IN_THE_WAY: Phrase("That line cannot be reversed, because {who} went out of the game"),
    Why.CANNOT_GO_BACK: Phrase("What that line moved has changed since, so it cannot go back"),
    Why.NOT_PART_OF_CATCHING_UP: Phrase("Catching up sets only pawns, jail, the turn and their money"),
    # Open questions
    Why.PAY_FIRST: Phrase("{who} must pay {amount} first"),
    Why.CHOOSE_MORTGAGE_FIRST: Phrase("Pay off or keep the mortgage on {space} first"),
    Why.FINISH_AUCTION_FIRST: Phrase("Finish the auction of {space} first"),
    Why.DECIDE_OFFER_FIRST: Phrase("{who} must decide on {space} first"),
    Why.PLAY_CARD_FIRST: Phrase("{who} must play the {deck} card first"),
    Why.BEING_BOUGHT: Phrase("{who} is buying {space}"),
    Why.UP_FOR_SALE: Phrase("{space} is up for sale. Settle that first"),
    # Dice and pawns
    Why.ONE_DIE: Phrase("{game} is played with one die"),
    Why.TWO_DICE: Phrase("{game} is played with two dice"),
    Why.NO_SUCH_FACE: Phrase("A die shows 1 to {most}"),
    Why.NO_SUCH_TOTAL: Phrase("A roll is from {least} to {most}"),
    Why.TOTAL_IS_NO_DOUBLE: Phrase("An odd total cannot be a double"),
    Why.NEEDS_DICE: Phrase("The rent for {space} goes by the dice. Give their total, as dice=N"),
    Why.ALREADY_THERE: Phrase("{who} is already on {space}"),
    Why.NO_ROLL_TO_GIVE: Phrase("There is no roll to give to someone else"),
    Why.ALREADY_THEIR_ROLL: Phrase("That already was {who}’s roll"),
    Why.GIVING_A_ROLL_STANDS_ALONE: Phrase("Giving a roll to someone else is an action of its own"),
    Why.ROLL_IS_PAST_MENDING: Phrase(
        "Too much has happened since that roll. Undo back to it, or only move the pawn"
    ),
    Why.OWN_DEED: Phrase("{space} is {who}’s own"),
    # Money
    Why.SHORT_OF_CASH: Phrase("{who} has only {limit}, not {amount}"),
    Why.TOO_MUCH_CASH: Phrase("That would give {who} more than {limit}, the most that I can count"),
    Why.NOBODY_OWES: Phrase("Nobody has anything to pay"),
    Why.OWES_NOTHING: Phrase("{who} has nothing to pay"),
    Why.NO_RENT_TO_CLAIM: Phrase("{who} has no rent to claim"),
    Why.NO_TENTH: Phrase(
        "A tenth can be paid only for the board’s first tax, and only with that house rule on"
    ),
    Why.SAME_SIDE_TWICE: Phrase("A payment needs two different sides"),
    # Cards
    Why.NO_CARD_DRAWN: Phrase("Nobody has a card to play"),
    Why.NOT_ON_THE_CARD: Phrase("This card does not let you pick that one"),
    Why.NOT_THE_DRAWN_CARD: Phrase("That is not the card that was drawn"),
    Why.NO_DECKS: Phrase("{game} has no decks for the app to draw from"),
    Why.BAD_SHUFFLE: Phrase("The shuffle must list every card of every deck once"),
    Why.CARD_LACKS_NUMBERS: Phrase("That card’s numbers are missing"),
    Why.CARD_MOVES_TOO_FAR: Phrase("A card moves a {pawn} 1 to {most} spaces"),
    Why.CARD_NEEDS_ANOTHER_PLAYER: Phrase("Pick a player other than {who}"),
    Why.PAIR_IS_SAFE: Phrase("{who} has {whole_group}. Draw another card"),
    Why.PICK_THE_OTHER: Phrase("{space} is already yours. Pick the other one"),
    Why.BOARD_LACKS_KIND: Phrase("This board has no {kind}"),
    # The board and its deeds
    Why.NO_SUCH_SPACE: Phrase("The board’s spaces go from 0 to {most}"),
    Why.CANNOT_BE_OWNED: Phrase("Nobody can own {space}"),
    Why.NOT_OWNED: Phrase("Nobody owns {space}"),
    Why.NO_MARKER_LEFT: Phrase("{who} has no {marker} left for {space}"),
    Why.BOARD_IS_FULL: Phrase("A board has at most {most} spaces"),
    Why.BOARD_IS_SMALLEST: Phrase("A board has at least {least} spaces"),
    Why.NO_SUCH_PLACE_FOR_A_SPACE: Phrase("A new space goes at a position from 1 to {most}"),
    Why.START_STAYS: Phrase("{space} is where the board starts"),
    # Buying and bidding
    Why.NOTHING_ON_OFFER: Phrase("Nothing is on offer"),
    Why.NO_AUCTION: Phrase("There is no auction"),
    Why.BID_TOO_LOW: Phrase("The bidding starts at {limit}"),
    Why.OUTBID: Phrase("{who} has bid {limit} already"),
    Why.HAS_THE_TOP_BID: Phrase("{who} has the top bid already"),
    Why.PROMISED_TO_A_BID: Phrase("{who} has the top bid, and must keep {amount} for it"),
    Why.BID_FELL: Phrase("{name}’s bid is off. {who} leads"),
    Why.BIDS_FELL: Phrase("{name}’s bid is off. Bid again!"),
    Why.BIDS_LOST: Phrase("The game was reopened, so the bidding starts again"),
    Why.BUILDING_NOT_AUCTIONED: (
        Phrase("Nobody else could place that building, or the bank has plenty, so it is not auctioned")
    ),
    # Building
    Why.NOT_A_SITE: Phrase("Nothing can be built on {space}"),
    Why.NEEDS_WHOLE_GROUP: Phrase("You need {whole_group} before you can build"),
    Why.UNMORTGAGE_FIRST: Phrase("Pay off the mortgage on {space} first"),
    Why.HAS_ITS_HOTEL: Phrase("{space} has its {hotel} already"),
    Why.BUILD_EVENLY: Phrase("Build on {space} first"),
    Why.SELL_EVENLY: Phrase("Sell from {space} first"),
    Why.PAY_BEFORE_BUILDING: Phrase("{who} must pay {amount} before building"),
    Why.NO_HOUSES_LEFT: Phrase("The bank does not have enough {houses}"),
    Why.NO_HOTELS_LEFT: Phrase("The bank does not have enough {hotels}"),
    Why.CANNOT_BREAK_HOTEL: (
        Phrase(
            "The bank does not have enough {houses} to swap for a {hotel}. Sell the whole colour down instead"
        )
    ),
    Why.SELL_FURTHER_DOWN: Phrase("The bank does not have enough {houses}. Sell further down"),
    Why.NO_BUILDINGS: Phrase("{space} has no buildings"),
    Why.NO_SUCH_HOUSE_COUNT: Phrase("A site has 0 to {most} {houses}"),
    Why.NO_SUCH_BUILDINGS: Phrase("A site has 0 to {most} {houses}, or a {hotel}"),
    Why.NOTHING_TO_SELL_DOWN: Phrase("The {group} have nothing to sell down to that"),
    Why.SELL_BUILDINGS_FIRST: Phrase("Sell the buildings on the {group} first"),
    Why.REMOVE_BUILDINGS_FIRST: Phrase("Take the buildings off the {group} first"),
    # Mortgages and debt
    Why.ALREADY_MORTGAGED: Phrase("{space} is mortgaged already"),
    Why.NOT_MORTGAGED: Phrase("{space} is not mortgaged"),
    Why.NO_MORTGAGE_CHOICE: Phrase("There is no choice to make about {space}"),
    Why.NO_RENT_WHILE_MORTGAGED: Phrase("There is no rent on a mortgaged deed"),
    Why.HAS_ENOUGH_CASH: Phrase("{who} has enough cash already"),
    Why.NOTHING_TO_RAISE_FOR: Phrase("{who} has nothing to raise cash for"),
    Why.CANNOT_RAISE_IT: Phrase("After selling everything, {who} would have only {limit}, not {amount}"),
    Why.CAN_RAISE_IT: Phrase("After selling everything, {who} would have {limit}, enough to pay {amount}"),
    # Jail
    Why.NOT_IN_JAIL: Phrase("{who} is not in jail"),
    Why.OUT_OF_TRIES: Phrase("{who} has had every try, and must pay the fine"),
    Why.NO_JAIL_CARD: Phrase("{who} has no jail card"),
    Why.FINE_OUT_OF_TURN: Phrase("{who} can pay the fine only on their own turn"),
    Why.NO_SUCH_JAIL_CARD_COUNT: Phrase("A player holds 0 to {most} jail cards"),
    # Trades
    Why.TRADE_WITH_ONESELF: Phrase("A trade needs two different players"),
    Why.NO_LOANS: Phrase("A trade needs a deed or a jail card in it. Players may not lend money"),
    Why.TRADE_LEAVES_DEBT: Phrase("That would leave {who} unable to pay what they would owe"),
    Why.TAKES_ONLY_CASH: Phrase("{who} takes only cash"),
    Why.OFFER_SOMETHING: Phrase("Offer {who} something"),
    Why.TOO_FEW_JAIL_CARDS: Phrase("{who} does not have that many jail cards"),
    Why.NOT_THEIRS: Phrase("{space} is not {who}’s"),
    Why.NAMED_TWICE: Phrase("{space} is named twice"),
    Why.NOT_PARTY_TO_DEAL: Phrase("{who} has no part in that deal"),
    Why.DEAL_IS_OFF: Phrase("That deal is no longer on the table"),
    Why.DEAL_OVERTAKEN: (
        Phrase("The game has changed what that deal would do, so it is off. Put it together again")
    ),
    # Who may ask, and when
    Why.NEEDS_GROWN_UP: Phrase("A grown-up has locked this"),
    Why.WRONG_CODE: Phrase("That is not the code"),
    Why.NEEDS_OWNER: Phrase("That needs {who}’s own button or card, or a grown-up"),
    Why.MASHING: Phrase("Whoa! Hands off for a moment"),
    Why.FROZEN: Phrase("The game is frozen until a grown-up comes back"),
    Why.PAUSED: Phrase("The game is paused. Tap the clock to play on"),
    Why.JUST_PAID: Phrase("{who} has just been paid. For another lap, count to three first"),
    Why.NOT_YOURS_TO_DO: Phrase("That is not yours to do"),
    Why.NEEDS_CONSENT: Phrase("Both players must agree to that"),
    Why.ALREADY_ANSWERED: Phrase("That has been answered already"),
    Why.OVERTAKEN: Phrase("The game moved on just before that. Have a look, then try again"),
    Why.TOO_SOON: Phrase("That came before this was on the screen. Have a look, then press again"),
    Why.BUG: Phrase("Something went wrong, but the game is safe"),
    # The box
    Why.DICE_ARE_OFF: Phrase("This game is played without keying the dice. House rules can change that"),
    Why.SECOND_DIE_WANTED: Phrase("And the other die?"),
    Why.HALF_ROLL_FORGOTTEN: Phrase("I have forgotten that one die. Key both again"),
    Why.DICE_ARE_RESTING: Phrase("That was too soon after the last roll. Press it again"),
    Why.TOO_MANY_ROLLS: Phrase("Too many rolls are waiting. Answer the question first"),
    Why.EARLIER_ROLL_WAITS: Phrase("Press OK to play the roll before it"),
    Why.NO_ROLL_WAITS: Phrase("No roll is waiting"),
    Why.NOBODY_LANDED: Phrase("Pick the space first"),
    Why.NOTHING_TO_OK: Phrase("There is nothing to pay or buy just now"),
    Why.VISITOR_MUST_OWN_UP: Phrase("Tap your own tile or card"),
    Why.HOLD_UNDO: Phrase("Hold UNDO a moment longer to take something back"),
    Why.NOBODYS_BUTTON: Phrase("That button is nobody’s. Choose buttons under Menu, Players"),
    Why.NO_RENT_YET: Phrase("No rent yet"),
    Why.NO_RENT_FOR_THEM_YET: Phrase("No rent for {who} yet"),
    Why.HAMMERING: Phrase("Steady! Hands off, and count to three"),
    Why.CLAIM_WOULD_END_IT: Phrase(
        "{who} cannot pay that, so it would end the game. Press again to claim it"
    ),
    Why.PHONE_TAPPED: Phrase("That looks like a phone. Only cards and stickers work here"),
    Why.UNKNOWN_PAY_CARD: Phrase("I don’t know that card. Make it yours under Menu, Players"),
    Why.HOLDER_NOT_PLAYING: Phrase("That is {name}’s card, and {name} is not in this game"),
    Why.SOMEONE_ELSE_PAYS: Phrase("Kind of you, {who}! But this one is for {other}’s card"),
}
# For those that name a key which only the table has.
_ON_A_PHONE = {
    Why.GAME_OVER: Phrase("The game is over"),
    Why.PAUSED: Phrase("The game is paused"),
    Why.DICE_ARE_OFF: Phrase("This game is played without keying the dice"),
}


def reason_for(refusal: Refusal) -> str:
    """A refusal's sentence. One about a file or a typed word comes with its own."""
    if isinstance(refusal, Foul):
        return _REASONS[refusal.why].format(**_fields(refusal))
    return str(refusal)


def reason_on_a_phone(refusal: Refusal) -> str:
    if isinstance(refusal, Foul) and refusal.why in _ON_A_PHONE:
        return _ON_A_PHONE[refusal.why].format()
    return reason_for(refusal)


def refusal_of(attempt: Callable[[], object]) -> str | None:
    """Why something would be refused, or None if it would not."""
    refusal = refusal_in(attempt)
    return reason_for(refusal) if refusal else None


def reason_against(move: Move) -> str | None:
    return reason_for(move.refusal) if move.refusal else None


def why_not(history: History, command: Command) -> str | None:
    """Why a command would be refused. Screens grey their keys by it."""
    return refusal_of(lambda: take_action(history, command))


def _fields(foul: Foul) -> dict[str, object]:
    fields: dict[str, object] = {"least": foul.least, "most": grouped(foul.most), "line": foul.line}
    fields["name"] = foul.name
    fields["option"] = option_label(foul.name) if foul.name in OPTION_WORDS else foul.name
    state = foul.state
    if state is None:
        return fields
    edition = state.edition
    fields |= nouns_of(edition)
    fields |= {"game": edition.name, "amount": edition.money(foul.amount), "limit": edition.money(foul.limit)}
    if foul.name in edition.kinds:
        fields["kind"] = edition.kinds[foul.name].shown_name
    if foul.who is not None:
        fields["who"] = party_name(state, foul.who)
    if foul.other is not None:
        fields["other"] = party_name(state, foul.other)
    if foul.space is not None:
        space = edition.spaces[foul.space]
        fields["space"] = edition.shown_names[foul.space]
        fields["deck"] = edition.kinds[space.kind].shown_name
        if space.is_deed:
            fields["group"] = edition.group_at(foul.space).shown_plural
            fields["whole_group"] = whole_group_text(edition, foul.space)
    return fields
