"""What an action did, for the ear. Only what a player must know, or do on the board, is said."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from companion.editions.kinds import shapes_of
from companion.editions.model import HOTEL, Card
from companion.game import commands as c
from companion.game import events as e
from companion.game.history import Step
from companion.game.state import BANK, Cause, Party, State
from companion.language.phrases import CommonName, CountedPhrase, Phrase, tr, tr_count
from companion.rules.referee import rules_of, steps_of
from companion.store.seen_cards import card_of_command
from companion.text.spoken import SpokenNumber
from companion.views.moments import Moment, has_happened_before, has_landed_before, moments_of
from companion.words.board_instructions import (
    AddHouse,
    HandOver,
    Instruction,
    LeaveBuildings,
    PutPawn,
    TurnOver,
)
from companion.words.speech.wording import Sentence, Wording, aloud, clauses
from companion.words.stunts import cards_played
from companion.words.wording import last_goes_text

MOST_PAYMENTS = 2
MOST_INSTRUCTIONS = 2
ROLLS_A_RECOLLECTION = 5  # at the least, from one "Blackbeard again!" to the next

_PLAYERS_OWN_MOVE = c.Roll | c.Land | c.PlayCard | c.Pay | c.Forgive
# The figure was on the key that a reader has just pressed.
_NO_NEWS = ("building", "mortgage", "trade", "bankruptcy")
_TOLD_BY_WHAT_FOLLOWS = ("pay", "pay-each", "pay-to", "repairs", "jail", "token", "roll-again")
_ONLY_A_DEED = ("no-bones", "free-deed")
# They may name another player, who would then take "Put your skull on it" for theirs.
_SAID_LAST = ("lead", "last-coin", "no-coins")
_STAYING_IN_JAIL = (
    Phrase("You stay in jail, {name}."),
    Phrase("No luck, {name}."),
    Phrase("Still in jail, {name}."),
)
_EXPLANATIONS = {
    "empty-pot": Phrase("The {pot} is empty."),
    "no-marker": Phrase("You have no {marker} left, so you get no {deed}."),
    "first-lap": Phrase("You cannot buy until you have been round once."),
    "no-bid": Phrase("Nobody bid."),
    "no-repairs": Phrase("There is nothing to repair."),
    "goods-stay": Phrase("The deeds stay as they are."),
    "third-double": Phrase("That is three doubles in a row!"),
    "mortgaged": Phrase("Mortgaged! No rent."),
    "owner-in-jail": Phrase("No rent while the owner is in jail."),
}


def happenings(say: Wording, step: Step, to_do: Sequence[Instruction]) -> Iterator[Sentence]:
    command = step.action.command
    if isinstance(command, c.CatchUp | c.Reverse):
        yield aloud("That is put right.")
        yield from on_the_board(say, to_do, step)
        return
    if isinstance(command, c.MoreTime | c.SetOption) and (minutes := _minutes_given(command)):
        yield (tr_count("aloud|{count} more minute.", "{count} more minutes.", SpokenNumber(minutes)),)
    moments, payments = moments_of(step), _payments(step)
    cries: defaultdict[int | None, list[Sentence]] = defaultdict(list)
    for moment in moments:
        cries[None if moment.kind in _SAID_LAST else moment.at] += _moment(say, step, moment)
    cards = {at: (card, stunt) for at, card, stunt in cards_played(step)}
    card = None  # the last to be read out
    if isinstance(command, c.PlayCard):
        card = step.base.face_up or card_of_command(step.base.edition, command)
        if not step.base.face_up:
            yield from _card(say, step, card)
    moves = _moves(say, step, moments)
    if isinstance(command, c.Roll | c.Land) and moves:
        yield _landing(say, step, moves.pop(min(moves)))  # before all else, for the hand on the pawn
    for at, (state, event) in enumerate(step.events_in_turn()):
        yield from cries[at]
        if at in cards:
            card, stunt = cards[at]
            yield from [(stunt,)] if stunt else []
            yield from _card(say, step, card)
        elif at in moves and not (card and card.space == moves[at].space):
            yield aloud("Move / to {space}.", space=say.place(moves[at].space))
        elif isinstance(event, e.MoneyMoved):
            if amount := payments.pop((event.payer, event.payee, event.cause), 0):
                yield from _payment(say, event, amount)
        elif sentence := _event(say, state, event):
            yield sentence
    yield from cries[len(step.action.events)]
    if not step.after.over:
        yield from on_the_board(say, to_do, step)
    yield from cries[None]


def is_a_payment(command: c.Command) -> bool:
    """Whether it only pays what has just been asked for."""
    return all(isinstance(each, c.Pay | c.Buy | c.Bail) for each in steps_of(command))


def on_the_board(say: Wording, to_do: Sequence[Instruction], step: Step | None) -> Iterator[Sentence]:
    """What to do on the real board. A pawn's own move has been said already."""
    if step and isinstance(step.action.command, _PLAYERS_OWN_MOVE):
        to_do = [each for each in to_do if not isinstance(each, PutPawn)]
    has_a_list = any(len(each.spaces) > 1 for each in to_do if not isinstance(each, PutPawn))
    if has_a_list or len(to_do) > MOST_INSTRUCTIONS:
        yield aloud("Make the board match the picture.")
    elif step and to_do and isinstance(step.action.command, c.Build):
        if not (step.parent and isinstance(step.parent.action.command, c.Build)):
            yield aloud("Build what the picture shows.")  # once, however many go up
    elif step and (short := _needing_no_name(say, step, to_do)):
        yield (short,)
    else:
        yield from (_instruction(say, each) for each in to_do)


