"""Small pieces of wording that several views need."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import asdict

from companion.editions.model import HOTEL, Edition
from companion.game.commands import Goods, Roll
from companion.game.events import MoneyMoved
from companion.game.state import BANK, Debt, Party, State
from companion.language.figures import listed, local_figure
from companion.language.phrases import NOUNS, CommonName, CountedPhrase, Phrase, tr, tr_count, tr_given
from companion.store.progress import Progress

MOST_DEEDS_NAMED = 4  # more than this are only counted
MOST_GOODS_NAMED = 5
MORE_MINUTES = CountedPhrase("{count} more minute", "{count} more minutes")
_DEEDS = CountedPhrase("title deeds|{count} deed", "{count} deeds")


def sentences(parts: Iterable[str]) -> str:
    """The parts that are not empty, each with a full stop unless it has its own mark."""
    return " ".join(part if part.endswith(("!", "?", ".", "…")) else f"{part}." for part in parts if part)


def nouns_of(edition: Edition) -> dict[str, str]:
    """What fills a message's noun blanks."""
    return {name: noun for name, noun in asdict(edition.words).items() if name in NOUNS}


def lower_case(name: str) -> str:
    """A colour or a kind of space, for the middle of a sentence."""
    return tr_given(name.lower())


def party_name(state: State, party: Party) -> str:
    """A player's name, "the bank", or the edition's word for the pot."""
    if isinstance(party, int):
        return state.name(party)
    return CommonName(tr("the bank") if party == BANK else tr("the {pot}", pot=state.edition.words.pot))


def debt_blanks(state: State, debt: Debt | MoneyMoved) -> dict[str, str]:
    """What fills any sentence about money that is owed, or that has moved."""
    return nouns_of(state.edition) | {
        "payer": party_name(state, debt.payer),
        "payee": party_name(state, debt.payee),
        "amount": state.edition.money(debt.amount),
        "space": "" if debt.space is None else state.edition.shown_names[debt.space],
    }


def dice_text(dice: tuple[int, ...]) -> str:
    if len(dice) == 2 and dice[0] == dice[1]:
        return tr("double {face}", face=dice[0])
    return " + ".join(map(str, dice))


def roll_text(roll: Roll) -> str:
    return dice_text(roll.dice) or str(roll.total)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def winners_lines(state: State) -> tuple[str, str]:
    """Who won, as the names and then the rest."""
    names = listed([state.name(seat) for seat in state.winners])
    return names, tr_count("OLED|{name} wins!", "{name} share the win!", len(state.winners), name="").strip()


def winners_text(state: State) -> str:
    names = listed([state.name(seat) for seat in state.winners])
    return tr_count("{names} wins!", "{names} share the win!", len(state.winners), names=names)


def standings_text(progress: Progress) -> str:
    return " · ".join(
        f"{name} {_stored_figure(figure)}" if figure else tr("{name} out", name=name)
        for name, figure in progress.standings
    )


def _stored_figure(figure: str) -> str:
    sign = figure.rstrip("KM").rstrip("0123456789,.")
    return local_figure(figure.removeprefix(sign), sign)


def outcome_text(progress: Progress) -> str:
    return tr("won by {names}", names=listed(progress.winners)) if progress.over else tr("unfinished")


def signed(edition: Edition, change: int, is_rough: bool = False) -> str:
    figure = edition.rough_figure(abs(change)) if is_rough else edition.figure(abs(change))
    return f"−{figure}" if change < 0 else f"+{figure}"


def buildings_text(edition: Edition, count: int) -> str:
    if count == HOTEL:
        return tr_count("{count} {hotel}", "{count} {hotels}", 1, **nouns_of(edition))
    if count == 0:
        return tr("no {houses}", **nouns_of(edition))
    return tr_count("{count} {house}", "{count} {houses}", count, **nouns_of(edition))


def whole_group_text(edition: Edition, position: int) -> str:
    """A deed's whole group, such as "both reds"."""
    phrase = Phrase("both {group}") if len(edition.group_mates(position)) == 2 else Phrase("all the {group}")
    return phrase.format(group=edition.group_at(position).shown_plural)


def deeds_text(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= MOST_DEEDS_NAMED else _DEEDS.format(len(names))


def jail_cards_text(count: int) -> str:
    return tr_count("{count} jail card", "{count} jail cards", count)


def goods_text(edition: Edition, goods: Goods, most_named: int = MOST_GOODS_NAMED) -> str:
    items = [edition.shown_names[position] for position in goods.deeds]
    if len(items) > most_named:
        items = [_DEEDS.format(len(items))]
    if goods.cash:
        items.append(edition.money(goods.cash))
    if goods.jail_cards:
        items.append(jail_cards_text(goods.jail_cards))
    return listed(items) or tr("nothing")


def last_goes_text(state: State, name_of: Callable[[int], str] | None = None) -> str:
    """Who still has a go in the last round."""
    names = list(map(name_of or state.name, state.last_goes))
    if not names:
        return tr("Everyone has had their go")
    return tr_count("Only {names} still has a go", "{names} still have a go", len(names), names=listed(names))
