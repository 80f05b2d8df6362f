"""The taps for a step of a paper game, and for a line of a bot."""

from companion.views.cards import card_of_command, card_text, deck_card_text, effect_label, known_cards
from companion.views.wording import counted
from tests.support.bot import command_of

NEW_CARDS = {"collect": "Collect from the bank", "pay": "Pay the bank", "none": "Nothing, or something else"}


def play_card(family, effect, amount):
    label = f"{effect.title()} {counted(amount, 'Bit', 'Bits')}" if amount else "Nothing happens"
    if family.screen == "Table":
        family.tap("Pick the card")
    if label not in family.keys:
        if family.can("Another card"):
            family.tap("Another card")
        family.tap(NEW_CARDS[effect])
        if not amount:
            return
        family.digits(amount)
    family.tap(label)


def answer(family, steps):
    for verb, *details in steps:
        if verb == "card":
            play_card(family, *details)
        elif verb == "claim":
            family.tap(f"{details[0]} claims")
        else:
            family.tap(next(key for key in family.keys if key.startswith("Pay ")))


def first_key(family, *starts):
    return next(key for key in family.keys if key.startswith(starts))


def touch_card(family, effect, *details):
    state = family.state
    played = command_of(" ".join(("card", effect, *details)), state)
    card = card_of_command(state.edition, played)
    if family.screen == "Table":
        family.tap("Pick the card")
    if family.screen == "Cards" and card in known_cards(state, family.view.preferences):
        family.tap(deck_card_text(state.edition, card))
    else:
        if family.screen == "Cards":
            family.tap("Another card")
        family.tap(effect_label(state.edition, card.effect))
        if played.space is not None:
            family.tap(f"space {played.space}")
        for amount in card.amounts:
            family.digits(amount)
            family.tap(family.keys[-1])
    if family.screen == "CardChoice":
        family.tap(card_text(state, played))
    if family.screen == "RentRoll":
        first = played.dice // 2
        family.tap(f"die {first}", f"die {played.dice - first}")


def touch(family, line):
    """Do by touch what a script line says."""
    verb, *words = line.replace('"', "").split()
    deeds_of = f"{family.owner(words[0])}’s deeds" if verb in ("build", "unmortgage") else ""
    if verb == "roll":
        family.roll(*words)
    elif verb == "card":
        touch_card(family, *words)
    elif verb == "auction" and words != ["none"]:
        if family.screen == "Table":
            family.tap("Who won it?")
        family.digits(words[1])
        family.tap(words[0])
    elif verb == "trade":
        family.tap(f"{words[0]}’s deeds", "Trade")
        if family.screen == "PickPlayer":
            family.tap(words[3])
        family.tap("Cash")
        family.digits(words[1][1:])
        family.tap("Done", f"{words[3]} gives", f"space {words[4]}", "See the result")
        family.tap(f"{words[0]} agrees", f"{words[3]} agrees")
    elif deeds_of and family["waiting"] == "roll":
        family.tap(deeds_of, "Build" if verb == "build" else "Lift", f"space {words[0]}", "Back")
    elif verb == "raise":
        family.tap("Raise cash", "Raise it for me", "Do it")
    elif verb == "bankrupt":
        family.tap("Raise cash", "Go bankrupt", "Yes, bankrupt")
    else:
        name = words[0] if words else ""
        bail = "Use the jail card" if words[-1:] == ["card"] else f"{name} pays"
        keys = {
            "claim": f"{name} claims",
            "pay": "Pay ",
            "buy": "Buy for",
            "decline": "Auction it",
            "bail": bail,
        }
        keys |= {"auction": "Nobody bid", "keep": "Keep it", "unmortgage": "Lift it"}
        family.tap(first_key(family, keys[verb]))
