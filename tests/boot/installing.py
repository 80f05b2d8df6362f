"""The real install script in the guest: on a bare system, over itself, and taken off again."""

import difflib

from tests.boot import player
from tests.boot.machine import Machine, new_disk

# All that uninstalling must put back. Saved games, packages, groups and the two backups are meant to stay.
FOOTPRINT = """
systemctl get-default
cat /boot/firmware/config.txt /boot/firmware/cmdline.txt
ls -A /opt /usr/local/bin /etc/sudoers.d
find /etc /var/lib /usr/local /boot/firmware -iname '*hornswaggler*' ! -name '*.hornswaggler.bak'
"""
# Raspberry Pi OS has its certificates already. Emulated, Debian's script takes three minutes over them.
QUICK_CERTIFICATES = """
cd /usr/sbin
dpkg-divert --no-rename $PWD/update-ca-certificates
echo "#!/bin/sh
cat /usr/share/ca-certificates/*/*.crt >/etc/ssl/certs/ca-certificates.crt" >update-ca-certificates
chmod +x update-ca-certificates
"""


def install(machine, release, log, *flags):
    """As the manual says to, by the user's own sudo."""
    script = f"cd /mnt/{release}; SUDO_USER=pi HOME=/root wiring/install.sh {' '.join(flags)}"
    status, output = machine.attempt(f"set -o pipefail; {script} 2>&1 | tee /dev/ttyAMA0")  # to be watched
    log.write_bytes(output)
    assert status == 0, f"install.sh ended with {status}. See {log}"
    return output.decode(errors="replace")


def install_afresh(folder):
    """Leave `installed.qcow2`, and a note of how the system stood before."""
    disk = new_disk(folder / "installing.qcow2", folder / "bare.img")
    with Machine(folder, disk) as machine:
        (folder / "footprint.txt").write_text(machine.run(FOOTPRINT))
        machine.run(QUICK_CERTIFICATES)
        said = install(machine, "today", folder / "install.log")
        assert "Installed. Restart the Pi" in said
        player.prepare(machine)
        machine.shut_down()
    disk.rename(folder / "installed.qcow2")


def update(folder):
    """Run the script again on `installed.qcow2`, which is how an owner updates."""
    with Machine(folder, folder / "installed.qcow2") as machine:
        install(machine, "today", folder / "update.log")
        machine.run("systemctl stop hornswaggler")
        player.prepare(machine)
        machine.shut_down()


def uninstall(machine, folder):
    before = player.saved_state(machine)
    install(machine, "today", folder / "uninstall.log", "--uninstall")
    fresh, now = (folder / "footprint.txt").read_text(), machine.run(FOOTPRINT)
    assert now == fresh, "\n".join(difflib.unified_diff(fresh.splitlines(), now.splitlines()))
    assert machine.attempt("systemctl is-active hornswaggler")[0] != 0
    assert player.saved_state(machine) == before
