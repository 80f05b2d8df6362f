"""Makes the frozen folder of a format that is not released yet: `make freeze`.

It has the last format's games, migrated, and each of them played again by today's rules.
"""

import json
import shutil
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PIL import Image

from companion.game.commands import ClaimRent
from companion.game.history import Shout
from companion.store.backup_file import write_backup
from companion.store.formats import FILE_NAME, FORMAT
from companion.store.learnt_box import LearntBox, OledPicture
from companion.store.pictures import name_of
from tests.support.game import Game
from tests.support.saves import FROZEN
from tests.survival.shape import stored_shape
from ui.script.export import game_script
from ui.script.json_state import json_state

# The SHA-256 of each released format's files. Adding a line here is what closes a format.
RELEASED = {
    1: "812910477a55c688cdc266c6b977592b791bb1694b50f3eb7b7ffc79c0d319d5",
    2: "90b4e962b83c3d875dce41f28607e2251838fcb8026ea6c0b3d51a02183e73ed",
    3: "0cf69c63cce0179b85087b4c678a228b884f9445509ec366863e04c2684e0024",
}
# Games that show what the last format could not store, and a line that plays on from each.
SMALL_BOARD = [{"kind": "ahoy"}, *[{"kind": "plank"}] * 10, {"kind": "pirate", "group": "teal", "price": 3}]
OWN_DECK = {"cards": [{"effect": "collect", "amounts": [4]}], "confirmed": True}


def quoted(**record):
    return '"{}"'.format(json.dumps(record).replace('"', '""'))


NEW_GAMES = {
    "a board and a deck that were taken up": (
        f"new pirate-opoly Ann Bob cards=app; take-up-board {quoted(spaces=SMALL_BOARD)};"
        f" take-up-deck {quoted(kind='plank', deck=OWN_DECK)}",
        "roll 1",
    ),
    "a token's card and a free space": (
        "new junior Ann Bob; roll 3; card token Bob; card free-space 10",
        "card any-place 23",
    ),
    "missed landings that wait for an offer": (
        "new classic Ann Bob Cy; catch-up set position Ann 3 + set position Bob 8 + set position Cy 15"
        " + play-space Ann + play-space Bob 6 + play-space Cy 7 card nearest transport dice=7; buy",
        "buy",
    ),
}

ON_A_PHOTOGRAPH = "a timed shout on a photographed board"
BACKUP = "games.backup"
RECORDING = bytes(range(256)) * 8


def photograph_an_oblong_junior(library):
    picture, junior = BytesIO(), library.edition("junior")
    Image.new("RGB", (32, 48), "teal").save(picture, "JPEG")
    go, first, *others = junior.spaces
    spaces = (go, replace(first, art=name_of(picture.getvalue())), *others)
    library.keep_board(replace(junior, spaces=spaces, sides=(7, 3)), (picture.getvalue(),))


def set_the_box_up(library):
    library.note_box(
        LearntBox({"ok": 4, "lamp 1": 7}, OledPicture("sh1106", 180), is_screen_turned=True, seen=("oled",))
    )
    library.recordings.keep("ann", RECORDING)
    settings = replace(library.preferences.settings, language="en")
    library.remember(
        replace(library.preferences, settings=settings, button_holders={1: "ann"}, typing_reader="ffff:0035")
    )


def freeze(scratch):
    last, folder = FROZEN / f"format-{FORMAT - 1}", FROZEN / f"format-{FORMAT}"
    shutil.copytree(last, scratch, dirs_exist_ok=True)
    game, listed = Game(path=scratch / FILE_NAME), []

    def note(what, next_line):
        listed.append(
            {"id": game.table.game_id, "what": what, "state": json_state(game.state), "next": next_line}
        )

    for saved in json.loads((last / "games.json").read_text("utf-8")):
        opening, _, entries = game.table.library.store.load(saved["id"])
        for line in game_script(opening, entries):
            reply = game.session.play(line)
            assert reply is None or reply.ok, reply
        note(saved["what"], saved["next"])
    for what, (lines, next_line) in NEW_GAMES.items():
        game.play(lines)
        note(what, next_line)
    photograph_an_oblong_junior(game.table.library)
    game.play("new junior Ann Bob rent=remind; roll 1; pay; roll 1")
    game.table.act(ClaimRent(0), (Shout(0, 850),))
    note(ON_A_PHOTOGRAPH, "pay")
    set_the_box_up(game.table.library)

    shutil.rmtree(folder, ignore_errors=True)
    for kept in ("editions", "pictures", "shouts"):
        shutil.copytree(scratch / kept, folder / kept)
    write_backup(game.table.library.store, scratch, folder / BACKUP)
    game.table.close()
    shutil.copy(scratch / FILE_NAME, folder)
    (folder / "games.json").write_text("[\n" + ",\n".join(map(json.dumps, listed)) + "\n]\n")
    (folder / "shape.json").write_text(json.dumps(stored_shape(), sort_keys=True) + "\n")


if __name__ == "__main__":
    if FORMAT in RELEASED:
        sys.exit(f"Format {FORMAT} is released, so its folder is never remade. Raise FORMAT first")
    with TemporaryDirectory() as name:
        freeze(Path(name))
