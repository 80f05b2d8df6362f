"""Small pieces of English that several views need."""

from collections.abc import Iterable, Sequence

from companion.editions.model import Edition
from companion.game.commands import Goods
from companion.game.state import State


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def sentences(parts: Iterable[str]) -> str:
    return " ".join(part if part.endswith(("!", "?", ".")) else f"{part}." for part in parts if part)


def dice_text(dice: tuple[int, ...]) -> str:
    if len(dice) == 2 and dice[0] == dice[1]:
        return f"double {dice[0]}"
    return " + ".join(map(str, dice))


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def winners_text(state: State) -> str:
    names = listed([state.name(seat) for seat in state.winners])
    return f"{names} wins!" if len(state.winners) == 1 else f"{names} share the win!"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or f'{one}s'}"


def signed(edition: Edition, change: int) -> str:
    return f"{'−' if change < 0 else '+'}{edition.figure(abs(change))}"


def deeds_text(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= 4 else f"{len(names)} deeds"


def goods_text(edition: Edition, goods: Goods) -> str:
    items = [edition.names[position] for position in goods.deeds]
    items = items if len(items) <= 5 else [counted(len(items), "deed")]
    items += [edition.money(goods.cash)] * bool(goods.cash)
    items += [counted(goods.jail_cards, "jail card")] * bool(goods.jail_cards)
    return listed(items) or "nothing"
