"""What a phone is told of its request, and where that leaves it."""

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.question import begin, question_in_hand
from companion.dialogs.sums import after_a_wrong_answer, summing
from companion.game.fouls import Foul, Why
from companion.language.phrases import tr
from companion.table.game_view import GameView
from companion.table.notices import Notice
from companion.table.requests import DealDone, DoublePress, Outcome, WrongSum
from companion.views import tasks
from companion.words.refusals import reason_on_a_phone
from ui.web.messages import Tap
from ui.web.place import Place


def after_outcome(
    view: GameView, seat: int, tap: Tap, outcome: Outcome, place: Place
) -> tuple[str, Place | None]:
    """What to say, and the place to go to. `place` is where the tap leads if all went well."""
    if refusal := outcome.refusal:
        has_gone = tap.question is not None and all(each.id != tap.question for each in view.questions)
        is_not_theirs = isinstance(refusal, Foul) and refusal.why is Why.NOT_YOURS_TO_DO
        return reason_on_a_phone(Foul(Why.ALREADY_ANSWERED) if has_gone and is_not_theirs else refusal), None
    question = question_in_hand(view, seat)
    match outcome.result:
        case DoublePress():
            return "", None
        case DealDone():
            return tr("It’s a deal!"), place
        case tasks.DoSum() | tasks.PickRentDeed() as task:
            return "", replace(place, tab="play", owner=None, step=begin(view, task, question))
        case WrongSum(answer=answer):
            step = place.step if isinstance(place.step, drafts.Summing) else drafts.Summing(question)
            step = after_a_wrong_answer(step, answer)
            dialog = summing(view, step)
            return dialog.hint if dialog else "", replace(place, step=step)
    return outcome.result.text if isinstance(outcome.result, Notice) else "", place
