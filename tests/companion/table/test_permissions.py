"""Every wish, against every kind of sender."""

from typing import get_args

import pytest
from msgspec.structs import replace

from companion.editions.matching import Draft
from companion.editions.model import Deck, Space
from companion.game import commands as c
from companion.game.fouls import Foul
from companion.game.history import History, Redo, Undo
from companion.game.opening import NewGame
from companion.game.starter import StartingRoll
from companion.rules.without_dice import Visit
from companion.store.profiles import Token
from companion.store.usb_pads import UsbPads
from companion.table import inputs as i
from companion.table import presses as p
from companion.table.permissions import Circumstances, require_permission
from companion.table.requests import BOX, SCREEN, GrownUp, Script, Seat
from tests.support.game import give, pets

CODE = "2468"
TRADE = c.Trade(c.Goods(0, deeds=(1,)), c.Goods(1, cash=5))
SETTLE = c.Settle(c.Goods(0, deeds=(1,)))
NEW = NewGame("classic", ("A", "B"))

# Ann owns space 1 and is next to roll. She has both an offer and a card open.
ANNS_OWN = [
    *(c.Roll((1, 2)), i.AppRoll(), c.ClaimRent(0), c.Pay(0), c.PlayCard("none"), c.Buy(), c.Decline()),
    *(c.Bail(0), c.Build(1), c.Sell(1), c.SellDown(1, 0), c.Mortgage(1), c.Unmortgage(1), c.Keep(1)),
    *(c.RaiseCash(0), c.Bankrupt(0), i.AnswerSum(0, 5), i.Propose(TRADE), i.Propose(SETTLE), i.Agree(1, 0)),
    *(i.PlaceBid(0, 5), p.ArrgghTouch(0), p.TileTouch(0), c.Together((c.Mortgage(1), c.Buy()))),
    *(i.PassBid(0), c.SetAway(0, False)),
]
THE_TABLES = [
    *(p.DieKey(1), p.RollKey(), p.OkKey(), p.UndoKey(), p.UndoContact(True), p.ArrgghButton(0)),
    *(p.SharedArrggh(), p.PayCardTap("04"), p.ForgetRoll(), c.Pay(), c.Auction(0, 5), c.Build(1, bid=60)),
    *(Undo(), Redo(), Visit(1), i.PauseClock(True), i.Withdraw(9), i.StartGame(NEW)),
    *(
        i.OpenGame(),
        i.RetitleGame(1, "x"),
        i.ReloadLists(),
        i.ReadTrophies(()),
        i.ThrowForStarter(StartingRoll(2), None),
    ),
    i.ChooseButtons(("Ann",), tuple(range(8))),
    i.KeepReader("keyboard"),
    *(i.Enrol("Ann", "04"), i.SettingUp(True), i.TryPart(None), i.ReadAlert("disk")),
    *(c.WhoseRoll(0), c.ReallyHere(0, 1), c.SetPosition(0, 1), c.SetTurn(0), i.SayAgain(), i.AskOwner(0)),
    *(i.PlayOn(True), i.PickToken("Ann", "sea", Token("crab", "red")), i.ChangeSetting("frozen", True)),
    *(p.TotalKey(7), c.CatchUp(())),
    c.Together((c.ClaimRent(0), c.ClaimRent(1))),
]
A_GROWN_UPS = [
    *(c.Land(0, 1), c.Salary(0), c.Resign(0), c.End(), c.TimeUp(), c.Transfer("bank", 0, 5), c.SetCash(0, 5)),
    *(c.SetRent(0, "auto"), c.SetOwner(1, 0), c.SetJail(0, False), c.SetJailCards(0, 1)),
    *(c.SetBuildings(1, 1), c.SetMortgaged(1, True), c.SetDice(False), c.Rename(0, "A"), c.HeadStart(0, 5)),
    *(i.ChangeSetting("frozen", False), c.FixSpace(1, Space("tax")), c.AddSpace(1, Space("tax"))),
    *(c.TakeUpBoard(()), c.TakeUpDeck("chance", Deck(()))),
    *(c.RemoveSpace(1), c.ConfirmPrice(4, 5), c.ConfirmBoard(), Undo(2), i.SkipSum(0), i.DeleteGame(1)),
    *(i.KeepDraft("x", Draft(())), i.KeepBoard(None), i.ChangeEdition("x", {}, True), i.CheckCode()),
    *(i.ChangeSetting("lock", None), i.ChangeSetting("volume", 0), i.ChooseSums("Ann", None)),
    *(
        i.ChangeProfile("Ann", "grace", 9.0),
        i.KeepDeck(None, "chance", Deck(())),
        i.EnterCard("chance", None),
    ),
    *(
        i.KeepUsbPads(UsbPads()),
        i.ChangeBox("pins", {}),
        c.Join("Cy"),
        c.SetAway(0, True),
        c.Forgive(0),
        c.CallLastRound(),
    ),
    *(c.MoreTime(5), c.SetOption("pot", True), c.Reverse(1), c.PlaySpace(0)),
    *(i.SwitchPhones(True), i.Invite("Ann", "secret"), i.KeepShout("Ann", None)),
    c.Together((c.Pay(0), c.Together((c.SetCash(0, 9999),)))),
]
A_SCRIPTS = [TRADE, SETTLE, c.Together((TRADE,)), c.Roll((1, 2), seat=1), c.Roll((1, 2), space=39)]

