"""The rules of Monopoly, told for children."""

from companion.rules import help

HELP = help.HELP | {
    "roll": (
        "Your turn",
        "Throw both dice, move your {pawn}, and tap both numbers. You get {salary} each time you reach {go}.",
        "A double gives you another go, but a third in a row sends you to jail. "
        "Tap your own tile to build or trade.",
    ),
    "rent": (
        "Rent",
        "The owner must press “{claim}” before a different player rolls, or the rent is lost.",
        "A whole colour doubles the rent, and {houses} raise it far more. A mortgaged {deed} earns nothing.",
    ),
    "buy": (
        "For sale",
        "You may buy it at its price, and collect rent on it from then on.",
        "If you don’t, it is usually auctioned, and you can still bid.",
    ),
    "auction": (
        "An auction",
        "Everyone may call out bids, up to the cash that they have. The highest bid buys the {deed}.",
        "If nobody bids, the bank keeps it.",
    ),
    "mortgage": (
        "A mortgaged {deed} is yours",
        "Lift the mortgage now, for its amount and a tenth more.",
        "Or pay only the tenth and keep it mortgaged. It earns no rent, "
        "and lifting it later costs the tenth again.",
    ),
    "bail": (
        "Jail",
        "Pay {fine} or use a jail card, and then roll as usual. Or try for a double, "
        "which gets you out free.",
        "After three misses you must pay, and you move by that last roll.",
    ),
    "short": (
        "Not enough cash",
        "Sell buildings for half their price, mortgage {deeds}, or make a deal with another player.",
        "If even that is too little, you are bankrupt, and whoever you owe gets what you have.",
    ),
    "over": (
        "The end",
        "The last player in wins. If the game stops sooner, the richest does.",
        "Cash, {deeds} and buildings count at their price, and mortgaged {deeds} at half.",
    ),
}
