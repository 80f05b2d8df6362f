"""What a phone is told of its request, and where that leaves it."""

from msgspec.structs import replace

from companion.rules.fouls import Foul, Why
from companion.table.notices import notice_of_result
from companion.table.requests import DealDone, DoublePress, Outcome, WrongSum
from companion.table.snapshot import Snapshot
from companion.views import tasks
from companion.views.refusals import reason_for
from companion.views.sums import sum_hint
from ui.web.messages import Tap
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Place, Step


def after_outcome(
    snapshot: Snapshot, seat: int, tap: Tap, outcome: Outcome, place: Place
) -> tuple[str, Place | None]:
    """What to say, and the place to go to. `place` is where the tap leads if all went well."""
    game = snapshot.game
    if game is None or seat >= len(game.history.state.players):
        return "", None
    if refusal := outcome.refusal:
        has_gone = tap.question is not None and all(each.id != tap.question for each in game.questions)
        is_not_theirs = isinstance(refusal, Foul) and refusal.why is Why.NOT_YOURS_TO_DO
        return reason_for(Foul(Why.ALREADY_ANSWERED) if has_gone and is_not_theirs else refusal), None
    at = Viewpoint(snapshot, seat, place)
    match outcome.result:
        case DoublePress():
            return "", None
        case DealDone():
            return "It’s a deal!", place
        case tasks.DoSum():
            return "", replace(place, step=Step(at.question_id, "sum"))
        case tasks.PickRentDeed():
            return "", replace(place, tab="deeds", owner=None, step=Step(at.question_id, "rent"))
        case WrongSum(to_do, answer):
            step = at.step or Step(at.question_id, "sum")
            hint = sum_hint(at.edition, to_do, answer, is_first_try=not step.has_tried)
            return hint, replace(place, step=replace(step, has_tried=True))
    notice = notice_of_result(outcome.result, at.state)
    return notice.text if notice else "", place
