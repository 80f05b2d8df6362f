"""The list that goes with putting the pawns right, in words."""

from msgspec import Struct

from companion.game import commands as c
from companion.game.events import MoneyMoved
from companion.game.state import State
from companion.language.phrases import tr
from companion.rules.catching_up import Remedy
from companion.words.event_texts import event_text
from companion.words.telling import tell
from companion.words.wording import sentences


class RemedyWords(Struct, frozen=True):
    """What a remedy is about, and what its key says when it is chosen and when it is not."""

    about: str
    done: str
    left: str


def remedy_words(placed: State, remedy: Remedy) -> RemedyWords:
    edition, command = placed.edition, remedy.command
    if isinstance(command, c.Salary):
        name, start, salary = placed.name(command.seat), edition.shown_names[0], edition.money(edition.salary)
        about = tr("{name} passed {space}: {amount}", name=name, space=start, amount=salary)
        return RemedyWords(about, tr("Give it"), tr("Skip it"))
    if isinstance(command, c.Bail):
        name, fine = placed.name(command.seat), edition.money(edition.fine)
        about = tr("{name} left jail for {fine}", name=name, fine=fine)
        if command.with_card:
            about = tr("{name} left jail for a jail card", name=name)
        return RemedyWords(about, tr("Charge it"), tr("Skip it"))
    if isinstance(command, c.PlaySpace):
        assert remedy.place is not None, "a landing has its place"
        name, place = placed.name(command.seat), edition.shown_names[remedy.place]
        if remedy.fine:
            fine = edition.money(remedy.fine)
            about = tr("Was {name} sent to {space}? The fine is {fine}", name=name, space=place, fine=fine)
            if remedy.is_advised:
                about = tr("{name} was sent to {space}: a fine of {fine}", name=name, space=place, fine=fine)
            return RemedyWords(about, tr("Charge it"), tr("Skip it"))
        about = tr("{name} landed on {space}", name=name, space=place)
        return RemedyWords(about, tr("Play it"), tr("Skip it"))
    assert remedy.step, "a reversal has its line"
    payments = [
        event_text(state, event, teases=False)
        for state, event in remedy.step.events_in_turn()
        if isinstance(event, MoneyMoved) and (event.cause == "salary") == (command.part == "salary")
    ]
    return RemedyWords(sentences(payments) or tell(remedy.step), tr("Take back"), tr("Keep"))
