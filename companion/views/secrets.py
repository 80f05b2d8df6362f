"""What strict rent keeps secret. Every view goes by this."""

from companion.game.state import Debt, State


def hinted_claims(state: State) -> tuple[Debt, ...]:
    """The open claims that may be shown."""
    return tuple(claim for claim in state.claims if state.rent_mode(claim.payee) != "strict")
