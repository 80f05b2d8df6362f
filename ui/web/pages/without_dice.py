"""What a wallet needs in play without dice, where the app does not know who is on which space."""

from msgspec.structs import replace

from companion.game.commands import Bail
from companion.rules.without_dice import Visit, collectable_deeds, visit_needs_dice
from ui.web.pages.parts import BACK, Key, Panel, Row, ask, go, row
from ui.web.pages.roll import total_keys
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Step


def rent_panel(at: Viewpoint, step: Step) -> Panel | None:
    """An owner's pick of the deed that somebody landed on."""
    if at.state.options.dice or at.state.over:
        return None
    edition, deeds, picked = at.edition, collectable_deeds(at.state, at.seat), step.space
    if picked is not None and picked in deeds:
        totals = total_keys(lambda total: ask(Visit(picked, total), step=None))
        return Panel(title="What did the dice add up to?", rows=(totals, row(BACK)), is_urgent=True)
    keys = []
    for space in deeds:
        needs_dice = visit_needs_dice(at.state, space)
        tap = go(step=replace(step, space=space)) if needs_dice else ask(Visit(space), step=None)
        keys.append(Key(edition.names[space], tap, colour=edition.group_at(space).colour))
    return Panel(
        title=f"Which {edition.words.deed} did they land on?",
        lines=("" if deeds else f"You have no {edition.words.deeds} to collect on.",),
        rows=(Row(tuple(keys), "tiles"), row(BACK)),
        is_urgent=True,
    )


def bail_rows(at: Viewpoint) -> tuple[Row, ...]:
    """A prisoner's ways out. With dice, they come with that player's roll."""
    if at.state.options.dice or at.state.over or not at.player.in_jail:
        return ()
    keys = [at.key(f"Leave jail: {at.edition.money(at.edition.fine)}", Bail(at.seat), "coins")]
    if at.player.jail_cards:
        keys.append(at.key("Use the jail card", Bail(at.seat, with_card=True), "key"))
    return (row(*keys),)
