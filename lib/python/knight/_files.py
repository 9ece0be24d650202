"""Replacing a file whole or not at all."""

from __future__ import annotations

import errno
import os
import shutil
import uuid
from pathlib import Path


def replace_file(path: Path, content: bytes) -> None:
    """A link is followed, and a file that exists keeps its permissions."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    temporary = target.with_name(f".knight-{uuid.uuid4().hex}")
    try:
        with temporary.open("xb") as file:
            if target.exists():
                shutil.copymode(target, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        temporary.unlink(missing_ok=True)
