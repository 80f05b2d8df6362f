"""Who may ask for what. Anything that is not allowed here is refused."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct

from companion.game import commands as c
from companion.game.fouls import Foul, Why
from companion.game.history import History, Redo, Undo
from companion.game.questions import asked_seat, awaits_roll, pending, question_answered_by
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.actions import unpayable_charge
from companion.rules.common.ending import bedtime
from companion.rules.consent import Proposal
from companion.rules.referee import decide, steps_of
from companion.rules.without_dice import Visit
from companion.table import inputs as i
from companion.table.presses import (
    ArrgghTouch,
    DieKey,
    ForgetRoll,
    OkKey,
    Press,
    RollKey,
    TileTouch,
    TotalKey,
)
from companion.table.requests import GrownUp, Script, Seat, Sender

_DEED_JOBS = c.Build | c.Sell | c.SellDown | c.Mortgage | c.Unmortgage | c.Keep
_PLAY = c.ClaimRent | c.Pay | c.PlayCard | c.Buy | c.Decline | c.Auction | c.Bail | c.RaiseCash | c.Bankrupt
_AROUND_PLAY = i.AppRoll | i.AnswerSum | i.PauseClock | Visit | Redo | i.DealOrBid
_SETTING_UP = i.OpenGame | i.RetitleGame | i.ReloadLists | i.ThrowForStarter | i.Enrol | i.PickToken
_LOOKING = i.ReadTrophies | i.SettingUp | i.TryPart | i.ReadAlert | i.SayAgain | i.AskOwner | i.PlayOn
_WRONG = c.CatchUp | c.WhoseRoll | c.ReallyHere | c.SetPosition | c.SetTurn
_ANYONE_AT_THE_TABLE = (
    Press | i.KeepReader | _DEED_JOBS | _PLAY | _AROUND_PLAY | _SETTING_UP | _LOOKING | _WRONG
)

_PLAYER_FIXES = c.SetCash | c.SetRent | c.SetJail | c.SetJailCards | c.Rename | c.HeadStart
_GAME_FIXES = c.SetOwner | c.SetBuildings | c.SetMortgaged | c.SetDice | c.BoardFix | c.TakeUpDeck
_BANKING = c.Transfer | c.Salary | c.Land | c.Resign | c.End | c.TimeUp | Undo | i.SkipSum
_KEEPING = i.DeleteGame | i.KeepDraft | i.KeepBoard | i.ChangeEdition | i.ChangeSetting | i.ChooseSums
_TEACHING = i.KeepDeck | i.EnterCard | i.KeepUsbPads | i.ChangeBox | i.ChangeProfile | i.KeepShout
_PHONES = i.SwitchPhones | i.Invite
_BENDING = c.Join | c.SetAway | c.Forgive | c.CallLastRound | c.MoreTime | c.SetOption
_MENDING = c.Reverse | c.PlaySpace
_IN_A_GAME = _PLAYER_FIXES | _GAME_FIXES | _BANKING | _BENDING | _MENDING
_GROWN_UPS = _IN_A_GAME | _KEEPING | _TEACHING | _PHONES | i.CheckCode


class Circumstances(Struct, frozen=True):
    """What a permission is judged by, besides the sender and the wish."""

    history: History | None
    proposals: Mapping[int, Proposal]
    lock: str | None
    owner_agreed: int | None = None  # the seat that has just pressed its own button, or tapped its card
    has_roll_in_line: bool = False
    offers_roll: bool = False  # that roll waited for a question, and can now be played


def require_permission(sender: Sender, wish: i.Input, circumstances: Circumstances) -> None:
    """Refuse what this sender may not ask for. The rules may still refuse what they may."""
    if isinstance(sender, Script):
        return
    state = circumstances.history.state if circumstances.history else None
    for step in steps_of(wish) if isinstance(wish, c.Together) else (wish,):
        _require_one(sender, step, state, circumstances)
        if state and isinstance(wish, c.Together) and isinstance(step, c.Command):
            with suppress(Refusal):  # this step may change whose turn or deed the next is about
                _, state = decide(state, step)


def require_owner_or_code(sender: Sender, owner: int | None, circumstances: Circumstances) -> None:
    """With the lock on, refuse a use of this player's things without the code, or their button or card."""
    has_agreed = owner is not None and owner == circumstances.owner_agreed
    if circumstances.lock is None or isinstance(sender, Script) or has_agreed:
        return
    if owner is not None and not isinstance(sender, GrownUp):
        raise Foul(Why.NEEDS_OWNER, circumstances.history.state if circumstances.history else None, who=owner)
    _require_grown_up(sender, circumstances.lock)


def require_consent_to_undo(sender: Sender, circumstances: Circumstances) -> None:
    """Refuse a second undo in a row, without the consent of the player whose action it would take back."""
    history = circumstances.history
    if history and history.undone and history.last:
        require_owner_or_code(sender, asked_seat(pending(history.last.base)), circumstances)