def _needing_no_name(say: Wording, step: Step, to_do: Sequence[Instruction]) -> str | None:
    """What to do with a deed that has just been asked about, or that the player has just picked."""
    words, command = say.edition.words, step.action.command
    match command, to_do:
        case c.Mortgage() | c.Unmortgage(), [TurnOver()]:
            return tr("Turn the deed over.")
        case _, [HandOver(taker=int(taker), spaces=(space,))]:
            is_underfoot = (taker, space) == (step.after.mover, say.underfoot())
            is_their_doing = is_a_payment(command) or isinstance(command, c.PlayCard)
            if isinstance(command, c.Auction) or (is_their_doing and is_underfoot):
                return tr("Put your {marker} on it.", **say.nouns) if words.marker else tr("Take the deed.")
    return None


def _minutes_given(command: c.MoreTime | c.SetOption) -> int | None:
    match command:
        case c.MoreTime(minutes) | c.SetOption("minutes", int(minutes)):
            return minutes
    return None


def _payments(step: Step) -> dict[tuple[Party, Party, Cause], int]:
    """The first few payments that are news, with those of one kind between the same two added up."""
    was_asked_for = is_a_payment(step.action.command)
    asked = {(debt.payer, debt.payee, debt.cause) for debt in step.base.charges}
    totals: Counter[tuple[Party, Party, Cause]] = Counter()
    for event in step.action.events:
        if isinstance(event, e.MoneyMoved) and event.cause not in _NO_NEWS:
            kind = (event.payer, event.payee, event.cause)
            if not (was_asked_for and (kind in asked or event.cause in ("purchase", "bail"))):
                totals[kind] += event.amount
    return dict(list(totals.items())[:MOST_PAYMENTS])


def _payment(say: Wording, move: e.MoneyMoved, amount: int) -> Iterator[Sentence]:
    payer, payee, money = say.name(move.payer), say.name(move.payee), say.money(amount)
    if move.cause == "auction":
        yield aloud("Sold to {name}!", name=payer)
    elif isinstance(move.payer, int):
        yield aloud("{name} paid / {amount} / to {payee}.", name=payer, amount=money, payee=payee)
    elif move.cause == "salary":
        yield aloud("Pay day!") if say.state.options.dice else aloud("Pay day, {name}!", name=payee)
    elif isinstance(move.payee, int) and not (move.cause == "card" and move.payer == BANK):
        yield aloud("{name}, you get / {amount}.", name=payee, amount=money)


def _moves(say: Wording, step: Step, moments: Sequence[Moment]) -> dict[int, e.PawnMoved]:
    """The moves to tell, by their place among the events. The shark and jail tell their own."""
    if not (step.after.options.dice and isinstance(step.action.command, _PLAYERS_OWN_MOVE)):
        return {}
    moves = {at: event for at, event in enumerate(step.action.events) if isinstance(event, e.PawnMoved)}
    for moment in moments:
        if moment.kind in ("shark", "jail"):
            moves.pop(moment.at - 2, None)  # it comes just before the moment's own event
            shapes, spaces = shapes_of(say.edition), say.edition.spaces
            moves = {at: move for at, move in moves.items() if not shapes[spaces[move.space].kind].sends_to}
    return moves


def _landing(say: Wording, step: Step, move: e.PawnMoved) -> Sentence:
    place = say.place(move.space)
    if say.edition.spaces[move.space].kind in ("jail", "shark_bait", "waiting_room"):
        return aloud("Just visiting {space}.", space=place)
    # It goes by landings alone. If it went by who had paid here, it would give a strict rent away.
    is_time_to_recall = say.rolls % ROLLS_A_RECOLLECTION == 0 and say.edition.spaces[move.space].is_deed
    if is_time_to_recall and has_landed_before(step, move):
        return aloud("{space} / again, {name}!", space=CommonName(place), name=say.name(move.seat))
    return clauses(say.in_turn(say.character.openings).format(space=place))


