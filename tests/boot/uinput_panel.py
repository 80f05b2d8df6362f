"""Runs in the guest: a touch panel that the real kernel makes with uinput. It taps at each "X Y" in a pipe.

It shares no code with the app, so that a mistake there cannot be matched by one here.
"""

import fcntl
import os
import socket
import struct
import sys
import time
from pathlib import Path

PIPE = Path("/run/finger")
MOST = 4095  # a panel's units need not be pixels
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT, UI_SET_PROPBIT = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
KEY, ABS, BTN_TOUCH, DIRECT = 1, 3, 0x14A, 1
X, Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0, 1, 0x2F, 0x35, 0x36, 0x39


def create(kind):
    device = os.open("/dev/uinput", os.O_WRONLY)
    axes = {X: MOST, Y: MOST} | (
        {SLOT: 9, MT_X: MOST, MT_Y: MOST, TRACKING_ID: 65535} if kind == "multi" else {}
    )
    fcntl.ioctl(device, UI_SET_EVBIT, KEY)
    fcntl.ioctl(device, UI_SET_EVBIT, ABS)
    fcntl.ioctl(device, UI_SET_KEYBIT, BTN_TOUCH)
    fcntl.ioctl(device, UI_SET_PROPBIT, DIRECT)
    for axis, most in axes.items():
        fcntl.ioctl(device, UI_SET_ABSBIT, axis)
        fcntl.ioctl(device, UI_ABS_SETUP, struct.pack("H6i", axis, 0, 0, most, 0, 0, 0))
    fcntl.ioctl(device, UI_DEV_SETUP, struct.pack("4H80sI", 6, 1, 1, 1, f"Test {kind} panel".encode(), 0))
    fcntl.ioctl(device, UI_DEV_CREATE)
    return device


def report(device, events):
    os.write(device, b"".join(struct.pack("llHHi", 0, 0, *event) for event in (*events, (0, 0, 0))))


def main(kind):
    device = create(kind)
    PIPE.unlink(missing_ok=True)
    os.mkfifo(PIPE)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"].replace("@", "\0", 1))
    for contact, line in enumerate(os.fdopen(os.open(PIPE, os.O_RDWR))):
        x, y = (round(float(share) * MOST) for share in line.split())
        down, up = [(KEY, BTN_TOUCH, 1), (ABS, X, x), (ABS, Y, y)], [(KEY, BTN_TOUCH, 0)]
        if kind == "multi":  # like a real driver, it reports the first finger in both ways
            down = [(ABS, TRACKING_ID, contact), (ABS, MT_X, x), (ABS, MT_Y, y), *down]
            up = [(ABS, TRACKING_ID, -1), *up]
        report(device, down)
        time.sleep(0.1)
        report(device, up)


if __name__ == "__main__":
    main(sys.argv[1])
