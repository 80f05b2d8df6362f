"""What would make a board play wrongly, in words that name the space."""

from companion.editions.model import Edition
from companion.editions.problems import Fault, Problem, problems_of
from companion.language.figures import listed
from companion.language.phrases import CountedPhrase, Phrase, tr
from companion.words.wording import nouns_of

_TEXTS: dict[Fault, Phrase | CountedPhrase] = {
    Fault.NO_DEEDS: Phrase("The board has no {deed}"),
    Fault.ODD_COLOUR: CountedPhrase(
        "{colour} has only one {deed}: {spaces}", "{colour} has {count} {deeds}: {spaces}"
    ),
    Fault.TOO_MANY_OF_A_KIND: Phrase("There are more {group} than their deeds have rents for: {spaces}"),
    Fault.SECOND_PLACE_TO_BE_SENT: (
        Phrase("There is more than one {kind}, so a {pawn} may be sent to the wrong one: {spaces}")
    ),
    Fault.NOWHERE_TO_BE_SENT: Phrase("There is no {kind} for {spaces} to send a {pawn} to"),
    Fault.NOBODY_WINS_THE_POT: Phrase(
        "There is no {kind}, so nobody can win what {spaces} puts in the {pot}"
    ),
    Fault.NOTHING_FILLS_THE_POT: Phrase("No fee goes into the {pot}, so {spaces} never pays"),
    Fault.RENTS_FALL: Phrase("A rent of {spaces} is less than the one before it"),
    Fault.MORTGAGE_OVER_PRICE: Phrase("The mortgage of {spaces} is more than its price"),
    Fault.BUILDING_PRICES_DIFFER: Phrase("A {house} does not cost the same on {spaces}"),
    Fault.NOTES_CANNOT_PAY: Phrase("{spaces} has a figure that notes of {note} cannot pay"),
    Fault.CARD_LEADS_NOWHERE: Phrase("A {kind} card names a space or a colour that the board lacks"),
    Fault.UNEVEN_SIDES: Phrase("{size} spaces do not make four equal sides"),
}


def board_problems(edition: Edition) -> list[str]:
    return [_text(edition, problem) for problem in problems_of(edition)]


def new_problems(before: Edition, after: Edition) -> list[str]:
    """Those that a fix brings. One added or removed space always leaves the sides uneven, so not that."""
    old = [(problem.fault, len(problem.spaces)) for problem in problems_of(before)]
    problems = (each for each in problems_of(after) if (each.fault, len(each.spaces)) not in old)
    return [_text(after, problem) for problem in problems if problem.fault is not Fault.UNEVEN_SIDES]


def _text(edition: Edition, problem: Problem) -> str:
    spaces = problem.spaces
    group = edition.group_at(spaces[0]) if spaces and edition.spaces[spaces[0]].is_deed else None
    return _TEXTS[problem.fault].format(
        count=len(spaces),
        spaces=listed([_place(edition, position) for position in spaces]),
        colour=group and group.shown_name,
        group=group and group.shown_plural,
        kind=problem.kind and edition.kinds[problem.kind].shown_name,
        note=edition.money(edition.smallest_note),
        size=len(edition.spaces),
        **nouns_of(edition),
    )


def _place(edition: Edition, position: int) -> str:
    """A space's name, and where it is if another has that name too."""
    names = edition.shown_names
    is_shared = names.count(names[position]) > 1
    if not is_shared:
        return names[position]
    return tr("the {space} after {other_space}", space=names[position], other_space=names[position - 1])