def _card(say: Wording, step: Step, card: Card) -> Iterator[Sentence]:
    is_told_by_its_move = card.effect.startswith("nearest") and say.state.options.dice
    explained = (event.why for event in step.action.events if isinstance(event, e.Explained))
    lacks_a_marker = card.effect in _ONLY_A_DEED and "no-marker" in explained
    if not (card.effect in _TOLD_BY_WHAT_FOLLOWS or is_told_by_its_move or lacks_a_marker):
        yield say.card(card)


def _moment(say: Wording, step: Step, moment: Moment) -> Iterator[Sentence]:
    character = say.character
    is_once_more = moment.kind in character.once_more and has_happened_before(step, moment)
    phrase = say.in_turn((character.once_more if is_once_more else character.moments)[moment.kind])
    yield say.moment(phrase, moment)
    if moment.kind == "shark" and moment.space is not None:
        yield aloud("Swim / to {space}.", space=say.place(moment.space))


def _event(say: Wording, state: State, event: e.Event) -> Sentence | None:
    match event:
        case e.Rolled(seat, (first, second)) if first == second and state.players[seat].in_jail:
            return aloud("A double gets you out of jail!")
        case e.JailChanged(seat, True, misses) if misses:
            is_last = misses >= rules_of(state.edition).jail_tries
            staying = Phrase("That was your last try.") if is_last else say.in_turn(_STAYING_IN_JAIL)
            return (staying.format(name=say.name(seat)),)
        case e.SkipsChanged(seat, by) if by < 0:
            return aloud("{name} missed a turn.", name=say.name(seat))
        case e.ClaimClosed(index, "lapsed") if say.teases:
            return say.phrase(say.manner.tease, state.claims[index].payee)
        case e.ClaimClosed(index, "lapsed"):
            return aloud("No rent this time, {name}.", name=say.name(state.claims[index].payee))
        case e.ChargeClosed(index, "unpayable"):
            return aloud("{name} cannot pay / {amount}.", **say.owing(state.charges[index]))
        case e.TokenCardChanged(seat, True):
            return aloud("{name}, keep this card for your next turn.", name=say.name(seat))
        case e.Explained(why) if why in _EXPLANATIONS:
            return (_EXPLANATIONS[why].format(**say.nouns),)
        case e.PlayerLeft(seat):
            return aloud("{name} is out of the game.", name=say.name(seat))
        case e.PlayerJoined(seat):
            return aloud("Welcome, {name}!", name=say.name(seat))
        case e.AwayChanged(seat, True):
            return aloud("See you soon, {name}.", name=say.name(seat))
        case e.AwayChanged(seat):
            return aloud("Welcome back, {name}!", name=say.name(seat))
        case e.ChargeClosed(index, "forgiven"):
            return aloud("You are let off, {name}.", name=say.name(state.charges[index].payer))
        case e.LastRoundCalled(True):
            return (tr("This is the last round!"), f"{last_goes_text(event.apply(state), say.name)}.")
        case e.TimeRanOut():
            return aloud("Time is up!")
    return None


def _instruction(say: Wording, instruction: Instruction) -> Sentence:
    if isinstance(instruction, PutPawn):
        name, place = say.name(instruction.seat), say.place(instruction.space)
        return aloud("{name}, put your {pawn} / on {space}.", name=name, space=place, **say.nouns)
    blanks = {"space": say.place(instruction.spaces[0]), **say.nouns}
    match instruction:
        case HandOver(taker=int(taker)) if say.edition.words.marker:
            return aloud("{name}, put your {marker} / on {space}.", name=say.name(taker), **blanks)
        case HandOver(taker=int(taker)):
            return aloud("{name}, take the deed / for {space}.", name=say.name(taker), **blanks)
        case HandOver():
            return aloud("Hand back the deed / for {space}.", **blanks)
        case TurnOver():
            return aloud("Turn over the deed / for {space}.", **blanks)
        case AddHouse():
            return aloud("Put one {house} / on {space}.", **blanks)
        case LeaveBuildings(_, 0):
            return aloud("Leave no {houses} / on {space}.", **blanks)
        case LeaveBuildings(_, buildings) if buildings == HOTEL:
            return aloud("Leave one {hotel} / on {space}.", **blanks)
        case LeaveBuildings(_, buildings):
            leave = CountedPhrase(
                "Leave {count} {house} / on {space}.", "Leave {count} {houses} / on {space}."
            )
            return clauses(leave.format(SpokenNumber(buildings), **blanks))
