"""An action in plain words."""

from collections.abc import Iterator

from companion.game import commands as c
from companion.game import events as e
from companion.game.history import Step
from companion.game.state import BANK, Party, State
from companion.language.figures import listed
from companion.language.phrases import CountedPhrase, Phrase, tr, tr_count
from companion.rules.without_dice import is_card_to_goal
from companion.words.cards import card_text
from companion.words.event_texts import event_text
from companion.words.wording import (
    deeds_text,
    dice_text,
    party_name,
    sentences,
    winners_text,
)

_CORRECTIONS = c.SetPosition | c.SetOwner | c.SetJail | c.SetJailCards | c.SetBuildings | c.SetMortgaged
_ENDINGS = {
    "early": Phrase("The game stops here"),
    "left": Phrase("Nobody else is left"),
    "last-round": Phrase("That was the last turn"),
}
_ROLLED_AND_LANDED = Phrase("{name} rolled {dice} and landed on {space}")
_NEW_OWNER = CountedPhrase("{spaces} is {owner}’s now", "{spaces} are {owner}’s now")
# By cause, and whether the bank paid.
_UPKEEP = {
    ("building", False): Phrase("{name} built on {spaces} for {amount}"),
    ("building", True): Phrase("{name} sold buildings from {spaces} for {amount}"),
    ("mortgage", True): Phrase("{name} mortgaged {spaces} for {amount}"),
    ("mortgage", False): Phrase("{name} paid off the mortgage on {spaces} for {amount}"),
}


def tell(step: Step, with_winners: bool = True, teases: bool = False) -> str:
    """What a step did. With `rent=strict` it never gives an open claim away."""
    parts = [_intent(step), *_tell_events(step, teases), *_tell_deeds(step), _tell_missed(step)]
    if step.after.ending is None:
        return sentences(parts) or tr("Nothing changed.")
    if step.after.ending in _ENDINGS:
        parts.append(_ENDINGS[step.after.ending].format())
    if with_winners:
        parts.append(winners_text(step.after))
    return sentences(parts)


def _tell_events(step: Step, teases: bool) -> list[str]:
    parts: list[str] = []
    upkeep = _tell_upkeep(step)
    # Without dice, a pawn is first put just short of where its card leads. That move never happened.
    is_lined_up = is_card_to_goal(step.action.command) and isinstance(step.action.events[0], e.PawnMoved)
    lining_up = step.action.events[0] if is_lined_up else None
    last_told: e.Event | None = None  # what the last of the parts is about
    for state, event in step.events_in_turn():
        match last_told, event:
            case _, e.PawnMoved() if event is lining_up:
                pass
            case e.Rolled(seat, dice, total), e.PawnMoved(mover, space) if mover == seat:
                thrown, place = dice_text(dice) or total, state.edition.shown_names[space]
                parts[-1] = _ROLLED_AND_LANDED.format(name=state.name(seat), dice=thrown, space=place)
                last_told = None
            case e.PawnMoved(mover), e.JailChanged(seat, True) if mover == seat:
                pass  # "goes to Jail" says it already
            case _, e.MoneyMoved(cause="building" | "mortgage"):
                parts += [sentence for sentence in upkeep if sentence not in parts]
                last_told = event
            case _, e.BuildingsChanged() | e.MortgageChanged() if upkeep:
                pass
            case _:
                if text := event_text(state, event, teases):
                    parts.append(text)
                    last_told = event
    return parts


def _tell_upkeep(step: Step) -> list[str]:
    """A sentence for each kind of building or mortgaging, however many deeds it touched."""
    state = step.after
    kinds: dict[tuple[Party, Party, str], list[e.MoneyMoved]] = {}
    for move in step.action.events:
        if isinstance(move, e.MoneyMoved) and move.cause in ("building", "mortgage"):
            kinds.setdefault((move.payer, move.payee, move.cause), []).append(move)
    told = []
    for (payer, payee, cause), moves in kinds.items():
        spaces = dict.fromkeys(move.space for move in moves if move.space is not None)
        name = party_name(state, payee if payer == BANK else payer)
        where = deeds_text([state.edition.shown_names[space] for space in spaces])
        amount = state.edition.money(sum(move.amount for move in moves))
        told.append(_UPKEEP[cause, payer == BANK].format(name=name, spaces=where, amount=amount))
    return told


def _tell_deeds(step: Step) -> Iterator[str]:
    """A sentence for each new owner, since a bankruptcy can move dozens of deeds."""
    moves: dict[int | None, list[str]] = {}
    for state, event in step.events_in_turn():
        if isinstance(event, e.DeedMoved):
            moves.setdefault(event.owner, []).append(state.edition.shown_names[event.space])
    for owner, names in moves.items():
        whose = party_name(step.after, BANK if owner is None else owner)
        yield _NEW_OWNER.format(len(names), spaces=deeds_text(names), owner=whose)


def _tell_missed(step: Step) -> str:
    names = [step.base.name(event.seat) for event in step.action.events if isinstance(event, e.RollMissed)]
    missed = CountedPhrase("{names}’s roll was missed", "The rolls of {names} were missed")
    return missed.format(len(names), names=listed(names)) if names else ""


def _intent(step: Step) -> str:
    """What the command was for, where its events would not show that."""
    state: State = step.base
    command = step.action.command
    if isinstance(command, c.Together) and is_card_to_goal(command):
        command = command.commands[-1]
    match command:
        case c.CatchUp():
            return tr("Put right: {name} rolls next", name=step.after.name(step.after.roller))
        case c.Reverse(line):
            return tr("Line {line} is reversed", line=line)
        case c.MoreTime(minutes):
            return tr_count(
                "The clock has {count} more minute", "The clock has {count} more minutes", minutes
            )
        case c.SetOption("minutes", int(minutes)):
            return tr_count("The game ends in {count} minute", "The game ends in {count} minutes", minutes)
        case c.WhoseRoll(seat):
            return tr("Put right: that was {name}’s roll", name=state.name(seat))
        case c.ReallyHere(seat, space):
            place = step.after.edition.shown_names[space]
            return tr("Put right: {name} is really on {space}", name=state.name(seat), space=place)
        case c.SetTurn(seat):
            return tr("Put right: {name} rolls next", name=state.name(seat))
        case c.Decline() if state.offer:
            place = state.edition.shown_names[state.offer.space]
            return tr("{name} did not buy {space}", name=state.name(state.offer.seat), space=place)
        case c.Keep(space):
            return tr("{space} stays mortgaged", space=state.edition.shown_names[space])
        case c.Trade(one, other):
            return tr("{name} and {other} traded", name=state.name(one.seat), other=state.name(other.seat))
        case c.RaiseCash(seat):
            raised = step.after.players[seat].cash - state.players[seat].cash
            return tr("{name} raised {amount}", name=state.name(seat), amount=state.edition.money(raised))
        case c.Bankrupt(seat):
            return tr("{name} is bankrupt", name=state.name(seat))
        case c.PlayCard() as card if state.card:
            return tr("{name}’s card: {card}", name=state.name(state.card.seat), card=card_text(state, card))
    return tr("done|Put right") if isinstance(command, _CORRECTIONS) else ""
