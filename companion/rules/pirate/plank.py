"""The Walk the Plank cards that only this game has."""

from companion.commands import PlayCard
from companion.events import DeedMoved
from companion.refusal import Refusal
from companion.rules import cards
from companion.rules.money import open_charge
from companion.rules.pirate.skulls import has_skull
from companion.rules.pirate.spaces import go_to_shark_bait
from companion.rules.play import CardEffect, Play
from companion.state import BANK, Debt


def _no_bones(play: Play, drawer: int, card: PlayCard) -> None:
    """The drawer stays put and takes one pirate of the card's colour."""
    state, edition, position = play.state, play.edition, play.require_deed(card.space)
    if not has_skull(play, drawer):
        return
    owner, price = state.deeds[position].owner, edition.spaces[position].price
    if owner is None:
        open_charge(play, Debt(drawer, BANK, price, "purchase", position))
    elif state.has_whole_group(position):
        raise Refusal(f"{state.name(owner)} has {edition.whole_group(position)}. Draw another card")
    elif owner == drawer:
        raise Refusal(f"{edition.names[position]} is already yours. Pick the other one")
    elif state.options.takeover == "free":
        play.emit(DeedMoved(position, drawer))
    else:
        payee = owner if state.options.takeover == "owner" else BANK
        open_charge(play, Debt(drawer, payee, price, "takeover", position))


def _shark_bait(play: Play, drawer: int, _: PlayCard) -> None:
    go_to_shark_bait(play, drawer, None)


CARDS = {
    "no-bones": CardEffect("No Bones About It", "No Bones: {space}", ("deed",), _no_bones, "skull"),
    "jail": CardEffect("{go_to_shark_bait}", "{go_to_shark_bait}", (), _shark_bait, "fin"),
    **cards.CARDS,
}
