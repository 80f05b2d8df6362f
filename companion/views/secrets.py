"""What strict rent keeps secret. Every view goes by this."""

from companion.game.state import Debt, State


def hinted_claims(state: State) -> tuple[Debt, ...]:
    """The open claims that may be shown."""
    return state.claims if state.options.rent == "remind" else ()
