"""The rules of Pirate-opoly, told for children."""

from companion.rules import help

HELP = help.HELP | {
    "roll": (
        "Your turn",
        "Throw the die, move your {pawn}, and tap the number that you threw. "
        "You get {salary} each time you reach {ahoy}.",
        "The game ends when someone cannot pay. Whoever has most money then is the winner.",
    ),
    "rent": (
        "Rent",
        "Land on another player’s {deed} and you owe them its price. "
        "If they have both of that colour, it is double.",
        "But they must press “{claim}” before the next roll. Too slow, and you keep your money!",
    ),
    "purchase": (
        "A {deed} with no owner",
        "You have to buy it. Then it is yours, and other players pay you when they land there.",
        "Each one needs one of your {markers}. With none left, you buy nothing and pay nothing.",
    ),
    "takeover": (
        "No Bones About It",
        "Stay where you are and take one {deed} of the card’s colour, even from another player.",
        "A player who has both of a colour is safe. Then you draw another card.",
    ),
    "tax": (
        "{booty}",
        "Your money is buried in the {pot}.",
        "Whoever lands on {free_treasure} next gets it all.",
    ),
    "fine": (
        "{go_to_shark_bait}",
        "Jump straight to {shark_bait} and pay the bank. You get nothing for passing {ahoy}.",
        "Next turn you roll as usual.",
    ),
    "over": (
        "The end",
        "Only money counts at the end. Your {deeds} are worth nothing.",
        "A tie is a shared win.",
    ),
}
