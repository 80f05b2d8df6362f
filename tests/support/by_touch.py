"""The taps for a step of a paper game, and for a line of a bot."""

NEW_CARDS = {"collect": "Collect from the bank", "pay": "Pay the bank", "none": "Nothing, or something else"}


def play_card(family, effect, amount):
    label = f"{effect.title()} {amount} Bit{'s' * (amount != 1)}" if amount else "Nothing happens"
    if label not in family.keys:
        family.tap("Pick the card")
    if label not in family.keys:
        family.tap(*["New card"] * family.can("New card"), NEW_CARDS[effect])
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


CARD_KEYS = {
    "collect": "Collect from the bank",
    "pay": "Pay the bank",
    "pay-each": "Pay everyone",
    "collect-each": "Collect from everyone",
    "back": "Move back",
    "goto": "Go to a space",
    "jail": "Go to Jail",
    "jail-free": "Get out of jail free",
    "repairs": "Repairs",
    "nearest": "Nearest {}",
}


def first_key(family, *starts):
    return next(key for key in family.keys if key.startswith(starts))


def touch_card(family, effect, *details):
    family.tap("New card" if family.can("New card") else "Pick the card")
    family.tap(CARD_KEYS[effect].format(*map(str.title, details)))
    if effect == "goto":
        family.tap(f"space {details[0]}")
    while family.screen == "Amount":
        details = [detail.removeprefix("dice=") for detail in details if detail[-1].isdigit()]
        family.digits(details.pop(0))
        family.tap(family.keys[-1])


def touch(family, line):
    """Do by touch what a script line says."""
    verb, *words = line.replace('"', "").split()
    deeds_of = f"{family.owner(words[0])}’s deeds" if verb in ("build", "unmortgage") else ""
    if verb == "roll":
        family.roll(*words)
    elif verb == "card":
        touch_card(family, *words)
    elif verb == "auction" and words != ["none"]:
        family.tap(*["Who won it?"] * (family.screen == "Table"))
        family.digits(words[1])
        family.tap(words[0])
    elif verb == "trade":
        family.tap(f"{words[0]}’s deeds", "Trade")
        family.tap(*[words[3]] * (family.screen == "PickPlayer"), "Cash")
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
