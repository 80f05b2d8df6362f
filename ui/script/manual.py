"""What `help` says."""

from companion.editions.documents import SHIPPED
from companion.game.state import State
from companion.language.phrases import Phrase
from companion.rules.referee import knows, rules_of
from companion.text.keywords import unknown
from companion.words.cards import effect_label
from ui.script.details import card_usage
from ui.script.verbs import VERBS

# The lines that are not a command to the referee.
TABLE_LINES = {
    "new": ("EDITION NAME… [option=value…]", f"Start a game of {', '.join(SHIPPED)}"),
    "resume": ("", "Reopen the saved game played last"),
    "show": ("", "Cash, deeds and what is open"),
    "board": ("", "Every space, with its position"),
    "ledger": ("", "Everything that has happened"),
    "undo": ("[N]", "Take back one action, or N"),
    "redo": ("", "Bring it back"),
    "roll app": ("", "The app rolls"),
    "together": ("LINE + LINE…", "Several lines as one action"),
    "catch-up": ("LINE + LINE…", "Put pawns, the turn and their money right at once"),
    "clock pause": ("", "Stop the clock of a timed game"),
    "clock run": ("", "Start it again"),
    "invite": ("NAME|scoreboard", "With --phones: a fresh link for a phone"),
    "help": ("[VERB]", "This list"),
    "quit": ("", "Stop reading lines"),
}
# Note: A verb is the first word of a script's line.
NO_SUCH_VERB = Phrase("There is no verb {word}")
_COLUMN = 30


def manual(topic: str | None, state: State | None) -> str:
    """Every line that the game in hand accepts, or those of one verb."""
    lines = dict(TABLE_LINES)
    known = (name for name, verb in VERBS.items() if state is None or knows(state.edition, verb.gives))
    lines |= {name: (VERBS[name].takes, VERBS[name].help) for name in known}
    rows = [(f"{n} {takes}", text) for n, (takes, text) in lines.items() if topic in (None, n.split()[0])]
    if topic == "card" and state:
        effects = rules_of(state.edition).cards
        rows = [(card_usage(n, e.needs), effect_label(state.edition, n)) for n, e in effects.items()]
    if not rows:
        raise unknown(NO_SUCH_VERB, topic or "", lines)
    table = [
        f"{usage:{_COLUMN}}{text}" if len(usage) < _COLUMN else f"{usage}\n{'':{_COLUMN}}{text}"
        for usage, text in rows
    ]
    return "\n".join([*table, 'SPACE is a position or a name. Put "double quotes" round a name with spaces.'])
