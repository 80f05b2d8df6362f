"""Our own artwork: one-colour pictures on a 100 × 100 square, drawn at any size. A creature is a stack."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType


def drawings_in(*modules: ModuleType) -> dict[str, Callable[..., None]]:
    """Each public function of a file of art is a drawing, and has its name."""
    return {
        name.replace("_", "-"): draw
        for module in modules
        for name, draw in getmembers(module, isfunction)
        if draw.__module__ == module.__name__ and not name.startswith("_")
    }