SENDERS = {
    "Ann": Seat(0),
    "Bob": Seat(1),
    "the screen": SCREEN,
    "the box": BOX,
    "a wrong code": GrownUp("1111"),
    "a grown-up": GrownUp(CODE),
    "a script": Script(),
}
AT_THE_TABLE = {"the screen", "the box", "a wrong code", "a grown-up", "a script"}
CASES = [
    *((wish, {"Ann", *AT_THE_TABLE}) for wish in ANNS_OWN),
    *((wish, AT_THE_TABLE) for wish in THE_TABLES),
    *((wish, {"a grown-up", "a script"}) for wish in A_GROWN_UPS),
    *((wish, {"a script"}) for wish in A_SCRIPTS),
]


def who_may(wish, game, lock=CODE, state=None):
    allowed = set()
    for name, sender in SENDERS.items():
        try:
            require_permission(sender, wish, Circumstances(History(state or game.state), {}, lock))
        except Foul:
            continue
        allowed.add(name)
    return allowed


@pytest.mark.parametrize(("wish", "senders"), CASES, ids=lambda value: type(value).__name__)
def test_who_may_ask_for_what(wish, senders):
    game = pets(give("Ann", 1), "land Ann 3", "set turn Ann")
    with_a_card = replace(game.state, card=game.state.offer)
    assert who_may(wish, game, state=with_a_card) == senders


def test_every_kind_of_wish_is_in_that_list():
    assert {type(wish) for wish, _ in CASES} == set(get_args(i.Input))


def test_only_the_creditor_or_a_grown_up_lets_a_player_off():
    game = pets(give("Bob", 3), "land Ann 3; claim Bob")
    assert who_may(c.Forgive(0), game) == {"Bob", "a grown-up", "a script"}


def test_a_wish_that_nobody_has_listed_is_refused():
    class Novelty(c.Order, frozen=True):
        pass

    assert who_may(Novelty(), pets(), lock=None) == {"a script"}


def test_with_no_lock_everyone_at_the_table_is_a_grown_up_but_a_seat_never_is():
    assert who_may(c.Transfer("bank", 0, 5), pets(), lock=None) == AT_THE_TABLE


def test_a_seat_cannot_roll_for_the_next_player_by_rolling_twice_in_one_action():
    assert "Ann" not in who_may(c.Together((c.Roll((4, 6)), c.Roll((4, 6)))), pets())


@pytest.mark.parametrize("wish", [c.Salary(0), c.SetJail(0, False), c.ConfirmPrice(4, 150)])
def test_without_dice_the_tables_ordinary_play_needs_no_code(wish):
    assert who_may(wish, pets(options="dice=off")) == AT_THE_TABLE


def test_the_lock_holds_even_if_a_screen_forgets_to_ask_for_the_code(open_app):
    family = open_app("new classic Ann Bob")
    family.send(i.ChangeSetting("lock", CODE))
    family.app.nav.send(c.Transfer("bank", 0, 500))
    family.settle()
    assert (family.cash("Ann"), family.screen) == (1500, "Unlock")
    family.tap(*CODE, "Unlock")
    assert (family.cash("Ann"), family.app.nav.messenger.code) == (2000, None)
