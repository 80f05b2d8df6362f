"""Finding the money for a debt or a purchase: by hand, by the app's plan, or not at all."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.game import commands as c
from companion.game.questions import payment_due
from companion.game.state import BANK, Party
from companion.views.preview import Preview
from companion.views.wording import buildings_text, listed, party_name
from ui.web.pages.parts import BACK, Key, Panel, Row, go, row
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Step


def raising_panel(at: Viewpoint, step: Step) -> Panel | None:
    """None once there is enough, so that the question itself comes back."""
    due, money = payment_due(at.state, at.seat), at.edition.money
    if due is None or (flow := at.flow_of(due.debt)).amount <= at.player.cash:
        return None
    plan = at.tried(c.RaiseCash(at.seat))
    if plan.why_not and isinstance(due.command, c.Pay):
        way_out = Key("Go bankrupt", go(step=replace(step, doing="bankrupt")), "main")
    else:
        way_out = at.key("Raise it for me", c.RaiseCash(at.seat), "bank", "main")
    return Panel(
        title=f"You are {money(flow.amount - at.player.cash)} short",
        flow=flow,
        lines=(plan.why_not or _plan_text(at, plan),),
        rows=(row(way_out, BACK), Row(tuple(_sales(at)), "list")),
        is_urgent=True,
    )


def bankruptcy_panel(at: Viewpoint, step: Step) -> Panel | None:
    due = payment_due(at.state, at.seat)
    if due is None:
        return None
    creditor: Party = due.debt.payee if isinstance(due.debt.payee, int) else BANK
    gets = party_name(at.state, creditor, starts_sentence=True)
    no = Key("No, go back", go(step=replace(step, doing="raise")))
    return Panel(
        title="Are you bankrupt?",
        lines=(f"{gets} gets everything that you have, and you are out of the game.",),
        rows=(row(no, at.key("Yes, bankrupt", c.Bankrupt(at.seat), style="main")),),
        is_urgent=True,
    )


def _plan_text(at: Viewpoint, plan: Preview) -> str:
    edition, steps = at.edition, []
    for space in at.state.deeds_of(at.seat):
        old, new = plan.before.deeds[space], plan.after.deeds[space]
        if new.mortgaged and not old.mortgaged:
            steps.append(f"{'sell up and mortgage' if old.buildings else 'mortgage'} {edition.names[space]}")
        elif new != old:
            steps.append(f"sell {edition.names[space]} down to {buildings_text(edition, new.buildings)}")
    return f"To raise {edition.money(plan.gain(at.seat))} for you, I would {listed(steps)}."


def _sales(at: Viewpoint) -> Iterator[Key]:
    for space in at.state.deeds_of(at.seat):
        sale = None if at.state.deeds[space].mortgaged else at.rules.next_sale(at.state, space)
        if sale:
            name = at.edition.names[space]
            label = f"Mortgage {name}" if isinstance(sale, c.Mortgage) else f"Sell from {name}"
            yield replace(at.priced_key(label, sale), colour=at.edition.group_at(space).colour)
