"""The checks. Each scene starts from the installed disk, and yields what it has shown."""

import time
from contextlib import closing

from tests.boot import installing
from tests.boot.listening import sounding_seconds
from tests.boot.machine import Machine, wait_for
from tests.boot.player import DATA, NEW_GAME, Player

LANDSCAPE, PORTRAIT = (800, 480), (720, 1280)
PANEL_AT_BOOT = "systemd.wants=panel@multi.service"
GAME = "$(systemctl show --value -p MainPID hornswaggler)"
AS_PI = "runuser -u pi --"
SENTENCE = "Ahoy there. Ann, pay Bob six Bits, and then roll the die."
# The emulator's screens are all called Virtual. This gives them a Pi's names, and leaves the rest real.
NAME_THE_SCREENS = """
real=$(realpath /sys/class/drm/card0)
mkdir /run/drm
ln -s "$real" /run/drm/card0
ln -s "$real/card0-Virtual-1" /run/drm/card0-HDMI-A-1
ln -s "$real/card0-Virtual-2" /run/drm/card0-DSI-1
mount --bind /run/drm /sys/class/drm
"""


def first_boot(folder, disk):
    with closing(Player(folder / "pictures")) as player:
        with Machine(folder, disk, LANDSCAPE) as machine:
            player.sit_at(machine, LANDSCAPE)
            player.keep_picture("first-boot")
            _check_the_console(machine)
            yield "systemd brings the game up on tty1 through KMSDRM, as the ordinary user"
            for kind in ("multi", "single"):
                _plug_panel(machine, kind)
                player.play_a_turn(f"late-{kind}-touch")
                machine.run(f"systemctl stop panel@{kind}")
                yield f"a {kind}-touch panel that is plugged in late plays a turn"
            _plug_panel(machine, "multi")
            _check_nothing_went_wrong(machine)
            player.roll()
            player.pay()
            machine.cut_power()
        with Machine(folder, disk, LANDSCAPE, [PANEL_AT_BOOT]) as machine:
            player.sit_at(machine, LANDSCAPE)
            player.check_the_save()
            yield "a power cut, as soon as the screen has answered, loses nothing"
            player.play_a_turn("landscape")
            yield "a panel that is there at boot plays a turn in landscape"
            _check_nothing_went_wrong(machine)
            player.tap("Menu")
            player.touch("Switch off")
            machine.wait_until_off()
            yield "Switch off shuts the computer down"


def portrait_and_sound(folder, disk):
    with (
        closing(Player(folder / "pictures")) as player,
        Machine(folder, disk, PORTRAIT, [PANEL_AT_BOOT]) as machine,
    ):
        player.sit_at(machine, PORTRAIT)
        _wait_until_the_game_opens(machine, "/dev/snd/pcmC0D0p")
        player.play_a_turn("portrait")
        yield "a portrait panel is turned to landscape, and plays a turn"
        wait_for("card 0 plays", lambda: sounding_seconds(machine.built_in_sound), 120)
        yield "with no USB speaker, sounds reach card 0"

        machine.plug_speaker()
        _wait_until_the_game_opens(machine, "/dev/snd/pcmC1D0p")
        assert " 1 [Audio" in machine.run("cat /proc/asound/cards")
        on_card_0 = sounding_seconds(machine.built_in_sound)
        player.play_a_turn("usb-speaker")
        wait_for("the USB speaker plays", lambda: sounding_seconds(machine.usb_sound), 120)
        yield "sounds move to a USB speaker that is plugged in as card 1"
        before = _once_quiet(machine.usb_sound)
        machine.run(f"{AS_PI} hornswaggler voice say '{SENTENCE}'")
        speech = _once_quiet(machine.usb_sound) - before
        assert speech > 1.5, f"The sentence lasted {speech} s"
        assert sounding_seconds(machine.built_in_sound) == on_card_0
        yield f"speech reaches it too, beside the game ({speech:.1f} s of it), and card 0 stays silent"

        _check_nothing_went_wrong(machine)
        machine.run("systemctl stop hornswaggler")
        report = machine.attempt(f"{AS_PI} hornswaggler doctor")[1].decode()
        (folder / "doctor.txt").write_text(report)
        for line in (
            "ok    Touch: Test multi panel",
            "ok    Speaker: QEMU USB Audio",
            "ok    Voice: espeak-ng",
        ):
            assert line in report, report
        yield "doctor finds the panel, the speaker and the voice"

        machine.run(f"{AS_PI} tee {DATA}/hardware.toml", b'[screen]\ntouch = "mouse"\n')
        _restart_the_game(machine, "start")
        player.sit_at(machine, PORTRAIT)
        player.play_a_turn("fallback")
        yield 'the fallback, touch = "mouse", plays a turn'


