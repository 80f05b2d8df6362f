"""Adding another folder's preferences to this one's. It goes by their shape, so a new field needs no code."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.store.preferences import Preferences
from companion.text.names import fold

S = TypeVar("S", bound=Struct)


def for_another_machine(preferences: Preferences) -> Preferences:
    """Without the phones' secrets, or this box's parts: another may have a button on a lamp's pin."""
    return replace(preferences, invitations=Preferences().invitations, box=Preferences().box)


def with_what_it_lacks(ours: Preferences, theirs: Preferences) -> tuple[Preferences, list[str]]:
    """Ours with each key that it lacks and each choice that it never made, and the fields that gained.

    Nothing is overwritten, and neither a phone's secret nor the other box's parts are taken.
    """
    gained: list[str] = []
    return _merged_fields(ours, _without_what_was_replaced(ours, for_another_machine(theirs)), gained), gained


def _without_what_was_replaced(ours: Preferences, theirs: Preferences) -> Preferences:
    """A pay card that was lost must not come back, nor a name lead to anyone but whom it means here."""
    with_cards, with_buttons = set(map(fold, ours.wallets.values())), set(ours.button_holders.values())
    known = {*ours.people_with_things, *with_buttons, *(alias.person for alias in ours.aliases)}
    new_names = (
        alias for alias in theirs.aliases if not known & {alias.person, ours.person_called(alias.name)}
    )
    return replace(
        theirs,
        wallets={card: who for card, who in theirs.wallets.items() if fold(who) not in with_cards},
        button_holders={key: who for key, who in theirs.button_holders.items() if who not in with_buttons},
        aliases=(*new_names, *ours.aliases),
    )


def _merged_fields(ours: S, theirs: S, gained: list[str]) -> S:
    unset = type(ours)()
    changes = {}
    for name in ours.__struct_fields__:
        mine, other, default = getattr(ours, name), getattr(theirs, name), getattr(unset, name)
        if isinstance(default, Struct):
            changes[name] = _merged_fields(mine, other, gained)
            continue
        changes[name] = other if mine == default or name == "aliases" else _merged_keys(mine, other)
        if changes[name] != mine:
            gained.append(name)
    return replace(ours, **changes)


def _merged_keys(ours: Any, theirs: Any) -> Any:
    """A board or a deck is never mixed with another: only a table gains."""
    if not isinstance(ours, dict) or not isinstance(theirs, dict):
        return ours
    return theirs | {key: _merged_keys(value, theirs.get(key)) for key, value in ours.items()}
