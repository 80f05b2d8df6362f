"""From a photograph to a game: the link, the phone's page and the table's screens together."""

import json
import math
import socket
from time import sleep
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from companion.editions.documents import shipped_edition
from companion.store.formats import FILE_NAME
from companion.store.pictures import Pictures
from companion.table.inputs import ChangeSetting, SwitchPhones
from companion.table.presses import ArrgghButton
from hardware.photo.advice import MOST_BYTES, Flaw
from tests.support import fake_reader
from tests.support.artwork import colour_of, is_near
from tests.support.game import Game
from tests.support.link import post
from tests.support.phones import LONG_ENOUGH, get, is_hung_up
from tests.support.saves import files_in
from tests.support.wires import eventually
from ui.link import MINUTES
from ui.photographing import Outlined, Read, Waiting, Working
from ui.table.toolkit.primitives import Photo

BUDGET = 45
OUTSIDE_THE_PAGE = 4  # the link that the camera found, then "Take Photo", the shutter, and "Use Photo"


@pytest.fixture
def reader(opened):
    return opened.enter_context(fake_reader.FakeReader())


@pytest.fixture
def photographing(open_app, serve, tmp_path):
    """A family at the code, with phones off, and the link in it."""

    def begin(*taps, **limits):
        family = open_app(path=tmp_path / FILE_NAME)
        family.served = serve(family, switch_on=False, **limits)
        family.tap(*taps, "Photograph my board")
        family.work = family.app.nav.screen.work
        return family, eventually(lambda: family.app.nav.link.address)

    return begin


def is_shut(link):
    with socket.socket() as probe:
        return probe.connect_ex((urlsplit(link).hostname, urlsplit(link).port)) != 0


def drop(family, file):
    from kivy.core.window import Window

    Window.dispatch("on_drop_file", bytes(file), 0, 0)
    family.settle()


def await_stage(family, stage):
    work = family.app.nav.screen.work
    for _ in range(6):  # a busy machine may take minutes over a reading
        if work._job is None or work._job._done.wait(LONG_ENOUGH):
            break
    eventually(lambda: isinstance(work.stage, stage))
    family.settle()


def answer_truly(family, spaces):
    """Check the board against the real one, as a grown-up would."""
    if "Check them" in family.keys:
        family.tap("Check them")
    while family.screen == "ReadSpace":
        screen = family.app.nav.screen
        real, board = spaces[screen.position], screen.edition
        match screen.asking:
            case "kind":
                family.tap(board.kinds[real.kind].name)
            case "colour":
                family.tap(board.groups[real.group].name)
            case "price":
                family.tap(board.money(real.price))


def layout(spaces):
    return [(space.kind, space.group, space.price, space.is_deed and space.name) for space in spaces]


