"""What can be shown of Windows and macOS on any system. `make windows-check` does the rest."""

import ast
import os
import re
import shutil
import subprocess
import sys
from gettext import NullTranslations
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest

from companion.language.current import Language, speak
from companion.store.backups import KEPT, backups_of
from companion.store.formats import FILE_NAME
from hardware.systems.languages import system_languages
from hardware.systems.system import MACOS, WINDOWS
from hardware.voice.clips import wav_of
from hardware.voice.engine import EngineFault, plain
from hardware.voice.plain import plain_engine
from tests.support.command import COMMAND
from tests.support.game import Game
from tests.support.linux import needs_linux
from tests.support.saves import FROZEN, PIRATES, contents, histories, played
from ui.web.address import network_address

ROOT = Path(__file__).parents[3]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for room in ("companion", "hardware", "ui")
    for path in (ROOT / room).rglob("*.py")
}
AS_A_LAPTOP = """
import sys
import hardware.systems.system as systems
systems.SYSTEM = systems.WINDOWS
import companion.disk, hardware.systems.folder_lock, subprocess
for name in ("fcntl", "grp", "termios", "gpiozero", "luma", "jeepney"):
    sys.modules[name] = None
sys.modules.update(pythoncom=(com := type(sys)("com")), **{"win32com.client": com})
com.com_error, com.Dispatch = OSError, lambda _: None
import ui.cli, ui.launch, ui.table.routes, ui.commands.doctor_computer
ui.table.routes.load_all()
ui.commands.doctor_computer._LOAD_THE_READER = ""
ui.cli.main()
"""


def test_only_one_room_and_the_disks_file_ask_which_system_this_is():
    asks = re.compile(
        r"sys\.platform|os\.name\b|\bimport platform\b|from platform |SYSTEM (is|==) |hasattr\(os"
    )
    askers = {name for name, source in SOURCES.items() if asks.search(source)}
    assert {name for name in askers if not name.startswith("hardware/systems/")} == {"companion/disk.py"}


