"""One player's deeds, by colour. Their owner can build, sell and mortgage from here."""

from msgspec import Struct

from companion.editions.model import HOTEL
from companion.game import commands as c
from companion.game.state import State
from companion.rules.referee import knows
from companion.rules.upkeep import house_on_each
from companion.views.rents import rent_figure, rent_line_label, rent_now
from companion.views.wording import buildings_text, counted, jail_cards_text
from ui.touch.widgets.looks import building_picture
from ui.web.pages.parts import Key, go
from ui.web.pages.viewpoint import Viewpoint


class RentRow(Struct, frozen=True):
    """One line of a Title Deed."""

    label: str
    figure: str
    applies: bool


class DeedRow(Struct, frozen=True, kw_only=True):
    """One deed. Only the one that is unfolded has rents and keys."""

    name: str
    tap: str
    rent: str
    is_mortgaged: bool
    buildings: tuple[str, ...]  # a picture for each
    buildings_text: str
    rents: tuple[RentRow, ...] = ()
    keys: tuple[Key, ...] = ()


class Colour(Struct, frozen=True):
    """The deeds of one group that one player has."""

    title: str
    colour: str
    deeds: tuple[DeedRow, ...]
    keys: tuple[Key, ...]


class Deeds(Struct, frozen=True):
    """All that one player owns."""

    owner: int
    title: str
    notes: tuple[str, ...]
    colours: tuple[Colour, ...]


def deeds_of(at: Viewpoint) -> Deeds:
    state, words = at.state, at.edition.words
    owner = at.seat if at.place.owner is None else at.place.owner
    player, colours, notes = state.players[owner], [], []
    for members in at.edition.members.values():
        if held := [space for space in members if state.deeds[space].owner == owner]:
            colours.append(_colour(at, held, is_own=owner == at.seat))
    if not colours:
        notes.append(f"No {words.deeds}" if player.out or state.over else f"No {words.deeds} yet")
    if (markers := at.rules.markers_left(state, owner)) is not None:
        notes.append(f"{counted(markers, words.marker, words.markers)} left")
    if player.jail_cards:
        notes.append(jail_cards_text(player.jail_cards))
    title = f"My {words.deeds}" if owner == at.seat else f"{player.name}’s {words.deeds}"
    return Deeds(owner, title, tuple(notes), tuple(colours))


def building_pictures(state: State, space: int) -> tuple[str, ...]:
    built = state.deeds[space].buildings
    return (building_picture(state.edition, built),) * (1 if built == HOTEL else built)


def _colour(at: Viewpoint, held: list[int], is_own: bool) -> Colour:
    edition, first = at.edition, held[0]
    group, size = edition.group_at(first), len(edition.group_mates(first))
    name = group.plural[:1].upper() + group.plural[1:]
    can_act = is_own and not at.state.over and knows(edition, c.Build)
    return Colour(
        name if len(held) == size else f"{name}: {len(held)} of {size}",
        group.colour,
        tuple(_deed(at, space, can_act) for space in held),
        _colour_keys(at, first) if can_act else (),
    )


def _colour_keys(at: Viewpoint, site: int) -> tuple[Key, ...]:
    state, edition = at.state, at.edition
    if not (edition.spaces[site].house_cost and state.has_whole_group(site)):
        return ()
    levels, keys = [state.level(mate) for mate in edition.group_mates(site)], []
    if min(levels) <= state.most_houses:
        keys.append(
            at.priced_key("One more on each", house_on_each(state, site), building_picture(edition, 1))
        )
    if max(levels):
        # A hotel can come down only as far as the bank has houses to put in its place.
        sales = [c.SellDown(site, houses) for houses in reversed(range(max(levels)))]
        least = next((sale for sale in sales if not at.tried(sale).why_not), sales[0])
        label = f"Sell down to {least.houses}" if least.houses else "Sell all"
        keys.append(at.priced_key(label, least))
    return tuple(keys)


def _deed(at: Viewpoint, space: int, can_act: bool) -> DeedRow:
    state, deed, is_open = at.state, at.state.deeds[space], at.place.deed == space
    lines = at.rules.rent_lines(state, space) if is_open else []
    return DeedRow(
        name=at.edition.names[space],
        tap=go(deed=None if is_open else space),
        rent=rent_now(state, space),
        is_mortgaged=deed.mortgaged,
        buildings=building_pictures(state, space),
        buildings_text=buildings_text(at.edition, deed.buildings),
        rents=tuple(
            RentRow(rent_line_label(state, space, line), rent_figure(state, line), line.applies)
            for line in lines
        ),
        keys=_deed_keys(at, space) if is_open and can_act else (),
    )


def _deed_keys(at: Viewpoint, space: int) -> tuple[Key, ...]:
    state, edition = at.state, at.edition
    if state.deeds[space].mortgaged:
        return (at.priced_key("Pay off", c.Unmortgage(space), "key"),)
    keys = []
    if edition.spaces[space].house_cost:
        keys.append(at.priced_key("Build", c.Build(space), building_picture(edition, 1)))
    if state.is_built_on(space):
        keys.append(at.priced_key("Sell back", c.Sell(space), "bank"))
    else:
        keys.append(at.priced_key("Mortgage", c.Mortgage(space), "lock"))
    return tuple(keys)