@pytest.mark.parametrize("prices", ["{} Bits", "coins"])
def test_from_an_empty_folder_to_the_first_roll(open_app, serve, browser, opened, tmp_path, prices):
    import cv2
    import numpy as np

    from tests.hardware.photo import boards, camera
    from tests.support.browser import Phone

    real = boards.made_up(3, "pirate-opoly", (7, 7), price_as=prices, is_foreign=False)
    picture, corners = camera.photographed(*boards.drawn(real, 3), 3, pawns=0)
    file = {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": camera.as_file(picture)}
    family = open_app(path=tmp_path / "home" / FILE_NAME)
    serve(family, switch_on=False, patience=10, burst=40)
    family.tap("Add a player")
    for name, then in (("Mia", "Next player"), ("Noah", "Next player"), ("Mum", "Done")):
        family.write(name)
        family.tap(then)
    family.tap("Start", "Photograph my board")
    eventually(lambda: family.app.nav.link.address)
    family.settle()

    link = cv2.QRCodeDetector().detectAndDecode(np.asarray(family.picture()))[0]
    phone = opened.enter_context(Phone(browser, link, family))
    phone.tab.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    with phone.tab.expect_file_chooser() as chooser:
        phone.touch(phone.tab.get_by_role("button", name="Take the picture"))
    chooser.value.set_files(file)
    phone.sees("Tap the corner with Ahoy")
    frame = phone.tab.locator(".outline img").bounding_box()
    scale = frame["width"] / picture.width
    phone.tab.touchscreen.tap(frame["x"] + corners[0][0] * scale, frame["y"] + corners[0][1] * scale)
    phone.touch(phone.tab.get_by_role("button", name="Read the board"))
    phone.sees("Reading the board")
    await_stage(family, Read)
    phone.sees("Now look at the table")
    answer_truly(family, real.spaces)
    family.tap("Use this board")
    for button in range(3):
        family.wait(1)
        family.send(ArrgghButton(button))
        family.touches += 1
    family.roll(1)

    touches = family.touches + phone.tab.evaluate("taps") + OUTSIDE_THE_PAGE
    print(f"{touches} touches, with prices as {prices!r}")
    assert touches <= BUDGET
    edition = family.state.edition
    assert (family.state.names, family.state.players[0].position) == (("Mia", "Noah", "Mum"), 1)
    assert layout(edition.spaces) == layout(real.spaces)
    assert not edition.is_guess
    assert edition.spaces[1].art in {part.name for part in family.app.sheet.parts if isinstance(part, Photo)}
    assert set(Pictures(tmp_path / "home").all_kept()) == {space.art for space in edition.spaces}
    assert not any(file["buffer"][-2000:] in data for data in files_in(tmp_path / "home").values())
    eventually(lambda: is_shut(link))
    phone.is_line("lost")


def test_a_dropped_picture_is_read_with_no_port_opened(open_app, serve, tmp_path):
    from tests.hardware.photo import boards, camera

    real = boards.made_up(5, "pirate-opoly", (5, 4), price_as="${}", is_foreign=False)
    card, corners = boards.drawn(real, 5)
    picture, corners = camera.photographed(card, corners, 5, pawns=0)
    picture.save(tmp_path / "board.jpg")
    family = open_app(path=tmp_path / "home" / FILE_NAME)
    served = serve(family, switch_on=False)
    drop(family, tmp_path / "missing.jpg")
    assert "missing.jpg cannot be read" in family.text
    drop(family, tmp_path / "board.jpg")
    await_stage(family, Outlined)
    found = family.app.nav.screen.work.stage.corners
    family.tap(f"corner {1 + found.index(min(found, key=lambda point: math.dist(point, corners[0])))}")
    await_stage(family, Read)
    answer_truly(family, real.spaces)
    family.tap("Use this board")
    edition = family.app.nav.screen.edition
    assert (layout(edition.spaces), edition.sides) == (layout(real.spaces), real.sides)
    assert served.service._thread.ident is None  # it was never started


def test_corners_are_dragged_and_names_are_mended_on_the_phone(photographing, reader, browser, opened):
    from tests.support.browser import Phone

    family, link = photographing()
    phone = opened.enter_context(Phone(browser, link, family))
    family.work.take(b"a picture")
    reader.job.finish(fake_reader.outline())
    phone.touch(read := phone.tab.get_by_role("button", name="Read the board"))
    phone.sees("First tap the corner")
    corner = phone.tab.get_by_role("button", name="Corner 2")
    corner.drag_to(phone.tab.locator(".outline svg"))
    assert corner.get_attribute("aria-pressed") == "false"
    phone.tab.locator(".outline svg").tap(position={"x": 110, "y": 70})  # the space, and not its ring
    phone.touch(read)
    phone.sees("Reading the board")
    third, fourth, first, dragged = reader.job.asked[2]
    assert (third, fourth, first) == (*fake_reader.CORNERS[2:], fake_reader.CORNERS[0])
    assert dragged == pytest.approx((2000, 1500), abs=30)

    reader.job.finish(fake_reader.pirates())
    field = phone.tab.get_by_label("Check the name of space 2")
    field.fill("Captain 1")
    field.press("Enter")
    phone.sees("Two spaces would be called Captain 1")
    field.fill("<b>Zoë</b>")
    field.press("Enter")
    eventually(lambda: family.work.stage.board.spaces[2].name == "<b>Zoë</b>")
    assert family.work.stage.reading.spaces[2].unsure == {"price", "colour"}
    assert "<b>Zoë" not in get(link)[1]


def test_only_what_is_unsure_is_asked_once_and_the_board_lasts(photographing, reader, tmp_path):
    family, _ = photographing()
    reader.read(family.work, reading := fake_reader.pirates())
    family.settle()
    art = family.work.stage.board.spaces[1].art
    photo = next(part for part in family.app.sheet.parts if isinstance(part, Photo) and part.name == art)
    assert is_near(family.picture().getpixel(tuple(map(int, photo.rect.centre))), colour_of(1))
    assert "Use this board" not in family.keys
    family.tap("Check them", "6 Bits", "Undo")
    assert (family.app.nav.screen.position, family.work.stage.reading.spaces) == (1, reading.spaces)
    family.tap("3 Bits", "Booty")
    family.tap("2 Bits", after=0.1)
    assert family.app.nav.screen.asking == "price", "a second tap answers nothing"
    family.tap("2 Bits", *["4 Bits"] * 7)
    family.tap("Back", "No, go back", "Another picture", "No, go back")
    assert not (tmp_path / "pictures").exists()
    family.tap("space 1", "Colour", "Red", "Use this board")
    assert family.screen == "Setup"
    family.close()

    game = Game("new pirate-opoly Ann Bob", path=tmp_path / FILE_NAME)
    edition = game.state.edition
    game.table.close()
    assert (edition.sides, edition.is_guess) == ((9, 5), False)
    assert layout(edition.spaces[1:5]) == [
        ("pirate", "red", 3, "Captain 1"),
        ("pirate", "purple", 3, "Blackbeqrd"),
        ("booty", None, 2, False),
        ("pirate", "light_blue", 4, "Captain 4"),
    ]
    assert "plank" not in {space.kind for space in edition.spaces}


def test_a_board_in_millions_brings_its_money_and_can_be_photographed_again(photographing, reader, tmp_path):
    family, _ = photographing("Littlest Pet Shop")
    reader.read(family.work, fake_reader.in_millions())
    family.settle()
    family.tap("Check them", "$4M", "Use this board", "More…", "Match pet-shop", "Photograph my board")
    work = family.app.nav.screen.work
    reader.read(work, fake_reader.in_millions())
    work.rename(1, "Kitten Row")
    family.settle()
    family.tap("Check them", "$4M", "Use this board")
    family.close()
    game = Game("new pet-shop Ann Bob", path=tmp_path / FILE_NAME)
    game.table.close()
    assert game.state.players[0].cash == shipped_edition("pet-shop").cash * 10_000
    assert (game.state.edition.names[1], game.state.edition.spaces[1].price) == ("Kitten Row", 600_000)


@pytest.mark.parametrize(
    ("edition", "reading", "screen"),
    [("pirate-opoly", fake_reader.pirates, "TakeUp"), ("classic", fake_reader.in_millions, "Table")],
)
def test_a_running_game_is_offered_the_board_only_in_its_own_money(
    open_app, reader, tmp_path, edition, reading, screen
):
    family = open_app(f"new {edition} Ann Bob", path=tmp_path / FILE_NAME)
    family.tap("Menu", "Our board", "Match my board", "Photograph my board")
    read = reading()
    reader.read(
        family.app.nav.screen.work,
        replace(read, spaces=tuple(replace(s, unsure=frozenset()) for s in read.spaces)),
    )
    family.settle()
    family.tap("Use this board")
    assert family.screen == screen
    assert bool(family.app.nav.toast.text) == (screen == "Table")


def test_a_board_that_cannot_be_saved_is_not_lost(photographing, reader, tmp_path):
    family, _ = photographing()
    reader.read(family.work, reading := fake_reader.pirates())
    family.settle()
    answer_truly(family, reading.spaces)
    (tmp_path / "pictures").touch()
    family.tap("Use this board")
    assert (family.screen, family.view.preferences.boards) == ("Photograph", {})
    (tmp_path / "pictures").unlink()
    family.tap("Use this board")
    assert len(family.view.preferences.boards["pirate-opoly"]) == 32


def test_work_can_be_cancelled_and_a_failed_reading_keeps_the_picture(photographing, reader):
    family, link = photographing()
    assert post(f"{link}/picture", b"x" * 100_000)[0] == 200
    family.settle()
    family.tap("Cancel")
    cancelled = reader.job
    assert (cancelled.asked, cancelled.is_cancelled) == ([b"x" * 100_000], True)
    post(f"{link}/picture", b"another")
    cancelled.finish(fake_reader.outline())
    assert family.work.stage == Working()
    reader.job.finish(fake_reader.outline())
    family.settle()
    family.tap("corner 2")
    reader.job.finish(Flaw.WRONG_CORNERS)
    assert family.work.stage.advice == Flaw.WRONG_CORNERS.advice
    family.settle()
    family.tap("corner 1")
    family.tap("Back")
    assert (reader.job.asked[0], reader.job.is_cancelled) == (b"another", True)
    assert (family.work.stage, family.app.nav.pictures.held) == (Waiting(), {})


def test_the_link_opens_nothing_else_and_the_port_closes_with_it(open_app, serve):
    family = open_app("new pirate-opoly Ann Bob")
    served = serve(family)
    wallet, phone = served.link("Ann"), served.join("Ann")
    family.app.nav.link.open(purpose := object())
    secret = family.app.nav.link.address.rpartition("/")[2]
    assert get(served.line.link(secret))[0] == get(wallet.replace("/at/", "/for/"))[0] == 404
    family.app.nav.link.close(purpose)
    assert get(wallet)[0] == 200
    family.app.nav.link.open(purpose)
    family.send(SwitchPhones(False))
    assert is_hung_up(phone)
    assert get(wallet)[0] == 503
    family.app.nav.link.close(purpose)
    eventually(lambda: is_shut(wallet))


def test_the_link_expires_and_a_new_one_takes_up_the_work(photographing, reader):
    family, link = photographing()
    family.wait(60 * MINUTES - 10)
    assert get(link)[0] == 200
    family.wait(10)
    eventually(lambda: is_shut(link) and family.app.nav.link.line.address is None)
    family.settle()
    family.tap("Show a code")
    new = eventually(lambda: family.app.nav.link.address)
    assert (get(new)[0], get(f"{new.rpartition('/')[0]}/{link.rpartition('/')[2]}")[0]) == (200, 404)


def test_the_lock_is_asked_for_before_any_code_is_shown(open_app, tmp_path):
    family = open_app()
    family.send(ChangeSetting("lock", "1234"))
    drop(family, tmp_path / "board.jpg")
    assert family.screen == "Unlock"
    family.tap("Back", "Photograph my board")
    assert (family.screen, family.app.nav.link.is_open) == ("Unlock", False)


def test_what_is_too_large_or_malformed_is_refused_at_once(photographing, reader):
    family, link = photographing()
    too_large = post(f"{link}/picture", b"", **{"Content-Length": str(MOST_BYTES + 1)})
    assert too_large == (413, Flaw.TOO_MANY_BYTES.advice)
    assert post(f"{link}/picture", iter([b"of no stated length"]))[0] == 411
    assert post(f"{link}/picture", b"x", Origin="http://elsewhere.example")[0] == 403
    assert post(f"{link}/corners", b"[[1, 2]]")[0] == post(f"{link}/name", b"\xff")[0] == 422
    assert reader.job is None
    reader.read(family.work, fake_reader.pirates())
    read = family.work.stage
    assert post(f"{link}/name", json.dumps({"position": -1, "name": "Ann"}))[0] == 422
    assert post(f"{link}/picture", b"x")[0] == 422
    assert family.work.stage is read


def test_a_slow_upload_outlasts_the_tables_patience_and_a_stalled_one_does_not(photographing, reader):
    _, link = photographing(patience=1)

    def slowly():
        for _ in range(8):
            sleep(0.2)
            yield b"x" * 1000
        assert post(f"{link}/picture", b"y" * 10_000)[0] == 409
        yield b"x"

    assert post(f"{link}/picture", slowly(), **{"Content-Length": "8001"})[0] == 200
    assert post(f"{link}/picture", b"x", **{"Content-Length": "8001"})[0] == 408
    assert reader.job.asked == [b"x" * 8001]
