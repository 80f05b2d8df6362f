"""What looks unfinished on a board, in words."""

from companion.editions.model import Edition
from companion.rules.referee import rules_of
from companion.rules.rule_set import BoardProblem, MissingKind


def board_problems(edition: Edition) -> list[str]:
    return [_text(edition, problem) for problem in rules_of(edition).board_problems(edition)]


def _text(edition: Edition, problem: BoardProblem) -> str:
    if isinstance(problem, MissingKind):
        return f"There is no {edition.kinds[problem.kind].name}"
    colour = edition.groups[problem.group].name
    if problem.count == 1:
        return f"{colour} has only one {edition.words.deed}"
    return f"{colour} has {problem.count} {edition.words.deeds}"
