"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield the path for a new file, which replaces the target in one step if all goes well."""
    with TemporaryDirectory(prefix=".kaijus-draft-", dir=target.parent) as folder:
        draft = Path(folder, "draft").absolute()
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
