"""What is being asked, for the eye, with the keys that answer it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from companion.game import commands as c
from companion.game.state import POT, Debt, State
from companion.language.figures import listed
from companion.language.phrases import Phrase, tr, tr_count
from companion.rules.moves import Move
from companion.rules.sums import SumKind
from companion.views import asked as a
from companion.views import tasks
from companion.words.cards import drawn_card_text
from companion.words.refusals import reason_against
from companion.words.rents import working_text
from companion.words.wording import MORE_MINUTES, debt_blanks, party_name, sentences, winners_text

OTHER_PAYERS = 2
_WHY_OVER = {
    "broke": Phrase("Someone owed more than they had."),
    "early": Phrase("The game was finished early."),
    "time": Phrase("The clock ran out."),
    "last-round": Phrase("The last round is over."),
    "left": Phrase("Everyone else is out."),
    "second-out": Phrase("A second player is out of the quick game."),
}


class Answer(Struct, frozen=True):
    """One way to answer: a command, or else the task that leads to one."""

    label: str
    does: c.Command | tasks.Task
    why_not: str | None = None
    picture: str = ""
    payer: int | None = None  # if it is not for the player who is being asked


class Prompt(Struct, frozen=True, kw_only=True):
    """What the table says about its question."""

    title: str
    detail: str = ""
    scene: str = ""  # what led to it, if the title does not say
    answers: tuple[Answer, ...] = ()
    optional: bool = False  # play can go on without an answer
    on_a_page: str | None = None  # the detail for a phone or the scoreboard, if it names the table's keys

    @property
    def detail_on_a_page(self) -> str:
        return self.detail if self.on_a_page is None else self.on_a_page

    @property
    def obvious(self) -> Answer | None:
        """The answer that OK gives."""
        return self.answers[0] if self.answers and not self.optional else None


def prompt_for(state: State, asked: a.Asked, sums: Sequence[SumKind | None] = ()) -> Prompt:
    """`sums` is the kind of sum that each seat does before paying, so that no answer is given away."""
    match asked:
        case a.Winners():
            return _game_over(state, asked)
        case a.ToPay():
            return _charge(state, asked, _leaves(state, asked, sums))
        case a.ToBuy():
            return _offer(state, asked, _leaves(state, asked, sums))
        case a.ToKeepOrLift():
            return _mortgage_choice(state, asked)
        case a.ToBid():
            return _auction(state, asked)
        case a.ToPlayCard():
            return _card(state, asked)
        case a.ToRoll():
            return _in_jail(state, asked) if asked.is_in_jail else _whereabouts(state, asked)
        case a.ToClaim(then=a.ToPay() | a.ToRoll() as then):
            meanwhile = prompt_for(state, then)
            return replace(_claim(state, asked), answers=meanwhile.answers, optional=meanwhile.optional)
        case a.ToClaim():
            return replace(_claim(state, asked), answers=_bails(state, asked.roll), optional=True)
        case a.LastCall(answers=answers):
            finish = _answer(tr("See who won"), answers[0], "crown")  # not for OK, which could be a slip
            detail = tr("The next roll ends the game")
            return Prompt(title=tr("Last call for rent!"), detail=detail, answers=(finish,), optional=True)
        case a.ToSayWhere():
            detail = tr("For rent, the owner presses “{shout}”", shout=state.edition.words.shout)
            return Prompt(title=tr("Where did you land?"), detail=detail)
        case a.ToOwnUp(visited=space):
            title = tr("Who landed on {space}?", space=state.edition.shown_names[space])
            return Prompt(title=title, detail=tr("Tap your own tile or card"), on_a_page="")
        case _:
            assert_never(asked)


def dice_label(state: State, asked: a.Asked) -> tuple[int | None, str]:
    """What the dice are waiting for, and the player whom that is about."""
    match asked:
        case a.ToPay(debt=debt):
            return debt.payer, tr("{name} pays first", name=state.name(debt.payer))
        case a.ToBuy() | a.ToKeepOrLift():
            return asked.waits_for[0], tr("{name} chooses first", name=state.name(asked.waits_for[0]))
        case a.ToPlayCard(seat=seat):
            return seat, tr("{name}’s card comes first", name=state.name(seat))
        case a.ToBid():
            return None, tr("The auction comes first")
        case a.ToClaim(claim=claim):
            owner = claim.payee if isinstance(claim.payee, int) else None
            return owner, tr("{name} can claim", name=party_name(state, claim.payee))
        case a.ToRoll(seat=seat) | a.LastCall(seat=seat):
            rolls = Phrase("{name} rolls again") if state.again else Phrase("{name} rolls")
            return seat, rolls.format(name=state.name(seat))
        case a.Winners() | a.ToSayWhere() | a.ToOwnUp():
            return None, ""
        case _:
            assert_never(asked)


def did_they_move(state: State) -> str:
    """A question about anyone whose roll was never keyed. Empty if there is nobody."""
    adrift = [player.name for player in state.players if player.adrift]
    if not adrift:
        return ""
    return tr_count("Did {names} move?", "Did {names} move?", len(adrift), names=listed(adrift))


def _answer(label: str, move: Move, picture: str = "") -> Answer:
    return Answer(label, move.command, reason_against(move), picture)


def _let_off() -> Answer:
    return Answer(tr("Let off"), tasks.LetOff(), picture="heart")


def _charge(state: State, owed: a.ToPay, left: str) -> Prompt:
    money, debt, blanks = state.edition.money, owed.debt, debt_blanks(state, owed.debt)
    if owed.payees > 1:
        pay = _answer(tr("Pay {amount}", amount=money(debt.amount * owed.payees)), owed.answers[0], "coins")
        title, each = tr("{payer}, pay everyone {amount}", **blanks), f"{owed.payees} × {money(debt.amount)}"
        return Prompt(title=title, detail=f"{each}. {left}", answers=(pay, _let_off()))
    title, detail = _charge_text(state, debt, left)
    if owed.short:
        title = tr("{payer} owes {payee} {amount}", **blanks | {"amount": money(owed.least)})
        short, most = money(owed.short), money(owed.can_sell)
        detail = tr("That is {amount} short. Selling everything would raise {most}", amount=short, most=most)
        answers = [Answer(tr("Raise cash"), tasks.RaiseMoney(), picture="bank")]
    elif owed.tenth is not None:
        detail = tr("{amount}, or a tenth of your worth of {worth}", worth=money(owed.worth), **blanks)
        return Prompt(title=title, detail=detail, answers=(*payments(state, owed), _let_off()))
    else:
        answers = payments(state, owed)
    for other in owed.others[:OTHER_PAYERS]:
        assert isinstance(other.command, c.Pay) and other.command.seat is not None
        seat = other.command.seat
        answers.append(replace(_answer(tr("{name} pays", name=state.name(seat)), other), payer=seat))
    if owed.can_settle and not owed.others:
        answers.append(Answer(tr("Offer a deal"), tasks.OfferGoods(), picture="swap"))
    let_off = () if debt.buys_deed else (_let_off(),)  # it would cancel the deed too
    return Prompt(title=title, detail=detail, answers=(*answers, *let_off))


def payments(state: State, owed: a.ToPay) -> list[Answer]:
    money = state.edition.money
    return [
        _answer(tr("Pay a tenth: {amount}", amount=money(owed.tenth or 0)), move, "chart")
        if move.command == c.Pay(owed.debt.payer, tenth=True)
        else _answer(tr("Pay {amount}", amount=money(owed.debt.amount)), move, "coins")
        for move in owed.answers
    ]


def _charge_text(state: State, charge: Debt, left: str) -> tuple[str, str]:
    blanks = debt_blanks(state, charge)
    match charge.cause:
        case "purchase":
            title, why = Phrase("{payer}, buy {space}"), Phrase("Nobody has this {deed} yet")
        case "takeover":
            title, why = Phrase("{payer}, take over {space}"), Phrase("Its price goes to {payee}")
        case "tax" | "fine" | "deal" if charge.space is not None:
            title = Phrase("{payer}, pay for {space}")
            why = Phrase("It goes into the {pot}") if charge.payee == POT else Phrase("It goes to {payee}")
        case "refund":
            return tr("{payer}, give {payee} {amount} back", **blanks), left
        case "bail":
            title = Phrase("{payer}, pay the fine")
            has_tried = state.players[charge.payer].jail_misses
            why = Phrase("That was the last try") if has_tried else Phrase("It gets you out of jail")
            left = tr_count("Then move {count} space", "Then move {count} spaces", charge.steps)
        case _:
            return tr("{payer}, pay {payee} {amount}", **blanks), working_text(state, charge) or left
    return title.format(**blanks), f"{why.format(**blanks)}. {left}"


def _leaves(state: State, owed: a.Owed, sums: Sequence[SumKind | None]) -> str:
    money, figure, seat = state.edition.money, state.edition.figure, owed.debt.payer
    cash = state.players[seat].cash
    if sums and sums[seat] == "change":
        return tr("You have {amount}", amount=money(cash))
    due = owed.debt.amount * (owed.payees if isinstance(owed, a.ToPay) else 1)
    return tr(
        "{cash} − {amount} leaves {left}", cash=figure(cash), amount=figure(due), left=money(cash - due)
    )


def _mortgage_choice(state: State, choice: a.ToKeepOrLift) -> Prompt:
    edition, (keep, lift) = state.edition, choice.answers
    name, space = state.name(choice.seat), edition.shown_names[choice.deed]
    mortgage, interest = edition.spaces[choice.deed].mortgage, edition.interest_on(choice.deed)
    return Prompt(
        title=tr("{name}, {space} is mortgaged", name=name, space=space),
        detail=tr("If you keep the mortgage, the 10% is due again when you pay it off"),
        answers=(
            _answer(tr("Keep the mortgage: {amount}", amount=edition.money(interest)), keep, "lock"),
            _answer(tr("Pay it off: {amount}", amount=edition.money(mortgage + interest)), lift, "key"),
        ),
    )


def _auction(state: State, lot: a.ToBid) -> Prompt:
    money, name = state.edition.money, state.edition.shown_names[lot.deed]
    if bid := lot.top_bid:
        title = tr("{name} bids {amount}", name=state.name(bid.seat), amount=money(bid.price))
        return Prompt(title=title, detail=tr("Who wants {space} more? Press your button", space=name))
    detail = tr("Each press of your button bids {amount} more", amount=money(lot.step))
    if lot.lots_after:
        more = tr_count("{count} more after this", "{count} more after this", lot.lots_after)
        detail = f"{detail}. {more}"
    answers = (
        Answer(tr("Who won it?"), tasks.EnterBids(), picture="gavel"),
        _answer(tr("Nobody bid"), lot.answers[0], "bank"),
    )
    return Prompt(
        title=tr("Auction: {space}", space=name), detail=detail, answers=answers, on_a_page=tr("No bid yet")
    )


def _offer(state: State, offer: a.ToBuy, left: str) -> Prompt:
    edition, seat = state.edition, offer.debt.payer
    buy = _answer(tr("Buy for {amount}", amount=edition.money(offer.least)), offer.answers[0], "coins")
    if offer.short:
        detail = tr("That is {amount} more than you have", amount=edition.money(offer.short))
        if offer.can_sell >= offer.short:
            buy = Answer(tr("Raise cash to buy"), tasks.RaiseMoney(), picture="bank")
    elif offer.completes:
        detail = tr("It completes your {group}!", group=edition.group_at(offer.deed).shown_plural)
    else:
        detail = left
    label, picture = (tr("Auction it"), "gavel") if state.options.auctions else (tr("No, thanks"), "hand")
    title = tr("{name}, {space} is for sale", name=state.name(seat), space=edition.shown_names[offer.deed])
    return Prompt(title=title, detail=detail, answers=(buy, _answer(label, offer.answers[1], picture)))


def _card(state: State, drawn: a.ToPlayCard) -> Prompt:
    kind = state.edition.kinds[drawn.deck].shown_name
    title = tr("{name}, draw a {kind} card", name=state.name(drawn.seat), kind=kind)
    label = tr("Pick the card")
    if drawn.face_up:
        title, label = drawn_card_text(state, drawn.seat, drawn.face_up), tr("Play the card")
    scene = _scene(state) if drawn.needs == "turn" else ""
    return Prompt(title=title, scene=scene, answers=(Answer(label, tasks.PickCard(), picture="card"),))


def _claim(state: State, rent: a.ToClaim) -> Prompt:
    claim, payer = rent.claim, state.players[rent.claim.payer]
    blanks = debt_blanks(state, claim) | {"owner": party_name(state, claim.payee), "name": payer.name}
    if rent.ends_game:
        detail = tr("It is {amount}, and {name} has {cash}", cash=state.edition.money(payer.cash), **blanks)
        return Prompt(title=tr("{owner}, that rent would end the game!", **blanks), detail=detail)
    if rent.then:
        warning = tr("It is yours either way")
    elif rent.lapses_next:
        warning = tr("Gone once {name} rolls", name=state.name(rent.roll.seat))
    else:
        warning = tr("Gone when someone else rolls")
    return Prompt(
        title=tr("{owner}, shout it! {amount}", **blanks),
        detail=f"{working_text(state, claim)}. {warning}",
        scene=tr("{name} landed on {owner}’s {deed}", **blanks),
    )


def _whereabouts(state: State, roll: a.ToRoll) -> Prompt:
    """The prompt with nothing to answer: where the last pawn should stand, and who is next."""
    scene, doubt = _scene(state), did_they_move(state)
    if not scene:
        rolls = Phrase("{name} rolls")
    else:
        rolls = Phrase("{name} rolls again") if state.again else Phrase("{name} rolls next")
    title = rolls.format(name=state.name(roll.seat))
    if state.doubles:
        title = " ".join([tr("A double!"), title])
    if not scene:
        return Prompt(title=title, detail=tr("Throw, then tap what the dice show. Or tap Roll"), on_a_page="")
    return Prompt(
        title=title,
        detail=doubt and " ".join([doubt, tr("Tap “Wrong?” and show me where")]),
        on_a_page=doubt and " ".join([doubt, tr("Show me where on the table’s screen")]),
        scene=scene,
    )


def _scene(state: State) -> str:
    if state.mover is None or state.players[state.mover].out:
        return ""
    player = state.players[state.mover]
    if player.in_jail:
        return tr("{name} is in jail", name=player.name)
    if state.edition.spaces[player.position].kind == "jail":
        return tr("{name} is just visiting", name=player.name)
    return tr("{name} is on {space}", name=player.name, space=state.edition.shown_names[player.position])


def _in_jail(state: State, roll: a.ToRoll) -> Prompt:
    player, fine = state.players[roll.seat], state.edition.money(state.edition.fine)
    if roll.tries_left is not None:
        detail = tr_count(
            "Roll a double to get out: {count} try left",
            "Roll a double to get out: {count} tries left",
            roll.tries_left,
        )
    elif player.jail_cards:
        detail = tr("Roll as usual. Your jail card gets you out")
    else:
        detail = tr("Roll as usual. It costs {amount} to leave", amount=fine)
    title = tr("{name} is in jail", name=player.name)
    scene = "" if state.mover == roll.seat else _scene(state)
    return Prompt(title=title, detail=detail, scene=scene, answers=_bails(state, roll), optional=True)


def _bails(state: State, roll: a.ToRoll) -> tuple[Answer, ...]:
    """A prisoner's ways out. They are never OK's answer: the last player may be pressing it, for a rent."""
    amount = state.edition.money(state.edition.fine)
    fine = tr("{name} pays {amount}", name=state.name(roll.seat), amount=amount)
    looks = ((fine, "coins"), (tr("Use the jail card"), "key"))
    ways = zip(roll.answers, looks, strict=False)
    return tuple(_answer(label, move, picture) for move, (label, picture) in ways)


def _game_over(state: State, end: a.Winners) -> Prompt:
    """Who won and why, with a way to play on if there is one."""
    detail, answers = _WHY_OVER[state.ending or "early"].format(), []
    if charge := end.unpaid:
        detail = tr("{payer} could not pay {payee} {amount}.", **debt_blanks(state, charge))
    if charge and charge.buys_deed and charge.space is not None and end.play_on:
        label = tr("Do without {space}", **debt_blanks(state, charge))
        answers.append(Answer(label, end.play_on, picture="heart"))
    elif isinstance(end.play_on, c.Forgive):
        label = tr("Let {name} off", name=state.name(end.play_on.seat))
        answers.append(Answer(label, end.play_on, picture="heart"))
    elif end.play_on:
        answers.append(Answer(MORE_MINUTES.format(end.play_on.minutes), end.play_on, picture="hourglass"))
    if end.is_tie_broken:
        detail = sentences([detail, tr("The tie goes to the dearer deeds")])
    return Prompt(title=winners_text(state), detail=detail, answers=tuple(answers), optional=True)
