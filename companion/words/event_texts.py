"""One event as a sentence for the eye."""

from companion.editions.kinds import shapes_of
from companion.game import events as e
from companion.game.state import BANK, State
from companion.language.phrases import Phrase, tr
from companion.rules.referee import rules_of
from companion.words.board_problems import new_problems
from companion.words.cards import drawn_card_text
from companion.words.options import option_text
from companion.words.wording import (
    buildings_text,
    debt_blanks,
    dice_text,
    jail_cards_text,
    last_goes_text,
    nouns_of,
    sentences,
)

_EXPLANATIONS = {
    "empty-pot": Phrase("The {pot} is empty"),
    "no-marker": Phrase("{name} has no {marker} left, so there is nothing to pay"),
    "first-lap": Phrase("{name} cannot buy before passing {start}"),
    "no-bid": Phrase("Nobody bid, so the bank keeps {space}"),
    "no-repairs": Phrase("There is nothing to repair"),
    "draw-again": Phrase("That card cannot be played, so {name} draws again"),
    "goods-stay": Phrase("The deeds have changed since, so they stay as they are"),
    "third-double": Phrase("Three doubles in a row!"),
    "mortgaged": Phrase("{space} is mortgaged, so there is no rent"),
    "owner-in-jail": Phrase("{name} is in jail, so there is no rent"),
}
_DEBT_ENDINGS = {
    "claimed": Phrase("{payee} claimed {amount}"),
    "lapsed": Phrase("{payee} did not claim, so {payer} keeps {amount}"),
    "unpayable": Phrase("{payer} cannot pay {amount}"),
    "forgiven": Phrase("{payee} let {payer} off {amount}"),
    "settled": Phrase("{payee} took a deal in place of {amount}"),
}
_TEASE = Phrase("Ha! Too slow, {payee}: {payer} keeps {amount}")
_RENT_MODES = {
    "auto": Phrase("{name}’s rent is automatic from now on"),
    "remind": Phrase("{name} is reminded to claim from now on"),
    "strict": Phrase("{name} gets no hints from now on"),
    None: Phrase("{name} claims rent like everyone else from now on"),
}


def event_text(state: State, event: e.Event, teases: bool) -> str:
    """An event's sentence, given the state just before it. Many events have none."""
    edition, name, spaces = state.edition, state.name, state.edition.shown_names
    match event:
        case e.Rolled(seat, dice, total) if dice or total:
            return tr("{name} rolled {dice}", name=name(seat), dice=dice_text(dice) or total)
        case e.PawnMoved(seat, space) if shapes_of(edition)[edition.spaces[space].kind].sends_to:
            return tr("{name} lands on {space}", name=name(seat), space=spaces[space])
        case e.PawnMoved(seat, space):
            return tr("{name} goes to {space}", name=name(seat), space=spaces[space])
        case e.SkipsChanged(seat, by) if by < 0:
            return tr("{name} missed a turn", name=name(seat))
        case e.MoneyMoved():
            return _money_phrase(event).format(**debt_blanks(state, event))
        case e.ClaimClosed() | e.ChargeClosed():
            return _debt_text(state, event, teases)
        case e.JailChanged(seat, False):
            return tr("{name} is out of jail", name=name(seat))
        case e.JailChanged(seat, True, 0):
            return tr("{name} is in jail", name=name(seat))
        case e.JailChanged(seat, True, misses) if 0 < rules_of(edition).jail_tries <= misses:
            return tr("That was {name}’s last try for a double", name=name(seat))
        case e.JailChanged(seat, True):
            return tr("{name} stays in jail", name=name(seat))
        case e.JailCardsChanged(seat, by) if by > 0:
            return tr("{name} gets {jail_cards}", name=name(seat), jail_cards=jail_cards_text(by))
        case e.JailCardsChanged(seat, by):
            return tr("{name} hands in {jail_cards}", name=name(seat), jail_cards=jail_cards_text(-by))
        case e.BuildingsChanged(space, count):
            buildings = buildings_text(edition, count)
            return tr("{space} has {buildings}", space=spaces[space], buildings=buildings)
        case e.MortgageChanged(space, True):
            return tr("{space} is mortgaged", space=spaces[space])
        case e.MortgageChanged(space, False):
            return tr("{space} is no longer mortgaged", space=spaces[space])
        case e.PlayerRenamed(seat, other):
            return tr("{name} is now called {other}", name=name(seat), other=other)
        case e.CardTurnedUp() if state.card and (card := event.apply(state).face_up):
            return drawn_card_text(state, state.card.seat, card)
        case e.TokenCardChanged(seat, True):
            return tr("{name} keeps it for their next turn", name=name(seat))
        case e.RentModeSet(seat, mode):
            return _RENT_MODES[mode].format(name=name(seat))
        case e.DiceSwitched(True):
            return tr("Dice are keyed in from now on")
        case e.DiceSwitched(False):
            return tr("No dice from now on: the app is only the bank")
        case e.Explained():
            return explanation_text(state, event)
        case e.Noted(text):
            return text
        case e.PlayerLeft(seat):
            return tr("{name} is out of the game", name=name(seat))
        case e.TimeRanOut():
            return tr("Time is up!")
        case e.SpaceChanged() | e.SpaceAdded() | e.SpaceRemoved():
            after = event.apply(state)
            problems = new_problems(edition, after.edition)
            doubts = (tr("Is this right? {problem}", problem=problem) for problem in problems)
            return sentences([_fix_text(state, after, event), *doubts])
        case e.BoardTakenUp():
            return tr("The game goes on with your matched board")
        case e.DeckChanged(kind, deck) if deck.confirmed:
            return tr("The game goes on with your own {kind} cards", kind=edition.kinds[kind].shown_name)
        case e.BoardConfirmed():
            return tr("The board matches the real one")
        case e.PlayerJoined(seat, joiner) if seat < len(state.players):
            return tr("{name} is back in the game", name=joiner)
        case e.PlayerJoined(_, joiner):
            return tr("{name} joins the game", name=joiner)
        case e.AwayChanged(seat, True):
            return tr("{name} is away, and is skipped", name=name(seat))
        case e.AwayChanged(seat, False):
            return tr("{name} is back", name=name(seat))
        case e.ChargeReduced(index, amount):
            blanks = debt_blanks(state, state.charges[index])
            blanks |= {"debt": blanks["amount"], "amount": edition.money(amount)}
            return tr("{payee} will take {amount} in place of {debt}", **blanks)
        case e.OptionChanged(option, value):
            return tr("From now on: {option}", option=option_text(edition, option, value))
        case e.ClockSet(None):
            return tr("There is no clock from now on")
        case e.LastRoundCalled(True):
            return sentences([tr("This is the last round"), last_goes_text(event.apply(state))])
        case e.LastRoundCalled(False):
            return tr("This is no longer the last round")
    return ""


