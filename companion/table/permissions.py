"""Who may ask for what. Anything that is not allowed here is refused."""

from contextlib import suppress

from companion.game import commands as c
from companion.game.history import Redo, Undo
from companion.game.questions import asked_seat, question_answered_by
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.fouls import Foul, Why
from companion.rules.referee import decide, steps_of
from companion.rules.without_dice import Visit
from companion.table import inputs as i
from companion.table.dealings import Dealings
from companion.table.presses import ArrgghTouch, Press, TileTouch
from companion.table.requests import GrownUp, Script, Seat, Sender

_DEED_JOBS = c.Build | c.Sell | c.SellDown | c.Mortgage | c.Unmortgage | c.Keep
_PLAY = c.ClaimRent | c.Pay | c.PlayCard | c.Buy | c.Decline | c.Auction | c.Bail | c.RaiseCash | c.Bankrupt
_AROUND_PLAY = i.AppRoll | i.AnswerSum | i.PauseClock | Visit | Redo | i.Dealing
_SETTING_UP = i.OpenGame | i.RetitleGame | i.ReloadLists | i.ThrowForStarter | i.Enrol
_LOOKING = i.SettingUp | i.TryPart | i.ReadAlert
_ANYONE_AT_THE_TABLE = Press | _DEED_JOBS | _PLAY | _AROUND_PLAY | _SETTING_UP | _LOOKING

_PLAYER_FIXES = c.SetCash | c.SetPosition | c.SetTurn | c.SetJail | c.SetJailCards | c.Rename | c.HeadStart
_GAME_FIXES = (
    c.SetOwner | c.SetBuildings | c.SetMortgaged | c.SetDice | c.WhoseRoll | c.ReallyHere | c.BoardFix
)
_BANKING = c.Transfer | c.Salary | c.Land | c.Resign | c.End | c.TimeUp | Undo | i.SkipSum
_KEEPING = i.DeleteGame | i.KeepDraft | i.KeepBoard | i.ChangeEdition | i.ChangeSetting | i.ChooseSums
_GROWN_UPS = _PLAYER_FIXES | _GAME_FIXES | _BANKING | _KEEPING | i.CheckCode


def require_permission(
    sender: Sender, wish: i.Input, state: State | None, dealings: Dealings, lock: str | None
) -> None:
    """Refuse what this sender may not ask for. The rules may still refuse what they may."""
    if isinstance(sender, Script):
        return
    if isinstance(wish, c.Together):
        for step in steps_of(wish):
            require_permission(sender, step, state, dealings, lock)
            if state:  # an earlier step may change whose turn or deed it is
                with suppress(Refusal):
                    _, state = decide(state, step)
    elif isinstance(wish, c.Trade | c.Settle):
        raise Foul(Why.NEEDS_CONSENT)
    elif isinstance(sender, Seat):
        if state is None or sender.seat not in _seats_that_may(wish, state, dealings):
            raise Foul(Why.NOT_YOURS_TO_DO)
    elif not _anyone_at_the_table_may(wish, state):
        if not isinstance(wish, _GROWN_UPS):
            raise Foul(Why.NOT_YOURS_TO_DO)
        _require_grown_up(sender, lock)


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
        case i.ChangeSetting(name="toured" | "buttons"):
            return True  # set-up asks for these
        case c.Salary() | c.SetPosition() | c.SetJail(in_jail=False) if state:
            return not state.options.dice  # without dice, these are ordinary play
        case c.ConfirmPrice(position) if state and not state.options.dice:
            return position in range(len(state.deeds)) and state.edition.spaces[position].price_is_guess
    return isinstance(wish, _ANYONE_AT_THE_TABLE)


def _seats_that_may(wish: i.Input, state: State, dealings: Dealings) -> tuple[int | None, ...]:
    """The seats whose own business this is."""
    match wish:
        case c.Roll(seat=None, space=None) | i.AppRoll():
            return (state.roller,)
        case c.Pay(seat) | c.ClaimRent(seat) | c.Bail(seat) | c.RaiseCash(seat) | c.Bankrupt(seat):
            return (seat,)
        case ArrgghTouch(seat) | TileTouch(seat) | i.AnswerSum(seat) | i.PlaceBid(seat) | i.Agree(seat=seat):
            return (seat,)
        case c.Buy() | c.Decline() | c.PlayCard():
            question = question_answered_by(state, wish)
            return (asked_seat(question),) if question else ()
        case c.Build(bid=int()):
            return ()  # an auction's result is the table's to give
        case i.Propose(c.Trade(one=c.Goods(seat)) | c.Settle(c.Goods(seat))):
            return (seat,)
        case i.Withdraw(proposal) if proposal in dealings.proposals:
            return dealings.proposals[proposal].seats
    if isinstance(wish, _DEED_JOBS) and wish.space in range(len(state.deeds)):
        return (state.deeds[wish.space].owner,)
    return ()
