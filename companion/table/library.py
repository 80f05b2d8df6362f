"""What the family keeps between games: the list of them, their preferences and their editions."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.editions.changing import Changes, changed
from companion.editions.installed import InstalledEditions, free_id
from companion.editions.model import Edition
from companion.game.history import History, replay
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.store.backup_file import open_backup
from companion.store.errors import StoreError
from companion.store.following_files import following_files
from companion.store.learnt_box import LearntBox
from companion.store.pictures import Pictures
from companion.store.preferences import Preferences
from companion.store.progress import Progress
from companion.store.recordings import Recordings
from companion.store.restoring import Restored, restore
from companion.store.store import Store
from companion.store.usb_pads import UsbPads
from companion.text.names import fold
from companion.words.awards import GameTrophies, trophies_of


class Library:
    """The store, with its preferences at hand, and the installed editions."""

    def __init__(self, store: Store, installed: InstalledEditions) -> None:
        self.store = store
        self.installed = installed
        self.preferences = store.preferences()
        self.usb_pads = store.usb_pads()
        self.recordings = Recordings(store.path and store.path.parent)
        self.pictures = Pictures(store.path and store.path.parent)
        self._follow_files()

    def look(self) -> None:
        """Read the editions' files again."""
        self.installed.look()
        self._follow_files()

    @property
    def folder(self) -> Path:
        if self.store.path is None:
            raise Refusal(tr("There is no data folder, so there is nothing to copy"))
        return self.store.path.parent

    def restore(self, file: Path) -> Restored:
        try:
            with open_backup(file) as backup:
                return restore(self.store, self.folder, backup)
        finally:  # even a refused one may have added the games, and only failed at a file
            self.preferences, self.usb_pads = self.store.preferences(), self.store.usb_pads()
            self.look()

    def _follow_files(self) -> None:
        before, self.preferences = self.preferences, following_files(self.preferences, self.installed)
        if self.preferences is not before and (before.boards or before.drafts):
            with suppress(StoreError):  # it is worked out again at the next start
                self.store.remember(self.preferences)

    def edition(self, name: str) -> Edition:
        """An edition as a new game would have it, with the family's own board."""
        return self.preferences.with_own_board(self.installed.get(name))

    def game(self, game_id: int) -> tuple[History, Progress]:
        opening, progress, entries = self.store.load(game_id)
        history = replay(opening.state(), entries)
        people = progress.people or tuple(map(fold, history.state.names))  # before format 3
        return history, replace(progress, people=people)

    def trophies(self, game_id: int) -> GameTrophies:
        history, progress = self.game(game_id)
        return GameTrophies(progress.edition, dict(zip(progress.people, trophies_of(history), strict=False)))

    def remember(self, preferences: Preferences) -> None:
        """New pins are backed up at once, so that no rescue brings back a lamp that has gone."""
        self.store.remember(preferences, is_milestone=preferences.box.pins != self.preferences.box.pins)
        self.preferences = preferences

    def keep_usb_pads(self, pads: UsbPads) -> None:
        self.store.keep_usb_pads(pads)
        self.usb_pads = pads

    def note_box(self, box: LearntBox) -> None:
        """Keep what was worked out, and not said. If the disk refuses, it is worked out at the next start."""
        if box != self.preferences.box:
            with suppress(StoreError):
                self.remember(replace(self.preferences, box=box))
            self.preferences = replace(self.preferences, box=box)

    def keep_board(self, board: Edition, pictures: tuple[bytes, ...]) -> None:
        """A photograph may show money or a colour that the edition lacks. Only its file can hold those."""
        self.pictures.keep(pictures)
        installed = self.installed.editions.get(board.id, board)
        if pictures and (board.notes, board.groups) != (installed.notes, installed.groups):
            self.installed.keep(board)
            self._follow_files()
            board = replace(board, source=self.installed.get(board.id).source)
        self.remember(self.preferences.with_board(board).with_draft(self.preferences.key_of(board), None))

    def change_edition(self, edition_id: str, changes: Changes, as_copy: bool) -> None:
        """Write an edition's file with some values changed. The rest is as it stands now, on the disk."""
        self.look()
        new = changed(self.edition(edition_id), changes)
        if as_copy:
            new = replace(new, id=free_id(new.name, self.installed.editions))
        self.installed.keep(new)
        self._follow_files()
        # The file now has the family's board and decks in it, with every amount as it was just changed.
        written = self.installed.get(new.id)
        decks = {key: kept for key, kept in self.preferences.decks.items() if key != written.board_key}
        self.remember(replace(self.preferences.with_board(written), decks=decks))
