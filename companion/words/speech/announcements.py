"""Whole announcements: what has just happened and what is wanted next, or why a press did nothing."""

from companion.game.events import Rolled
from companion.game.fouls import Foul, Why
from companion.game.history import History, Step
from companion.game.questions import payment_due, pending
from companion.language.phrases import Phrase
from companion.rules.bidding import HighBid
from companion.store.preferences import Preferences
from companion.views.asked import asked_now, with_call
from companion.views.roars import rent_to_call
from companion.views.secrets import without_secrets
from companion.words.board_instructions import instructions_between
from companion.words.speech.asking import asking
from companion.words.speech.happenings import happenings, is_a_payment, on_the_board
from companion.words.speech.wording import Sentence, Wording, aloud

# The refusals that a child can meet by herself. The others are for a grown-up, who can read them.
SPOKEN_FOULS = {
    Why.SECOND_DIE_WANTED: Phrase("And the other die?"),
    Why.HALF_ROLL_FORGOTTEN: Phrase("I only got one die. Tell me both again."),
    Why.MASHING: Phrase("Whoa! Hands off for a moment."),
    Why.FROZEN: Phrase("The game is frozen until a grown-up comes back."),
    Why.NEEDS_GROWN_UP: Phrase("Ask a grown-up."),
    Why.NO_RENT_YET: Phrase("There is no rent to claim."),
    Why.NO_RENT_FOR_THEM_YET: Phrase("There is no rent for you yet."),
    Why.PAUSED: Phrase("The game is paused."),
    Why.CLAIM_WOULD_END_IT: Phrase("That would end the game. Press again to claim it."),
    Why.HAMMERING: Phrase("One press is enough."),
}
# These are best answered by asking the question again.
_MISSED_THE_QUESTION = {
    Why.PAY_FIRST,
    Why.CHOOSE_MORTGAGE_FIRST,
    Why.FINISH_AUCTION_FIRST,
    Why.DECIDE_OFFER_FIRST,
    Why.PLAY_CARD_FIRST,
    Why.NOTHING_TO_OK,
    Why.SOMEONE_ELSE_PAYS,
}


def announcement(history: History, preferences: Preferences, may_call: bool = True) -> list[Sentence]:
    """What to say about a game's newest line, or about its opening."""
    say = Wording(history, preferences)
    line = history.ledger
    if line is None:
        is_dealt = any(deed.owner is not None for deed in history.state.deeds)
        deal = [aloud("Take the deeds in the picture.")] if is_dealt else []
        return [say.phrase(say.manner.start), *deal, *asking(say, asked_now(history))]
    if history.went_back:
        to_do = instructions_between(history.went_back[1], history.state)
        return [taken_back(), *on_the_board(say, to_do, None), *asking(say, asked_now(history))]
    step = line.step
    before = step.parent.after if step.parent else history.start
    told = list(happenings(say, step, instructions_between(before, step.after, step)))
    if not told and is_a_payment(step.action.command) and not (step.after.charges or step.after.choices):
        told = [say.phrase(say.manner.paid)]
    if _leaves_the_same_question(step):
        return told
    rent = rent_to_call(history) if may_call else None
    return [*told, *asking(say, with_call(without_secrets(step.after), asked_now(history), rent))]


def question_again(history: History, preferences: Preferences) -> list[Sentence]:
    return list(asking(Wording(history, preferences), asked_now(history)))


def spoken_foul(foul: Foul, history: History, preferences: Preferences) -> list[Sentence]:
    if foul.why in _MISSED_THE_QUESTION:
        return question_again(history, preferences)
    return [(SPOKEN_FOULS[foul.why].format(),)] if foul.why in SPOKEN_FOULS else []


def spoken_sum(seat: int, history: History, preferences: Preferences) -> list[Sentence]:
    """What to say as a child's sum comes up."""
    due = payment_due(history.state, seat)
    if due is None:
        return []
    say = Wording(history, preferences)
    amount = say.money(due.debt.amount)
    if preferences.sums_of(history.state.name(seat)) == "count":
        return [aloud("{name}, count out / {amount}.", name=say.name(seat), amount=amount)]
    return [aloud("Take away / {amount}.", amount=amount), aloud("What is left?")]


def spoken_bid(bid: HighBid, history: History, preferences: Preferences) -> list[Sentence]:
    return [bid_by(Wording(history, preferences), bid.seat, bid.price)]


def bid_by(say: Wording, seat: int, price: int) -> Sentence:
    return aloud("{name} bids / {amount}.", name=say.name(seat), amount=say.money(price))


def going_going() -> Sentence:
    return aloud("Going, / going.")


def hello(seat: int, history: History, preferences: Preferences) -> Sentence:
    return aloud("Hello, {name}!", name=Wording(history, preferences).name(seat))


def shall_i_play_it() -> Sentence:
    return aloud("Shall I play the roll that is waiting?")


def taken_back() -> Sentence:
    return aloud("That is taken back.")


def spoken_wallet(seat: int, history: History, preferences: Preferences) -> list[Sentence]:
    say = Wording(history, preferences)
    cash = say.money(history.state.players[seat].cash)
    return [aloud("{name}, you have / {amount}.", name=say.name(seat), amount=cash)]


def _leaves_the_same_question(step: Step) -> bool:
    """Whether it was something on the side, such as building, after which a reminder would be nagging."""
    if any(isinstance(event, Rolled) for event in step.action.events):
        return False
    before, after = step.base, step.after
    return (
        before.charges == after.charges
        and pending(before) == pending(after)
        and without_secrets(before).claims == without_secrets(after).claims
        and before.players[before.roller].in_jail == after.players[after.roller].in_jail
    )
