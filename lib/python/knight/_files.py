"""Replacing a file whole or not at all."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import uuid
from pathlib import Path


def _find_target(path: Path) -> Path:
    """Follows any links, and refuses what knight-gen refuses to replace."""
    if not os.path.lexists(path):
        return path
    if not stat.S_ISREG(path.stat().st_mode):  # A link that leads to no file fails in stat.
        raise OSError(errno.EINVAL, "Not a regular file")
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return path.resolve()


def _replace(target: Path, content: bytes) -> None:
    temporary = target.with_name(f".knight-{uuid.uuid4().hex}")
    try:
        with temporary.open("xb") as file:
            if target.exists():
                shutil.copymode(target, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def replace_file(path: Path, content: bytes) -> None:
    """A link is followed, and a file that exists keeps its permissions."""
    try:
        _replace(_find_target(path), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