def explanation_text(state: State, event: e.Explained) -> str:
    edition = state.edition
    name = "" if event.seat is None else state.name(event.seat)
    space = "" if event.space is None else edition.shown_names[event.space]
    return _EXPLANATIONS[event.why].format(
        name=name, space=space, start=edition.shown_names[0], **nouns_of(edition)
    )


def _debt_text(state: State, event: e.ClaimClosed | e.ChargeClosed, teases: bool) -> str:
    debt = state.claims[event.index] if isinstance(event, e.ClaimClosed) else state.charges[event.index]
    phrase = _TEASE if teases and event.how == "lapsed" else _DEBT_ENDINGS.get(event.how)
    return phrase.format(**debt_blanks(state, debt)) if phrase else ""


def _money_phrase(money: e.MoneyMoved) -> Phrase:
    match money.cause:
        case "salary":
            return Phrase("{payee} got {amount} for {space}")
        case "pot" if money.payer != BANK:
            return Phrase("{payee} won the {pot}: {amount}!")
        case "bonus":
            return Phrase("{payee} got a bonus of {amount}!")
        case "stake":
            return Phrase("{payee} starts with {amount}")
        case "refund":
            return Phrase("{payer} gave {payee} {amount} back")
        case "head-start":
            return Phrase("{payee} got a head start of {amount}")
        case "broke" | "bankruptcy":
            return Phrase("{payer} gave {payee} the last {amount}")
        case "correction" if money.payer == BANK:
            return Phrase("Put right: {payee} has {amount} more")
        case "correction":
            return Phrase("Put right: {payer} has {amount} less")
        case _ if not isinstance(money.payer, int):
            return Phrase("{payer} paid {payee} {amount}")
        case "rent":
            return Phrase("{payer} paid {payee} {amount} rent for {space}")
        case "interest":
            return Phrase("{payer} paid {payee} {amount} interest on {space}")
        case "auction":
            return Phrase("{payer} paid {payee} {amount} at auction")
        case "bail":
            return Phrase("{payer} paid {payee} {amount} to leave jail")
    if money.space is None:
        return Phrase("{payer} paid {payee} {amount}")
    return Phrase("{payer} paid {payee} {amount} for {space}")


def _fix_text(before: State, after: State, event: e.SpaceChanged | e.SpaceAdded | e.SpaceRemoved) -> str:
    position = event.position
    if isinstance(event, e.SpaceRemoved):
        return tr("Board fixed: {space} removed", space=before.edition.shown_names[position])
    now = _described(after, position)
    if isinstance(event, e.SpaceAdded):
        follows = after.edition.shown_names[position - 1]
        return tr("Board fixed: {now} added after {space}", now=now, space=follows)
    if _name_and_price(before, position) == _name_and_price(after, position):
        return tr("Board checked: {now}", now=now)
    return tr("Board fixed: {was} is now {now}", was=_described(before, position), now=now)


def _name_and_price(state: State, position: int) -> tuple[str, int]:
    return state.edition.shown_names[position], state.edition.spaces[position].price


def _described(state: State, position: int) -> str:
    name, price = _name_and_price(state, position)
    return f"{name} ({state.edition.money(price)})" if price else name
