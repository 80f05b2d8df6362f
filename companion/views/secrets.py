"""What strict rent keeps secret. Every view goes by this."""

from msgspec.structs import replace

from companion.game.state import Debt, State


def hinted_claims(state: State) -> tuple[Debt, ...]:
    """The open claims that may be shown."""
    return tuple(claim for claim in state.claims if state.rent_mode(claim.payee) != "strict")


def without_secrets(state: State) -> State:
    """The game as it would be if no hidden claim were open."""
    claims = hinted_claims(state)
    return state if claims == state.claims else replace(state, claims=claims)
