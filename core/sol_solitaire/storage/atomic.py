"""Replacing and moving files in one step that survives a crash."""

import os
import re
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

_DRAFT = re.compile(r"\.sol-[0-9a-f]+\.tmp")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def write(path: Path, data: bytes, drafts: Path | None = None) -> None:
    """Replace a file by way of a draft, which lies beside it or in the folder `drafts`."""
    real = Path(os.path.realpath(path))
    if not drafts or drafts.stat().st_dev != real.parent.stat().st_dev:
        drafts = real.parent
    sweep(drafts)
    while True:
        draft = drafts / f".sol-{os.urandom(8).hex()}.tmp"
        try:
            with draft.open("xb") as file:
                if not (_lock(file.fileno()) and draft.exists()):
                    continue  # Another copy of sol swept it up before it was locked.
                copy_permissions(real, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                if sys.platform == "win32":
                    file.close()  # There an open file cannot be renamed.
                move(draft, real)
                return
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def move(source: Path, target: Path) -> None:
    """Rename a file over whatever has that name, and see that the disk knows."""
    for pause in (*_PAUSES, None):
        try:
            source.replace(target)
            break
        except PermissionError:
            # Windows refuses while a virus scanner or another copy of sol has either file open.
            if pause is None or not all(os.access(p.parent, os.W_OK) for p in (source, target)):
                raise
            time.sleep(pause)
    _sync(target.parent)


def copy_permissions(source: Path, target: Path) -> None:
    """Give a file another's owner, group and mode, as far as the system allows."""
    with suppress(OSError):
        status = source.stat()
        if sys.platform != "win32":
            with suppress(OSError):
                os.chown(target, -1, status.st_gid)
                os.chown(target, status.st_uid, -1)
        target.chmod(stat.S_IMODE(status.st_mode))


def sweep(folder: Path) -> None:
    """Remove the drafts that killed copies of sol left in a folder."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208
            if _DRAFT.fullmatch(name):
                _remove_if_abandoned(folder / name)


def _remove_if_abandoned(draft: Path) -> None:
    """Remove a draft unless it is being written."""
    with suppress(OSError):
        if sys.platform == "win32":
            # Its writer has closed it by the time of the rename, so only age can tell.
            if time.time() - draft.stat().st_mtime > 2 * sum(_PAUSES):
                draft.unlink()
        elif draft.is_file():
            with draft.open("rb") as file:
                if _lock(file.fileno()):
                    draft.unlink()


def _lock(descriptor: int) -> bool:
    """False if another process has the file's lock. It lasts until the file is closed."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)  # Some file systems have no locks.
    return True


def _sync(folder: Path) -> None:
    # Windows and some network file systems cannot sync a folder, and the rename is done anyway.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
