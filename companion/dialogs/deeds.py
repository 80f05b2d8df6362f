"""A player's deeds, and building on them, selling from them and mortgaging them."""

from msgspec import Struct
from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import Dialog, Does, Key, Row, back_key, key_for, priced_key, row, tiles
from companion.dialogs.trade import start_trade, why_not_traded
from companion.game import commands as c
from companion.game.questions import payment_due
from companion.game.state import State
from companion.language.figures import listed
from companion.language.phrases import Phrase, capitalised, tr
from companion.rules.referee import rules_of
from companion.table.game_view import GameView
from companion.views.pictures import building_picture
from companion.words.dialogs import owning as say
from companion.words.refusals import reason_against
from companion.words.rents import figure_now, rent_now
from companion.words.wording import jail_cards_text, nouns_of

_JOBS: dict[drafts.DeedJob, tuple[Phrase, type[c.Build | c.Sell | c.Mortgage | c.Unmortgage] | None]] = {
    "look": (Phrase("Look"), None),
    "build": (Phrase("Build"), c.Build),
    "sell": (Phrase("Sell back"), c.Sell),
    "mortgage": (Phrase("verb|Mortgage"), c.Mortgage),
    "pay off": (Phrase("Pay off"), c.Unmortgage),
    "sell a deed": (Phrase("Sell a deed"), None),
}


class DeedsDialog(Dialog, frozen=True, kw_only=True):
    """The table's way: pick a job once, and then each tap on a deed does it."""

    jobs: tuple[Key, ...]
    whole_colours: tuple[Key, ...]
    stock: str


class Colour(Struct, frozen=True):
    """The deeds of one group that one player has."""

    title: str
    deeds: tuple[int, ...]
    keys: tuple[Key, ...]
    selling: Dialog | None  # its owner has been asked how far to sell it down


class Holding(Struct, frozen=True):
    """A phone's way: all that one player owns, by colour."""

    owner: int
    title: str
    notes: tuple[str, ...]
    colours: tuple[Colour, ...]
    stock: str


def start_deeds(view: GameView, seat: int) -> drafts.Deeds:
    """Open at whatever an owner has most likely come for."""
    state, moves, held = view.state, view.moves, view.state.deeds_of(seat)
    if state.over or not view.has(c.Build):
        return drafts.Deeds(seat)
    due = payment_due(state, seat)
    if due and rules_of(view.edition).least_to_pay(state, due.debt) > state.players[seat].cash:
        is_all_built_on = all(state.is_built_on(deed) or state.deeds[deed].mortgaged for deed in held)
        return drafts.Deeds(seat, "sell" if is_all_built_on else "mortgage")
    if moves.can_build(seat):
        return drafts.Deeds(seat, "build")
    can_pay_off = any(moves.tried(c.Unmortgage(deed)).is_allowed for deed in held)
    return drafts.Deeds(seat, "pay off" if can_pay_off else "look")


def deeds(view: GameView, draft: drafts.Deeds) -> DeedsDialog | None:
    state, nouns, seat = view.state, nouns_of(view.edition), draft.owner
    if seat not in state.seats_in:
        return None
    title = say.DEEDS_OF.format(name=state.name(seat), **nouns)
    if (markers := view.markers_left(seat)) is not None:
        title = say.DEEDS_AND_MARKERS_OF.format(markers, name=state.name(seat), **nouns)
    jobs = [
        Key(label.format(), replace(draft, job=job), "chosen" if job == draft.job else "plain")
        for job, (label, _) in _JOBS.items()
    ]
    over = tr("The game is over") if state.over else None
    jobs.append(Key(tr("Trade"), start_trade(view, seat), why_not=over, pictures=("swap",)))
    extras, rows = bail_keys(view, seat), []
    if draft.job == "build":
        rows = [_row_key(view, site) for site in view.moves.whole_colours(seat)]
        contests = {site: rules_of(view.edition).contest(state, site) for site in state.deeds_of(seat)}
        scarce = [site for site, contest in contests.items() if contest and contest.is_short]
        extras += [Key(tr("Others want one too"), drafts.BuildingAuction(site)) for site in scarce[:1]]
    return DeedsDialog(
        title=title,
        lines=(tr("Tap a deed to see its rents") if draft.job == "look" else tr("Now tap a deed"),),
        rows=(row(*extras), tiles(_job_key(view, draft, deed) for deed in state.deeds_of(seat))),
        jobs=tuple(jobs) if view.has(c.Build) else (),
        whole_colours=tuple(rows),
        stock=stock_text(state),
    )


def title_deeds(view: GameView, draft: drafts.TitleDeeds) -> Dialog:
    """Its choices are what the owners can do, each with its deed."""
    mates, state = view.edition.group_mates(draft.deed), view.state
    keys = (key for deed in mates if state.deeds[deed].owner is not None for key in deed_keys(view, deed))
    down = [Key(tr("Sell down"), drafts.SellingDown(draft.deed))] if state.is_built_on(draft.deed) else []
    title = say.THE_GROUP.format(group=view.edition.group_at(draft.deed).shown_plural)
    return Dialog(title=title, rows=(row(*down), tiles(keys)))


