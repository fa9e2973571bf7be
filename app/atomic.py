"""Writing a file whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield the path for a new file, which replaces the target in one step if all goes well."""
    with TemporaryDirectory(prefix=".kaijus-draft-", dir=target.parent) as folder:
        draft = Path(folder, "draft").absolute()
        yield draft
        with draft.open("r+b") as written:
            sync(written.fileno())
        draft.replace(target)


def sync(descriptor: int) -> None:
    """Return once what was written is on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network share can do no more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