def _require_one(sender: Sender, wish: i.Input, state: State | None, circumstances: Circumstances) -> None:
    if isinstance(wish, c.Trade | c.Settle):
        raise Foul(Why.NEEDS_CONSENT)
    if isinstance(sender, Seat):
        if state is None or sender.seat not in _seats_that_may(wish, state, circumstances):
            raise Foul(Why.NOT_YOURS_TO_DO)
    elif not _anyone_at_the_table_may(wish, state):
        if not isinstance(wish, _GROWN_UPS):
            raise Foul(Why.NOT_YOURS_TO_DO)
        _require_grown_up(sender, circumstances.lock)
    elif state and (owner := _whose_things(wish, state)) not in (None, asked_seat(pending(state))):
        require_owner_or_code(sender, owner, circumstances)


def _whose_things(wish: i.Input, state: State) -> int | None:
    """The player whose things this would sell, mortgage or trade away, or whose rent it would forgo."""
    match wish:
        case c.Sell(space) | c.SellDown(space) | c.Mortgage(space) if space in range(len(state.deeds)):
            return state.deeds[space].owner
        case c.RaiseCash(seat) | i.Agree(seat=seat, agrees=True) if seat in state.seats_in:
            return seat
        case c.Forgive(seat):
            return _creditor_of(state, seat)
    return None


def _creditor_of(state: State, seat: int) -> int | None:
    """The player whom a seat's oldest charge is owed to."""
    payee = next((charge.payee for charge in state.charges_of(seat)), None)
    return payee if isinstance(payee, int) else None


def _require_grown_up(sender: Sender, lock: str | None) -> None:
    """With no lock set, everyone at the table counts as a grown-up."""
    if lock is None:
        return
    if not isinstance(sender, GrownUp):
        raise Foul(Why.NEEDS_GROWN_UP)
    if sender.code != lock:
        raise Foul(Why.WRONG_CODE)


def _anyone_at_the_table_may(wish: i.Input, state: State | None) -> bool:
    match wish:
        case c.Roll(seat=None, space=None) | Undo(count=1) | i.StartGame(edition=None):
            return True
        case i.Propose(signed=True):
            return False  # at the table, each player agrees for themselves
        case i.ChangeSetting("frozen", True) | c.SetAway(away=False):
            return True
        case i.ChooseButtons():
            return True  # set-up asks for it
        case c.Forgive(seat) if state:
            return _creditor_of(state, seat) is not None  # the bank's own debts are a grown-up's to forgive
        case c.End() if state:
            return bedtime(state) is not None
        case c.Salary() | c.SetJail(in_jail=False) if state:
            return not state.options.dice  # without dice, these are ordinary play
        case c.ConfirmPrice(position) if state and not state.options.dice:
            return position in range(len(state.deeds)) and state.edition.spaces[position].price_is_guess
    return isinstance(wish, _ANYONE_AT_THE_TABLE)


def _seats_that_may(wish: i.Input, state: State, circumstances: Circumstances) -> tuple[int | None, ...]:
    """The seats whose own move this is."""
    proposals = circumstances.proposals
    match wish:
        case DieKey() | TotalKey() | RollKey() if awaits_roll(state) and not circumstances.has_roll_in_line:
            return (state.roller,)  # one behind it would be the next player's
        case OkKey() | ForgetRoll() if circumstances.offers_roll:
            return (state.roller,)
        case c.Forgive(seat) if circumstances.history and (unpaid := unpayable_charge(circumstances.history)):
            return (unpaid.payee,) if unpaid.payer == seat and isinstance(unpaid.payee, int) else ()
        case i.Withdraw(proposal, by) if proposal in proposals:
            return tuple(seat for seat in proposals[proposal].seats if by in (None, seat))
        case i.PassBid(seat) | c.SetAway(seat, away=False):
            return (seat,)
        case Visit(space) if not state.options.dice and space in range(len(state.deeds)):
            return (state.deeds[space].owner,)
        case c.SetPosition(seat) if not state.options.dice and state.card and state.card.seat == seat:
            return (seat,)  # without dice, that is how a card is told where it leads
        case c.Roll(seat=None, space=None) | i.AppRoll():
            return (state.roller,)
        case c.Pay(seat) | c.ClaimRent(seat) | c.Bail(seat) | c.RaiseCash(seat) | c.Bankrupt(seat):
            return (seat,)
        case ArrgghTouch(seat) | TileTouch(seat) | i.AnswerSum(seat) | i.PlaceBid(seat) | i.Agree(seat=seat):
            return (seat,)
        case c.Forgive(seat):
            return (_creditor_of(state, seat),)
        case c.Buy() | c.Decline() | c.PlayCard():
            question = question_answered_by(state, wish)
            return (asked_seat(question),) if question else ()
        case c.Build(bid=int()):
            return ()  # an auction's result is the table's to give
        case i.Propose(c.Trade(one=c.Goods(seat)) | c.Settle(c.Goods(seat))):
            return (seat,)
    if isinstance(wish, _DEED_JOBS) and wish.space in range(len(state.deeds)):
        return (state.deeds[wish.space].owner,)
    return ()
