"""Play without dice: where somebody landed, the rent for it, and leaving jail."""

from functools import partial

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.deeds import rent_key
from companion.dialogs.parts import (
    Dialog,
    Does,
    Key,
    Number,
    Send,
    back_key,
    key_for,
    player_keys,
    row,
    space_keys,
    tiles,
    typed_in,
)
from companion.dialogs.roll import total_keys
from companion.game.commands import Bail, ConfirmPrice, SetJail
from companion.language.phrases import tr
from companion.rules.referee import rules_of
from companion.rules.without_dice import (
    Visit,
    check_collectable,
    check_visit,
    collectable_deeds,
    landing_places,
    visit_needs_dice,
)
from companion.table.game_view import GameView
from companion.table.presses import TileTouch
from companion.views.asked import ToOwnUp
from companion.words.dialogs import turns as say
from companion.words.refusals import reason_against, refusal_of


def landing_keys(view: GameView, question: str) -> list[Key]:
    """The table's short menu of places to land."""
    state, edition = view.state, view.edition
    for_sale = [deed for deed in edition.deeds if state.deeds[deed].owner is None]
    sold_out = None if for_sale else say.SOLD_OUT.format(deed=edition.words.deed)
    buy = _one_of(view, question, for_sale)
    keys = [Key(tr("Buy"), buy, why_not=sold_out, pictures=(edition.deed_picture,))]
    for name, spaces in landing_places(state).items():
        kind = edition.kinds[name]
        keys.append(Key(kind.shown_short, _one_of(view, question, spaces), pictures=(kind.picture,)))
    if prisoners := _prisoners(view):
        leaving = drafts.LeavingJail(question, None if prisoners[1:] else prisoners[0])
        keys.append(Key(tr("Bail"), leaving, pictures=("key",)))
    return keys


def start_collecting(view: GameView, question: str, owner: int | None) -> Does:
    """Ask which deed was landed on, unless there is only one that it could be."""
    deeds = collectable_deeds(view.state, owner)
    return _visit(view, question, deeds[0]) if len(deeds) == 1 else drafts.Collecting(question, owner)


def collecting(view: GameView, draft: drafts.Collecting) -> Dialog | None:
    if not _is_open(view, draft) or view.seat not in (None, draft.owner):
        return None
    state, words, keys = view.state, view.edition.words, []
    for deed in _deeds_of(view, draft.owner):
        why_not = refusal_of(partial(check_collectable, state, deed))
        key = rent_key(view, deed, _visit(view, draft.question, deed), why_not)
        keys.append(key if view.seat is None else replace(key, sub=""))  # a phone lists the rents below
    title = say.WHICH_DEED.format(deed=words.deed)
    if view.seat is None and draft.owner is not None:
        title = say.WHICH_OF_YOUR_DEEDS.format(name=state.name(draft.owner), deed=words.deed)
    lines = () if keys else (say.NOTHING_TO_COLLECT.format(deeds=words.deeds),)
    return Dialog(title=title, name="collecting", lines=lines, rows=(tiles(keys), row(back_key())))


def own_up_key(view: GameView, seat: int) -> Key | None:
    """For anyone who may have landed. The table refuses it once the space or the amount is another."""
    asked = view.asked
    if not isinstance(asked, ToOwnUp) or seat not in asked.costs:
        return None
    name, cost = view.edition.shown_names[asked.visited], asked.costs[seat]
    price = view.edition.money(cost) if cost else ""
    touch = Send(TileTouch(seat, (asked.visited, cost)), view.questions[0].id)
    sub = say.PRICE_FOR.format(price=price, space=name) if cost else name
    return Key(tr("That’s me"), touch, "main", sub=sub, short_sub=price, seat=seat)


def landing(view: GameView, draft: drafts.PickingSpace) -> Dialog | None:
    spaces = space_keys(view, {space: _visit(view, draft.question, space) for space in draft.spaces})
    return Dialog(title=tr("Which one?"), rows=(spaces,), picks="prices") if _is_open(view, draft) else None


def guessed_price(view: GameView, draft: drafts.GuessedPrice) -> Dialog | None:
    edition, space = view.edition, draft.space
    price = view.moves.tried(ConfirmPrice(space, typed_in(draft)))
    does = Send(price.command, then=_visit_at_its_price(view, draft.question, space))
    key = Key(say.IT_IS.format(price=edition.money(typed_in(draft))), does, why_not=reason_against(price))
    title = say.WE_GUESSED.format(space=edition.shown_names[space])
    number = Number(title, (key,), edition.spaces[space].price)
    return Dialog(title=title, number=number) if _is_open(view, draft) else None


def visit_roll(view: GameView, draft: drafts.VisitRoll) -> Dialog | None:
    if not _is_open(view, draft):
        return None
    title, visit = tr("What did the dice add up to?"), Visit(draft.space, typed_in(draft))
    if view.seat is not None:
        totals = total_keys(lambda total: Send(Visit(draft.space, total)))
        return Dialog(title=title, name="visit-roll", rows=(totals, row(back_key())))
    done = Key(tr("Done"), Send(visit), why_not=refusal_of(lambda: check_visit(view.state, visit)))
    return Dialog(title=title, number=Number(title, (done,), unit="dice"))


def leaving_jail(view: GameView, draft: drafts.LeavingJail) -> Dialog | None:
    prisoners, seat = _prisoners(view), draft.seat
    if seat is None:
        keys = player_keys(view, {each: replace(draft, seat=each) for each in prisoners})
        return Dialog(title=tr("Who is leaving jail?"), rows=(keys,), picks="players") if prisoners else None
    if seat not in prisoners:
        return None
    moves, fine = view.moves, view.edition.money(view.edition.fine)
    ways = [
        key_for(view, say.PAY_THE_FINE.format(fine=fine), moves.tried(Bail(seat)), "coins"),
        key_for(view, tr("Use a jail card"), moves.tried(Bail(seat, with_card=True)), "key"),
    ]
    if rules_of(view.edition).jail_tries:
        ways.append(key_for(view, tr("Rolled a double"), view.moves.tried(SetJail(seat, False)), "dice"))
    return Dialog(title=say.HOW_OUT_OF_JAIL.format(name=view.state.name(seat)), rows=(row(*ways),))


def _is_open(view: GameView, draft: drafts.Answering) -> bool:
    return not view.state.options.dice and view.asked_in(draft.question) is not None and not view.state.over


def _prisoners(view: GameView) -> list[int]:
    return [seat for seat in view.state.seats_in if view.state.players[seat].in_jail]


def _deeds_of(view: GameView, owner: int | None) -> list[int]:
    owners = (seat for seat in view.state.seats_in if owner in (None, seat))
    return [deed for seat in owners for deed in view.state.deeds_of(seat)]


def _one_of(view: GameView, question: str, spaces: list[int]) -> Does:
    if len(spaces) == 1:
        return _visit(view, question, spaces[0])
    return drafts.PickingSpace(question, tuple(spaces))


def _visit(view: GameView, question: str, space: int) -> Does:
    """Say where someone landed. At the table, a guessed price is checked first."""
    if view.seat is None and view.edition.spaces[space].price_is_guess:
        return drafts.GuessedPrice(question, space)
    return _visit_at_its_price(view, question, space)


def _visit_at_its_price(view: GameView, question: str, space: int) -> Send | drafts.VisitRoll:
    return drafts.VisitRoll(question, space) if visit_needs_dice(view.state, space) else Send(Visit(space))
