"""Makes the frozen folder of a format that is not released yet: `make freeze`.

It has the last format's games, migrated, and each of them played again by today's rules.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.editions.model import Deck
from companion.store.formats import FILE_NAME, FORMAT
from companion.store.profiles import Token
from companion.store.usb_pads import LearntPad, UsbPads
from companion.table.inputs import ChangeProfile, ChangeSetting, Invite, KeepDeck, KeepUsbPads, PickToken
from tests.support.game import Game
from tests.support.saves import FROZEN
from tests.survival.shape import stored_shape
from ui.script.export import game_script
from ui.script.json_state import json_state

# The SHA-256 of each released format's files. Adding a line here is what closes a format.
RELEASED = {
    1: "812910477a55c688cdc266c6b977592b791bb1694b50f3eb7b7ffc79c0d319d5",
    2: "90b4e962b83c3d875dce41f28607e2251838fcb8026ea6c0b3d51a02183e73ed",
}
# Games that show what the last format could not store, and a line that plays on from each.
NEW_GAMES = {
    "auctioned-house": (
        "new classic Ann Bob quick=on deal=off; set owner 1 Ann; set owner 3 Ann; set owner 37 Bob;"
        "set owner 39 Bob; build 1 bid=130; rename Bob Bobby",
        "sell 1",
    ),
    "young-banker": (
        "new classic Ann Bob cards=app young=Ann seed=35; set rent Bob strict; land Ann 2;set rent Bob table",
        "roll 4 6",
    ),
    "junior": (
        "new junior Ann Bob Cy start=off-board; roll 4; card free-deed 1; land Bob 18; set turn Bob; roll 2",
        "pay",
    ),
    "london": ("new london Ann Bob Cy Di Ed Flo Gus Hal tax_tenth=on; roll 1 3; pay Ann tenth", "roll 4 6"),
    "bent": (
        "new classic Ann Bob; set owner 6 Bob; roll total=6; claim Bob; forgive Ann take=2; pay;"
        "join Cy cash=300; set away Bob on; set option pot=on; set option minutes=30; clock add 5;"
        "reverse 5; catch-up set position Ann 4 + play-space Ann; forgive Ann; play-space Cy; last-round",
        "roll 4 6",
    ),
}


def keep_new_settings(game):
    """One of each kind that the last format could not store."""
    edition = game.state.edition
    cards = edition.decks["chance"].cards
    for wish in (
        ChangeSetting("teasing", False),
        PickToken("Ann", "pets", Token("hedgehog", "teal")),
        ChangeProfile("Ann", "say_like", "Arn"),
        KeepDeck(edition, "chance", Deck(cards[:3], confirmed=True)),
        KeepDeck(edition, "chance", Deck(cards[:1])),
        KeepUsbPads(UsbPads((LearntPad("0300", "1-1.2", {"button 3": "die 1", "hat 0 up": "ok"}),))),
        Invite("Ann", "a" * 20),
    ):
        game.session.ask(wish)


def freeze(scratch):
    last, folder = FROZEN / f"format-{FORMAT - 1}", FROZEN / f"format-{FORMAT}"
    shutil.copytree(last, scratch, dirs_exist_ok=True)
    game, listed = Game(path=scratch / FILE_NAME), []

    def note(what, next_line):
        listed.append(
            {"id": game.table.game_id, "what": what, "state": json_state(game.state), "next": next_line}
        )

    for saved in json.loads((last / "games.json").read_text()):
        opening, _, entries = game.table.library.store.load(saved["id"])
        for line in game_script(opening, entries):
            reply = game.session.play(line)
            assert reply is None or reply.ok, reply
        note(saved["what"], saved["next"])
    for what, (lines, next_line) in NEW_GAMES.items():
        game.play(lines)
        note(what, next_line)
    keep_new_settings(game)
    game.table.close()

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(scratch / "editions", folder / "editions")
    shutil.copy(scratch / FILE_NAME, folder)
    (folder / "games.json").write_text("[\n" + ",\n".join(map(json.dumps, listed)) + "\n]\n")
    (folder / "shape.json").write_text(json.dumps(stored_shape(), sort_keys=True) + "\n")


if __name__ == "__main__":
    if FORMAT in RELEASED:
        sys.exit(f"Format {FORMAT} is released, so its folder is never remade. Raise FORMAT first")
    with TemporaryDirectory() as name:
        freeze(Path(name))
