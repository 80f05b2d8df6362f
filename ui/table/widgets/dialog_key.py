"""A dialog's key, as the table draws it."""

from companion.dialogs.parts import Key
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Mark, Sheet


def dialog_key(
    sheet: Sheet, cell: Rect, key: Key, press: Action, size: int = sizes.LABEL, mark: Mark | None = None
) -> None:
    sheet.key(
        cell,
        key.label,
        press,
        key.style,
        why_not=key.why_not,
        sub=key.sub,
        picture=key.picture,
        mark=mark,
        name=key.name,
        size=size,
    )