def two_screens(folder, disk):
    words = [PANEL_AT_BOOT, "video=Virtual-2:720x1280", "systemd.mask=hornswaggler.service"]
    with (
        closing(Player(folder / "pictures")) as player,
        Machine(folder, disk, (1280, 720), words, heads=2) as machine,
    ):
        machine.run(NAME_THE_SCREENS)
        machine.run("rm /run/systemd/generator.early/hornswaggler.service")
        machine.run("cp /etc/systemd/system/hornswaggler.service /etc/systemd/system/late.service")
        machine.run("systemctl start late")
        player.sit_at(machine, (1280, 720))
        player.keep_picture("hdmi-alone")
        yield "with only HDMI, the game is on the monitor"
        machine.run("echo on >/sys/class/drm/card0-DSI-1/status")
        player.sit_at(machine, PORTRAIT, head=1)
        player.play_a_turn("late-panel-beside-hdmi")
        yield "a portrait panel that appears later, beside HDMI, takes the game and plays a turn"


def uninstall_and_upgrade(folder, disk):
    lines = (NEW_GAME, "roll 4", "pay")
    with Machine(folder, disk, LANDSCAPE) as machine:
        installing.uninstall(machine, folder)
        yield "uninstalling puts back all that it should, and keeps the saved game"
        machine.run(f"rm -r {DATA}")
        installing.install(machine, "release-1", folder / "release-1.log")
        script = "\n".join(("new classic Eve Flo", "roll 1 2", "buy", *lines))
        machine.run(f"{AS_PI} hornswaggler script --save", script.encode())
        assert machine.attempt(f"{AS_PI} hornswaggler voice --help")[0] == 2, "This is not release 1"
        machine.run("systemctl start hornswaggler")
        _wait_until_the_game_opens(machine, "/dev/dri/card0")
        installing.install(machine, "today", folder / "upgrade.log")
        machine.shut_down()
    with (
        closing(Player(folder / "pictures", lines)) as player,
        Machine(folder, disk, LANDSCAPE, [PANEL_AT_BOOT], usb_speaker=True) as machine,
    ):
        player.sit_at(machine, LANDSCAPE)
        player.play_a_turn("upgraded")
        games = machine.run(f"{AS_PI} hornswaggler games list")
        assert "Eve $1,440" in games, games
        yield "installed over a running release 1, it keeps both games and plays on"
        wait_for("the USB speaker plays", lambda: sounding_seconds(machine.usb_sound), 120)
        yield "a USB speaker that is there at boot is used"
        _check_nothing_went_wrong(machine)


SCENES = {
    scene.__name__: scene for scene in (first_boot, portrait_and_sound, two_screens, uninstall_and_upgrade)
}


def _check_the_console(machine):
    assert machine.run(f"stat -c %U /proc/{GAME}").strip() == "pi"
    assert machine.run(f"readlink /proc/{GAME}/fd/0").strip() == "/dev/tty1"
    assert machine.attempt("systemctl is-active getty@tty1")[0] != 0
    clients = machine.run("cat /sys/kernel/debug/dri/0/clients").splitlines()
    masters = [words[1] for words in map(str.split, clients) if words[3] == "y"]
    assert masters == [machine.run(f"echo {GAME}").strip()], clients


def _check_nothing_went_wrong(machine):
    journal = machine.run("journalctl -b -u hornswaggler -o cat")
    assert "Traceback" not in journal, journal
    assert machine.run("systemctl show --value -p NRestarts hornswaggler").strip() == "0", journal


def _wait_until_the_game_opens(machine, device):
    def is_open():
        return machine.attempt(f"ls -l /proc/{GAME}/fd | grep '{device}$'")[0] == 0

    wait_for(f"the game opens {device}", is_open, 600, 3)


def _plug_panel(machine, kind):
    machine.run(f"systemctl start panel@{kind}; udevadm settle")
    time.sleep(10)  # the game looks for panels every 2 s


def _restart_the_game(machine, verb):
    machine.run(f"systemctl {verb} hornswaggler")
    _wait_until_the_game_opens(machine, "/dev/snd/pcmC1D0p")


def _once_quiet(wav):
    """The seconds of sound so far, once no more is coming."""
    while True:
        heard = sounding_seconds(wav)
        time.sleep(8)
        if sounding_seconds(wav) == heard:
            return heard
