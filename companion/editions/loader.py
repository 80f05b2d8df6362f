"""Reads the editions that ship with the app."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from companion.editions.model import Edition
from companion.refusal import fold, unknown

SHIPPED = ("pirate-opoly", "pet-shop", "classic")


def shipped_edition(name: str) -> Edition:
    if fold(name) not in SHIPPED:
        raise unknown("edition", name, SHIPPED)
    return _read(fold(name))


@cache
def _read(edition_id: str) -> Edition:
    text = files("companion.editions").joinpath(f"{edition_id}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Edition)
