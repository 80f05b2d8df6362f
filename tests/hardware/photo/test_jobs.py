"""The reading's own process, and the command."""

import io
import subprocess
import sys
from threading import Event

import pytest
from click.testing import CliRunner
from PIL import Image

from companion.editions.files import parse_edition
from companion.editions.reading.colours import apart, lab_of
from hardware.photo import jobs
from hardware.photo.advice import Flaw, Unreadable
from hardware.photo.jobs import find_board, read_board
from tests.hardware.photo import boards, camera, scoring
from ui.commands.editions import editions
from ui.launch import LOG_FILE, keeping_a_log


def test_progress_rises_and_each_space_can_be_cut_out_upright(small_board):
    board, picture, corners = small_board
    started, progress = [], []
    # The wrong corner first, and the wrong way round, as a grown-up in a hurry might.
    given = tuple(corners[each] for each in (1, 0, 3, 2))
    job = read_board(
        camera.as_file(picture), board.like, given, lambda: progress.extend(j.progress for j in started)
    )
    started.append(job)
    reading = job.result()

    assert progress == sorted(progress) and len(set(progress)) > len(board.spaces) / 2
    assert list(scoring.mistakes(board, reading)) == []
    flat = Image.open(io.BytesIO(reading.picture))
    for space, place in zip(board.spaces, reading.places, strict=True):
        if space.is_deed:
            art = flat.crop(place.box).rotate(place.turn, expand=True)
            band = lab_of("#" + bytes(art.getpixel((art.width // 3, art.height // 10))).hex())
            inks = {key: lab_of("#" + bytes(ink).hex()) for key, ink in boards.INKS.items()}
            assert art.height > art.width
            assert min(inks, key=lambda key: apart(inks[key], band)) == space.group


def test_a_cancelled_reading_ends_its_process(small_board):
    board, picture, corners = small_board
    is_under_way = Event()
    job = read_board(camera.as_file(picture), board.like, corners, is_under_way.set)
    assert is_under_way.wait(120)
    job.cancel()
    with pytest.raises(Unreadable):
        job.result()
    assert job.is_done and job.progress < 1 and job._process.returncode


@pytest.mark.parametrize(
    ("program", "flaw"),
    [
        ("import os; os._exit(9)", Flaw.STOPPED),
        ("print('{', end='')", Flaw.STOPPED),
        (
            "import sys; sys.modules['cv2'] = None; from hardware.photo.process import main; main()",
            Flaw.NOT_INSTALLED,
        ),
    ],
)
def test_a_process_that_cannot_do_it_says_so(monkeypatch, program, flaw):
    monkeypatch.setattr(jobs, "COMMAND", (sys.executable, "-c", program))
    with pytest.raises(Unreadable) as refusal:
        find_board(bytes(1_000_000)).result()
    assert refusal.value.flaw is flaw


def test_the_log_says_why_a_process_ended(monkeypatch, tmp_path):
    monkeypatch.setattr(jobs, "COMMAND", (sys.executable, "-c", "raise MemoryError"))
    with keeping_a_log(tmp_path), pytest.raises(Unreadable):
        find_board(b"a picture").result()
    assert "MemoryError" in (tmp_path / LOG_FILE).read_text("utf-8")


def test_the_table_loads_none_of_the_libraries_that_see():
    program = (
        "import sys, ui.cli, hardware.photo.jobs, companion.editions.reading.answers; print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert {"numpy", "cv2", "rapidocr", "onnxruntime", "pi_heif"}.isdisjoint(loaded.split())


def photo(folder, picture, *flags):
    if picture:
        picture.save(folder / "board.jpg", quality=90)
    return CliRunner().invoke(
        editions, ["photo", str(folder / "board.jpg"), "--data-dir", str(folder), *flags]
    )


def test_the_command_finds_the_board_and_its_start_and_prints_an_edition(small_board, tmp_path):
    board, picture, _ = small_board
    done = photo(tmp_path, picture, "--like", "pirate-opoly")
    edition = parse_edition(done.stdout)
    assert edition.sides == board.sides
    assert [(s.kind, s.group, s.price, s.name) for s in edition.spaces] == [
        (s.kind, s.group, s.price, s.name) for s in board.spaces
    ]
    assert (
        done.stderr.count("\n")
        == sum(not space.confirmed for space in edition.spaces)
        <= len(board.spaces) / 5
    )


def test_the_command_refuses_a_cat_with_advice(tmp_path):
    done = photo(tmp_path, camera.cat(), "--like", "classic")
    assert (done.exit_code, done.stdout) == (1, "")
    assert Flaw.NO_BOARD.advice in done.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--like", "classic"), "board.jpg"),
        (("--like", "chess"), "chess"),
        (("--like", "classic", "--corners", "1,2 3,4 5,6"), "--corners"),
        (("--like", "classic", "--corners", "nan,2 3,4 5,6 7,8"), "--corners"),
    ],
)
def test_the_command_names_what_stops_it(tmp_path, flags, cause):
    done = photo(tmp_path, None, *flags)
    assert done.exit_code == 2 and cause in done.stderr
