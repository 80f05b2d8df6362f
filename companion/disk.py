"""Getting a file onto the disk and keeping it private, which each system does in its own way.

It is here and not in `hardware/systems/`, because the bank may not import that.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import win32api
    import win32security as security

    WITHOUT_LOCKS = "win32-none"  # SQLite's name for it
    _CHANGEABLE = security.DACL_SECURITY_INFORMATION | security.PROTECTED_DACL_SECURITY_INFORMATION
    # The system and the administrators, who are as root is, and two names for whoever owns the file.
    _TRUSTED = ("S-1-5-18", "S-1-5-32-544", "S-1-3-0", "S-1-3-4")

    def flush(path: Path) -> None:
        """Wait until a file is on the disk. Windows cannot be asked that of a folder."""
        if not path.is_dir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())

    def _user() -> str:
        token = security.OpenProcessToken(win32api.GetCurrentProcess(), security.TOKEN_QUERY)
        return security.ConvertSidToStringSid(security.GetTokenInformation(token, security.TokenUser)[0])

    def is_exposed(file: Path) -> bool:
        try:
            found = security.GetFileSecurity(str(file), security.DACL_SECURITY_INFORMATION)
        except security.error:
            return False
        rules = found.GetSecurityDescriptorDacl()
        if rules is None:  # which lets everybody in
            return True
        named = (rules.GetAce(index)[-1] for index in range(rules.GetAceCount()))
        return not set(map(security.ConvertSidToStringSid, named)) <= {_user(), *_TRUSTED}

    def _shut_others_out(file: Path) -> None:
        # All access for each, which a folder hands down to what is made in it.
        rules = "".join(f"(A;OICI;FA;;;{who})" for who in (_user(), "SY", "BA"))
        private = security.ConvertStringSecurityDescriptorToSecurityDescriptor(f"D:P{rules}", 1)
        with suppress(security.error):
            security.SetFileSecurity(str(file), _CHANGEABLE, private)

else:
    import fcntl

    WITHOUT_LOCKS = "unix-none"

    def flush(path: Path) -> None:
        """Wait until a file, or a folder's list of names, is on the disk."""
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
            if sys.platform == "darwin":  # where that only got it as far as the drive's own memory
                with suppress(OSError):  # not every file system can
                    fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        finally:
            os.close(handle)

    def is_exposed(file: Path) -> bool:
        try:
            return bool(file.stat().st_mode & 0o077)
        except OSError:
            return False

    def _shut_others_out(file: Path) -> None:
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)


def keep_private(*files: Path) -> None:
    """For their owner alone, unless the disk is read-only or is a stick that knows no owners."""
    for file in filter(is_exposed, files):
        _shut_others_out(file)


def write_whole(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, and make its folder if there is none."""
    draft = path.with_suffix(".new")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(data)
        flush(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()  # or the part that was written would keep a full disk full
