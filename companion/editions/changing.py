"""Changing an edition's words and figures, one at a time."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from companion.editions.checks import checked
from companion.editions.model import Edition
from companion.editions.scaling import with_smallest_note
from companion.text.amounts import check_amount

KeyPath = tuple[str, ...]  # from the edition down to one value, such as ("words", "claim")
Changes = Mapping[KeyPath, int | str]


def value_at(holder: Any, path: KeyPath) -> Any:
    for key in path:
        holder = holder[key] if isinstance(holder, dict) else getattr(holder, key)
    return holder


def changed(edition: Edition, changes: Changes) -> Edition:
    """The edition with these values in it, or a refusal if it could not then be played."""
    for path, value in changes.items():
        if path == ("smallest_note",):
            check_amount(int(value))
            edition = with_smallest_note(edition, int(value))
        else:
            edition = _with_value(edition, path, value)
        if path[::2] == ("kinds", "name"):
            edition = _with_value(edition, (*path[:2], "short"), value)
    return checked(edition)


def _with_value(holder: Any, path: KeyPath, value: object) -> Any:
    key, *deeper = path
    if deeper:
        value = _with_value(value_at(holder, (key,)), tuple(deeper), value)
    return {**holder, key: value} if isinstance(holder, dict) else replace(holder, **{key: value})
