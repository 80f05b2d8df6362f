"""The ledger a page at a time, and the two ways to mend one of its lines."""

from collections import Counter

from msgspec import Struct, field
from msgspec.structs import replace

from companion.dialogs.parts import Key, Send
from companion.game.commands import Reverse
from companion.game.history import History, Undo
from companion.game.state import State
from companion.language.phrases import tr
from companion.rules.actions import take_action
from companion.words.board_instructions import instruction_lines, instructions_between
from companion.words.dialogs import looking_back as say
from companion.words.ledger import LedgerLine, cash_sums
from companion.words.refusals import why_not
from companion.words.wording import party_name, sentences


class Entry(Struct, frozen=True):
    """One action, with the sum for each player whose cash it changed."""

    number: int
    text: str
    is_struck: bool
    sums: dict[int, str]


class WayBack(Struct, frozen=True):
    """One way to mend a line, with what it would move."""

    key: Key
    sums: dict[int, str] = field(default_factory=dict)
    notes: str = ""


def entry_of(line: LedgerLine, players: int) -> Entry:
    sums = {seat: working for seat, working in line.sums().items() if seat < players}  # a join may be undone
    return Entry(line.step.number, line.text, line.struck, sums)


def ways_back(history: History, line: LedgerLine) -> tuple[WayBack, WayBack]:
    """Reversing one line, and undoing all that came after it."""
    command, count = Reverse(line.step.number), line.since or 0
    reverse = Key(
        tr("Give this money back"), Send(command), why_not=why_not(history, command), pictures=("swap",)
    )
    is_last = None if count else tr("That is where the game is now")
    undo = Key(tr("Go back to here"), Send(Undo(count)), why_not=is_last, pictures=("undo",))
    first, second = WayBack(reverse), WayBack(undo)
    if not reverse.why_not:
        after = history.add(take_action(history, command)).state
        first = _leading_to(reverse, tr("All that came after it stands"), history.state, after)
    if count:
        second = _leading_to(undo, say.UNDOES.format(count), history.state, line.step.after)
    return first, second


def _leading_to(key: Key, sub: str, now: State, then: State) -> WayBack:
    money = then.edition.money
    notes = [tr("That would end the game!")] if then.over and not now.over else []
    for sentence, state, other in ((say.WILL_OWE, then, now), (say.WILL_NOT_OWE, now, then)):
        for debt in (Counter(state.charges) - Counter(other.charges)).elements():
            name, payee = state.name(debt.payer), party_name(state, debt.payee)
            notes.append(sentence.format(name=name, payee=payee, amount=money(debt.amount)))
    if now.pot != then.pot:
        notes.append(say.POT_WILL_HOLD.format(pot=then.edition.words.pot, amount=money(then.pot)))
    for was, player in zip(now.players, then.players, strict=False):
        if was.jail_cards != player.jail_cards:
            notes.append(say.WILL_HAVE.format(player.jail_cards, name=player.name))
    notes += instruction_lines(then, instructions_between(now, then))
    told = sentences(notes) or tr("Nothing moves on the board.")
    return WayBack(replace(key, style="main", sub=sub), cash_sums(now, then), told)