def selling_down(view: GameView, draft: drafts.SellingDown) -> Dialog | None:
    if view.seat is not None and (view.state.over or draft.site not in view.state.deeds_of(view.seat)):
        return None
    keys = []
    for houses, sale in view.moves.selling_down(draft.site).items():
        label = say.NO_HOUSES.format(houses=view.edition.words.houses)
        if houses:
            label = say.ON_EACH.format(houses, **nouns_of(view.edition))
        price = priced_key(view, label, sale, view.state.owner_of(draft.site)).sub
        keys.append(replace(key_for(view, label, sale), sub=price))
    title = say.SELL_DOWN_TO.format(group=view.edition.group_at(draft.site).shown_plural)
    rows = (Row(tuple(keys), "list"), row(back_key()))
    return Dialog(title=title, name="selling", rows=rows, is_urgent=False) if keys else None


def holding(view: GameView, owner: int, selling: drafts.SellingDown | None = None) -> Holding:
    state, words = view.state, view.edition.words
    player, colours = state.players[owner], []
    for members in view.edition.members.values():
        if held := tuple(deed for deed in members if state.deeds[deed].owner == owner):
            plural = view.edition.group_at(held[0]).shown_plural
            keys = _colour_keys(view, held[0]) if owner == view.seat and not state.over else ()
            whole = say.THE_GROUP.format(group=plural)
            part = say.PART_OF_A_GROUP.format(group=capitalised(plural), held=len(held), size=len(members))
            asked = selling_down(view, selling) if selling and selling.site in held else None
            colours.append(Colour(whole if held == members else part, held, keys, asked))
    none = (say.NO_DEEDS if player.out or state.over else say.NO_DEEDS_YET).format(deeds=words.deeds)
    markers = view.markers_left(owner)
    notes = (
        "" if colours else none,
        "" if markers is None else say.MARKERS_LEFT.format(markers, **nouns_of(view.edition)),
        jail_cards_text(player.jail_cards) if player.jail_cards else "",
    )
    title = (say.MY_DEEDS if owner == view.seat else say.DEEDS_OF).format(name=player.name, deeds=words.deeds)
    stock = stock_text(state) if view.has(c.Build) else ""
    return Holding(owner, title, tuple(filter(None, notes)), tuple(colours), stock)


def deed_keys(view: GameView, deed: int) -> tuple[Key, ...]:
    """All that an owner does with one deed. A key that does not apply is grey, and keeps its place."""
    looks: dict[type, tuple[str, str]] = {
        c.Build: (tr("Build"), building_picture(view.edition, 1)),
        c.Sell: (tr("Sell") if view.seat is None else tr("Sell back"), "bank"),
        c.Mortgage: (tr("verb|Mortgage"), "lock"),
        c.Unmortgage: (tr("Pay off"), "key"),
    }
    keys = []
    for move in view.moves.on_deed(deed):
        label, picture = looks[type(move.command)]
        key = priced_key(view, label, move, view.state.owner_of(deed), picture)
        keys.append(replace(key, space=deed) if view.seat is None else key)
    return tuple(keys)


def bail_keys(view: GameView, seat: int) -> list[Key]:
    pay = say.LEAVE_JAIL.format(fine=view.edition.money(view.edition.fine))
    looks = ((pay, "coins"), (tr("Use the jail card"), "key"))
    ways = zip(view.moves.out_of_jail(seat), looks, strict=False)
    return [key_for(view, label, move, picture) for move, (label, picture) in ways]


def rent_key(view: GameView, deed: int, does: Does, why_not: str | None = None) -> Key:
    """A deed's key, with its rent on it."""
    rent, figure = rent_now(view.state, deed), figure_now(view.state, deed) or ""
    return Key(view.edition.shown_names[deed], does, why_not=why_not, sub=rent, short_sub=figure, space=deed)


def stock_text(state: State) -> str:
    if state.stock is None:
        return tr("The bank never runs out of buildings")
    nouns = nouns_of(state.edition)
    houses, hotels = say.HOUSES.format(state.stock[0], **nouns), say.HOTELS.format(state.stock[1], **nouns)
    return say.STOCK.format(buildings=listed([houses, hotels]))


def _job_key(view: GameView, draft: drafts.Deeds, deed: int) -> Key:
    label, command = _JOBS[draft.job]
    if draft.job == "sell a deed":
        return rent_key(view, deed, drafts.SellingDeed(draft.owner, deed), why_not_traded(view, deed))
    if command is None:
        return rent_key(view, deed, drafts.TitleDeeds(deed))
    key = priced_key(view, label.format(), view.moves.tried(command(deed)), draft.owner)
    return rent_key(view, deed, key.does, key.why_not) if key.why_not else replace(key, space=deed)


def _row_key(view: GameView, site: int) -> Key:
    row_of_houses, picture = view.moves.building_a_row(site), building_picture(view.edition, 1)
    key = priced_key(view, tr("One more on each"), row_of_houses, view.state.owner_of(site), picture)
    label = say.ONE_MORE_ON_ALL.format(group=view.edition.group_at(site).shown_plural)
    return replace(key, label=label, space=site) if view.seat is None else key


def _colour_keys(view: GameView, site: int) -> tuple[Key, ...]:
    if site not in view.moves.whole_colours(view.state.owner_of(site)):
        return ()
    is_bare = not view.state.is_built_on(site)
    why_not = reason_against(view.moves.tried(c.SellDown(site, 0))) if is_bare else None
    return _row_key(view, site), Key(tr("Sell down"), drafts.SellingDown(site), why_not=why_not)
