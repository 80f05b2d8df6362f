"""A child does the sum before paying. The table marks it, and a wrong answer earns a hint."""

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import Dialog, Key, Number, Row, Send, back_key, row, tiles, typed_in
from companion.language.phrases import Phrase, tr
from companion.rules.sums import SumKind, SumToDo, sum_to_do
from companion.table.game_view import GameView
from companion.table.inputs import AnswerSum, SkipSum
from companion.views.asked import Owed
from companion.words.dialogs import turns as say
from companion.words.sums import sum_hint

MOST_COINS = 15
SPARE_COINS = 5  # that are shown for too much
SUM_KINDS: tuple[tuple[Phrase, SumKind | None], ...] = (
    (Phrase("switch|Off"), None),
    (Phrase("Count it out"), "count"),
    (Phrase("What is left?"), "change"),
)


class SumDialog(Dialog, frozen=True, kw_only=True):
    """A sum. One with a number to type is what will be left; the other is counted out in notes."""

    payer: int
    amount: int
    hint: str
    pay: Key
    skip: Key
    laid: int = 0
    piles: tuple[tuple[int, int], ...] = ()  # each note, with how many are laid
    coins: tuple[str, ...] = ()  # a small amount, filling up: each is "laid", "to-come" or "too-many"


def summing(view: GameView, draft: drafts.Summing) -> SumDialog | None:
    owed = view.asked_in(draft.question)
    if not isinstance(owed, Owed):
        return None
    seat, kind = owed.debt.payer, view.sums[owed.debt.payer]
    to_do = sum_to_do(view.state, seat, kind) if kind else None
    if to_do is None:
        return None
    name, figure = view.state.name(seat), view.edition.figure
    pay = _pay_key(draft, seat, draft.typed if view.seat is None else typed_in(draft))
    dialog = SumDialog(
        title=say.WHAT_IS_LEFT.format(name=name),
        name=f"sum {draft.question}",
        figure=f"{figure(to_do.cash)} − {figure(to_do.amount)}",
        number=Number(tr("Your answer"), (pay,)),
        rows=(row(back_key()),),
        payer=seat,
        amount=to_do.amount,
        hint="" if draft.wrong is None else sum_hint(view.edition, to_do, draft.wrong, draft.tries == 1),
        pay=pay,
        skip=Key(tr("Grown-up: skip"), Send(SkipSum(seat), draft.question)),
    )
    if to_do.kind == "count":
        return _counting_out(view, draft, dialog, seat, to_do)
    return dialog if view.seat is None else replace(dialog, figure=f"{dialog.figure} = ?")


def after_a_wrong_answer(draft: drafts.Summing, answer: int) -> drafts.Summing:
    return replace(draft, tries=draft.tries + 1, wrong=answer, typed=None)


def laying(draft: drafts.Summing, piles: tuple[tuple[int, int], ...], note: int, more: int) -> drafts.Summing:
    laid = tuple(count + more if each == note else count for each, count in piles)
    return replace(draft, laid=laid, wrong=None)


def _pay_key(draft: drafts.Summing, seat: int, answer: int | None) -> Key:
    send = Send(AnswerSum(seat, answer), draft.question, stays=True)
    return Key(tr("Pay"), send, "main", pictures=("tick",))


def _counting_out(
    view: GameView, draft: drafts.Summing, dialog: SumDialog, seat: int, to_do: SumToDo
) -> SumDialog:
    edition, notes = view.edition, sorted(set(view.edition.notes))
    counts = dict.fromkeys(notes, 0) | dict(zip(notes, draft.laid, strict=False))
    laid = sum(note * count for note, count in counts.items())
    piles = tuple(counts.items())
    purse, tray = [], []
    for note, count in piles:
        figure, pile = edition.figure(note), f"{count} × {edition.money(note)}"
        purse.append(Key(figure, laying(draft, piles, note, 1), name=say.LAY.format(note=figure)))
        if count:
            tray.append(Key(pile, laying(draft, piles, note, -1), "chosen", sub=tr("Take one back")))
    pay = replace(_pay_key(draft, seat, laid), style="main" if laid == to_do.amount else "plain")
    return replace(
        dialog,
        title=say.COUNT_OUT.format(name=view.state.name(seat), amount=edition.money(to_do.amount)),
        figure=say.LAID_SO_FAR.format(laid=edition.figure(laid), amount=edition.figure(to_do.amount)),
        number=None,
        rows=(Row(tuple(purse), "notes"), row(back_key(), pay), tiles(tray)),
        pay=pay,
        laid=laid,
        piles=piles,
        coins=_coins(to_do.amount, laid),
    )


def _coins(amount: int, laid: int) -> tuple[str, ...]:
    if amount > MOST_COINS:
        return ()
    spots = range(min(max(amount, laid), MOST_COINS + SPARE_COINS))
    return tuple("too-many" if spot >= amount else "laid" if spot < laid else "to-come" for spot in spots)
