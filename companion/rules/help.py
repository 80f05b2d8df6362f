"""The rules that every game shares, told for children. {} are filled from the edition."""

HELP = {
    "pay": (
        "Paying",
        "Money that you get arrives by itself. Money that you owe waits until you pay it.",
        "Tap Pay, press OK or tap your card. Nobody can roll until it is paid.",
    ),
    "card": (
        "Cards",
        "Take the top card of the real pile and read it out. Then show me what it says.",
        "I remember each card, so next time it is one tap. Put it back under the pile.",
    ),
    "no-dice": (
        "Playing without dice",
        "Roll and move on the real board. Tell me only when money should move.",
        "For rent, the owner presses “{claim}” and picks the {deed}. Then the visitor taps their own tile.",
    ),
}
