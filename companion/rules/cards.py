"""Cards come from the real deck; the drawer says what one does. These effects suit any game."""

from companion.commands import PlayCard
from companion.editions.model import MAX_SPACES
from companion.events import CardClosed, SkipsChanged, TurnGiven
from companion.refusal import Refusal, check_amount, unknown
from companion.rules.money import bank_or_pot, move_money, open_charge
from companion.rules.play import CardEffect, Play
from companion.rules.turns import check_dice_total, walk
from companion.state import BANK, Debt


def play_card(play: Play, card: PlayCard) -> None:
    if card.effect not in play.rules.cards:
        raise unknown(f"{play.edition.name} card", card.effect, play.rules.cards)
    if play.state.card is None:
        raise Refusal("Nobody has a card to play")
    effect, drawer = play.rules.cards[card.effect], play.state.card.seat
    _check_details(play, effect, drawer, card)
    play.emit(CardClosed())
    effect.play(play, drawer, card)


def _check_details(play: Play, effect: CardEffect, drawer: int, card: PlayCard) -> None:
    check_dice_total(play, card.dice)
    if len(card.amounts) != sum(need in ("amount", "rate", "steps") for need in effect.needs):
        raise Refusal("That card's numbers are missing")
    if "amount" in effect.needs:
        check_amount(card.amounts[0])
    if "rate" in effect.needs:
        for rate in card.amounts:
            check_amount(rate, least=0)
    if "steps" in effect.needs and not 1 <= card.amounts[0] <= MAX_SPACES:
        raise Refusal(f"A card moves a {play.edition.words.pawn} 1 to {MAX_SPACES} spaces")
    if "space" in effect.needs:
        play.require_space(card.space)
    if "deed" in effect.needs:
        play.require_deed(card.space)
    if "player" in effect.needs:
        if card.seat is None or card.seat == drawer:
            raise Refusal(f"Pick a player other than {play.state.name(drawer)}")
        play.require_in(card.seat)


def _others(play: Play, drawer: int, card: PlayCard) -> tuple[int, ...]:
    return play.state.seats_after(drawer) if card.seat is None else (card.seat,)


def _collect(play: Play, drawer: int, card: PlayCard) -> None:
    move_money(play, BANK, drawer, card.amounts[0], "card")


def _pay(play: Play, drawer: int, card: PlayCard) -> None:
    open_charge(play, Debt(drawer, bank_or_pot(play), card.amounts[0], "card"))


def _collect_from_players(play: Play, drawer: int, card: PlayCard) -> None:
    for other in _others(play, drawer, card):
        open_charge(play, Debt(other, drawer, card.amounts[0], "card"))


def _pay_players(play: Play, drawer: int, card: PlayCard) -> None:
    for other in _others(play, drawer, card):
        open_charge(play, Debt(drawer, other, card.amounts[0], "card"))


def _move_by_card(play: Play, drawer: int, steps: int, dice: int | None) -> None:
    walk(play, drawer, steps)
    throw = play.state.throw
    if dice is None and throw and throw.seat == drawer:
        dice = throw.total
    play.rules.resolve(play, drawer, dice)


def _ahead(play: Play, drawer: int, card: PlayCard) -> int:
    return (play.require_space(card.space) - play.state.players[drawer].position) % len(play.edition.spaces)


def _go_to(play: Play, drawer: int, card: PlayCard) -> None:
    """Forward to the same space is a full lap."""
    _move_by_card(play, drawer, _ahead(play, drawer, card) or len(play.edition.spaces), card.dice)


def _back_to(play: Play, drawer: int, card: PlayCard) -> None:
    _move_by_card(play, drawer, _ahead(play, drawer, card) - len(play.edition.spaces), card.dice)


def _forward(play: Play, drawer: int, card: PlayCard) -> None:
    _move_by_card(play, drawer, card.amounts[0], card.dice)


def _back(play: Play, drawer: int, card: PlayCard) -> None:
    _move_by_card(play, drawer, -card.amounts[0], card.dice)


def _roll_again(play: Play, drawer: int, _: PlayCard) -> None:
    play.emit(TurnGiven(drawer, True, play.state.doubles if play.state.turn == drawer else 0))


def _skip(play: Play, drawer: int, _: PlayCard) -> None:
    play.emit(SkipsChanged(drawer, 1))


CARDS = {
    "collect": CardEffect("Collect from the bank", "Collect {amount}", ("amount",), _collect, "plus"),
    "collect-each": CardEffect(
        "Collect from everyone", "Collect {amount} from each", ("amount",), _collect_from_players, "plus"
    ),
    "collect-from": CardEffect(
        "Collect from one player",
        "Collect {amount} from {player}",
        ("player", "amount"),
        _collect_from_players,
        "plus",
    ),
    "pay": CardEffect("Pay the bank", "Pay {amount}", ("amount",), _pay, "minus"),
    "pay-each": CardEffect("Pay everyone", "Pay each {amount}", ("amount",), _pay_players, "minus"),
    "pay-to": CardEffect(
        "Pay one player", "Pay {player} {amount}", ("player", "amount"), _pay_players, "minus"
    ),
    "goto": CardEffect("Go to a space", "Go to {space}", ("space",), _go_to, "arrow", moves=True),
    "forward": CardEffect("Move forward", "Forward {steps}", ("steps",), _forward, "after", moves=True),
    "back-to": CardEffect("Go back to a space", "Back to {space}", ("space",), _back_to, "undo", moves=True),
    "back": CardEffect("Move back", "Back {steps}", ("steps",), _back, "before", moves=True),
    "roll-again": CardEffect("Roll again", "Roll again", (), _roll_again, "dice"),
    "skip": CardEffect("Miss a turn", "Miss a turn", (), _skip, "pause"),
    "none": CardEffect("Nothing, or something else", "Nothing happens", (), lambda *_: None, "tick"),
}
