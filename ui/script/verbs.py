"""The lines that are one command to the table. No rule is checked here."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from companion import commands as c
from companion.editions.model import Space
from companion.refusal import Refusal, fold
from companion.rules.board_fixes import as_kind
from companion.rules.referee import rules_of
from ui.script.arguments import Arguments, choice

_DETAILS = "[kind=K] [colour=C] [price=N] [name=TEXT]"


@dataclass(frozen=True)
class Verb:
    takes: str
    help: str
    gives: type[c.Command]
    read: Callable[[Arguments], c.Command]


def _roll(args: Arguments) -> c.Roll:
    dice = [args.number()]
    while args.words:
        dice.append(args.number())
    return c.Roll(tuple(dice))


def _card(args: Arguments) -> c.PlayCard:
    edition, dice = args.state.edition, args.number_option("dice")
    effects = rules_of(edition).cards
    effect = choice(f"{edition.name} card", args.text(), effects)
    args.usage = card_usage(effect, effects[effect].needs)
    card = c.PlayCard(effect, dice=dice)
    for need in effects[effect].needs:
        if need == "player":
            card = replace(card, seat=args.seat())
        elif need in ("space", "deed"):
            card = replace(card, space=args.space())
        else:
            card = replace(card, amounts=(*card.amounts, args.number()))
    return card


def card_usage(effect: str, needs: tuple[str, ...]) -> str:
    spelt = {"player": "NAME", "space": "SPACE", "deed": "SPACE"}
    return " ".join(("card", effect, *(spelt.get(need, "N") for need in needs)))


def _described(args: Arguments, space: Space | None) -> Space:
    edition = args.state.edition
    if (kind := args.option("kind")) is not None:
        by_name = {fold(details.name): key for key, details in edition.kinds.items()}
        kind = by_name.get(fold(kind)) or choice("kind of space", kind, edition.kinds)
        space = as_kind(edition, space or Space(""), kind)
    if space is None:
        raise Refusal(f"Say what kind of space it is, with kind= and one of: {', '.join(edition.kinds)}")
    if (colour := args.option("colour") or args.option("color")) is not None:
        space = replace(space, group=choice("colour", colour, edition.groups))
    if (price := args.number_option("price")) is not None:
        space = replace(space, price=price)
    if (name := args.option("name")) is not None:
        space = replace(space, name=name or None)
    return space


def _fix(args: Arguments) -> c.FixSpace:
    position, spaces = args.space(), args.state.edition.spaces
    # A position off the board is the referee's to refuse.
    return c.FixSpace(position, _described(args, spaces[position % len(spaces)]))


VERBS = {
    "roll": Verb("DIE…", "The next player's dice", c.Roll, _roll),
    "land": Verb(
        "NAME SPACE [dice=N]",
        "A turn without dice",
        c.Land,
        lambda a: c.Land(a.seat(), a.space(), a.number_option("dice")),
    ),
    "salary": Verb("NAME", "The salary, without dice", c.Salary, lambda a: c.Salary(a.seat())),
    "claim": Verb("NAME", "NAME claims rent", c.ClaimRent, lambda a: c.ClaimRent(a.seat())),
    "pay": Verb("[NAME]", "Pay the oldest charge", c.Pay, lambda a: c.Pay(a.seat() if a.words else None)),
    "card": Verb("EFFECT…", "What the drawn card says: see help card", c.PlayCard, _card),
    "resign": Verb("NAME", "NAME leaves the game", c.Resign, lambda a: c.Resign(a.seat())),
    "end": Verb("", "Finish early", c.End, lambda a: c.End()),
    "clock out": Verb("", "Call time in a timed game", c.TimeUp, lambda a: c.TimeUp()),
    "transfer": Verb(
        "FROM TO N",
        "Move cash between names, bank and pot",
        c.Transfer,
        lambda a: c.Transfer(a.party(), a.party(), a.number()),
    ),
    "whose-roll": Verb("NAME", "The last roll was NAME's", c.WhoseRoll, lambda a: c.WhoseRoll(a.seat())),
    "really-here": Verb(
        "NAME SPACE",
        "Put a pawn right and play that space",
        c.ReallyHere,
        lambda a: c.ReallyHere(a.seat(), a.space()),
    ),
    "set cash": Verb("NAME N", "Correct cash", c.SetCash, lambda a: c.SetCash(a.seat(), a.number())),
    "set position": Verb(
        "NAME SPACE",
        "Move a pawn, and nothing more",
        c.SetPosition,
        lambda a: c.SetPosition(a.seat(), a.space()),
    ),
    "set turn": Verb("NAME", "NAME rolls next", c.SetTurn, lambda a: c.SetTurn(a.seat())),
    "set owner": Verb(
        "SPACE NAME|bank",
        "Correct an owner",
        c.SetOwner,
        lambda a: c.SetOwner(a.space(), None if a.skip("bank") else a.seat()),
    ),
    "fix": Verb(f"SPACE {_DETAILS}", "Match a space to the real board", c.FixSpace, _fix),
    "add-space": Verb(
        f"POSITION {_DETAILS}",
        "Add a space",
        c.AddSpace,
        lambda a: c.AddSpace(a.number(), _described(a, None)),
    ),
    "remove-space": Verb("SPACE", "Remove a space", c.RemoveSpace, lambda a: c.RemoveSpace(a.space())),
    "confirm-board": Verb(
        "", "The board now matches the real one", c.ConfirmBoard, lambda a: c.ConfirmBoard()
    ),
}
