"""What the family keeps between games: the list of them, their preferences and their editions."""

from msgspec.structs import replace

from companion.editions.changing import Changes, changed
from companion.editions.installed import InstalledEditions, free_id
from companion.editions.model import Edition
from companion.store.preferences import Preferences
from companion.store.store import Store
from companion.store.usb_pads import UsbPads


class Library:
    """The store, with its preferences at hand, and the installed editions."""

    def __init__(self, store: Store, installed: InstalledEditions) -> None:
        self.store = store
        self.installed = installed
        self.preferences = store.preferences()
        self.usb_pads = store.usb_pads()

    def edition(self, name: str) -> Edition:
        """An edition as a new game would have it, with the family's own board."""
        return self.preferences.with_own_board(self.installed.get(name))

    def remember(self, preferences: Preferences) -> None:
        self.store.remember(preferences)
        self.preferences = preferences

    def keep_usb_pads(self, pads: UsbPads) -> None:
        self.store.keep_usb_pads(pads)
        self.usb_pads = pads

    def change_edition(self, edition_id: str, changes: Changes, as_copy: bool) -> None:
        """Write an edition's file with some values changed. The rest is as it stands now, on the disk."""
        self.installed.look()
        old = self.edition(edition_id)
        new = changed(old, changes)
        if as_copy:
            self.installed.keep(replace(new, id=free_id(new.name, self.installed.editions)))
            return
        self.installed.keep(new)
        # The file now has the matched board in it, which gives it a new key.
        key, draft = self.installed.get(edition_id).board_key, self.preferences.drafts.get(old.board_key)
        if key != old.board_key:
            preferences = self.preferences.with_board(self.installed.get(edition_id))
            if deck_drafts := preferences.deck_drafts.get(old.board_key):
                preferences = replace(preferences, deck_drafts={**preferences.deck_drafts, key: deck_drafts})
            self.remember(preferences.with_draft(old.board_key, None).with_draft(key, draft))