def text_with_no_encoding(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and "encoding" not in (keys := [each.arg for each in call.keywords]):
            name, words = ast.unparse(call.func), [ast.unparse(each) for each in call.args]
            if "text" in keys and name.startswith("subprocess."):
                yield name
            if name.endswith((".read_text", ".write_text")) and "'utf-8'" not in words:
                yield name
            if name.endswith("open") and {"'r'", "'w'", "'a'"} & set(words):
                yield name


def test_no_text_is_left_to_the_computers_own_code_page():
    careless = "file.read_text(); file.open('a'); subprocess.run(command, text=True); file.open('rb')"
    assert len([*text_with_no_encoding(careless)]) == 3
    assert [name for name, source in SOURCES.items() if any(text_with_no_encoding(source))] == []


def test_a_letter_that_the_output_lacks_stops_no_command(tmp_path, monkeypatch):
    played(tmp_path, "new classic Łucja Bob")
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")
    assert b"ucja" in subprocess.check_output([COMMAND, "games", "list", "--data-dir", tmp_path])


def test_a_laptop_loads_nothing_of_linuxs_and_passes_over_a_pis_hardware_file(tmp_path):
    needs_linux("modules that it can hide")
    (tmp_path / "hardware.toml").write_text('[sound]\ncard = "Headphones"', "utf-8")
    command = [sys.executable, "-c", AS_A_LAPTOP]
    environ = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    done = subprocess.run(
        [*command, "doctor", "--data-dir", tmp_path],
        env=environ | {"SDL_AUDIODRIVER": "dummy"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert WINDOWS.if_no_voice.format() in done.stdout and "windows driver" in done.stdout
    said = subprocess.run(
        [*command, "voice", "say", "Hello", "--data-dir", tmp_path],
        env=environ | {"SDL_AUDIODRIVER": "dummy"},
        capture_output=True,
        encoding="utf-8",
    )
    assert WINDOWS.if_no_voice.format() in said.stderr and "Headphones" not in said.stderr


@pytest.fixture
def open_files_stay(monkeypatch):
    """As on Windows, a file that this process has open can be neither moved nor removed."""
    needs_linux("/proc")

    def guarded(change):
        def unless_open(*files, **how):
            held = {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()}
            assert not held & set(map(os.path.realpath, files)), f"{files} is open"
            return change(*files, **how)

        return unless_open

    for name in ("replace", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))


def test_migrating_backing_up_and_rescuing_move_no_open_file(tmp_path, open_files_stay):
    folder = shutil.copytree(FROZEN / "format-1", tmp_path / "data")
    games = histories(played(folder, *[PIRATES] * (KEPT + 2)))
    file = folder / FILE_NAME
    assert len(backups_of(file)) == KEPT
    whole = file.read_bytes()
    for name in (b"Zo\xc3\xab", b'"last_id"', b'"volume"', b"CREATE TABLE"):
        file.write_bytes(whole.replace(name, name.swapcase()[::-1]))
        assert contents(folder).told, name
        assert histories(folder) == games


def test_a_backup_that_another_program_has_open_goes_next_time(tmp_path, monkeypatch):
    def in_use(file, **_):
        raise PermissionError

    game = Game(path=played(tmp_path, *[PIRATES] * KEPT) / FILE_NAME)
    with monkeypatch.context() as windows:
        unlink = Path.unlink
        windows.setattr(Path, "unlink", lambda file: (in_use if file.suffix == ".sqlite3" else unlink)(file))
        game.play(PIRATES)
        game.table.close()
    assert game.table.library.store.backup_trouble is None
    assert len(backups_of(tmp_path / FILE_NAME)) > KEPT
    assert len(backups_of(played(tmp_path, PIRATES) / FILE_NAME)) == KEPT


def test_the_macs_voice_is_given_words_as_neither_options_nor_commands(monkeypatch):
    def say(command, input, **_):
        heard.append((command, input))
        Path(command[command.index("-o") + 1]).write_bytes(wav_of(b"clip"))
        return SimpleNamespace(stdout=b"")

    heard = []
    monkeypatch.setattr("hardware.voice.plain.SYSTEM", MACOS)
    monkeypatch.setattr("subprocess.run", say)
    assert plain_engine().make(plain("-v [[volm 0]] Zoë")) == b"clip"
    [(command, words)] = heard
    assert (command[0], "-v" in command, words.decode()) == ("say", False, "-v volm 0 Zoë\n")


@pytest.mark.parametrize(
    ("code", "system", "voice"),
    [("de", "de", "Anna"), ("fr", "en", "Thomas"), ("en", "de", "Daniel"), ("es", "es", None)],
)
def test_the_mac_speaks_with_a_voice_for_the_language_or_not_at_all(monkeypatch, code, system, voice):
    listing = """Albert              en_US    # Hello!
Amélie              fr_CA    # Bonjour!
Anna                de_DE    # Hallo!
Daniel              en_GB    # Hello!
Eddy (Français (France)) fr_FR    # Bonjour!
Thomas              fr_FR    # Bonjour!
"""
    monkeypatch.setattr("hardware.voice.plain.SYSTEM", MACOS)
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr("subprocess.run", lambda *_, **__: SimpleNamespace(stdout=listing.encode()))
    monkeypatch.setenv("LANGUAGE", system)
    speak(Language(code, NullTranslations()))
    engine = plain_engine()
    assert (engine.options[:2] if engine.is_installed() else None) == (voice and ("-v", voice))


def sapi_voice(name, languages):
    return SimpleNamespace(Id=name, GetAttribute={"Language": languages}.get)


@pytest.fixture
def speaker(monkeypatch):
    com = MagicMock(com_error=OSError)
    speaker = com.Dispatch.return_value
    speaker.GetData.return_value = memoryview(b"clip")
    speaker.Voice = sapi_voice("Zira", "409;9")
    speaker.GetVoices.return_value = [
        sapi_voice("David", "409"),
        sapi_voice("Odd", ""),
        sapi_voice("Hedda", "407"),
    ]
    for name in ("pythoncom", "win32com.client"):
        monkeypatch.setitem(sys.modules, name, com)
    monkeypatch.setitem(sys.modules, "hardware.voice.sapi", None)  # so that the next import is undone
    monkeypatch.delitem(sys.modules, "hardware.voice.sapi")
    monkeypatch.setattr("hardware.voice.plain.SYSTEM", WINDOWS)
    return speaker


def test_windows_voice_is_told_that_words_are_no_markup_and_may_stall(speaker):
    assert plain_engine().make("Ann & Bob") == b"clip"
    speaker.Speak.assert_called_once_with("Ann & Bob", 0b10001)
    speaker.WaitUntilDone.return_value = False
    with pytest.raises(EngineFault):
        plain_engine().make("Ann")


def test_windows_speaks_with_a_voice_for_the_language_or_not_at_all(speaker):
    assert plain_engine().voice == "Zira"
    speak(Language("fr", NullTranslations()))
    assert not plain_engine().is_installed()
    speak(Language("de", NullTranslations()))
    plain_engine().make("Jürgen")
    assert (speaker.Voice.Id, speaker.Speak.call_args.args[0]) == ("Hedda", "Jürgen")


def test_windows_is_asked_for_its_language(monkeypatch):
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07))
    monkeypatch.setattr("hardware.systems.languages.ctypes", SimpleNamespace(windll=windll))
    monkeypatch.setattr("hardware.systems.languages.sys", SimpleNamespace(platform="win32"))
    assert system_languages() == ["en"]
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert system_languages() == ["de_AT"]


def test_phones_are_not_sent_to_a_virtual_machines_adapter(monkeypatch):
    described = {"Hyper-V Virtual Ethernet Adapter": "172.20.0.1", "Intel(R) Wi-Fi 6 AX201": "192.168.1.20"}
    adapters = [ifaddr.Adapter("{1A2B}", name, [ifaddr.IP(ip, 24, name)]) for name, ip in described.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network_address() == "192.168.1.20"


def test_a_key_with_command_held_is_no_press(open_app):
    from kivy.core.window import Window

    family = open_app(PIRATES)
    family.wait(5)
    Window.dispatch("on_key_down", ord("4"), 0, "4", ["meta"])
    Window.dispatch("on_key_up", ord("4"), 0)
    family.press_key(ord("2"))
    family.wait(1)
    family.app.keys.listen()
    family.settle()
    assert family.state.players[0].position == 2
